// How a delegation goes on after a lowered access has ended its process, and how the two runs become one result.
import { readOnlyReason, runNotes } from '@dsh-claude/internal/messages/run-notes';
import { type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { ClaudeError, toFailure } from '../errors.ts';
import { addUsage } from '../events.ts';
import { isReport, paragraphs } from '../run/answer.ts';
import type { Access } from './access/decide.ts';
import type { DelegationResult, Task } from './task.ts';

const levelOf = ({ readOnlyBecause, policy }: Access): Text =>
  readOnlyBecause ? runNotes.readOnlyLevel(readOnlyReason(readOnlyBecause)) : verbatim(policy.mode);

export const noteOfNarrowing = (access: Access): Text => runNotes.narrowed(levelOf(access));

/** The task that finishes what `stopped` began. Throws if there is no session to go on in. */
export function continuationOf(task: Task, { outcome }: DelegationResult, access: Access): Task {
  if (outcome.model === undefined) return { ...task, access };
  if (!outcome.resumable || !outcome.sessionId) throw new Error('An ephemeral session cannot be continued.');
  const prompt =
    `You were interrupted because the user lowered your access, which is now ${levelOf(access).en}. Every command that ` +
    'was running has been stopped. Finish the task as far as that allows, and say in your final message what is left.';
  const session = { kind: 'resume', id: outcome.sessionId } as const;
  return { ...task, access, session, prompt, preamble: undefined, attachments: undefined };
}

export function failedByNarrowing(stopped: DelegationResult, cause: string): DelegationResult {
  const error = new ClaudeError('permission', `Claude was stopped, because the user lowered the access. ${cause}`, {
    remedy: 'Call again for what is left of the task.',
  });
  return { ...stopped, outcome: { ...stopped.outcome, ok: false, error: toFailure(error) } };
}

export function joinResults(first: DelegationResult, second: DelegationResult): DelegationResult {
  const [before, after] = [first.outcome, second.outcome];
  // A later run's changes include those of the earlier ones.
  const changes = second.changes ?? first.changes;
  const costBefore = before.model === undefined ? 0 : before.costUsd;
  const outcome = {
    ...after,
    text: paragraphs([isReport(before.text) ? before.text : '', after.text]),
    model: after.model ?? before.model,
    usage: addUsage(before.usage, after.usage),
    costUsd: costBefore === undefined || after.costUsd === undefined ? undefined : costBefore + after.costUsd,
    denials: [...before.denials, ...after.denials],
    filesChanged: changes?.files.map(({ path }) => path) ?? after.filesChanged,
    unfinished: [...before.unfinished, ...after.unfinished],
    images: [...before.images, ...after.images],
    imagesOmitted: before.imagesOmitted + after.imagesOmitted,
    durationMs: before.durationMs + after.durationMs,
    queuedMs: before.queuedMs + after.queuedMs,
  };
  return { ...second, outcome, changes };
}
