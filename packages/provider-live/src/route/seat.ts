import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import { readUnread } from '@dsh-claude/core/dsh/workspace';
import {
  installStandIns,
  isAddressed,
  isChild,
  isSteer,
  omitPrompt,
  onInboxMessage,
  queuedMessages,
  queueMessage,
} from '@dsh-claude/internal/host';
import type { Turn } from './turn.ts';

/** Where an agent gets its turns. */
export interface TurnSource {
  /** The turn of the delegation that sent this message, if one did. */
  claim?(message: UserMessage): Turn | undefined;
  /** Has Claude answer messages that no delegation stands behind. */
  followUp(messages: readonly UserMessage[]): Promise<Turn>;
}

/**
 * Claude's place in a dsh agent: in a child for as long as that is in memory, and in a session of the user's for one
 * turn. It matches each message to a turn, or passes it on to the running one.
 */
export class Seat {
  readonly agent: Agent;
  turn: Turn | undefined;
  readonly #ctx: Context;
  readonly #source: TurnSource;
  readonly #undo: (() => unknown)[];
  /** By the id of their prompt. By the child's id alone, a typed message could get a delegation's answer. */
  readonly #delegated = new Map<string, Turn>();
  /** By message. A turn that is stopped may end before it is known whether Claude heard one. */
  readonly #deliveries = new Map<string, Promise<boolean>>();

  constructor(ctx: Context, agent: Agent, source: TurnSource) {
    this.#ctx = ctx;
    this.agent = agent;
    this.#source = source;
    this.#undo = [
      omitPrompt(agent),
      installStandIns(ctx, agent, async (callId, signal) => {
        if (!this.turn) throw new Error('Claude Code made no such call.');
        return this.turn.awaitResult(agent, callId, signal);
      }),
      onInboxMessage(agent.ctx, (receiver, message) => {
        if (receiver === agent) this.#receive(message);
      }),
      // Without `next`, since what other plugins add to a step would be logged and never read.
      agent.ctx.on(
        'agent/pre-step',
        async ({ messages, signal }) => ({ kind: 'enter', messages: await this.#enterStep(messages, signal) }),
        { prepend: true },
      ),
    ];
  }

  endTurn(): void {
    this.turn?.end();
    this.turn = undefined;
  }

  close(): void {
    this.endTurn();
    for (const turn of this.#delegated.values()) turn.end();
    for (const undo of this.#undo) undo();
  }

  #receive(message: UserMessage): void {
    if (!isAddressed(message) || this.#delegated.has(message.id) || this.turn?.hasSent(message)) return;
    const [ctx, { agent, turn }] = [this.#ctx, this];
    const delegated = this.#source.claim?.(message);
    if (delegated) {
      this.#delegated.set(message.id, delegated);
      // Claude is at work on it already, whatever an earlier Stop has left in the queue.
      if (queuedMessages(ctx, agent)[0]?.id !== message.id) queueMessage(ctx, agent, message, 'first');
      return;
    }
    const steers = isSteer(ctx, agent, message);
    // A child's page has one way to send. Elsewhere the user chooses between steering and the queue.
    if (!turn || turn.feed.ending || !(steers || isChild(agent))) return;
    this.#send(turn, message);
    // dsh would log it at the next step, whether or not Claude has heard it by then.
    if (steers) queueMessage(ctx, agent, message, 'last');
  }

  #send(turn: Turn, message: UserMessage): void {
    const delivery = turn.send(message);
    if (delivery) this.#deliveries.set(message.id, delivery);
  }

  async #enterStep(claimed: readonly UserMessage[], signal: AbortSignal): Promise<UserMessage[]> {
    const { turn } = this;
    // What dsh has to tell a session of the user's, such as that a job has ended, stays in its log for any model.
    const kept = isChild(this.agent) ? claimed.filter(isAddressed) : [...claimed];
    if (!turn) return this.#beginTurn(kept, signal);
    const heard = claimed.filter((message) => turn.hasSent(message));
    this.#requeue(claimed.filter((message) => isAddressed(message) && !heard.includes(message)));
    const asides = kept.filter((message) => !isAddressed(message) && !heard.includes(message));
    return [...asides, ...(heard.length > 0 ? heard : await turn.takeMessages(signal))];
  }

  async #beginTurn(prompts: UserMessage[], signal: AbortSignal): Promise<UserMessage[]> {
    const task = prompts.find(({ id }) => this.#delegated.has(id));
    const unheard = task ? [task] : await this.#unheard(prompts);
    if (unheard.length === 0) return [];
    const entering = isChild(this.agent) ? unheard : [...readUnread(this.agent), ...unheard];
    if (task) this.#requeue(prompts.filter((message) => message !== task));
    const turn = (task && this.#delegated.get(task.id)) ?? (await this.#source.followUp(entering));
    if (task) this.#delegated.delete(task.id);
    this.turn = turn;
    turn.begin(this.agent, signal);
    for (const message of queuedMessages(this.#ctx, this.agent)) this.#receive(message);
    return entering;
  }

  async #unheard(messages: readonly UserMessage[]): Promise<UserMessage[]> {
    const wasHeard = await Promise.all(messages.map(async ({ id }) => this.#deliveries.get(id)));
    return messages.filter((_, index) => !wasHeard[index]);
  }

  #requeue(messages: readonly UserMessage[]): void {
    for (const message of messages) queueMessage(this.#ctx, this.agent, message, 'last');
  }
}
