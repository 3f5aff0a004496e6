import type { Text } from './text.ts';

/** The entries in dsh's menu. */
export const commandMenu = {
  claude: {
    description: { en: 'Hand a task straight to Claude Code', zh: '把任务直接交给 Claude Code' },
    input: { hint: { en: '<task>', zh: '<任务>' } },
  },
  review: {
    description: {
      en: "Get Claude Code's second opinion on this conversation and the diff",
      zh: '请 Claude Code 复查本对话和代码改动',
    },
    input: { hint: { en: '[focus]', zh: '[关注点]' } },
  },
  status: {
    description: {
      en: "Show Claude Code's runs, sessions, worktrees and spend",
      zh: '查看 Claude Code 的运行、会话、工作树和花费',
    },
    input: { hint: { en: '[stop <number> | use <session> | new]', zh: '[stop <编号> | use <会话> | new]' } },
  },
  doctor: { description: { en: 'Check that Claude Code can be delegated to', zh: '检查能否把任务交给 Claude Code' } },
};

export const commandReplies = {
  noTask: {
    en: 'Say what Claude should do, as in: /claude fix the failing test',
    zh: '请说明要 Claude 做什么，例如：/claude 修复失败的测试',
  },
  stillStarting: {
    en: 'Claude is still starting on the last task. Send this again in a moment.',
    zh: 'Claude 还在启动上一个任务，请稍后再发送。',
  },
  queued: (task: string): Text => ({
    en: `Queued behind the task at hand: ${task}`,
    zh: `已排在当前任务之后：${task}`,
  }),
  handedOver: (task: string): Text => ({ en: `Handed to Claude: ${task}`, zh: `已交给 Claude：${task}` }),
  reviewing: (focus: string): Text => ({ en: `Claude is reviewing: ${focus}`, zh: `Claude 正在复查：${focus}` }),
  reviewingAll: { en: 'Claude is reviewing the conversation and the diff.', zh: 'Claude 正在复查本对话和代码改动。' },
};
