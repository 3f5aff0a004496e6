// The messages that wait for an agent: for its next step, or for a turn of their own.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import { attempt } from './seams.ts';

/** Calls `listener` as a message enters an inbox, and again whenever it is moved. */
export const onInboxMessage = (ctx: Context, listener: (agent: Agent, message: UserMessage) => void): (() => void) =>
  ctx.on('agent/inbox/inserted', ({ agent, message }) => listener(agent, message));

/** Calls `listener` as a step takes a message out of an inbox. The session's log gets it only once that step starts. */
export const onMessageClaimed = (ctx: Context, listener: (agent: Agent, message: UserMessage) => void): (() => void) =>
  ctx.on('agent/inbox/claimed', ({ agent, message }) => listener(agent, message));

const useInbox = <Value>(ctx: Context, agent: Agent, use: (inbox: Agent['inbox']) => Value) =>
  attempt(ctx, 'live child', () => use(agent.inbox));

/** The messages that wait for a turn of their own, oldest first. */
export const queuedMessages = (ctx: Context, agent: Agent): readonly UserMessage[] =>
  useInbox(ctx, agent, ({ nextTurn }) => [...nextTurn]) ?? [];

/** Whether the message waits for the agent's next step. */
export const isSteer = (ctx: Context, agent: Agent, message: UserMessage): boolean =>
  useInbox(ctx, agent, ({ nextStep }) => nextStep.some(({ id }) => id === message.id)) === true;

export function takeFromInbox(ctx: Context, agent: Agent, message: UserMessage): void {
  useInbox(ctx, agent, (inbox) => inbox.remove(message.id));
}

/** Has a message wait for a turn of its own, wherever it is now. This does not wake the agent. */
export function queueMessage(ctx: Context, agent: Agent, message: UserMessage, place: 'first' | 'last'): void {
  useInbox(ctx, agent, (inbox) => {
    inbox.remove(message.id);
    if (place === 'first') inbox.prepend('next-turn', message);
    else inbox.append('next-turn', message);
  });
}
