import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import {
  installStandIns,
  isAddressed,
  isSteer,
  omitPrompt,
  onInboxMessage,
  queuedMessages,
  queueMessage,
} from '@dsh-claude/internal/host';
import type { Turn } from './turn.ts';

/** Where a child gets its turns. */
export interface TurnSource {
  /** The turn of the delegation that sent this message, if one did. */
  claim(message: UserMessage): Turn | undefined;
  /** Has Claude answer messages that no delegation stands behind. */
  followUp(messages: readonly UserMessage[]): Promise<Turn>;
}

/** A child session while it is in memory. It matches each message to a turn, or passes it on to the running one. */
export class Child {
  readonly agent: Agent;
  turn: Turn | undefined;
  readonly #ctx: Context;
  readonly #source: TurnSource;
  /** By the id of their prompt. By the child's id alone, a typed message could get a delegation's answer. */
  readonly #delegated = new Map<string, Turn>();
  /** By message. A turn that is stopped may end before it is known whether Claude heard one. */
  readonly #deliveries = new Map<string, Promise<boolean>>();

  constructor(ctx: Context, agent: Agent, source: TurnSource) {
    this.#ctx = ctx;
    this.agent = agent;
    this.#source = source;
    omitPrompt(agent);
    installStandIns(ctx, agent, async (callId, signal) => {
      if (!this.turn) throw new Error('Claude Code made no such call.');
      return this.turn.awaitResult(agent, callId, signal);
    });
    onInboxMessage(agent.ctx, (receiver, message) => {
      if (receiver === agent) this.#receive(message);
    });
    // Without `next`, since what other plugins add to a step would be logged and never read.
    agent.ctx.on(
      'agent/pre-step',
      async ({ messages, signal }) => ({ kind: 'enter', messages: await this.#enterStep(messages, signal) }),
      { prepend: true },
    );
  }

  endTurn(): void {
    this.turn?.end();
    this.turn = undefined;
  }

  close(): void {
    this.endTurn();
    for (const turn of this.#delegated.values()) turn.end();
  }

  #receive(message: UserMessage): void {
    if (!isAddressed(message) || this.#delegated.has(message.id) || this.turn?.hasSent(message)) return;
    const [ctx, { agent, turn }] = [this.#ctx, this];
    const delegated = this.#source.claim(message);
    if (delegated) {
      this.#delegated.set(message.id, delegated);
      // Claude is at work on it already, whatever an earlier Stop has left in the queue.
      if (queuedMessages(ctx, agent)[0]?.id !== message.id) queueMessage(ctx, agent, message, 'first');
    } else if (turn) {
      this.#send(turn, message);
      // dsh would log it at the next step, whether or not Claude has heard it by then.
      if (!turn.feed.ending && isSteer(ctx, agent, message)) queueMessage(ctx, agent, message, 'last');
    }
  }

  #send(turn: Turn, message: UserMessage): void {
    const delivery = turn.send(message);
    if (delivery) this.#deliveries.set(message.id, delivery);
  }

  async #enterStep(claimed: readonly UserMessage[], signal: AbortSignal): Promise<UserMessage[]> {
    const { turn } = this;
    if (!turn) return this.#beginTurn(claimed.filter(isAddressed), signal);
    const heard = claimed.filter((message) => turn.hasSent(message));
    this.#requeue(claimed.filter((message) => isAddressed(message) && !heard.includes(message)));
    return heard.length > 0 ? heard : turn.takeMessages(signal);
  }

  async #beginTurn(prompts: UserMessage[], signal: AbortSignal): Promise<UserMessage[]> {
    const task = prompts.find(({ id }) => this.#delegated.has(id));
    const entering = task ? [task] : await this.#unheard(prompts);
    if (entering.length === 0) return [];
    if (task) this.#requeue(prompts.filter((message) => message !== task));
    const turn = this.#delegated.get(task?.id ?? '') ?? (await this.#source.followUp(entering));
    this.#delegated.delete(task?.id ?? '');
    this.turn = turn;
    turn.begin(this.agent, signal);
    for (const message of queuedMessages(this.#ctx, this.agent)) {
      if (isAddressed(message) && !this.#delegated.has(message.id)) this.#send(turn, message);
    }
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
