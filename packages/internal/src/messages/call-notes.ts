// What tool-pro adds to a receipt about a call's session and its images. How to go on is said only to the model.
import type { Text } from './text.ts';

const contextGone = (cause: Text): Text => ({
  en: `This call started a new Claude session, so the context of earlier calls is gone: ${cause.en}`,
  zh: `此调用开始了新的 Claude 会话，之前调用的上下文已丢失：${cause.zh}`,
});

export const callNotes = {
  recordDamaged: (path: string): Text =>
    contextGone({ en: `the record ${path} was damaged.`, zh: `记录 ${path} 已损坏。` }),
  sessionGone: (id: string): Text =>
    contextGone({ en: `Claude Code no longer has session ${id}.`, zh: `Claude Code 中已没有会话 ${id}。` }),
  notRemembered: (cause: string): Text => ({
    en: `This session could not be remembered, so pass its session_id to continue it: ${cause}`,
    zh: `无法记住此会话，需要传入它的 session_id 才能继续：${cause}`,
  }),
  nextIsNew: { en: 'The next call starts a new Claude session.', zh: '下一次调用将开始新的 Claude 会话。' },
  busy: {
    en: 'Another call was using the usual Claude session, so this one ran in a new session, without that context.',
    zh: '另一次调用正在使用常用的 Claude 会话，因此本次在新会话中运行，没有之前的上下文。',
  },
  forked: {
    en: "This conversation is a branch, so Claude continued in a copy of the original's session. It also knows of any calls made there after the branching point.",
    zh: '此对话是一个分支，Claude 在原对话会话的副本中继续，因此也知道原对话在分支点之后的调用。',
  },
  sharedWorktree: {
    en: 'This conversation is a branch, and shares this session and its worktree with the original.',
    zh: '此对话是一个分支，与原对话共用该会话及其工作树。',
  },
  imagesOmitted: (count: number): Text => ({
    en: `${count} earlier images are left out.`,
    zh: `已省略较早的 ${count} 张图片。`,
  }),
  imageSaved: (number: number, path: string): Text => ({
    en: `Image ${number} from Claude's tools cannot be shown here, and is saved as ${path}`,
    zh: `Claude 的工具返回的第 ${number} 张图片无法在此显示，已保存为 ${path}`,
  }),
  imageLost: (number: number, cause: string): Text => ({
    en: `Image ${number} from Claude's tools cannot be shown here, and could not be saved: ${cause}`,
    zh: `Claude 的工具返回的第 ${number} 张图片无法在此显示，也未能保存：${cause}`,
  }),
} as const;
