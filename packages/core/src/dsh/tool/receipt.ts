import { relative, sep } from 'node:path';
import type { CardFile } from '@dsh-claude/internal/client/protocol';
import { warn } from '@dsh-claude/internal/host';
import { limitName } from '@dsh-claude/internal/messages/limits';
import { receiptLines } from '@dsh-claude/internal/messages/receipt';
import { COMMA, compose, joinTexts, presentTexts, type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { endOf, isInside } from '@dsh-claude/internal/system';
import type { Denial, Outcome } from '../../outcome.ts';
import { type RateLimit, resetTime } from '../../rate-limit.ts';
import { describeCall, oneLine } from '../../tools.ts';
import type { FileChange } from '../changes/file-change.ts';
import type { Journal } from '../journal.ts';
import type { DelegationResult } from '../task.ts';

const MAX_FILES = 40;
const MAX_DENIALS = 20;
const MAX_CALLS_IN_LINE = 5;
/** The share of a subscription's limit from which it is worth a line, also if the API gives no warning. */
const NEARLY_USED = 0.9;
const MAX_PARTIAL_CHARS = 20_000;
const DOCTOR_HINT =
  'The user can find the cause with /claude-doctor, or with `dsh plugin --profile <name> exec dsh-claude-doctor`.';

/** Gives the Chinese of our own words among the notes and the reasons. */
type Translator = Pick<Journal, 'translate'>;

const capped = (items: readonly Text[], max: number, rest: (count: number) => Text): Text[] =>
  items.length > max ? [...items.slice(0, max), rest(items.length - max)] : [...items];

const seconds = (durationMs: number): Text => receiptLines.seconds((durationMs / 1000).toFixed(1));

export function listFiles({ outcome, changes, cwd }: DelegationResult): CardFile[] {
  const known = changes?.files ?? outcome.filesChanged.map((path): FileChange => ({ path, kind: 'modified' }));
  return known.map((file) => {
    const { path } = file;
    const name = isInside(cwd, path) ? relative(cwd, path) + (path.endsWith(sep) ? sep : '') : path;
    return { ...file, name: oneLine(name, 500) };
  });
}

function describeFile({ name, kind, lines }: CardFile): Text {
  const counts = [lines?.added && `+${lines.added}`, lines?.removed && `-${lines.removed}`].filter(Boolean).join(' ');
  return compose((language) => {
    const details = [receiptLines.kinds[kind][language], counts].filter(Boolean).join(', ');
    return details ? `${name} (${details})` : name;
  });
}

/** Calls that were denied for the same reason share a line. */
function describeDenials(denials: readonly Denial[], translator: Translator): Text[] {
  const lines = [...Map.groupBy(denials, ({ reason }) => reason)].map(([reason, alike]) => {
    const calls = [...new Set(alike.map(({ tool, input }) => describeCall(tool, input)))].map(verbatim);
    const listed = joinTexts(capped(calls, MAX_CALLS_IN_LINE, receiptLines.andMore), '; ');
    const why = compose((language) => oneLine(translator.translate(reason)[language], 400));
    return alike[0]?.isGuess ? receiptLines.probablyDenied(listed, why) : receiptLines.denied(listed, why);
  });
  return capped(lines, MAX_DENIALS, receiptLines.moreDenied);
}

/** Where the run did not go as it was asked to, or its list of files may be wrong. */
export function describeWarnings({ outcome, changes }: DelegationResult, translator: Translator): Text[] {
  const { denials, unfinished, fallback } = outcome;
  return presentTexts([
    changes?.unknownBecause ? receiptLines.changesUnknown(changes.unknownBecause) : undefined,
    changes?.wasShared && receiptLines.sharedFolder,
    ...describeDenials(denials, translator),
    unfinished.length > 0 && receiptLines.unfinished(oneLine(unfinished.join('; '), 500)),
    fallback && receiptLines.fallback(fallback.from, fallback.to),
  ]);
}

export const isLimitNear = ({ status, used = 0, isOverage }: RateLimit): boolean =>
  status !== 'ok' || isOverage || used >= NEARLY_USED;

export function describeLimit(limit: RateLimit): Text {
  const { status, used, isOverage, window = '' } = limit;
  const line = (state: Text) => receiptLines.subscription(state, resetTime(limit));
  const name = limitName(window);
  if (isOverage && window !== 'overage') return line(receiptLines.overage(name));
  if (status === 'reached') return line(receiptLines.usedUp(name));
  return line(
    used === undefined ? receiptLines.nearlyUsedUp(name) : receiptLines.shareUsed(name, Math.round(used * 100)),
  );
}

export function describeCost({ costUsd, isSubscription, rateLimit }: Outcome): Text {
  if (costUsd === undefined) return receiptLines.costUnknown;
  const price = `$${costUsd.toFixed(4)}`;
  if (!isSubscription) return verbatim(price);
  const isCovered = rateLimit?.status !== 'reached' && rateLimit?.isOverage === false;
  return isCovered ? receiptLines.covered(price) : receiptLines.atApiPrices(price);
}

/** The facts about a run that its answer may leave out or get wrong, a line each. */
export function composeReceipt(result: DelegationResult, sessionMode: string, translator: Translator): Text {
  const { outcome, notes } = result;
  const { rateLimit, queuedMs, durationMs, model, sessionId } = outcome;
  const files = listFiles(result).map(describeFile);
  const queued = queuedMs > 0 && receiptLines.queued(seconds(queuedMs));
  const figures = presentTexts([
    model ? verbatim(model) : undefined,
    describeCost(outcome),
    seconds(durationMs),
    queued,
  ]);
  const lines = presentTexts([
    files.length > 0 && receiptLines.filesChanged(joinTexts(capped(files, MAX_FILES, receiptLines.andMore), COMMA)),
    ...describeWarnings(result, translator),
    ...notes.map((note) => translator.translate(note)),
    rateLimit && isLimitNear(rateLimit) && describeLimit(rateLimit),
    sessionId ? joinTexts(figures, ' · ') : undefined,
    outcome.resumable && receiptLines.session(String(sessionId), sessionMode),
  ]);
  return compose((language) => lines.map((line) => `[${line[language]}]`).join('\n'));
}

/** The receipt as a model reads it. */
export const receiptOf = (result: DelegationResult, sessionMode: string): string =>
  composeReceipt(result, sessionMode, { translate: verbatim }).en;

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
    text && `Claude's last text:\n${text.length > MAX_PARTIAL_CHARS ? '…' : ''}${endOf(text, MAX_PARTIAL_CHARS)}`,
  ]
    .filter(Boolean)
    .join('\n\n');
}
