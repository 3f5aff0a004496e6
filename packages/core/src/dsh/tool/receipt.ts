import { relative, sep } from 'node:path';
import { warn } from '@dsh-claude/internal/host';
import { isInside } from '@dsh-claude/internal/system';
import type { Denial, Outcome } from '../../outcome.ts';
import { limitName, type RateLimit, resetTime } from '../../rate-limit.ts';
import { describeCall, oneLine } from '../../tools.ts';
import type { FileChange } from '../changes/file-change.ts';
import type { DelegationResult } from '../task.ts';

const MAX_FILES = 40;
const MAX_DENIALS = 20;
const MAX_CALLS_IN_LINE = 5;
/** The share of a subscription's limit from which it is worth a line, also if the API gives no warning. */
const NEARLY_USED = 0.9;
const MAX_PARTIAL_CHARS = 20_000;
const DOCTOR_HINT =
  'The user can find the cause with /claude-doctor, or with `dsh plugin --profile <name> exec dsh-claude-doctor`.';

const KIND_WORDS = { added: 'new', modified: '', deleted: 'deleted' };

type Line = string | false | undefined;

const capped = (items: readonly string[], max: number, rest: (count: number) => string): string[] =>
  items.length > max ? [...items.slice(0, max), rest(items.length - max)] : [...items];

const seconds = (durationMs: number): string => `${(durationMs / 1000).toFixed(1)} s`;

function describeFile({ path, kind, lines }: FileChange, cwd: string): string {
  const name = isInside(cwd, path) ? relative(cwd, path) + (path.endsWith(sep) ? sep : '') : path;
  const counts = [lines?.added && `+${lines.added}`, lines?.removed && `-${lines.removed}`].filter(Boolean).join(' ');
  const details = [KIND_WORDS[kind], counts].filter(Boolean).join(', ');
  return details ? `${oneLine(name, 500)} (${details})` : oneLine(name, 500);
}

function describeChanges({ outcome, changes, cwd }: DelegationResult): Line[] {
  const known = changes?.files ?? outcome.filesChanged.map((path): FileChange => ({ path, kind: 'modified' }));
  const files = known.map((file) => describeFile(file, cwd));
  return [
    files.length > 0 && `files changed: ${capped(files, MAX_FILES, (count) => `and ${count} more`).join(', ')}`,
    changes?.unknownBecause && `what Claude's commands changed is not known, because ${changes.unknownBecause}`,
    changes?.wasShared && 'another Claude run worked in this folder at the same time, so some changes may be its work',
  ];
}

/** Calls that were denied for the same reason share a line. */
function describeDenials(denials: readonly Denial[]): string[] {
  const lines = [...Map.groupBy(denials, ({ reason }) => reason)].map(([reason, alike]) => {
    const calls = [...new Set(alike.map(({ tool, input }) => describeCall(tool, input)))];
    const listed = capped(calls, MAX_CALLS_IN_LINE, (count) => `and ${count} more`).join('; ');
    return `${alike[0]?.isGuess ? 'probably denied' : 'denied'}: ${listed} · ${oneLine(reason, 400)}`;
  });
  return capped(lines, MAX_DENIALS, (count) => `denied: more actions, for ${count} other reasons`);
}

function describeLimit(limit: RateLimit): Line {
  const { status, used, isOverage } = limit;
  if (status === 'ok' && !isOverage && (used ?? 0) < NEARLY_USED) return false;
  const reset = resetTime(limit);
  const line = (state: string) => `subscription: ${state}${reset ? ` · it resets at ${reset}` : ''}`;
  const name = `the ${limitName(limit)}`;
  if (isOverage && limit.window !== 'overage') return line(`${name} is used up, so this is paid extra usage`);
  if (status === 'reached') return line(`${name} is used up`);
  return line(used === undefined ? `${name} is nearly used up` : `${Math.round(used * 100)}% of ${name} is used`);
}

function describeCost({ costUsd, isSubscription, rateLimit }: Outcome): string {
  if (costUsd === undefined) return 'cost unknown';
  const price = `$${costUsd.toFixed(4)}`;
  if (!isSubscription) return price;
  const isCovered = rateLimit?.status !== 'reached' && rateLimit?.isOverage === false;
  return `${price} at API prices${isCovered ? ', covered by the subscription' : ''}`;
}

/** The facts about a run that its answer may leave out or get wrong, a line each. */
export function receiptOf(result: DelegationResult, sessionMode: string): string {
  const { outcome, notes } = result;
  const { fallback, unfinished, rateLimit, queuedMs, durationMs, model, sessionId } = outcome;
  const queued = queuedMs > 0 && `${seconds(queuedMs)} of that in a queue`;
  return [
    ...describeChanges(result),
    ...describeDenials(outcome.denials),
    unfinished.length > 0 && `stopped while still running in the background: ${oneLine(unfinished.join('; '), 500)}`,
    fallback && `model fallback: ${fallback.to} answered instead of ${fallback.from}`,
    ...notes,
    rateLimit && describeLimit(rateLimit),
    sessionId && [model, describeCost(outcome), seconds(durationMs), queued].filter(Boolean).join(' · '),
    outcome.resumable && `claude-code session ${sessionId} · ${sessionMode} · pass it as session_id to continue`,
  ]
    .flatMap((line) => (line ? `[${line}]` : []))
    .join('\n');
}

/** Puts a failure's cause on stderr, in one line. Only the parent model reads the rest, and it may not pass it on. */
export function warnOfFailure(label: string, failure: string): void {
  warn(`${JSON.stringify(oneLine(label, 100))}: ${oneLine(failure.split('\n\n', 1).join(), 1000)}`);
}

/** What went wrong, what to do, and how far Claude got. */
export function failureOf({ error, text, lastActivity }: DelegationResult['outcome'] & { ok: false }): string {
  const wasCutOff = ['timeout', 'cancelled', 'crashed'].includes(error.category);
  const cause = `Claude Code failed (${error.category}): ${oneLine(error.message, 2000).replace(/(?<![.!?])$/, '.')} ${error.remedy}`;
  return [
    cause,
    ['auth', 'launch'].includes(error.category) && DOCTOR_HINT,
    wasCutOff && lastActivity && `Last activity: ${lastActivity}`,
    text &&
      `Claude's last text:\n${text.length > MAX_PARTIAL_CHARS ? '…' : ''}${text.slice(-MAX_PARTIAL_CHARS).toWellFormed()}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
