import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { Delegator } from '@dsh-claude/core/dsh';
import { isFromPerson, isMirror, isSteer, onInboxMessage, rootOf } from '@dsh-claude/internal/host';
import { passOn } from './messages.ts';

/** A profile may mount this package in several rows. */
const passedOn = new WeakSet<UserMessage>();

/**
 * A parent reads a steer only when its call has returned, which is too late for the work that it is about. So Claude
 * gets it too, if there is no doubt which run is meant.
 */
export function passOnSteers(delegator: Delegator): void {
  const { ctx } = delegator;
  onInboxMessage(ctx, (agent, message) => {
    if (agent.status !== 'running' || isMirror(agent) || !isFromPerson(message) || passedOn.has(message)) return;
    const [awaited, ...others] = delegator.running.filter(
      ({ task, journal }) => task.agent === agent && !journal.isJob && !journal.isDetached,
    );
    if (!awaited || others.length > 0 || !isSteer(ctx, agent, message)) return;
    passedOn.add(message);
    void passOn(rootOf(ctx), awaited, message, 'send');
  });
}
