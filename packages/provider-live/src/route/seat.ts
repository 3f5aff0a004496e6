import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import { readUnread } from '@dsh-claude/core/dsh/workspace';
import {
  inject,
  installStandIns,
  isAddressed,
  isChild,
  isSteer,
  omitPrompt,
  onInboxMessage,
  queuedMessages,
  queueMessage,
} from '@dsh-claude/internal/host';
import type { Fate, Turn } from './turn.ts';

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
  readonly #deliveries = new Map<string, Promise<Fate>>();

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
    if (!isAddressed(message) || this.#delegated.has(message.id) || this.turn?.stateOf(message)) return;
    const [ctx, { agent, turn }] = [this.#ctx, this];
    const delegated = this.#source.claim?.(message);
    if (delegated) {
      this.#delegated.set(message.id, delegated);
      // Claude is at work on it already, whatever an earlier Stop has left in the queue.
      if (queuedMessages(ctx, agent)[0]?.id !== message.id) queueMessage(ctx, agent, message, 'first');
      return;
    }
    // A child's page has one way to send. Elsewhere the user chooses between steering and the queue.
    const delivery = (isChild(agent) || isSteer(ctx, agent, message)) && turn?.send(message);
    if (delivery) this.#deliveries.set(message.id, delivery);
  }

  async #enterStep(claimed: readonly UserMessage[], signal: AbortSignal): Promise<UserMessage[]> {
    const { turn } = this;
    // What dsh has to tell a session of the user's, such as that a job has ended, stays in its log for any model.
    const kept = claimed.filter((message) => !isChild(this.agent) || isAddressed(message) || turn?.stateOf(message));
    if (!turn) return this.#beginTurn(kept, signal);
    const {
      due = [],
      pending = [],
      missed = [],
      unsent = [],
    } = Object.groupBy(kept, (message) => turn.stateOf(message) ?? 'unsent');
    // dsh would log a steer now, although Claude has not heard it yet. In the queue it could still be edited, in vain.
    for (const message of pending) inject(this.#ctx, this.agent, message);
    this.#requeue([...missed, ...unsent.filter(isAddressed)]);
    const asides = unsent.filter((message) => !isAddressed(message));
    return [...asides, ...(due.length > 0 ? due : await turn.takeMessages(signal))];
  }

  async #beginTurn(prompts: UserMessage[], signal: AbortSignal): Promise<UserMessage[]> {
    const task = prompts.find(({ id }) => this.#delegated.has(id));
    const unheard = task ? [task] : await this.#unheard(prompts);
    // A step without a message is one of a turn that another model began, before the user picked Claude.
    if (unheard.length === 0 && (prompts.length > 0 || isChild(this.agent))) return [];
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
    const fates = await Promise.all(messages.map(async ({ id }) => this.#deliveries.get(id) ?? 'missed'));
    return messages.filter((_, index) => fates[index] === 'missed');
  }

  #requeue(messages: readonly UserMessage[]): void {
    for (const message of messages) queueMessage(this.#ctx, this.agent, message, 'last');
  }
}
