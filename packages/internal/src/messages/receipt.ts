// The facts about a run. The parent model reads them below the answer, and a person on the delegation's card.
import { type Text, verbatim } from './text.ts';

export const receiptLines = {
  kinds: {
    added: { en: 'new', zh: '新建' },
    modified: verbatim(''),
    deleted: { en: 'deleted', zh: '已删除' },
  },
  filesChanged: (files: Text): Text => ({ en: `files changed: ${files.en}`, zh: `更改的文件：${files.zh}` }),
  andMore: (count: number): Text => ({ en: `and ${count} more`, zh: `另有 ${count} 项` }),
  changesUnknown: (cause: string): Text => ({
    en: `what Claude's commands changed is not known, because ${cause}`,
    zh: `无法得知 Claude 的命令更改了什么：${cause}`,
  }),
  sharedFolder: {
    en: 'another Claude run worked in this folder at the same time, so some changes may be its work',
    zh: '另一个 Claude 任务同时在此文件夹中工作，部分更改可能来自该任务',
  },
  denied: (calls: Text, reason: Text): Text => ({
    en: `denied: ${calls.en} · ${reason.en}`,
    zh: `已拒绝：${calls.zh} · ${reason.zh}`,
  }),
  probablyDenied: (calls: Text, reason: Text): Text => ({
    en: `probably denied: ${calls.en} · ${reason.en}`,
    zh: `可能被拒绝：${calls.zh} · ${reason.zh}`,
  }),
  moreDenied: (count: number): Text => ({
    en: `denied: more actions, for ${count} other reasons`,
    zh: `还有操作因另外 ${count} 种原因被拒绝`,
  }),
  unfinished: (commands: string): Text => ({
    en: `stopped while still running in the background: ${commands}`,
    zh: `以下命令仍在后台运行，已被停止：${commands}`,
  }),
  fallback: (from: string, to: string): Text => ({
    en: `model fallback: ${to} answered instead of ${from}`,
    zh: `模型回退：由 ${to} 代替 ${from} 回答`,
  }),

  overage: (limit: Text): Text => ({
    en: `the ${limit.en} is used up, so this is paid extra usage`,
    zh: `${limit.zh}已用完，本次按额外用量计费`,
  }),
  usedUp: (limit: Text): Text => ({ en: `the ${limit.en} is used up`, zh: `${limit.zh}已用完` }),
  nearlyUsedUp: (limit: Text): Text => ({ en: `the ${limit.en} is nearly used up`, zh: `${limit.zh}即将用完` }),
  shareUsed: (limit: Text, percent: number): Text => ({
    en: `${percent}% of the ${limit.en} is used`,
    zh: `${limit.zh}已用 ${percent}%`,
  }),
  subscription: (state: Text, reset: string | undefined): Text => ({
    en: `subscription: ${state.en}${reset ? ` · it resets at ${reset}` : ''}`,
    zh: `订阅：${state.zh}${reset ? ` · 将于 ${reset} 重置` : ''}`,
  }),
  costUnknown: { en: 'cost unknown', zh: '费用未知' },
  atApiPrices: (price: string): Text => ({ en: `${price} at API prices`, zh: `按 API 价格计 ${price}` }),
  covered: (price: string): Text => ({
    en: `${price} at API prices, covered by the subscription`,
    zh: `按 API 价格计 ${price}，已包含在订阅中`,
  }),
  seconds: (seconds: string): Text => ({ en: `${seconds} s`, zh: `${seconds} 秒` }),
  queued: (time: Text): Text => ({ en: `${time.en} of that in a queue`, zh: `其中排队 ${time.zh}` }),
  session: (id: string, mode: string): Text => ({
    en: `claude-code session ${id} · ${mode} · pass it as session_id to continue`,
    zh: `Claude Code 会话 ${id} · ${mode} · 将其作为 session_id 传入即可继续`,
  }),
} as const;
