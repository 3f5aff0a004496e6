// `/claude` and `/claude-review`.
import type { Text } from './text.ts';

export const errandMessages = {
  noTask: {
    en: 'Say what Claude should do, as in: /claude fix the failing test',
    zh: '请说明要 Claude 做什么，例如：/claude 修复失败的测试',
  },
  stillStarting: {
    en: 'Claude is still starting on the last task. Send this again in a moment.',
    zh: 'Claude 仍在启动上一个任务，请稍后再发送。',
  },
  handed: (task: string): Text => ({ en: `Handed to Claude: ${task}`, zh: `已交给 Claude：${task}` }),
  queued: (task: string): Text => ({
    en: `Queued behind the task at hand: ${task}`,
    zh: `已排在当前任务之后：${task}`,
  }),
  notRemembered: (cause: string): Text => ({
    en: `This session could not be remembered, so the next task does not continue it: ${cause}`,
    zh: `无法记住此会话，下一个任务不会接续它：${cause}`,
  }),
  contextFull: {
    en: 'Type /claude /compact, or /claude-status new for a new session.',
    zh: '请输入 /claude /compact，或用 /claude-status new 开始新会话。',
  },
  sessionGone: (id: string): Text => ({
    en: `Claude Code no longer has session ${id}, so this task started a new one.`,
    zh: `Claude Code 中已没有会话 ${id}，此任务改用新会话。`,
  }),

  reviewLabel: (focus: string): Text => ({
    en: focus ? `Review: ${focus}` : 'Review',
    zh: focus ? `审查：${focus}` : '审查',
  }),
  reviewing: (focus: string): Text => ({
    en: focus ? `Claude is reviewing: ${focus}` : 'Claude is reviewing the conversation and the diff.',
    zh: focus ? `Claude 正在审查：${focus}` : 'Claude 正在审查本次对话和代码差异。',
  }),
  noDiff: (cause: string): Text => ({
    en: `Claude was given no diff, because ${cause}`,
    zh: `未能向 Claude 提供代码差异：${cause}`,
  }),
  parentNotTold: (cause: string): Text => ({
    en: `dsh's model will not learn of the result below: ${cause}`,
    zh: `dsh 的模型将不会得知下面的结果：${cause}`,
  }),
} as const;
