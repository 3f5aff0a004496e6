import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionChoice } from '@dsh-claude/core';
import type { CallChannel, DelegationResult, Delegator, Task } from '@dsh-claude/core/dsh';
import { originOf, remembered, slotOf } from '@dsh-claude/core/dsh/workspace';
import { branchedFrom, historyOf, toolResultIn } from '@dsh-claude/internal/host';
import { callNotes } from '@dsh-claude/internal/messages/call-notes';
import type { Text } from '@dsh-claude/internal/messages/text';
import { orElse } from '@dsh-claude/internal/system';

const RECEIPT_OF_USUAL_SESSION = /^\[claude-code session ([\da-f-]{36}) · session · /gm;

/** A branch of a branch may have a parent that never called. Its history still has the receipts of the one that did. */
function findInHistory(agent: Agent, cwd: string): string | undefined {
  const results = (historyOf(agent.ctx, agent) ?? []).filter(({ source }) => source.kind === 'tool');
  const texts = results.flatMap((message) =>
    toolResultIn(message).content.flatMap((block) => (block.type === 'text' ? block.text : [])),
  );
  const ids = [...texts.join('\n').matchAll(RECEIPT_OF_USUAL_SESSION)].map(([, id = '']) => id);
  return ids.findLast((id) => {
    const origin = orElse(() => originOf(id, {}), undefined);
    return origin?.cwd === cwd && !origin.worktree;
  });
}

function findInherited(agent: Agent, cwd: string): string | undefined {
  const parentId = branchedFrom(agent.session);
  if (!parentId) return undefined;
  const record = remembered.read(slotOf(parentId, cwd));
  return record ? record.id : findInHistory(agent, cwd);
}

/** The session that a call runs in unless it says otherwise. The first call of a branched conversation forks. */
export function usualSession(agent: Agent, cwd: string): SessionChoice {
  const record = remembered.read(slotOf(agent.session.id, cwd));
  if (record) return continuing(record.id);
  const id = findInherited(agent, cwd);
  return id ? { kind: 'fork', id } : { kind: 'new' };
}

const idOf = (session: SessionChoice): string | undefined => ('id' in session ? session.id : undefined);

export const rememberedId = (agent: Agent, cwd: string): string | undefined => idOf(usualSession(agent, cwd));

export const continuing = (id: string | undefined): SessionChoice => (id ? { kind: 'resume', id } : { kind: 'new' });

/** The advice is for the model alone. */
const busy = (advice: string): Text => ({ ...callNotes.busy, en: `${callNotes.busy.en} ${advice}` });

/** Says how to reach the usual session as things are now, since the other call may have ended meanwhile. */
function describeBusySession(delegator: Delegator, { agent, access }: Pick<Task, 'agent' | 'access'>): Text {
  const id = orElse(() => rememberedId(agent, access.cwd), undefined);
  const running = delegator.running.find(({ sessionId }) => id !== undefined && sessionId === id);
  if (!running) return busy('The next call continues the usual one.');
  const waiting = `a call with session_id ${id} waits for ${JSON.stringify(running.task.label)} to end, and continues it.`;
  if (!running.address || running.task.agent !== agent) return busy(`That one is still running: ${waiting}`);
  return busy(
    `That one is still running: send_message to ${running.address} reaches it at its next step, and ${waiting}`,
  );
}

/** Runs a task in the one Claude session that belongs to its dsh session and folder. */
export async function inRememberedSession(
  delegator: Delegator,
  task: Omit<Task, 'session'> & CallChannel,
): Promise<DelegationResult> {
  const slot = slotOf(task.agent.session.id, task.access.cwd);
  const { journal } = task;
  const startOver = (why: Text) => {
    journal.note(why);
    delegator.log('session-replaced', { why: why.en });
  };
  const remember = (value: { id?: string }) => {
    try {
      remembered.write(slot, value);
    } catch (error) {
      journal.note(callNotes.notRemembered(String(error)));
    }
  };

  let session: SessionChoice = { kind: 'new' };
  try {
    session = usualSession(task.agent, task.access.cwd);
  } catch (error) {
    if (!(error instanceof Error && error.cause instanceof SyntaxError)) throw error;
    startOver(callNotes.recordDamaged(remembered.pathOf(slot)));
  }
  const id = idOf(session);
  if (delegator.isInUse(slot) || (id && delegator.isInUse(id))) {
    const result = await delegator.delegate({ ...task, session: { kind: 'new' } });
    journal.note(describeBusySession(delegator, task));
    return result;
  }

  journal.onSession((sessionId) => {
    // At once, so that the session is found again even if dsh is killed in mid-run.
    if (sessionId !== id) remember({ id: sessionId });
  });
  const unmark = delegator.markInUse(slot);
  try {
    let result = await delegator.delegate({ ...task, session });
    if (id && !result.outcome.ok && result.outcome.error.category === 'session') {
      startOver(callNotes.sessionGone(id));
      result = await delegator.delegate({ ...task, session: { kind: 'new' } });
    } else if (session.kind === 'fork' && result.outcome.resumable) journal.note(callNotes.forked);
    if (!result.outcome.ok && result.outcome.error.category === 'context') {
      remember({});
      journal.note(callNotes.nextIsNew);
    }
    return result;
  } finally {
    unmark();
  }
}
