// What asset-bridge does otherwise than Claude Code, or not at all.
import type { Text } from './text.ts';

export const differenceMessages = {
  setting: (keys: string): Text => ({
    en: `these settings do nothing for dsh's agent: ${keys}`,
    zh: `以下设置对 dsh 的代理不起作用：${keys}`,
  }),
  pluginParts: (parts: string): Text => ({
    en: `these parts of the plugin are not bridged: ${parts}`,
    zh: `不支持该插件的以下部分：${parts}`,
  }),
  projectPlugin: {
    en: "is a plugin among a project's skills: its hooks, servers, commands and agents are not loaded. Move them to .claude, or install the plugin",
    zh: '是位于项目技能目录中的插件：其钩子、服务器、命令和子代理不会加载。请将它们移到 .claude，或安装该插件',
  },
  style: { en: 'the output style', zh: '输出风格' },
  unknownStyle: (name: string): Text => ({
    en: `the output style "${name}" has no file in an output-styles folder, and Claude Code's built-in ones are not loaded`,
    zh: `output-styles 文件夹中没有输出风格 "${name}" 的文件，而 Claude Code 内置的风格不会加载`,
  }),
  serverParts: (parts: string): Text => ({
    en: `only its tools are bridged, not its ${parts}`,
    zh: `只支持它的工具，不支持其 ${parts}`,
  }),
  strongerModel: (model: string): Text => ({
    en: `${model} means the stronger model of its parent's provider, if that has one`,
    zh: `${model} 表示父会话的提供方中较强的模型（如果有）`,
  }),
  fasterModel: (model: string): Text => ({
    en: `${model} means the faster model of its parent's provider, if that has one`,
    zh: `${model} 表示父会话的提供方中较快的模型（如果有）`,
  }),
  inWorktree: {
    en: 'works in a git worktree, by absolute paths, and starts no subagents',
    zh: '在 git 工作树中工作，须使用绝对路径，且不能启动子代理',
  },
  planMode: {
    en: "permissionMode: plan takes away its edit tools; its commands have the session's access",
    zh: 'permissionMode: plan 会移除其编辑工具；其命令仍使用会话的访问级别',
  },
  usersMemory: {
    en: 'reads its memory, but can add to it only at full access',
    zh: '可以读取其记忆，但只有在完全访问时才能写入',
  },
  memoryWithoutTools: {
    en: 'reads its memory, but cannot add to it without Write or Edit among its tools',
    zh: '可以读取其记忆，但其工具中没有 Write 或 Edit，因此无法写入',
  },
  idleMatcher: (event: string, name: string, instead: string): Text => ({
    en: `in a ${event} hook's matcher, "${name}" can never match; write ${instead}`,
    zh: `${event} 钩子的 matcher 中，"${name}" 永远不会匹配，请改写为 ${instead}`,
  }),
  configChange: {
    en: 'a ConfigChange hook hears of changed settings only, and cannot hold a change back',
    zh: 'ConfigChange 钩子只会得知设置的更改，且无法阻止更改',
  },
  permissionDenied: {
    en: `a PermissionDenied hook hears only of the calls that dsh's Auto review denies, and its "retry" is not read`,
    zh: 'PermissionDenied 钩子只会得知被 dsh 的 Auto review 拒绝的调用，其 "retry" 不会被读取',
  },
  idleListItem: (key: string): Text => ({
    en: `an item of ${key} names no server; write {"serverName": "…"}, {"serverUrl": "…"} or {"serverCommand": ["…"]}`,
    zh: `${key} 中有一项未指明任何服务器，请写成 {"serverName": "…"}、{"serverUrl": "…"} 或 {"serverCommand": ["…"]}`,
  }),
  excluded: (key: string, path: string): Text => ({
    en: `kept out by ${key} in ${path}`,
    zh: `已被 ${path} 中的 ${key} 排除`,
  }),
};

export const optionFaults = {
  inShell: {
    en: 'a command line may not hold ${user_config.…}, as in Claude Code; use "args" or $CLAUDE_PLUGIN_OPTION_<KEY>',
    zh: '与 Claude Code 一致，命令行中不能包含 ${user_config.…}，请使用 "args" 或 $CLAUDE_PLUGIN_OPTION_<KEY>',
  },
  unset: (key: string, id: string): Text => ({
    en: `the plugin's option ${key} has no value; set it under pluginConfigs["${id}"].options in your own settings.json, since Claude Code's store of secrets is not read`,
    zh: `插件选项 ${key} 没有值。不会读取 Claude Code 保存的机密，请在你自己的 settings.json 的 pluginConfigs["${id}"].options 下设置`,
  }),
};

export const worktreeMessages = {
  notMade: (agent: string, cause: string): Text => ({
    en: `${agent} has "isolation: worktree", and no worktree could be made, so it did not run. That takes a git repository with a commit, whose .git folder the session may write to.\n${cause}`,
    zh: `${agent} 设置了 "isolation: worktree"，但无法创建工作树，因此未运行。这需要一个已有提交的 git 仓库，且会话可以写入其 .git 文件夹。\n${cause}`,
  }),
};
