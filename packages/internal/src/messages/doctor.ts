import type { Text } from './text.ts';

/** In the order in which the checks that pass are listed. */
export const checkNames = {
  profile: { en: 'Profile', zh: '配置' },
  executable: { en: 'Executable', zh: '程序' },
  flags: { en: 'Compatibility', zh: '兼容性' },
  login: { en: 'Login', zh: '登录' },
  billing: { en: 'Billing', zh: '账户余额' },
  'last-run': { en: 'Last run', zh: '上次运行' },
  credentials: { en: 'Credentials', zh: '凭据' },
  keychain: { en: 'Keychain', zh: '钥匙串' },
  trust: { en: 'Trust', zh: '信任' },
  dsh: { en: 'dsh version', zh: 'dsh 版本' },
  features: { en: 'Features', zh: '功能' },
  sandbox: { en: 'Sandbox', zh: '沙箱' },
  toolchain: { en: 'Toolchain', zh: '工具链' },
  log: { en: 'Log', zh: '日志' },
  environment: { en: 'Environment', zh: '环境变量' },
};

export const doctorReport = {
  toFix: (names: Text): Text => ({ en: `To fix: ${names.en.toLowerCase()}.`, zh: `需要修复：${names.zh}。` }),
  lastRunFailed: { en: 'The checks pass, but the last run failed.', zh: '各项检查通过，但上次运行失败了。' },
  nothingToFix: { en: 'Nothing to fix.', zh: '没有需要修复的问题。' },
  finding: (name: Text, detail: Text): Text => ({ en: `${name.en}: ${detail.en}`, zh: `${name.zh}：${detail.zh}` }),
  ofRows: (name: Text, ids: string): Text => ({ en: `${name.en} (${ids})`, zh: `${name.zh}（${ids}）` }),
};

export const doctorUsage = {
  help: {
    en: `Usage: dsh-claude-doctor [workspace] [--profile <name>] [--patch <file>] [--json]

Checks that dsh can delegate to Claude Code, and sends no model request. Exits with 1 if something must be fixed.

  workspace         the folder whose trust is checked (default: the current one)
  --profile <name>  the profile whose config applies (default: the one that this command is installed in)
  --patch <file>    a further patch, as given to dsh; may be repeated
  --json            print the findings as JSON`,
    zh: `用法：dsh-claude-doctor [workspace] [--profile <name>] [--patch <file>] [--json]

检查 dsh 能否把任务交给 Claude Code，不会发送模型请求。有必须修复的问题时，退出码为 1。

  workspace         要检查信任状态的文件夹（默认：当前文件夹）
  --profile <name>  使用哪个 profile 的配置（默认：安装了本命令的那个）
  --patch <file>    额外的补丁文件，与传给 dsh 的相同；可多次指定
  --json            以 JSON 输出检查结果`,
  },
  noProfile: (folder: string): Text => ({ en: `There is no profile at ${folder}.`, zh: `${folder} 不是 profile。` }),
  noFolder: (given: string): Text => ({
    en: `"${given}" is not a folder. Give its absolute path.`,
    zh: `"${given}" 不是文件夹，请提供绝对路径。`,
  }),
  extraFolder: (given: string): Text => ({
    en: `Give one folder, not also "${given}".`,
    zh: `只能指定一个文件夹，"${given}" 是多余的。`,
  }),
};

export const profileFindings = {
  none: { en: 'None, so the defaults are checked.', zh: '没有 profile，因此检查的是默认配置。' },
  nameOne: { en: 'Name one with --profile.', zh: '可用 --profile 指定。' },
  mounts: (profile: string, ids: string): Text => ({
    en: `${profile} mounts ${ids}.`,
    zh: `${profile} 已加载 ${ids}。`,
  }),
  mountsNothing: (profile: string): Text => ({
    en: `${profile} mounts nothing that delegates.`,
    zh: `${profile} 没有加载任何能调用 Claude Code 的插件。`,
  }),
  addPlugin: {
    en: 'Add @dsh-claude/tool-pro or @dsh-claude/provider-live with `dsh plugin`, or enable its row.',
    zh: '用 `dsh plugin` 添加 @dsh-claude/tool-pro 或 @dsh-claude/provider-live，或启用它的配置项。',
  },
  invalid: (cause: string): Text => ({ en: `It is not valid. ${cause}`, zh: `配置有误。${cause}` }),
  correct: (files: readonly string[]): Text => ({
    en: `Correct ${files.join(' or ')}.`,
    zh: `请修改 ${files.join(' 或 ')}。`,
  }),
};

export const cliFindings = {
  notFound: (cause: string): Text => ({ en: `Claude Code is missing. ${cause}`, zh: `找不到 Claude Code。${cause}` }),
  doesNotRun: (path: string, fault: string): Text => ({
    en: `${path} does not run (${fault}).`,
    zh: `${path} 无法运行（${fault}）。`,
  }),
  notClaude: (path: string): Text => ({ en: `${path} is not Claude Code.`, zh: `${path} 不是 Claude Code。` }),
  doesNotStart: (cause: string): Text => ({
    en: `Claude Code does not start. ${cause}`,
    zh: `Claude Code 无法启动。${cause}`,
  }),
  tooOld: (flags: string): Text => ({
    en: `This Claude Code is too old: it lacks ${flags}.`,
    zh: `此 Claude Code 版本过旧，缺少 ${flags}。`,
  }),
  compatible: (models: string): Text => ({
    en: `Claude Code is recent enough, and offers ${models}.`,
    zh: `Claude Code 版本符合要求，可用模型：${models}。`,
  }),
  install: {
    en: 'Install or update Claude Code, or set `command` to its path.',
    zh: '安装或更新 Claude Code，或把 `command` 设为它的路径。',
  },
  reinstall: {
    en: 'Reinstall Claude Code, or set `command` to its path.',
    zh: '重新安装 Claude Code，或把 `command` 设为它的路径。',
  },
  update: {
    en: 'Run `claude update`, or set `command` to a current Claude Code.',
    zh: '运行 `claude update`，或把 `command` 指向最新的 Claude Code。',
  },
};

export const loginFindings = {
  account: { en: 'Claude Code is logged in to a Claude account.', zh: 'Claude Code 已登录 Claude 账户。' },
  token: { en: 'Claude Code has a token.', zh: 'Claude Code 使用令牌。' },
  key: (source: string): Text => ({
    en: `Claude Code has an API key from ${source}.`,
    zh: `Claude Code 使用来自 ${source} 的 API 密钥。`,
  }),
  provider: (name: string): Text => ({ en: `Claude Code is set up for ${name}.`, zh: `Claude Code 使用 ${name}。` }),
  present: { en: 'Claude Code has a login.', zh: 'Claude Code 已有登录凭据。' },
  ownEndpoint: { en: 'Requests go to ANTHROPIC_BASE_URL.', zh: '请求发往 ANTHROPIC_BASE_URL。' },
  noStatus: (fault: string): Text => ({
    en: `\`claude auth status\` gave no status (${fault}).`,
    zh: `\`claude auth status\` 没有返回状态（${fault}）。`,
  }),
  absent: { en: 'Claude Code is not logged in.', zh: 'Claude Code 尚未登录。' },
  logIn: {
    en: 'Log in with `claude auth login`, or give it a token from `claude setup-token` or an API key.',
    zh: '运行 `claude auth login` 登录，或提供 `claude setup-token` 生成的令牌或 API 密钥。',
  },
  forward: (names: readonly string[]): Text => ({
    en: `To use ${names.join(' or ')}, name it in \`forwardEnv\`.`,
    zh: `要使用 ${names.join(' 或 ')}，请把它加入 \`forwardEnv\`。`,
  }),
  noneWithheld: { en: 'None that Claude could use is withheld.', zh: 'Claude 可用的凭据均已传入。' },
  withheld: (names: string): Text => ({
    en: `Withheld from Claude Code: ${names}.`,
    zh: `未传给 Claude Code：${names}。`,
  }),
  inKeychain: (entry: string): Text => ({
    en: `"${entry}" exists. Over SSH, Claude Code can read it only after \`security unlock-keychain\`.`,
    zh: `"${entry}" 存在。通过 SSH 使用时，需先运行 \`security unlock-keychain\`。`,
  }),
  notInKeychain: (entry: string): Text => ({ en: `There is no "${entry}".`, zh: `其中没有 "${entry}"。` }),
  createEntry: {
    en: 'A token or API key needs none. `claude auth login` creates it.',
    zh: '使用令牌或 API 密钥时不需要它。`claude auth login` 会创建它。',
  },
  keychainFault: (fault: string): Text => ({
    en: `It could not be searched (${fault}).`,
    zh: `无法查询（${fault}）。`,
  }),
  unlockKeychain: { en: 'Run `security unlock-keychain`.', zh: '运行 `security unlock-keychain`。' },
};

export const environmentFindings = {
  complete: { en: "Claude's shell gets every variable.", zh: 'Claude 的 shell 能读取所有变量。' },
  hidden: (names: string): Text => ({
    en: `For Claude Code and your own hooks and servers, but not Claude's shell: ${names}.`,
    zh: `只给 Claude Code 及你自己的钩子和服务器，不给 Claude 的 shell：${names}。`,
  }),
  dropped: (names: string): Text => ({ en: `Not passed on at all: ${names}.`, zh: `完全不传入：${names}。` }),
  forward: {
    en: "`forwardEnv` gives the shell any but Claude's own credentials.",
    zh: '除 Claude 自己的凭据外，都可用 `forwardEnv` 传给 shell。',
  },
};

export const lastRunFindings = {
  none: {
    en: 'None yet. Only a run shows whether the login is accepted.',
    zh: '尚未运行。登录是否有效，要运行一次才能确定。',
  },
  answered: (ago: Text): Text => ({ en: `Claude answered ${ago.en}.`, zh: `Claude 在 ${ago.zh}正常回答。` }),
  untilAnswered: {
    en: 'This shows until Claude next answers a task.',
    zh: 'Claude 再次正常回答后，此提示即会消失。',
  },
};

/** By the category of the failure. */
export const failedRuns = {
  auth: {
    detail: (ago: Text): Text => ({
      en: `The last run, ${ago.en}, was refused: the login is wrong, expired or not for this endpoint.`,
      zh: `上次运行（${ago.zh}）被拒绝：登录凭据有误、已过期，或不适用于此服务地址。`,
    }),
    fix: loginFindings.logIn,
  },
  billing: {
    detail: (ago: Text): Text => ({
      en: `The last run, ${ago.en}, was refused for lack of credit.`,
      zh: `上次运行（${ago.zh}）因余额不足被拒绝。`,
    }),
    fix: {
      en: 'Add credit to the Anthropic account, or log in with another one.',
      zh: '为 Anthropic 账户充值，或改用其他账户登录。',
    },
  },
  'rate-limit': {
    detail: (ago: Text): Text => ({ en: `It hit a usage limit ${ago.en}.`, zh: `${ago.zh}触及用量上限。` }),
    fix: {
      en: 'Wait for the limit to reset. For a subscription, /claude-status tells when.',
      zh: '请等待额度重置。订阅用户可用 /claude-status 查看重置时间。',
    },
  },
  model: {
    detail: (ago: Text): Text => ({
      en: `Its model was not available, ${ago.en}.`,
      zh: `${ago.zh}因模型不可用而失败。`,
    }),
    fix: {
      en: 'Choose a model that this account has, such as "sonnet".',
      zh: '请选择此账户可用的模型，例如 "sonnet"。',
    },
  },
  api: {
    detail: (ago: Text): Text => ({
      en: `The API failed or was out of reach, ${ago.en}.`,
      zh: `${ago.zh}因 API 出错或无法连接而失败。`,
    }),
    fix: {
      en: 'Try again later. If it persists, check the network, the proxy and ANTHROPIC_BASE_URL.',
      zh: '请稍后重试。若仍然失败，请检查网络、代理和 ANTHROPIC_BASE_URL。',
    },
  },
  launch: {
    detail: (ago: Text): Text => ({
      en: `Claude Code did not start, ${ago.en}.`,
      zh: `${ago.zh}，Claude Code 未能启动。`,
    }),
    fix: {
      en: "That run's error has the cause. Starting `claude` in the same folder may say more.",
      zh: '原因见那次运行的错误信息。在同一文件夹中启动 `claude` 可能会看到更多信息。',
    },
  },
  crashed: {
    detail: (ago: Text): Text => ({ en: `Claude Code crashed ${ago.en}.`, zh: `${ago.zh}，Claude Code 意外退出。` }),
    fix: { en: 'If it happens again, run `claude update`.', zh: '若再次发生，请运行 `claude update`。' },
  },
  protocol: {
    detail: (ago: Text): Text => ({
      en: `Claude Code sent something unexpected ${ago.en}.`,
      zh: `${ago.zh}，Claude Code 发来了无法识别的消息。`,
    }),
    fix: {
      en: 'Update Claude Code with `claude update`, and the dsh-claude packages.',
      zh: '请用 `claude update` 更新 Claude Code，并更新 dsh-claude 软件包。',
    },
  },
};

export const hostFindings = {
  runInDsh: { en: 'Run /claude-doctor in dsh.', zh: '请在 dsh 中运行 /claude-doctor。' },
  notFound: { en: 'dsh was not found from here.', zh: '从这里找不到 dsh。' },
  startOnce: {
    en: 'Start dsh once, or run /claude-doctor in it.',
    zh: '请先启动一次 dsh，或在其中运行 /claude-doctor。',
  },
  version: (dsh: string, node: string): Text => ({ en: `${dsh}, with Node ${node}.`, zh: `${dsh}，Node ${node}。` }),
  newer: (newest: string): Text => ({
    en: `It is newer than ${newest}, the newest that these packages know, so features may be lost.`,
    zh: `它比这些软件包已知的最新版本 ${newest} 更新，部分功能可能失效。`,
  }),
  update: { en: 'Update the dsh-claude packages.', zh: '请更新 dsh-claude 软件包。' },
  featuresUnknown: { en: 'Only a running dsh can be tested for them.', zh: '只能在运行中的 dsh 里检查。' },
  featuresComplete: { en: 'dsh has all that the packages use.', zh: 'dsh 具备所需的全部功能。' },
  restoreFeature: {
    en: "Update the dsh-claude packages. If the profile disables a row of dsh's, enable it.",
    zh: '请更新 dsh-claude 软件包。若 profile 禁用了 dsh 自带的插件，请重新启用。',
  },
  brokenFile: (path: string, reason: Text): Text => ({ en: `${path} ${reason.en}.`, zh: `${path} ${reason.zh}。` }),
  trusted: (folder: string): Text => ({ en: `${folder} is trusted.`, zh: `${folder} 已受信任。` }),
  needsNoTrust: (folder: string): Text => ({
    en: `${folder} holds nothing that needs trust.`,
    zh: `${folder} 中没有需要信任的内容。`,
  }),
  logFault: (path: string, cause: string): Text => ({
    en: `${path} cannot be written: ${cause}`,
    zh: `无法写入 ${path}：${cause}`,
  }),
  makeStore: (folder: string): Text => ({
    en: `Make ${folder} a folder that you can read and write.`,
    zh: `请确保 ${folder} 是你能读写的文件夹。`,
  }),
};

export const sandboxFindings = {
  onWindows: { en: 'It is not used on Windows.', zh: 'Windows 上不使用沙箱。' },
  absent: { en: 'dsh has none here.', zh: 'dsh 在这里没有沙箱。' },
  consequence: {
    en: "Below full access, each of Claude's shell commands needs an approval.",
    zh: '未开启完全访问时，Claude 的每条 shell 命令都需要审批。',
  },
  notLoaded: { en: "dsh's sandbox could not be loaded from here.", zh: '从这里无法加载 dsh 的沙箱。' },
  install: {
    en: 'On Linux, install bubblewrap or use a kernel with Landlock. On macOS, sandbox-exec must be usable.',
    zh: 'Linux 上请安装 bubblewrap 或使用支持 Landlock 的内核；macOS 上需要能使用 sandbox-exec。',
  },
  runsNothing: (runner: string, fault: string): Text => ({
    en: `${runner} runs no command (${fault}).`,
    zh: `${runner} 无法运行命令（${fault}）。`,
  }),
  leaks: (runner: string): Text => ({
    en: `${runner} let a read-only command write.`,
    zh: `${runner} 未能阻止只读命令写入。`,
  }),
  works: (runner: string): Text => ({
    en: `${runner} confines Claude's shell.`,
    zh: `Claude 的 shell 由 ${runner} 限制。`,
  }),
  unwritable: (folders: string): Text => ({
    en: `A confined command cannot write to ${folders}.`,
    zh: `沙箱中的命令无法写入 ${folders}。`,
  }),
  writable: (folders: string): Text => ({
    en: `Besides the workspace, a confined command can write to ${folders}.`,
    zh: `除工作区外，沙箱中的命令还可写入 ${folders}。`,
  }),
  makeWritable: {
    en: 'See that you can write there, and that the file system of $DSH_HOME allows programs.',
    zh: '请确认你能写入该位置，且 $DSH_HOME 所在的文件系统允许执行程序。',
  },
  notSetUp: (cause: string): Text => ({
    en: `The sandbox cannot be set up. ${cause}`,
    zh: `无法配置沙箱。${cause}`,
  }),
  needsRepository: (folders: readonly string[]): Text => ({
    en: `To commit here, Claude needs ${folders.join(' and ')}.`,
    zh: `要在这里提交，Claude 需要写入 ${folders.join(' 和 ')}。`,
  }),
  grantRepository: {
    en: "Say yes when dsh's web UI asks, or add it to writableRoots.",
    zh: '在 dsh 网页询问时选择允许，或把它加入 writableRoots。',
  },
};
