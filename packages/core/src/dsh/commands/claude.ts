import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionChoice } from '../../options.ts';
import { oneLine } from '../../tools.ts';
import { Journal } from '../journal.ts';
import { recordOrigin } from '../origins.ts';
import { remembered, slotOf } from '../remembered.ts';
import type { DelegationResult, Task } from '../task.ts';
import { startErrand } from './errand.ts';
import type { CommandRow, Handler } from './offer.ts';

const LABEL_CHARS = 60;

/** The session that `/claude` continues. */
export function readUsualSession({ usualSession }: CommandRow, agent: Agent, cwd: string): SessionChoice {
  if (usualSession) return usualSession(agent, cwd);
  const id = remembered.read(slotOf(agent.session.id, cwd))?.id;
  return id ? { kind: 'resume', id } : { kind: 'new' };
}

/** Unlike a model's call, it waits for a session that is busy: what a user types next is a follow-up. */
async function delegateInSlot({ delegator }: CommandRow, task: Task, slot: string): Promise<DelegationResult> {
  const { agent, access, session } = task;
  const journal = new Journal();
  if (session.kind === 'ephemeral') return delegator.delegate(task);
  if (session.kind !== 'resume') {
    recordOrigin(journal, { cwd: access.cwd, owner: agent.session.id });
    journal.onSession((id) => remembered.write(slot, { id }));
  }
  const unmark = delegator.markInUse(slot);
  const result = await delegator.delegate({ ...task, journal }).finally(unmark);
  if (!result.outcome.ok && ['session', 'context'].includes(result.outcome.error.category))
    journal.note('/claude-status new makes the next task start a new Claude session.');
  return result;
}

export const runClaudeCommand: Handler = async (row, { agent, rawInput }) => {
  const prompt = rawInput.trim();
  if (!prompt) throw new Error('Say what Claude should do, as in: /claude fix the failing test');
  const access = row.delegator.access(agent);
  const slot = slotOf(agent.session.id, access.cwd);
  const session = readUsualSession(row, agent, access.cwd);
  if (session.kind !== 'resume' && row.delegator.isInUse(slot))
    throw new Error('Claude is still starting on the last task. Send this again in a moment.');
  const isBusy = session.kind === 'resume' && row.delegator.isInUse(session.id);
  const label = oneLine(prompt, LABEL_CHARS);
  const task = { agent, access, session, label, prompt, isTyped: true, background: true };
  const sessionMode = session.kind === 'ephemeral' ? 'ephemeral' : 'session';
  startErrand({
    agent,
    command: 'claude',
    input: prompt,
    run: async (signal) => ({ ...(await delegateInSlot(row, { ...task, signal }, slot)), sessionMode }),
  });
  return `${isBusy ? 'Queued behind the task at hand' : 'Handed to Claude'}: ${prompt}`;
};
