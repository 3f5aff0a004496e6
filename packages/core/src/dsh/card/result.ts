import type { Card } from '@dsh-claude/internal/client/protocol';
import { codeBlock } from '@dsh-claude/internal/host';
import { cardMessages } from '@dsh-claude/internal/messages/card';
import { runFailures } from '@dsh-claude/internal/messages/failures';
import { type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { ClaudeError, type Failure } from '../../errors.ts';
import type { Outcome } from '../../outcome.ts';
import { shorten } from '../../shorten.ts';
import type { Journal } from '../journal.ts';
import type { DelegationResult } from '../task.ts';
import { describeCost, describeLimit, describeWarnings, isLimitNear, listFiles } from '../tool/receipt.ts';

const MAX_ANSWER_CHARS = 100_000;
const MAX_CAUSE_CHARS = 2000;
const MAX_FILES = 200;

/** A remedy that was worded for this very failure stays as it is. */
function translateRemedy({ category, remedy }: Failure): Text {
  const isUsual = remedy === new ClaudeError(category, '').remedy;
  return { en: remedy, zh: isUsual ? runFailures[category].remedyInChinese : remedy };
}

export function describeFailure(failure: Failure): Text[] {
  const { category, message } = failure;
  return [
    runFailures[category].title,
    ...(category === 'cancelled' ? [] : [verbatim(shorten(message, MAX_CAUSE_CHARS))]),
    translateRemedy(failure),
    ...(category === 'auth' || category === 'launch' ? [cardMessages.seeDoctor] : []),
  ];
}

/** In one paragraph. The English needs no title, since its cause is in English. */
export const explainFailure = (failure: Failure): Text => ({
  en: `${failure.message} ${failure.remedy}`,
  zh: `${runFailures[failure.category].title.zh}：${failure.message} ${translateRemedy(failure).zh}`,
});

function markdownFor(outcome: Outcome): string {
  if (!outcome.ok || outcome.structured === undefined) return shorten(outcome.text, MAX_ANSWER_CHARS);
  return codeBlock(shorten(JSON.stringify(outcome.structured, null, 2), MAX_ANSWER_CHARS));
}

function stateAfter(outcome: Outcome): Card['state'] {
  if (outcome.ok) return 'done';
  return outcome.error.category === 'cancelled' ? 'stopped' : 'failed';
}

/** What a card shows of a run that has ended: the facts of its receipt, for a person. */
export function describeResult(result: DelegationResult, journal: Journal): Omit<Card, 'label'> {
  const { outcome } = result;
  const { rateLimit } = outcome;
  const files = listFiles(result);
  const limit = rateLimit && describeLimit(rateLimit);
  const isNear = rateLimit && isLimitNear(rateLimit);
  const hasQuota = limit && !isNear && rateLimit.used !== undefined;
  return {
    state: stateAfter(outcome),
    failure: outcome.ok ? undefined : describeFailure(outcome.error),
    warnings: [...describeWarnings(result, journal), ...(limit && isNear ? [limit] : [])],
    notes: result.notes.map((note) => journal.translate(note)),
    answer: markdownFor(outcome),
    files: files.slice(0, MAX_FILES),
    filesOmitted: Math.max(0, files.length - MAX_FILES),
    cost: [...(outcome.sessionId ? [describeCost(outcome)] : []), ...(hasQuota ? [limit] : [])],
    // A worktree without changes is removed, and its branch with it.
    ...(files.length === 0 && { branch: undefined }),
  };
}
