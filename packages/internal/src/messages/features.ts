import type { Text } from './text.ts';

/** Each feature that a dsh may lack, and what happens without it. Models are told these too. */
export const featureLosses = {
  'access level': {
    name: { en: 'access level', zh: '访问级别' },
    loss: { en: "Claude and skills' inline commands can change nothing", zh: 'Claude 和技能的内联命令无法做任何修改' },
  },
  'plan mode': {
    name: { en: 'plan mode', zh: '计划模式' },
    loss: { en: 'Claude works as in plan mode, and changes nothing', zh: 'Claude 会按计划模式工作，不做任何修改' },
  },
  sandbox: {
    name: { en: 'sandbox', zh: '沙箱' },
    loss: {
      en: "below full access, each of Claude's commands needs an approval, and a project's hooks and servers do not run",
      zh: '未开启完全访问时，Claude 的每条命令都需要审批，项目的钩子和服务器也不会运行',
    },
  },
  approvals: {
    name: { en: 'approvals', zh: '审批' },
    loss: { en: 'what needs an approval is refused', zh: '需要审批的操作都会被拒绝' },
  },
  questions: {
    name: { en: 'questions', zh: '提问' },
    loss: {
      en: 'nobody is asked whether to trust a project, and Claude gets no answers',
      zh: '无法询问是否信任项目，Claude 的提问也得不到回答',
    },
  },
  images: {
    name: { en: 'images', zh: '图片' },
    loss: { en: 'images do not pass between dsh and Claude', zh: '图片无法在 dsh 和 Claude 之间传递' },
  },
  jobs: {
    name: { en: 'jobs', zh: '后台任务' },
    loss: {
      en: 'nothing runs in the background; leave run_in_background out',
      zh: '无法在后台运行；请不要使用 run_in_background',
    },
  },
  subagents: {
    name: { en: 'subagents', zh: '子代理' },
    loss: {
      en: 'no agent, forked skill or subagent with a chosen model can start',
      zh: '无法启动代理、独立运行的技能或指定了模型的子代理',
    },
  },
  'subagent provider': {
    name: { en: 'subagent provider', zh: '子代理提供方' },
    loss: { en: "dsh's own subagent tools cannot use Claude", zh: 'dsh 自带的子代理工具无法使用 Claude' },
  },
  'live child': {
    name: { en: 'live child', zh: '实时子会话' },
    loss: {
      en: "Claude's work is not shown as a child session, or only in part",
      zh: 'Claude 的工作不会显示为子会话，或只显示一部分',
    },
  },
  'agent lookup': {
    name: { en: 'agent lookup', zh: '代理查找' },
    loss: {
      en: 'sessions that are already open may miss tools and hook events, and Claude changes nothing for a subagent',
      zh: '已打开的会话可能缺少工具和钩子事件，Claude 也不会替子代理做任何修改',
    },
  },
  tools: {
    name: { en: 'tools', zh: '工具' },
    loss: { en: "the packages' tools are missing", zh: '这些软件包提供的工具不可用' },
  },
  'tool listing': {
    name: { en: 'tool listing', zh: '工具列表' },
    loss: {
      en: 'MCP servers give no tools, and forbidden tools are refused but not hidden',
      zh: 'MCP 服务器无法提供工具，被禁止的工具会被拒绝但不会隐藏',
    },
  },
  'tool hiding': {
    name: { en: 'tool hiding', zh: '隐藏工具' },
    loss: { en: 'forbidden tools are refused but not hidden', zh: '被禁止的工具会被拒绝但不会隐藏' },
  },
  'native calls': {
    name: { en: 'native calls', zh: '原生调用' },
    loss: {
      en: 'in code mode, an agent without Bash has no tool that it may use',
      zh: '在代码模式下，没有 Bash 的代理无工具可用',
    },
  },
  'first-step tools': {
    name: { en: 'first-step tools', zh: '首步工具' },
    loss: { en: 'MCP tools and claude_agent arrive one step late', zh: 'MCP 工具和 claude_agent 会晚一步出现' },
  },
  'agent prompts': {
    name: { en: 'agent prompts', zh: '代理提示词' },
    loss: { en: 'an agent that has a prompt cannot run', zh: '带提示词的代理无法运行' },
  },
  'model list': {
    name: { en: 'model list', zh: '模型列表' },
    loss: {
      en: "subagents may be held to their parent's model and default effort, and images come as files",
      zh: '子代理可能只能使用父会话的模型和默认推理等级，图片会以文件形式传入',
    },
  },
  'prompt hooks': {
    name: { en: 'prompt hooks', zh: '提示词钩子' },
    loss: {
      en: 'prompt hooks do not run, and the calls that they guard are asked about',
      zh: '提示词钩子不会运行，它们把关的调用会改为询问你',
    },
  },
  skills: {
    name: { en: 'skills', zh: '技能' },
    loss: {
      en: "Claude's skills and commands may be missing from dsh's catalog",
      zh: 'dsh 的目录中可能缺少 Claude 的技能和命令',
    },
  },
  commands: {
    name: { en: 'commands', zh: '命令' },
    loss: {
      en: '/claude and the other commands may be missing; dsh-claude-doctor and dsh-claude-assets work in a terminal',
      zh: '/claude 等命令可能不可用；可在终端中使用 dsh-claude-doctor 和 dsh-claude-assets',
    },
  },
  shell: {
    name: { en: 'shell', zh: '命令行' },
    loss: { en: "skills' inline commands cannot run", zh: '技能的内联命令无法运行' },
  },
  'launch environment': {
    name: { en: 'launch environment', zh: '启动环境' },
    loss: {
      en: "Claude and hooks get no variable that a project's .env sets, even if you exported the same value",
      zh: '项目 .env 中设置的变量不会传给 Claude 和钩子，即使你导出了相同的值',
    },
  },
  'working directory': {
    name: { en: 'working directory', zh: '工作目录' },
    loss: {
      en: 'a session counts as working in the folder where it began',
      zh: '会话会被视为一直在最初的文件夹中工作',
    },
  },
  presets: {
    name: { en: 'presets', zh: '预设' },
    loss: { en: 'a tool that is limited to some presets is left out', zh: '仅限部分预设使用的工具不会提供' },
  },
  history: {
    name: { en: 'history', zh: '历史记录' },
    loss: {
      en: 'rules are repeated at each turn, a write that has rules is held, and neither hooks nor Claude get the conversation',
      zh: '规则会在每一轮重复发送，带规则的写入会被暂缓，钩子和 Claude 也得不到对话内容',
    },
  },
  'model choice': {
    name: { en: 'model choice', zh: '模型选择' },
    loss: {
      en: 'a subagent may run on the model that its parent began with, and images come as files',
      zh: '子代理可能使用父会话最初的模型，图片会以文件形式传入',
    },
  },
  'allowed models': {
    name: { en: 'allowed models', zh: '允许的模型' },
    loss: {
      en: "a call can choose no model but its parent's or the default",
      zh: '调用只能使用父会话的模型或默认模型',
    },
  },
  'model keys': {
    name: { en: 'model keys', zh: '模型密钥' },
    loss: {
      en: 'hooks and MCP servers get no variable that looks like a secret',
      zh: '钩子和 MCP 服务器得不到任何看起来像密钥的变量',
    },
  },
  settings: {
    name: { en: 'settings', zh: '设置' },
    loss: {
      en: "the subagent settings are ignored, and the row's config applies",
      zh: '子代理设置会被忽略，改用插件配置',
    },
  },
  'seen files': {
    name: { en: 'seen files', zh: '已读文件' },
    loss: {
      en: 'a file that a hook has changed must be read again before the next edit',
      zh: '被钩子改动过的文件须重新读取后才能再次编辑',
    },
  },
  cards: {
    name: { en: 'cards', zh: '卡片' },
    loss: {
      en: "a delegation has dsh's generic row in place of its card, and the browser's language is not known",
      zh: '委派只显示为 dsh 的通用行，而不是卡片，也无法得知浏览器的语言',
    },
  },
  MCP: { name: { en: 'MCP', zh: 'MCP 服务器' }, loss: { en: 'no MCP server starts', zh: 'MCP 服务器都不会启动' } },
  messages: {
    name: { en: 'messages', zh: '消息' },
    loss: {
      en: 'a Stop hook cannot keep a turn going, and some notices do not reach the model',
      zh: 'Stop 钩子无法让一轮对话继续，部分通知也不会送达模型',
    },
  },
  'call events': {
    name: { en: 'call events', zh: '调用事件' },
    loss: {
      en: "guards are applied later in each call, or the skill tool misses Claude's skills",
      zh: '防护会在每次调用的较晚阶段才生效，或技能工具找不到 Claude 的技能',
    },
  },
};

export const lossMessages = {
  lost: (name: Text, cause: string, loss: Text): Text => ({
    en: `The feature "${name.en}" does not work with this dsh (${cause}), so ${loss.en}.`,
    zh: `“${name.zh}”功能在此 dsh 上不可用（${cause}）。影响：${loss.zh}。`,
  }),
  update: { en: 'Updating the dsh-claude packages may bring it back.', zh: '更新 dsh-claude 软件包或许可以恢复。' },
};
