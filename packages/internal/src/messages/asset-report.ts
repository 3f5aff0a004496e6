// The report of /claude-assets.
import type { Text } from './text.ts';

export const reportTitles = {
  skipped: { en: 'Skipped or failed', zh: '已跳过或失败' },
  permissions: { en: 'Permission rules', zh: '权限规则' },
  hooks: { en: 'Hooks', zh: '钩子' },
  mcpServers: { en: 'MCP servers', zh: 'MCP 服务器' },
  rules: { en: 'Rules', zh: '规则' },
  skills: { en: 'Skills', zh: '技能' },
  commands: { en: 'Commands', zh: '命令' },
  agents: { en: 'Agents', zh: '子代理' },
};

export const reportMessages = {
  summary: (loaded: number, skipped: number): Text => ({
    en: `Claude assets: ${loaded} loaded, ${skipped} skipped or failed.`,
    zh: `Claude 配置：已加载 ${loaded} 项，跳过或失败 ${skipped} 项。`,
  }),
  workspace: (cwd: string): Text => ({ en: `Workspace: ${cwd}`, zh: `工作区：${cwd}` }),
  empty: (cwd: string): Text => ({ en: `No Claude assets apply in ${cwd}.`, zh: `${cwd} 中没有适用的 Claude 配置。` }),
  separator: { en: '; ', zh: '；' },
  behavior: {
    deny: { en: 'deny: such calls are refused', zh: 'deny：此类调用会被拒绝' },
    ask: { en: 'ask: such calls need your approval', zh: 'ask：此类调用需要你审批' },
  },
  allowRules: {
    en: "its allow rules do nothing for dsh's tools; the session's access level decides",
    zh: '其中的 allow 规则对 dsh 的工具不起作用，由会话的访问级别决定',
  },
  serverState: {
    idle: { en: 'starts with the next prompt', zh: '将随下一条消息启动' },
    starting: { en: 'has not answered yet', zh: '尚未响应' },
    running: { en: 'running', zh: '运行中' },
    lost: { en: 'has stopped, and starts again with the next prompt', zh: '已停止，将随下一条消息重启' },
  },
  triedAgain: {
    en: 'That was its latest run. Correct it; it runs again at its next event.',
    zh: '这是它最近一次运行的结果。请修正；下次事件发生时它会再次运行。',
  },
  unenforced: (keys: string): Text => ({ en: `not enforced: ${keys}`, zh: `未生效：${keys}` }),
  listedAs: (name: string): Text => ({ en: `listed as ${name}`, zh: `列为 ${name}` }),
  hostSkillWins: (name: string): Text => ({ en: `dsh's own skill ${name} wins`, zh: `dsh 自己的技能 ${name} 优先` }),
  hostCommandWins: (name: string): Text => ({
    en: `dsh's own /${name} wins at the start of a prompt, so type "run /${name}"`,
    zh: `在消息开头时 dsh 自带的 /${name} 优先，请输入 "run /${name}"`,
  }),
  userOnly: { en: 'for the user only', zh: '仅限用户调用' },
  modelOnly: { en: 'for the model only', zh: '仅限模型调用' },
  forNobody: { en: 'neither the user nor the model may invoke it', zh: '用户和模型都不能调用' },
  descriptionCut: { en: 'description cut to fit the catalog', zh: '描述已截短以放入目录' },
  forked: { en: 'runs in a subagent', zh: '在子代理中运行' },
  unmappedModel: (model: string): Text => ({
    en: `${model} is not in agentModels, so it runs on its parent's model, unless that provider has one of this name`,
    zh: `${model} 不在 agentModels 中，因此使用父会话的模型，除非该提供方有同名模型`,
  }),
  unknownTools: (tools: string): Text => ({ en: `tools that dsh lacks: ${tools}`, zh: `dsh 没有的工具：${tools}` }),
  missingSkills: (skills: string): Text => ({
    en: `skills that cannot be preloaded: ${skills}`,
    zh: `无法预加载的技能：${skills}`,
  }),
  forPaths: (patterns: string): Text => ({ en: `for ${patterns}`, zh: `适用于 ${patterns}` }),
  importedBy: (path: string): Text => ({ en: `imported by ${path}`, zh: `由 ${path} 导入` }),
  native: { en: 'shown by dsh itself', zh: '由 dsh 自行提供' },
  dormant: (patterns: string): Text => ({
    en: `unlisted until a file is touched in ${patterns}`,
    zh: `涉及 ${patterns} 中的文件后才会列出`,
  }),
  switchedOff: (key: string): Text => ({
    en: `sets ${key}: false for this project`,
    zh: `为此项目设置了 ${key}: false`,
  }),
};
