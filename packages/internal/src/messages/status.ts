import { compose, type Text } from './text.ts';

const SECOND = { ms: 1000, en: 's', zh: '秒' };
const UNITS = [
  { ms: 86_400_000, en: 'd', zh: '天' },
  { ms: 3_600_000, en: 'h', zh: '小时' },
  { ms: 60_000, en: 'min', zh: '分钟' },
];

function duration(ms: number): Text {
  const unit = UNITS.find((each) => ms >= each.ms) ?? SECOND;
  return compose((language) => `${Math.max(0, Math.floor(ms / unit.ms))} ${unit[language]}`);
}

/** In the machine's time zone, which it names. */
const clock = (time: number): Text =>
  compose((language) =>
    new Date(time).toLocaleString(language, {
      month: 'short',
      day: 'numeric',
      hour: '2-digit',
      minute: '2-digit',
      hourCycle: 'h23',
      timeZoneName: 'short',
    }),
  );

export const timeMessages = {
  duration,
  ago: (ms: number): Text => ({ en: `${duration(ms).en} ago`, zh: `${duration(ms).zh}前` }),
};

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const statusReport = {
  summary: (runs: number, sessions: number, worktrees: number, cost: string): Text => ({
    en: `${runs} running · ${counted(sessions, 'session')} · ${counted(worktrees, 'worktree')} · ${cost} in this conversation`,
    zh: `${runs} 个运行中 · ${sessions} 个 Claude 会话 · ${worktrees} 个工作树 · 本对话 ${cost}`,
  }),
  running: { en: 'Running', zh: '运行中' },
  session: (id: string): Text => ({ en: `session ${id}`, zh: `会话 ${id}` }),
  starting: { en: 'starting', zh: '正在启动' },
  elsewhere: { en: 'for another conversation or a subagent', zh: '属于其他对话或子代理' },
  sessionsIn: (folder: string): Text => ({ en: `Sessions in ${folder}`, zh: `${folder} 中的 Claude 会话` }),
  fromTerminal: { en: 'begun in a terminal', zh: '始于终端' },
  continued: { en: 'this conversation continues it', zh: '本对话正在沿用' },
  older: (count: number): Text => ({
    en: `and ${count} older, which \`claude --resume\` lists`,
    zh: `另有 ${count} 个更早的会话，可用 \`claude --resume\` 查看`,
  }),
  worktrees: { en: 'Worktrees', zh: '工作树' },
  branch: (name: string): Text => ({ en: `branch ${name}`, zh: `分支 ${name}` }),
  spend: { en: 'Spend', zh: '花费' },
  ofConversation: (spend: Text): Text => ({ en: `This conversation: ${spend.en}`, zh: `本对话：${spend.zh}` }),
  ofFolder: (spend: Text): Text => ({
    en: `This folder, through dsh: ${spend.en}`,
    zh: `此文件夹（通过 dsh）：${spend.zh}`,
  }),
  cost: (cost: string, runs: number): Text => ({
    en: `${cost} in ${counted(runs, 'run')}`,
    zh: `${runs} 次运行，共 ${cost}`,
  }),
  unpriced: (runs: number): Text => ({ en: `the cost of ${runs} is not known`, zh: `其中 ${runs} 次费用未知` }),
  atApiPrices: { en: 'at API prices, on a subscription', zh: '订阅用量，按 API 价格折算' },
  usage: {
    en: `To stop a run: /claude-status stop <number>
To continue a session from now on: /claude-status use <session>, or the start of its id
To start a new session with the next task: /claude-status new`,
    zh: `停止运行：/claude-status stop <编号>
今后沿用某个会话：/claude-status use <会话 ID 或其开头>
下个任务使用新会话：/claude-status new`,
  },
};

export const quotaMessages = {
  line: (state: Text): Text => ({ en: `Quota: ${state.en}`, zh: `额度：${state.zh}` }),
  none: { en: 'none stated; only a subscription states one, during a run', zh: '暂无数据，仅订阅账户会在运行时提供' },
  hasReset: (limit: Text): Text => ({
    en: `the ${limit.en} has reset since the last run`,
    zh: `${limit.zh}已在上次运行后重置`,
  }),
  usedUp: (limit: Text): Text => ({ en: `the ${limit.en} is used up`, zh: `${limit.zh}已用完` }),
  partlyUsed: (limit: Text): Text => ({ en: `some of the ${limit.en} is used`, zh: `${limit.zh}已用一部分` }),
  used: (limit: Text, percent: number): Text => ({
    en: `${percent}% of the ${limit.en} is used`,
    zh: `${limit.zh}已用 ${percent}%`,
  }),
  overage: { en: 'paid extra usage is in effect', zh: '正在使用付费的额外用量' },
  resets: (time: number): Text => ({ en: `it resets ${clock(time).en}`, zh: `${clock(time).zh} 重置` }),
  asOf: (ago: Text): Text => ({ en: `as of ${ago.en}`, zh: `${ago.zh}的数据` }),
};

/** For `stop`, `use` and `new`. */
export const statusReplies = {
  notUnderstood: (typed: string): Text => ({
    en: `"${typed}" is not understood. Type /claude-status alone, or one of these:`,
    zh: `无法识别 "${typed}"。请只输入 /claude-status，或使用以下命令：`,
  }),
  noSuchRun: (number: string): Text => ({
    en: `No run has the number ${number}. /claude-status lists those that are under way.`,
    zh: `没有编号为 ${number} 的运行。/claude-status 会列出正在进行的运行。`,
  }),
  whichRun: {
    en: 'Say which run to stop. /claude-status lists those that are under way.',
    zh: '请指明要停止哪个运行。/claude-status 会列出正在进行的运行。',
  },
  stopping: (label: string): Text => ({ en: `Stopping: ${label}`, zh: `正在停止：${label}` }),
  busy: {
    en: "Claude is working in this conversation's session. Wait for it, or type /claude-status stop.",
    zh: 'Claude 正在本对话的会话中工作。请等它完成，或输入 /claude-status stop。',
  },
  ephemeral: {
    en: 'No session is continued, since sessionMode is "ephemeral". Change that in the config.',
    zh: 'sessionMode 为 "ephemeral"，不会沿用任何会话。请在配置中修改。',
  },
  noSuchSession: (folder: string, id: string): Text => ({
    en: `No session in ${folder} has the id ${id}. /claude-status lists them.`,
    zh: `${folder} 中没有 ID 为 ${id} 的会话。/claude-status 会列出这些会话。`,
  }),
  severalSessions: (start: string): Text => ({
    en: `Several sessions' ids begin with ${start}. Type more of it.`,
    zh: `有多个会话的 ID 以 ${start} 开头，请多输入几位。`,
  }),
  sessionChosen: { en: 'Claude Code session chosen', zh: '已选择 Claude Code 会话' },
  continues: (title: string): Text => ({
    en: `This conversation now continues "${title}".`,
    zh: `本对话今后沿用“${title}”。`,
  }),
  closeTerminal: {
    en: 'Close it in the terminal first, or one side loses its turns.',
    zh: '请先在终端中关闭它，否则其中一边的对话内容会丢失。',
  },
  newSession: { en: 'New Claude Code session', zh: '新的 Claude Code 会话' },
  startsAfresh: { en: 'The next task starts a new Claude session.', zh: '下个任务将使用新的 Claude 会话。' },
};
