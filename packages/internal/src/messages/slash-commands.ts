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
  trust: {
    description: {
      en: "Show or change what of this project's Claude Code set-up may run",
      zh: '查看或更改此项目的 Claude Code 配置中哪些可以运行',
    },
    input: { hint: '[approve | grant | revoke | unconfine | confine]' },
  },
  doctor: { description: { en: 'Check that Claude Code can be delegated to', zh: '检查能否把任务交给 Claude Code' } },
};
