// The card of a delegation.
import type { Text } from './text.ts';

export const cardMessages = {
  states: {
    running: { en: 'Running', zh: '运行中' },
    done: { en: 'Done', zh: '已完成' },
    failed: { en: 'Failed', zh: '失败' },
    stopped: { en: 'Stopped', zh: '已停止' },
    unknown: { en: 'Handed over', zh: '已转交' },
  },
  inBackground: { en: 'in the background', zh: '后台任务' },
  elapsed: (minutes: number, seconds: number): Text => ({
    en: minutes > 0 ? `${minutes}m ${seconds}s` : `${seconds}s`,
    zh: minutes > 0 ? `${minutes}分${seconds}秒` : `${seconds}秒`,
  }),
  thisTurn: { en: 'This turn', zh: '本轮' },
  task: { en: 'Task', zh: '任务' },
  openChild: { en: 'Open child session', zh: '打开子会话' },
  childMissing: { en: 'dsh could not open the child session.', zh: 'dsh 无法打开该子会话。' },
  openParent: { en: 'Answer in the parent session', zh: '前往父会话回答' },
  inspect: { en: 'Inspect', zh: '查看详情' },
  branch: { en: 'Worktree branch', zh: '工作树分支' },
  moreFiles: (count: number): Text => ({ en: `and ${count} more`, zh: `另有 ${count} 个文件` }),
  files: (count: number): Text => ({
    en: count === 1 ? '1 file changed' : `${count} files changed`,
    zh: `更改了 ${count} 个文件`,
  }),
  image: (description: string): Text => ({ en: `[image: ${description}]`, zh: `[图片：${description}]` }),

  starting: { en: 'Starting…', zh: '正在启动…' },
  thinking: { en: 'Thinking…', zh: '正在思考…' },
  writing: { en: 'Writing…', zh: '正在回答…' },
  compacted: { en: 'Context compacted', zh: '上下文已压缩' },
  retrying: (cause: string, attempt: number, seconds: number): Text => ({
    en: `The API request failed (${cause}). Retry ${attempt} ${seconds > 0 ? `in ${seconds}s` : 'is under way'}.`,
    zh: `API 请求失败（${cause}）。${seconds > 0 ? `${seconds} 秒后` : '正在'}进行第 ${attempt} 次重试。`,
  }),
  waitingForYou: (request: Text): Text => ({
    en: `Waiting for your answer: ${request.en}`,
    zh: `等待你的回答：${request.zh}`,
  }),
  interrupted: {
    en: 'dsh ended before Claude had finished. Files may have changed.',
    zh: 'Claude 尚未完成，dsh 就已退出。文件可能已被更改。',
  },
  seeDoctor: { en: '/claude-doctor can find the cause.', zh: '可用 /claude-doctor 查找原因。' },
  resultOfJob: {
    en: 'This call went on as a background job, whose result is not on record here.',
    zh: '此调用已转为后台任务，这里没有它的结果记录。',
  },
} as const;
