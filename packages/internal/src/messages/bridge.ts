// What asset-bridge may say before any of its parts has loaded.
import type { Text } from './text.ts';

export const bridgeMessages = {
  reportCommand: { en: 'List what is loaded from .claude, and what is not', zh: '列出 .claude 中已加载和未加载的内容' },
  assetsNotLoaded: (cause: string): Text => ({
    en: `could not load the Claude assets: ${cause}`,
    zh: `无法加载 Claude 配置：${cause}`,
  }),
  guardsNotLoaded: (cause: string): Text => ({
    en: `No tool runs, because the hooks and permission rules could not be loaded: ${cause}. Restart dsh, or disable asset-bridge.`,
    zh: `钩子和权限规则加载失败，因此所有工具都不会运行：${cause}。请重启 dsh，或停用 asset-bridge。`,
  }),
  notSent: { en: 'The prompt was not sent.', zh: '消息未发送。' },
  unsentPrompt: (prompt: string): Text => ({
    en: `The prompt was not sent. Copy it from here:\n${prompt}`,
    zh: `消息未发送，可从这里复制：\n${prompt}`,
  }),
  turnStopped: { en: 'The turn was stopped before it began.', zh: '本轮尚未开始就被停止了。' },
  dshEnded: { en: 'dsh ended while your prompt was waiting.', zh: '你的消息还在等待时，dsh 已退出。' },
  linksNotFollowed: (links: readonly { path: string; target: string }[], more: number): Text => ({
    en: [
      'These links and imports leave a project that is not trusted, so they were not followed:',
      ...links.map(({ path, target }) => `- ${path} leads to ${target}`),
      ...(more > 0 ? [`- and ${more} more`] : []),
      'To allow them, the user can trust the project with /claude-trust, or add it to trustedWorkspaces.',
    ].join('\n'),
    zh: [
      '以下链接和导入指向未受信任的项目之外，因此没有读取：',
      ...links.map(({ path, target }) => `- ${path} 指向 ${target}`),
      ...(more > 0 ? [`- 另有 ${more} 个`] : []),
      '如需允许，可用 /claude-trust 信任该项目，或把它加入 trustedWorkspaces。',
    ].join('\n'),
  }),
  linksSummary: {
    en: 'Links that leave an untrusted project were not followed',
    zh: '未读取指向不受信任项目之外的链接',
  },
};
