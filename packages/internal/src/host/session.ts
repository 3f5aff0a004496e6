import type { Context } from '@deepseek-ai/cordis';
import type { Agent, PreStepDecision } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
import type { Session } from '@deepseek-ai/dsh-session';
import { isChild, isKnownFormat } from './log-format.ts';
import { attempt, optionalService } from './seams.ts';

/** Where the session works now. Newer hosts let it move, and keep only the original folder in the header. */
export function workingDirectoryOf(ctx: Context, session: Session): string {
  const directories = optionalService<{ get(session: Session): string | undefined }>(ctx, 'workingDirectory');
  return attempt(ctx, 'working directory', () => directories?.get(session)) ?? session.header.cwd ?? process.cwd();
}

/** The messages that the agent's model sees. Newer hosts list prompt and tool updates among them, which are left out. */
export function historyOf(ctx: Context, { session }: Agent): Message[] | undefined {
  const isUpdate = ({ role }: Message) => ['system', 'developer'].includes(role);
  return attempt(ctx, 'history', () => session.deriveMessages().filter((message) => !isUpdate(message)));
}

function deliver(ctx: Context, send: () => void): void {
  attempt(ctx, 'messages', () => {
    try {
      send();
    } catch (error) {
      // Newer hosts refuse input to an agent that has closed, each under a code of its own.
      if (!(error instanceof Error && 'code' in error)) throw error;
    }
  });
}

/** Has the agent take another step, with this message. */
export const steer = (ctx: Context, agent: Agent, message: UserMessage): void =>
  deliver(ctx, () => agent.steer(message));

/** Adds a message to the agent's next step, without waking it. */
export const inject = (ctx: Context, agent: Agent, message: UserMessage): void =>
  deliver(ctx, () => agent.inject(message));

/** Adds messages to a request that dsh retries within its step, as it does after compacting for an overflow. */
export function addToRetries(ctx: Context, messagesFor: (agent: Agent) => Promise<readonly UserMessage[]>): void {
  ctx.on(
    'agent/request-error',
    async ({ agent }, next) => {
      const action = await next();
      const messages = action?.kind === 'retry' && isKnownFormat(agent.session) ? await messagesFor(agent) : [];
      for (const message of messages)
        attempt(ctx, 'messages', () => agent.session.append('user/message', message, { surfaceOp: 'append' }));
      return action;
    },
    { prepend: true },
  );
}

/** Shows `todos` as the session's to-do list. Call it while a turn is open. */
export function showTodos(
  ctx: Context,
  { session }: Agent,
  todos: readonly { content: string; status: string }[],
): void {
  if (!isKnownFormat(session)) return;
  const log = session as unknown as { append(type: string, data: object): unknown };
  attempt(ctx, 'live child', () => log.append('todo/write', { todos }));
}

/** Ends the agent's turn as stopped. What waits in its inbox stays. */
export function stopTurn(ctx: Context, agent: Agent): void {
  attempt(ctx, 'live child', () => agent.cancel({ kind: 'parent' }, { keepInbox: true }));
}

/**
 * Ends the turn before its step, and keeps `unread` for the next turn, since dsh drops all that a rejected step claimed.
 * A child keeps nothing: on newer hosts its caller would wait for as long as a message is parked on it.
 */
export function rejectStep(ctx: Context, agent: Agent, unread: readonly UserMessage[]): PreStepDecision {
  if (!isChild(agent)) for (const message of unread) inject(ctx, agent, message);
  return { kind: 'reject' };
}
