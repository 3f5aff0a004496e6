// The page of a child that shows Claude's work, or of a session that runs on Claude.
import type { Text } from './text.ts';

const throughParent = (id: string): Text => ({
  en: `Ask in the parent session for a call with session_id ${id}.`,
  zh: `请在父会话中要求用 session_id ${id} 发起调用。`,
});

export const childMessages = {
  answersOn: (model: string): Text => ({
    en: `Claude Code answers, on ${model}.`,
    zh: `由 Claude Code 回答，模型为 ${model}。`,
  }),
  retry: (attempt: number, cause: string | number, seconds: string): Text => ({
    en: `Retry ${attempt} after ${cause}. Claude Code tries again in ${seconds} s.`,
    zh: `请求失败（${cause}）。Claude Code 将在 ${seconds} 秒后进行第 ${attempt} 次重试。`,
  }),
  fallback: (from: string, to: string): Text => ({
    en: `${to} answers instead of ${from}.`,
    zh: `改由 ${to} 代替 ${from} 回答。`,
  }),
  compacted: {
    en: 'Context compacted. Claude Code replaced its earlier messages with a summary.',
    zh: '上下文已压缩。Claude Code 用摘要替换了较早的消息。',
  },
  lateResult: (result: string): Text => ({
    en: `Result of an earlier tool call: ${result || '(no text)'}`,
    zh: `较早的工具调用的结果：${result || '（无文本）'}`,
  }),
  stopped: (reason: string | undefined): Text => ({
    en: reason ? `Stopped. ${reason}` : 'Stopped.',
    zh: `已停止。${reason ?? ''}`,
  }),
  heardLate: (message: string): Text => ({
    en: `Claude got this message as it stopped: ${message}`,
    zh: `Claude 在停止时收到了这条消息：${message}`,
  }),
  blocked: (message: string): Text => ({
    en: `A hook blocked this message, so Claude did not get it:\n${message}`,
    zh: `这条消息被钩子拦截，Claude 没有收到：\n${message}`,
  }),
  askedInParent: (request: Text): Text => ({
    en: `Claude asked you in the parent session.\n${request.en}`,
    zh: `Claude 在父会话中向你提问。\n${request.zh}`,
  }),
  promptIsCut: {
    en: '[Only the start is shown here. Claude got all of it.]',
    zh: '[此处只显示开头，Claude 收到的是完整内容。]',
  },
  unfinished: { en: 'Claude Code did not finish', zh: 'Claude Code 未能完成' },
  noOutcome: { en: 'The delegation ended without an outcome.', zh: '委派已结束，但没有结果。' },
  subagent: { en: 'Subagent', zh: '子代理' },
  subagentFailed: { en: 'It failed.', zh: '子代理运行失败。' },
  followUp: { en: 'Follow-up to Claude', zh: '向 Claude 追问' },

  parentClosed: {
    en: "Claude works with its parent session's access. Open that session, and write again.",
    zh: 'Claude 使用父会话的访问权限。请先打开父会话，再重新发送。',
  },
  noSession: {
    en: "No Claude session is on record for this child. One of Claude's own subagents has none: write to the child above it.",
    zh: '此子会话没有对应的 Claude 会话记录。Claude 自己的子代理没有独立会话，请发给它的上一级子会话。',
  },
  inWorktree: (id: string): Text => ({
    en: `This session works in a git worktree. ${throughParent(id).en}`,
    zh: `此会话在 git 工作树中工作。${throughParent(id).zh}`,
  }),
  pluginGone: (plugin: string, id: string): Text => ({
    en: `The row of ${plugin} that made the last call is not mounted as it was. ${throughParent(id).en}`,
    zh: `发起上一次调用的 ${plugin} 配置已被移除或更改。${throughParent(id).zh}`,
  }),
  notAModel: {
    en: 'Claude Code is a model only with modelPicker: true, and not for a subagent. Choose another, or delegate to it.',
    zh: '只有设置 modelPicker: true 后才能把 Claude Code 用作模型，且不能用于子代理。请换一个模型，或把任务委派给它。',
  },
} as const;
