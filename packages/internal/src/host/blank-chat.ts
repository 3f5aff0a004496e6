import { setTimeout as delay } from 'node:timers/promises';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { createUserMessage } from '@deepseek-ai/dsh-llm';
import { agentsInBlankTurn } from './agents.ts';
import { isChild, isFromPerson, messageSource } from './log-format.ts';
import { attempt } from './seams.ts';
import { historyOf, rejectStep, steer } from './session.ts';

/** Something else may end the turn before its step, and a command is not to wait for ever then. */
const MAX_WAIT_MS = 5000;

const shown = new WeakSet<Agent>();

/**
 * Until a session has had a turn, dsh shows its welcome page in place of any command's result, does not list it, and
 * hands it out again as the new session. So this has a blank one take a turn that ends before any model request.
 */
export async function showChat(ctx: Context, agent: Agent): Promise<void> {
  if (shown.has(agent) || isChild(agent) || agent.status === 'running' || historyOf(ctx, agent)?.length !== 0) return;
  shown.add(agent);
  const source = messageSource(agent.session, 'dsh-claude', { form: 'notice', summary: 'A command was typed' });
  const waker = createUserMessage({ content: [{ type: 'text', text: 'The user has typed a command.' }], source });
  const stopListening = ctx.on(
    'agent/pre-step',
    async ({ agent: stepping, messages }, next) => {
      if (stepping !== agent) return next();
      stopListening();
      agentsInBlankTurn.delete(agent);
      if (messages.some(isFromPerson)) return next();
      const unread = messages.filter(({ id }) => id !== waker.id);
      return rejectStep(ctx, agent, unread);
    },
    { prepend: true },
  );
  agentsInBlankTurn.add(agent);
  steer(ctx, agent, waker);
  const idle = attempt(ctx, 'messages', () => agent.whenIdle());
  await Promise.race([idle, delay(MAX_WAIT_MS, undefined, { ref: false })]);
  agentsInBlankTurn.delete(agent);
}
