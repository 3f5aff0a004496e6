import { limitName, resetTime } from '../../rate-limit.ts';
import type { Session as ClaudeSession } from '../../sessions/list.ts';
import { oneLine } from '../../tools.ts';
import type { Quota, Spend } from '../spend.ts';
import type { ListedWorktree } from './offer.ts';

const MAX_SESSIONS = 10;
const TITLE_CHARS = 70;

const UNITS = [
  [86_400_000, 'd'],
  [3_600_000, 'h'],
  [60_000, 'min'],
  [1000, 's'],
] as const;

export const USAGE = `/claude-status stop <number>   stop a run
/claude-status use <session>   continue that session from now on; the start of its id is enough
/claude-status new             start a new session with the next task`;

export interface ListedRun {
  readonly number: number;
  readonly label: string;
  readonly startedAt: number;
  readonly sessionId: string | undefined;
  /** Whether it belongs to the dsh session that asks. */
  readonly isHere: boolean;
}

export interface Status {
  readonly cwd: string;
  /** The dsh session that asks. */
  readonly owner: string;
  readonly now: number;
  readonly runs: readonly ListedRun[];
  readonly sessions: readonly ClaudeSession[];
  readonly usualId: string | undefined;
  readonly worktrees: readonly ListedWorktree[];
  readonly spend: readonly Spend[];
  readonly quota: Quota | undefined;
}

const joined = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(' · ');
const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;
const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
const dollars = (spend: readonly Spend[]): string => `$${sum(spend.map(({ costUsd }) => costUsd)).toFixed(4)}`;

function duration(ms: number): string {
  const [size, unit] = UNITS.find(([each]) => ms >= each) ?? [1000, 's'];
  return `${Math.max(0, Math.floor(ms / size))} ${unit}`;
}

const section = (title: string, lines: readonly string[]): string[] =>
  lines.length > 0 ? [[title, ...lines.map((line) => `  ${line}`)].join('\n')] : [];

const listRuns = ({ runs, now }: Status): string[] =>
  runs.map(({ number, label, startedAt, sessionId, isHere }) =>
    joined(
      `${number}. ${oneLine(label, TITLE_CHARS)}`,
      duration(now - startedAt),
      sessionId ? `session ${sessionId.slice(0, 8)}` : 'starting',
      !isHere && 'for another conversation or a subagent',
    ),
  );

function listSessions({ sessions, usualId, now }: Status): string[] {
  const shown = sessions.filter(({ id }, index) => index < MAX_SESSIONS || id === usualId);
  const lines = shown.flatMap(({ id, title, entrypoint, updatedAt }) => [
    joined(
      oneLine(title, TITLE_CHARS),
      `${duration(now - updatedAt)} ago`,
      entrypoint === 'cli' && 'begun in a terminal',
      id === usualId && 'this conversation continues it',
    ),
    `  claude --resume ${id}`,
  ]);
  const rest = sessions.length - shown.length;
  return rest > 0 ? [...lines, `and ${rest} older, which \`claude --resume\` lists`] : lines;
}

const listWorktrees = ({ worktrees }: Status): string[] =>
  worktrees.flatMap(({ label, branch, path, sessionId }) => [
    joined(oneLine(label, TITLE_CHARS), `branch ${branch}`, sessionId && `session ${sessionId}`),
    `  ${path}`,
  ]);

function describeSpend(spend: readonly Spend[]): string {
  const unpriced = sum(spend.map((each) => each.unpriced));
  return joined(
    `${dollars(spend)} in ${counted(sum(spend.map(({ runs }) => runs)), 'run')}`,
    unpriced > 0 && `the cost of ${unpriced} is not known`,
    spend.some(({ isSubscription }) => isSubscription) && 'at API prices, on a subscription',
  );
}

function describeQuota({ quota, now }: Status): string {
  if (!quota) return 'none stated; only a subscription states one, during a run';
  const { limit, seenAt } = quota;
  const name = `the ${limitName(limit)}`;
  if (limit.resetsAt !== undefined && limit.resetsAt < now) return `${name} has reset since the last run`;
  const share = limit.used === undefined ? 'some' : `${Math.round(limit.used * 100)}%`;
  const reset = resetTime(limit);
  return joined(
    limit.status === 'reached' ? `${name} is used up` : `${share} of ${name} is used`,
    limit.isOverage && 'paid extra usage is in effect',
    reset && `it resets at ${reset}`,
    `as of ${duration(now - seenAt)} ago`,
  );
}

/** dsh shows the first line, and the rest on a click. */
export function formatStatus(status: Status): string {
  const { cwd, owner, runs, sessions, worktrees, spend } = status;
  const own = spend.filter((each) => each.owner === owner);
  return [
    joined(
      `${runs.length} running`,
      counted(sessions.length, 'session'),
      counted(worktrees.length, 'worktree'),
      `${dollars(own)} in this conversation`,
    ),
    ...section('Running', listRuns(status)),
    ...section(`Sessions in ${cwd}`, listSessions(status)),
    ...section('Worktrees', listWorktrees(status)),
    ...section('Spend', [
      `This conversation: ${describeSpend(own)}`,
      `This folder, through dsh: ${describeSpend(spend)}`,
      `Quota: ${describeQuota(status)}`,
    ]),
    USAGE,
  ].join('\n\n');
}
