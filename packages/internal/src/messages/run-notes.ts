// What happened around a run, as lines of its receipt.
import { type Text, verbatim } from './text.ts';

const REASONS_FOR_READ_ONLY: Readonly<Record<string, string>> = {
  'this dsh session is read-only': '此 dsh 会话为只读',
  'this dsh session is in plan mode': '此 dsh 会话处于计划模式',
  'the permission mode is "plan"': '权限模式为“plan”',
  'this is a review': '这是一次审查',
};

/** An access gives its reason in English, since records store it and prompts quote it. */
export const readOnlyReason = (reason: string): Text => ({
  ...verbatim(reason),
  zh: REASONS_FOR_READ_ONLY[reason] ?? reason,
});

export const runNotes = {
  readOnly: (reason: Text): Text => ({
    en: `Claude could not change anything, because ${reason.en}.`,
    zh: `由于${reason.zh}，Claude 无法做任何更改。`,
  }),
  changesOfJob: {
    forModel: 'files changed also has whatever you or the user changed while this job ran',
    en: 'The files include whatever you or dsh changed while this job ran.',
    zh: '更改的文件中也包含此任务运行期间由你或 dsh 做的更改',
  },
  queued: {
    session: {
      en: 'queued: waiting for another call or another dsh to finish with its Claude session',
      zh: '排队中：等待另一次调用或另一个 dsh 用完该 Claude 会话',
    },
    process: {
      en: "queued: waiting for a free process (maxProcesses on core's row sets how many there are)",
      zh: '排队中：等待空闲进程（进程数由 core 配置的 maxProcesses 决定）',
    },
  },
  taskQueued: (label: string, queue: Text): Text => ({
    en: `${JSON.stringify(label)} is ${queue.en}.`,
    zh: `“${label}”${queue.zh}。`,
  }),
  serverNeedsLogin: (name: string): Text => ({
    en: `Claude's MCP server ${JSON.stringify(name)} needs a login, so its tools were missing. The user can log in with /mcp in Claude Code.`,
    zh: `Claude 的 MCP 服务器“${name}”需要登录，因此缺少它的工具。可在 Claude Code 中用 /mcp 登录。`,
  }),
  serverFailed: (name: string): Text => ({
    en: `Claude's MCP server ${JSON.stringify(name)} did not start, so its tools were missing. The user can check it with \`claude mcp list\`.`,
    zh: `Claude 的 MCP 服务器“${name}”未能启动，因此缺少它的工具。可用 \`claude mcp list\` 检查。`,
  }),
  heardUser: (quoted: string) => ({
    en: `Claude read your message while it worked: ${quoted}`,
    forModel: `Claude read the user's message while it worked: ${quoted}`,
    zh: `Claude 在工作中读到了你的消息：${quoted}`,
  }),
  heardParent: (quoted: string) => ({
    en: `Claude read the parent session's message while it worked: ${quoted}`,
    forModel: `Claude read your message while it worked: ${quoted}`,
    zh: `Claude 在工作中读到了父会话的消息：${quoted}`,
  }),
  missedParent: (quoted: string) => ({
    en: `Claude did not get the parent session's message: ${quoted}`,
    forModel: `Claude did not get your message: ${quoted}`,
    zh: `Claude 没有收到父会话的消息：${quoted}`,
  }),
  workspaceMoved: (workspace: string, target: string, pin: string): Text => ({
    en: `The workspace ${workspace} now leads to ${target}, through a link that Claude could have made. Restore the folder. If you made that link yourself, delete ${pin}.`,
    zh: `工作区 ${workspace} 现在通过一个可能由 Claude 创建的链接指向 ${target}。请恢复该文件夹；如果链接是你自己创建的，请删除 ${pin}。`,
  }),
  repositoryShut: (folders: readonly string[]): Text => ({
    en: `Claude could not write to ${folders.join(' and ')}, which git and installs may need. The user can add it to writableRoots.`,
    zh: `Claude 无法写入 ${folders.join('、')}，而 git 和安装操作可能需要。可将其加入 writableRoots。`,
  }),
  noCache: (cause: string): Text => ({
    en: `Package managers have no cache that they can write to: ${cause}`,
    zh: `包管理器没有可写入的缓存：${cause}`,
  }),
  folderNotRecorded: (cause: string): Text => ({
    en: `This session's folder could not be recorded, so a follow-up would work in the workspace: ${cause}`,
    zh: `无法记录此会话的文件夹，后续任务将在工作区中进行：${cause}`,
  }),
  worktreeNotRecorded: (cause: string): Text => ({
    en: `This session's folder could not be recorded, so a follow-up would be refused: ${cause}`,
    zh: `无法记录此会话的文件夹，后续任务将被拒绝：${cause}`,
  }),
  stoppedByUser: {
    en: 'You stopped Claude.',
    forModel: 'The user stopped Claude. Do not start it again unasked.',
    zh: '你停止了 Claude。',
  },
  narrowed: (level: Text): Text => ({
    en: `The user lowered the access while Claude worked. Its commands were stopped, and it went on as ${level.en}.`,
    zh: `你在 Claude 工作时降低了访问权限。它的命令已被停止，之后的权限为：${level.zh}。`,
  }),
  readOnlyLevel: (reason: Text): Text => ({ en: `read-only, because ${reason.en}`, zh: `只读（${reason.zh}）` }),
} as const;
