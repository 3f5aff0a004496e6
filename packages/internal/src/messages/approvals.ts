// What Claude asks of the user, and why one of its calls was denied. Claude reads the English of a denial.
import type { Text } from './text.ts';

const lines = (count: number): string => (count === 1 ? '1 line' : `${count} lines`);

export const approvalMessages = {
  asker: (task: string, subagent: string | undefined): Text => ({
    en: `Claude Code · task “${task}”${subagent ? ` · subagent “${subagent}”` : ''}`,
    zh: `Claude Code · 任务“${task}”${subagent ? ` · 子代理“${subagent}”` : ''}`,
  }),
  question: (action: Text): Text => ({
    en: `Allow Claude Code to use ${action.en}?`,
    zh: `允许 Claude Code 使用 ${action.zh}？`,
  }),
  unconfinable: (tool: string): Text => ({
    en: `${tool}, which dsh's sandbox cannot confine`,
    zh: `${tool}（dsh 的沙箱无法限制它）`,
  }),
  outsideWorkspace: (tool: string): Text => ({ en: `${tool} outside the workspace`, zh: `${tool}（工作区之外）` }),
  ofConfiguration: (tool: string): Text => ({
    en: `${tool} to a file that sets up later runs`,
    zh: `${tool}（该文件会影响之后的运行）`,
  }),
  withoutSandbox: (tool: string): Text => ({
    en: `${tool}, for which this host has no sandbox`,
    zh: `${tool}（此主机没有可用的沙箱）`,
  }),
  outsideSandbox: (tool: string, cause: string | undefined): Text => ({
    en: `${tool} outside the sandbox${cause ? ` (${cause})` : ''}`,
    zh: `${tool}（沙箱之外${cause ? `：${cause}` : ''}）`,
  }),

  runs: (count: number): Text => ({ en: `It runs ${lines(count)}:`, zh: `将运行 ${count} 行：` }),
  long: (chars: number): Text => ({
    en: `Scroll to the end of these ${chars} characters:`,
    zh: `共 ${chars} 个字符，请滚动查看到末尾：`,
  }),
  writes: (count: number): Text => ({ en: `It writes ${lines(count)}:`, zh: `将写入 ${count} 行：` }),
  replaces: (count: number): Text => ({ en: `It replaces ${lines(count)}:`, zh: `将替换以下 ${count} 行：` }),
  replacesAll: (count: number): Text => ({
    en: `It replaces ${lines(count)}, at every match:`,
    zh: `将替换以下 ${count} 行（所有匹配处）：`,
  }),
  replacement: (count: number): Text => ({ en: `With ${lines(count)}:`, zh: `替换为 ${count} 行：` }),
  withArguments: { en: 'With these arguments:', zh: '参数如下：' },
  cut: (count: number): Text => ({
    en: `${count} more characters are written, and not shown here.`,
    zh: `另有 ${count} 个字符也会写入，此处未显示。`,
  }),

  allowOnce: { en: 'Allow once', zh: '允许一次' },
  allowInSession: { en: 'Allow for this session', zh: '在此会话中始终允许' },
  reject: { en: 'Reject', zh: '拒绝' },
  rejectHint: { en: 'Or type what Claude should do instead', zh: '也可以输入你希望 Claude 改做什么' },
  everyCall: (tool: string): Text => ({ en: `Every call to ${tool}`, zh: `对 ${tool} 的所有调用` }),
  everyPage: (host: string): Text => ({ en: `Every page of ${host}`, zh: `${host} 的所有页面` }),
  everyChange: { en: 'Every such change to this file, whatever it writes', zh: '对此文件的所有同类更改，不论内容' },
  exactlyThis: { en: 'Exactly this, each time', zh: '仅限与此完全相同的调用' },

  rejected: { en: 'It was rejected when approval was asked for.', zh: '你在审批时拒绝了它。' },
  rejectedWith: (reply: string): Text => ({
    en: `The user did not allow it, and answered: ${reply}`,
    zh: `你没有允许，并回复：${reply}`,
  }),
  rejectedForGuard: { en: 'The user rejected the call.', zh: '你拒绝了这次调用。' },
  nobodyForGuard: { en: 'Nobody could be asked instead.', zh: '也无人可以代为审批。' },
  readOnly: (reason: Text): Text => ({
    en: `Nothing may change, because ${reason.en}. That takes workspace-write access, outside plan mode.`,
    zh: `由于${reason.zh}，不能做任何更改。这需要 workspace-write 权限，且不处于计划模式。`,
  }),
  dontAsk: (action: Text): Text => ({
    en: `${action.en} needs an approval, and mode "dontAsk" asks for none.`,
    zh: `使用 ${action.zh} 需要审批，而“dontAsk”模式不会发起审批。`,
  }),
  nobody: (action: Text, cause: string | undefined, remedy: Text): Text => ({
    en: `${action.en} needs an approval, and nobody could be asked.${cause ? ` (${cause})` : ''} ${remedy.en}`,
    zh: `使用 ${action.zh} 需要审批，但无人可以审批。${cause ? `（${cause}）` : ''}${remedy.zh}`,
  }),
  changeAskRule: {
    en: 'The user can change the ask rule or the hook that asks.',
    zh: '可以修改发起询问的 ask 规则或钩子。',
  },
  addAllowRule: (tool: string): Text => ({
    en: `The user can add "${tool}" to permissions.allow in Claude Code's settings.`,
    zh: `可以在 Claude Code 设置的 permissions.allow 中加入“${tool}”。`,
  }),
  addWritableRoot: { en: 'The user can add the folder to writableRoots.', zh: '可以把该文件夹加入 writableRoots。' },
  giveFullAccess: { en: 'The user can give the session full access.', zh: '可以为此会话开启 Full access。' },
  questionClosed: {
    en: 'The user closed the question without an answer, which counts as a no.',
    zh: '你未作答就关闭了问题，已按“否”处理。',
  },
  nobodyAnswers: {
    en: 'Nobody could answer. Choose sensibly, and say in your answer what you assumed.',
    zh: '无人可以回答，已让 Claude 自行判断并说明它的假设。',
  },

  blockedAsReadOnly: (reason: Text): Text => ({
    en: `The output looks as if dsh's sandbox refused a write, because ${reason.en}.`,
    zh: `从输出看，由于${reason.zh}，dsh 的沙箱似乎拒绝了一次写入。`,
  }),
  blockedInRepository: {
    en: "The output looks as if dsh's sandbox refused a write to the repository. A worktree's changes are committed when the call ends.",
    zh: '从输出看，dsh 的沙箱似乎拒绝了对仓库的写入。工作树的更改会在调用结束时提交。',
  },
  blockedByConfiguration: (folder: string): Text => ({
    en: `The output looks as if the sandbox refused a write in ${folder}, which holds what sets up later runs. Work in an ordinary subfolder, or start dsh in a project.`,
    zh: `从输出看，沙箱似乎拒绝了对 ${folder} 的写入，因为其中的文件会影响之后的运行。请在普通的子文件夹中工作，或在项目目录中启动 dsh。`,
  }),
  configuresLaterRuns: (paths: string): Text => ({
    en: `A change to ${paths} can set up later runs, which are outside the sandbox, so it needs an approval.`,
    zh: `修改 ${paths} 可能影响之后在沙箱外的运行，因此需要审批。`,
  }),
  blockedIn: (folder: string): Text => ({
    en: `The output looks as if dsh's sandbox refused a write in ${folder}. If the task needs it, the user can add that folder to writableRoots.`,
    zh: `从输出看，dsh 的沙箱似乎拒绝了对 ${folder} 的写入。如果任务需要，可以把该文件夹加入 writableRoots。`,
  }),
} as const;
