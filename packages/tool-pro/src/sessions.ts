import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionChoice } from '@dsh-claude/core';
import type { CallChannel, DelegationResult, Delegator, Task } from '@dsh-claude/core/dsh';
import { Records } from '@dsh-claude/internal/system';

/** By dsh session and folder: the Claude session that calls continue. */
const remembered = new Records<{ readonly id?: string }>('remembered', 1);

const slotOf = (agent: Agent, cwd: string): string => `${agent.session.id} ${cwd}`;

export const rememberedId = (agent: Agent, cwd: string): string | undefined => remembered.read(slotOf(agent, cwd))?.id;

export const continuing = (id: string | undefined): SessionChoice => (id ? { kind: 'resume', id } : { kind: 'new' });

const CONTEXT_GONE = 'This call started a new Claude session, so the context of earlier calls is gone';

/** Runs a task in the one Claude session that belongs to its dsh session and folder. */
export async function inRememberedSession(
  delegator: Delegator,
  task: Omit<Task, 'session'> & CallChannel,
): Promise<DelegationResult> {
  const slot = slotOf(task.agent, task.access.cwd);
  const { journal } = task;
  const startOver = (why: string) => {
    journal.note(`${CONTEXT_GONE}: ${why}`);
    delegator.log('session-replaced', { why });
  };
  const remember = (value: { id?: string }) => {
    try {
      remembered.write(slot, value);
    } catch (error) {
      journal.note(`This session could not be remembered, so pass its session_id to continue it: ${String(error)}`);
    }
  };

  let id: string | undefined;
  try {
    id = rememberedId(task.agent, task.access.cwd);
  } catch (error) {
    if (!(error instanceof Error && error.cause instanceof SyntaxError)) throw error;
    startOver(`the record ${remembered.pathOf(slot)} was damaged.`);
  }
  if (delegator.isInUse(slot) || (id && delegator.isInUse(id))) {
    journal.note(
      'Another call was using the usual Claude session, so this one ran in a new session, without that context.',
    );
    return delegator.delegate({ ...task, session: { kind: 'new' } });
  }

  journal.onSession((sessionId) => {
    // At once, so that the session is found again even if dsh is killed in mid-run.
    if (sessionId !== id) remember({ id: sessionId });
  });
  const unmark = delegator.markInUse(slot);
  try {
    let result = await delegator.delegate({ ...task, session: continuing(id) });
    if (id && !result.outcome.ok && result.outcome.error.category === 'session') {
      startOver(`Claude Code no longer has session ${id}.`);
      result = await delegator.delegate({ ...task, session: { kind: 'new' } });
    }
    if (!result.outcome.ok && result.outcome.error.category === 'context') {
      remember({});
      journal.note('The next call starts a new Claude session.');
    }
    return result;
  } finally {
    unmark();
  }
}
