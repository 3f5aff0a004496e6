import type { ErrorCategory } from '@dsh-claude/core';
import type { DelegationResult, Delegator } from '@dsh-claude/core/dsh';
import { Journal, receiptOf, warnOfFailure, withRemedy } from '@dsh-claude/core/dsh/workspace';
import { mirrorIdOf, type ProviderRequest, type ProviderResult, type ProviderRun } from '@dsh-claude/internal/host';
import { clip, messageOf } from '@dsh-claude/internal/system';
import { delegateWithinDepth } from '../depth-limit.ts';
import { taskOf } from './task.ts';

const STOP_REASONS: Partial<Record<ErrorCategory, ProviderResult['stopReason']>> = {
  cancelled: 'aborted',
  'output-limit': 'max-tokens',
  refusal: 'refusal',
};

/** With the remedy, this stays within the host's limit in any script. */
const MAX_MESSAGE_CHARS = 1000;

function resultOf(result: DelegationResult): ProviderResult {
  const { outcome, notes } = result;
  // A workflow computes with the answer, so the receipt follows only if Claude did not run as was asked.
  const needsReceipt =
    outcome.denials.length > 0 || notes.length > 0 || outcome.unfinished.length > 0 || outcome.fallback;
  const text = [outcome.text, needsReceipt && receiptOf(result, 'persistent')].filter(Boolean).join('\n\n');
  const output = text ? [{ type: 'text', text } as const] : [];
  const session = outcome.resumable ? ` Its Claude session is ${outcome.sessionId}.` : '';
  if (outcome.ok) {
    const { structured } = outcome;
    return { output, stopReason: 'completed', ...(structured !== undefined && { structured }) };
  }
  const { category, message, remedy } = outcome.error;
  const cause = clip(message, MAX_MESSAGE_CHARS);
  const diagnostic = `Claude Code failed (${category}): ${cause} ${remedy}${session}`;
  return { output, stopReason: STOP_REASONS[category] ?? 'error', diagnostic };
}

/** Runs a request of dsh's subagent service. Resolves once Claude has a session, or has failed to get one. */
export async function startRun(delegator: Delegator, request: ProviderRequest): Promise<ProviderRun> {
  const task = await taskOf(delegator, request).catch(withRemedy);
  const started = Promise.withResolvers<string>();
  const journal = new Journal();
  journal.onSession((sessionId) => started.resolve(mirrorIdOf(task.agent, sessionId)));
  journal.isDetached = !request.isAwaited;
  const result = delegateWithinDepth(delegator, { ...task, journal }).then(resultOf, withRemedy);
  result.then(
    ({ diagnostic }) => diagnostic && warnOfFailure(task.label, diagnostic),
    (error: unknown) => warnOfFailure(task.label, messageOf(error)),
  );
  return { childId: await Promise.race([started.promise, result.then(() => undefined)]), result };
}
