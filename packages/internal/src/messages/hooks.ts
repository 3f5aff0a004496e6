// What asset-bridge says about hooks.
import type { Text } from './text.ts';

const after = (colon: string, detail: string, stop: string): string => (detail ? colon + detail : stop);

/** What went wrong with a hook itself. What follows the first colon may be cut. */
export const hookFaults = {
  notStarted: (cause: Text): Text => ({
    en: `The hook could not start${after(': ', cause.en, '.')}`,
    zh: `钩子无法启动${after('：', cause.zh, '。')}`,
  }),
  failed: (code: number, stderr: string): Text => ({
    en: `The hook failed with exit code ${code}${after(': ', stderr, '.')}`,
    zh: `钩子运行失败，退出码 ${code}${after('：', stderr, '。')}`,
  }),
  brokenJson: (stdout: string): Text => ({
    en: `The hook's decision was ignored, because its output is not valid JSON: ${stdout}`,
    zh: `钩子的输出不是有效的 JSON，其决定已被忽略：${stdout}`,
  }),
  wrongEvent: (event: string): Text => ({
    en: `The hook was ignored: its hookSpecificOutput needs "hookEventName": "${event}"`,
    zh: `钩子已被忽略：hookSpecificOutput 中需要 "hookEventName": "${event}"`,
  }),
  unknownDecision: (json: string): Text => ({
    en: `The hook was ignored: its decision must be allow, deny or ask, not ${json}`,
    zh: `钩子已被忽略：决定只能是 allow、deny 或 ask，不能是 ${json}`,
  }),
  timedOut: (seconds: number): Text => ({
    en: `The hook timed out after ${seconds} s.`,
    zh: `钩子运行 ${seconds} 秒后超时。`,
  }),
  sessionEnded: { en: 'The hook was stopped as the session ended.', zh: '会话结束，钩子已被停止。' },
  killed: (signal: string): Text => ({ en: `The hook was killed by ${signal}.`, zh: `钩子被 ${signal} 终止。` }),
  flooded: (megabytes: number): Text => ({
    en: `The hook was stopped after ${megabytes} MB of output.`,
    zh: `钩子的输出达到 ${megabytes} MB，已被停止。`,
  }),
  addressNotAllowed: {
    en: 'The hook did not run: allowedHttpHookUrls does not list its address.',
    zh: '钩子未运行：它的地址不在 allowedHttpHookUrls 中。',
  },
  httpStatus: (status: number, body: string): Text => ({
    en: `The hook answered with status ${status}${after(': ', body, '.')}`,
    zh: `钩子返回了状态码 ${status}${after('：', body, '。')}`,
  }),
  noVerdict: (reply: string): Text => ({
    en: `The hook got no verdict from the model: ${reply}`,
    zh: `模型没有给钩子任何结论：${reply}`,
  }),
  sandboxed: (line: string): Text => ({
    en: `The hook seems to have run into dsh's sandbox: ${line}`,
    zh: `钩子似乎被 dsh 的沙箱拦下了：${line}`,
  }),
};

/** Why a hook, a server or an inline command cannot be started. */
export const launchFaults = {
  noSandbox: (remedy: Text): Text => ({
    en: `dsh has no sandbox to run it in. ${remedy.en}`,
    zh: `dsh 没有可用来运行它的沙箱。${remedy.zh}`,
  }),
  noGitBash: {
    en: 'Git Bash was not found. Install Git for Windows, or set CLAUDE_CODE_GIT_BASH_PATH to its bash.exe',
    zh: '找不到 Git Bash。请安装 Git for Windows，或把 CLAUDE_CODE_GIT_BASH_PATH 设为它的 bash.exe',
  },
  noPowerShell: {
    en: 'PowerShell was not found. Install it, so that pwsh is on PATH',
    zh: '找不到 PowerShell。请安装它，并确保 pwsh 在 PATH 中',
  },
  failedInPowerShell: (missing: Text, fault: Text): Text => ({
    en: `${missing.en}. PowerShell was tried instead. ${fault.en}`,
    zh: `${missing.zh}。已改用 PowerShell 尝试。${fault.zh}`,
  }),
};

export const hookMessages = {
  noReason: { en: 'No reason was given.', zh: '未说明原因。' },
  blocked: (event: string, reason: Text): Text => ({
    en: `A ${event} hook blocked this: ${reason.en}`,
    zh: `被 ${event} 钩子拦截：${reason.zh}`,
  }),
  objects: (event: string, reason: Text): Text => ({
    en: `A ${event} hook objects: ${reason.en}`,
    zh: `${event} 钩子提出异议：${reason.zh}`,
  }),
  asks: (event: string, reason: Text): Text => ({
    en: `A ${event} hook asks for approval: ${reason.en}`,
    zh: `${event} 钩子请求审批：${reason.zh}`,
  }),
  endedTurn: (event: string, reason: Text): Text => ({
    en: `A ${event} hook ended the turn: ${reason.en}`,
    zh: `${event} 钩子结束了本轮：${reason.zh}`,
  }),
  identity: (event: string, name: string, path: string): Text => ({
    en: `${event} hook: ${name}\nFile: ${path}`,
    zh: `${event} 钩子：${name}\n文件：${path}`,
  }),
  blockedNothing: { en: 'So it blocked nothing.', zh: '因此它没有拦截任何操作。' },
  notRun: (event: string, cause: string): Text => ({
    en: `The ${event} hooks could not be run: ${cause}`,
    zh: `无法运行 ${event} 钩子：${cause}`,
  }),
  keptGoing: (event: string, times: number): Text => ({
    en: `A ${event} hook kept the turn going ${times} times, so it ends here. The hook can check stop_hook_active.`,
    zh: `${event} 钩子已让本轮继续了 ${times} 次，现在结束。钩子可以检查 stop_hook_active。`,
  }),
  notCompacted: { en: 'The conversation was not compacted.', zh: '对话未被压缩。' },
  noTranscript: (folder: string, cause: string): Text => ({
    en: `Hooks have no transcript, because ${folder} cannot be written: ${cause}`,
    zh: `无法写入 ${folder}，钩子读不到对话记录：${cause}`,
  }),
};
