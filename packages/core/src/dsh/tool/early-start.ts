import type { Agent } from '@deepseek-ai/dsh-agent';
import { isMirror, observeSteps } from '@dsh-claude/internal/host';
import type { Delegator } from '../delegator.ts';
import type { Setup } from '../task.ts';

/** The most likely setup of a call. `position` counts the step's earlier calls to the same tool. */
export type Guess = (agent: Agent, position: number) => Setup;

interface Spare {
  readonly toolName: string;
  readonly giveUp: AbortController;
  readonly timer: NodeJS.Timeout;
  started?: Promise<void>;
}

/** A call that arrives in one piece is here sooner than this, and planning it twice would only hold it up. */
const WRITING_AFTER_MS = 20;

/** Starts the CLI as soon as a model names a delegation tool, while it is still writing the prompt. */
export class EarlyStart {
  readonly #delegator: Delegator;
  readonly #guesses = new Map<string, Guess>();
  /** By dsh session, then by call. */
  readonly #spares = new Map<string, Map<string, Spare>>();

  constructor(delegator: Delegator) {
    this.#delegator = delegator;
    observeSteps(delegator.ctx, {
      onToolNamed: (agent, toolName, callId) => this.#start(agent, toolName, callId),
      onStepEnd: (sessionId) => {
        for (const spare of this.#spares.get(sessionId)?.values() ?? []) spare.giveUp.abort();
        this.#spares.delete(sessionId);
      },
    });
    delegator.ctx.effect(() => () => {
      for (const spares of this.#spares.values()) for (const spare of spares.values()) spare.giveUp.abort();
    });
  }

  serve(toolName: string, guess: Guess): void {
    this.#guesses.set(toolName, guess);
  }

  /** Hands a call its spare, which a job may need after the step has ended. Call the result once it is not needed. */
  async take(agent: Agent, callId: string): Promise<() => void> {
    const spares = this.#spares.get(agent.session.id);
    const spare = spares?.get(callId);
    spares?.delete(callId);
    clearTimeout(spare?.timer);
    await spare?.started;
    return () => spare?.giveUp.abort();
  }

  #start(agent: Agent, toolName: string, callId: string): void {
    const guess = this.#guesses.get(toolName);
    if (!guess || this.#delegator.coreRow.earlyStart === false || isMirror(agent)) return;
    const spares = this.#spares.get(agent.session.id) ?? new Map<string, Spare>();
    if (spares.has(callId)) return;
    const position = [...spares.values()].filter((earlier) => earlier.toolName === toolName).length;
    const giveUp = new AbortController();
    const prestart = async () => {
      if (!giveUp.signal.aborted) await this.#delegator.prestart(guess(agent, position), giveUp.signal);
    };
    // Whatever fails here fails again in the call, which reports it.
    const timer = setTimeout(() => void (spare.started = prestart().catch(() => {})), WRITING_AFTER_MS).unref();
    const spare: Spare = { toolName, giveUp, timer };
    this.#spares.set(agent.session.id, spares.set(callId, spare));
  }
}
