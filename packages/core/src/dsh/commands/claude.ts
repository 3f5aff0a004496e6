import type { Agent } from '@deepseek-ai/dsh-agent';
import { languageOf } from '@dsh-claude/internal/host';
import { errandMessages } from '@dsh-claude/internal/messages/errands';
import { messageOf } from '@dsh-claude/internal/system';
import type { SessionChoice } from '../../options.ts';
import { oneLine } from '../../tools.ts';
import type { Delegator } from '../delegator.ts';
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

function remember(journal: Journal, slot: string, id: string): void {
  try {
    remembered.write(slot, { id });
  } catch (error) {
    journal.note(errandMessages.notRemembered(messageOf(error)));
  }
}

/** Unlike a model's call, it waits for a session that is busy: what a user types next is a follow-up. */
async function delegateInSlot(
  delegator: Delegator,
  task: Task & { journal: Journal },
  slot: string,
): Promise<DelegationResult> {
  const { agent, access, session, journal } = task;
  if (session.kind === 'new' || session.kind === 'fork') {
    recordOrigin(journal, { cwd: access.cwd, owner: agent.session.id });
    journal.onSession((id) => remember(journal, slot, id));
  }
  const unmark = delegator.markInUse(slot);
  const result = await delegator.delegate(task).finally(unmark);
  const category = !result.outcome.ok && result.outcome.error.category;
  if (category === 'context') journal.note(errandMessages.contextFull);
  if (category !== 'session' || !('id' in session)) return result;
  journal.note(errandMessages.sessionGone(session.id));
  return delegateInSlot(delegator, { ...task, session: { kind: 'new' } }, slot);
}

export const runClaudeCommand: Handler = async (row, { agent, commandId, rawInput }) => {
  const language = languageOf(row.delegator.ctx);
  const prompt = rawInput.trim();
  if (!prompt) throw new Error(errandMessages.noTask[language]);
  const access = row.delegator.access(agent);
  const slot = slotOf(agent.session.id, access.cwd);
  const session = readUsualSession(row, agent, access.cwd);
  if ((session.kind === 'new' || session.kind === 'fork') && row.delegator.isInUse(slot))
    throw new Error(errandMessages.stillStarting[language]);
  const isBusy = session.kind === 'resume' && row.delegator.isInUse(session.id);
  const label = oneLine(prompt, LABEL_CHARS);
  const task = { agent, access, session, label, prompt, isTyped: true, background: true, journal: new Journal() };
  const sessionMode = session.kind === 'ephemeral' ? 'ephemeral' : 'session';
  startErrand({
    agent,
    id: commandId,
    label,
    journal: task.journal,
    command: 'claude',
    input: prompt,
    run: async (channel) => ({ ...(await delegateInSlot(row.delegator, { ...task, ...channel }, slot)), sessionMode }),
  });
  return (isBusy ? errandMessages.queued : errandMessages.handed)(prompt)[language];
};
