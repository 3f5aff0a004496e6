// Why an entry of the settings is not in force in asset-bridge, and what its permission rules say to a call.
import type { Text } from './text.ts';

/** What is wrong with an entry for a hook or a server. */
export const entryFaults = {
  lacks: (key: string): Text => ({ en: `it has no "${key}"`, zh: `缺少 "${key}"` }),
  notAList: (key: string): Text => ({ en: `its "${key}" must be a list`, zh: `"${key}" 必须是列表` }),
  notText: (key: string): Text => ({ en: `its "${key}" must be text`, zh: `"${key}" 必须是文本` }),
  noHttpUrl: { en: 'it has no http or https "url"', zh: '缺少 http 或 https 的 "url"' },
  unknownType: (json: string): Text => ({
    en: `its type ${json} is not bridged; command, http and prompt are`,
    zh: `不支持类型 ${json}，只支持 command、http 和 prompt`,
  }),
  badTimeout: { en: 'its "timeout" must be a number of seconds', zh: '"timeout" 必须是秒数' },
  badMatcher: (matcher: string): Text => ({
    en: `its matcher "${matcher}" is not a valid regular expression`,
    zh: `matcher "${matcher}" 不是有效的正则表达式`,
  }),
  badCondition: {
    en: 'its "if" must be one permission rule, such as Bash(git *)',
    zh: '"if" 必须是一条权限规则，例如 Bash(git *)',
  },
  misplacedCondition: { en: '"if" works on tool events only', zh: '"if" 只适用于工具事件' },
  noPluginRoot: {
    en: '${CLAUDE_PLUGIN_ROOT} is set for plugins only, unless extensions is on',
    zh: '未开启 extensions 时，只有插件才有 ${CLAUDE_PLUGIN_ROOT}',
  },
  unknownEvent: { en: 'the event is not bridged', zh: '不支持该事件' },
  outsideGroup: { en: 'it must stand inside { "hooks": [ ] }', zh: '它必须写在 { "hooks": [ ] } 中' },
  eventNotAList: { en: 'the event must hold a list', zh: '事件的值必须是列表' },
  urlNeedsType: { en: 'a "url" needs "type": "http"', zh: '使用 "url" 时需要 "type": "http"' },
  unknownTransport: (json: string): Text => ({
    en: `dsh connects over stdio and http, not ${json}`,
    zh: `dsh 只能通过 stdio 和 http 连接，不支持 ${json}`,
  }),
  badUrl: { en: 'it has no valid "url"', zh: '缺少有效的 "url"' },
  headersHelper: {
    en: '"headersHelper" is not bridged; put the values in "headers"',
    zh: '不支持 "headersHelper"，请把值写在 "headers" 中',
  },
};

export const ruleFaults = {
  malformed: { en: 'a rule is Tool or Tool(argument)', zh: '规则应写作 Tool 或 Tool(参数)' },
  dshName: {
    en: "it needs Claude's tool name, such as Bash or Read",
    zh: '需要使用 Claude 的工具名，例如 Bash 或 Read',
  },
  takesNoArgument: (tool: string): Text => ({
    en: `${tool} rules are enforced only without an argument`,
    zh: `${tool} 规则只有不带参数时才生效`,
  }),
  neverConsulted: (instead: string): Text => ({
    en: `Claude Code never consults it either; write ${instead}`,
    zh: `Claude Code 也不会使用它，请改写为 ${instead}`,
  }),
};

export const policyMessages = {
  ofFile: (path: string, reason: Text): Text => ({ en: `${path}: ${reason.en}`, zh: `${path}：${reason.zh}` }),
  inFile: (reason: Text, path: string): Text => ({
    en: `${reason.en}\nFile: ${path}`,
    zh: `${reason.zh}\n文件：${path}`,
  }),
  hookUnused: (event: string, why: Text): Text => ({
    en: `a ${event} hook does not run: ${why.en}`,
    zh: `有一个 ${event} 钩子不会运行：${why.zh}`,
  }),
  ruleUnused: (behavior: string, json: string, why: Text): Text => ({
    en: `the ${behavior} rule ${json} is not enforced: ${why.en}`,
    zh: `${behavior} 规则 ${json} 未生效：${why.zh}`,
  }),
  hooksOff: { en: 'this file switches all hooks off', zh: '该文件关闭了所有钩子' },
  pluginAgentHooks: {
    en: "a plugin agent's hooks do not run, as in Claude Code",
    zh: '插件中子代理的钩子不会运行，与 Claude Code 一致',
  },
  badSwap: {
    en: 'a hook swap is not used: write hooks: { PreToolUse: [{ from: "old command", to: "new command" }] }',
    zh: '有一条钩子替换未被使用，应写作 hooks: { PreToolUse: [{ from: "旧命令", to: "新命令" }] }',
  },
  idleSwap: (event: string, command: string): Text => ({
    en: `no ${event} hook has exactly the command "${command}", so it is not swapped`,
    zh: `没有命令恰好为 "${command}" 的 ${event} 钩子，因此未替换`,
  }),
  withheld: {
    untrusted: {
      en: 'its folder is not trusted; allow it with /claude-trust',
      zh: '所在文件夹未受信任，可用 /claude-trust 允许',
    },
    changed: {
      en: 'it or a script of it is new or changed, and not approved; review it with /claude-trust',
      zh: '它或它的脚本是新增或改动过的，尚未批准，可用 /claude-trust 查看',
    },
    removed: {
      en: 'it was removed, and holds until that is approved with /claude-trust',
      zh: '已被删除，但在用 /claude-trust 批准之前仍然有效',
    },
  },
  guardsOutlast: (reason: Text): Text => ({
    en: `${reason.en}. The guards that it had when it was last read still hold`,
    zh: `${reason.zh}。上次读取到的防护仍然有效`,
  }),
  settingsUnread: (cause: string): Text => ({
    en: `No hook or MCP server runs, because the settings could not be read: ${cause}`,
    zh: `无法读取设置，因此钩子和 MCP 服务器都不会运行：${cause}`,
  }),
};

export const serverMessages = {
  switchedOff: (name: string): Text => ({
    en: `the MCP server ${name} is switched off`,
    zh: `MCP 服务器 ${name} 已关闭`,
  }),
  unused: (name: string, why: Text): Text => ({
    en: `the MCP server ${name} does not run: ${why.en}`,
    zh: `MCP 服务器 ${name} 不会运行：${why.zh}`,
  }),
  shadowed: (path: string): Text => ({
    en: `the MCP server of this name in ${path} wins`,
    zh: `${path} 中的同名 MCP 服务器优先`,
  }),
  noProgram: (program: string): Text => ({
    en: `its command ${program} was not found (ENOENT)`,
    zh: `找不到命令 ${program}（ENOENT）`,
  }),
  failed: (name: string, cause: Text): Text => ({
    en: `The MCP server ${name} did not start: ${cause.en}\nIts tools are missing. Correct its entry, or open a new session to try again.`,
    zh: `MCP 服务器 ${name} 未能启动：${cause.zh}\n它的工具不可用。请修正它的配置，或新建会话重试。`,
  }),
  perhapsSandbox: (remedy: Text): Text => ({
    en: `It runs in dsh's sandbox, which may be the cause. ${remedy.en}`,
    zh: `它在 dsh 的沙箱中运行，这可能就是原因。${remedy.zh}`,
  }),
  slow: (name: string, seconds: number): Text => ({
    en: `The MCP server ${name} has not answered in ${seconds} s. Its tools are added once it does.`,
    zh: `MCP 服务器 ${name} 在 ${seconds} 秒内没有响应，响应后会加入它的工具。`,
  }),
};

/** Why a call is refused or asked about. */
export const callMessages = {
  deny: (rule: string, path: string): Text => ({
    en: `The rule ${rule} in ${path} denies this call.`,
    zh: `规则 ${rule}（${path}）禁止此调用。`,
  }),
  ask: (rule: string, path: string): Text => ({
    en: `The rule ${rule} in ${path} asks for approval of this call.`,
    zh: `规则 ${rule}（${path}）要求审批此调用。`,
  }),
  unparsed: {
    en: 'The command does not parse, so the permission rules cannot be checked against it.',
    zh: '命令无法解析，因此无法用权限规则检查。',
  },
  computed: {
    en: 'The command computes what it runs, so the permission rules cannot be checked against it.',
    zh: '命令要运行的内容是动态生成的，因此无法用权限规则检查。',
  },
  namesCoveredPath: (named: string, rule: string, path: string): Text => ({
    en: `This call names ${named}, which the rule ${rule} in ${path} covers, and may read or change it.`,
    zh: `此调用提到了 ${named}，可能读取或修改它，而它受规则 ${rule}（${path}）约束。`,
  }),
  directAccess: {
    en: "The program imports fs or child_process, which would pass by the user's guards. Use the tools instead.",
    zh: '该程序导入了 fs 或 child_process，这会绕过你设置的防护。',
  },
  skillWants: (what: string): Text => ({ en: `A skill wants: ${what}`, zh: `技能请求：${what}` }),
  rejected: { en: 'It was not approved: the user said no.', zh: '未获批准：你拒绝了。' },
  unanswered: { en: 'It was not approved: the turn was stopped first.', zh: '未获批准：本轮已先被停止。' },
  nobodyAsked: {
    en: 'It was not approved: this session has no way to ask.',
    zh: '未获批准：此会话无法发起审批。',
  },
};
