import type { RunEvent } from '../events.ts';
import type { Claim } from '../pool/places.ts';
import type { Deadline } from './deadline.ts';

/** A shorter wait is a process that is ending, or a callback that asks nobody. */
const NOTICEABLE_MS = 1000;

type Queued = Extract<RunEvent, { type: 'queued' }>;

export interface WaitsParts {
  readonly deadlines: readonly Deadline[];
  readonly emit: (event: Queued) => void;
  readonly updateClaim: (change: Partial<Claim>) => void;
}

/** The times in which a run does no work of its own, and which its deadlines leave out. */
export class Waits {
  queuedMs = 0;
  readonly #parts: WaitsParts;
  #openQuestions = 0;

  constructor(parts: WaitsParts) {
    this.#parts = parts;
  }

  inQueue<Value>(waitsFor: Queued['waitsFor'], work: () => Promise<Value>): Promise<Value> {
    const since = performance.now();
    return this.#wait(work, () => {
      this.#parts.emit({ type: 'queued', waitsFor });
      return () => (this.queuedMs += Math.round(performance.now() - since));
    });
  }

  forPerson<Value>(work: () => Value | Promise<Value>): Promise<Value> {
    const count = (change: number) => {
      this.#openQuestions += change;
      this.#parts.updateClaim({ waitsForPerson: this.#openQuestions > 0 });
    };
    return this.#wait(work, () => {
      count(1);
      return () => count(-1);
    });
  }

  /** `onNoticeable` returns what to do when that wait is over. */
  async #wait<Value>(work: () => Value | Promise<Value>, onNoticeable: () => () => unknown): Promise<Value> {
    let onOver: (() => unknown) | undefined;
    const timer = setTimeout(() => (onOver = onNoticeable()), NOTICEABLE_MS);
    for (const deadline of this.#parts.deadlines) deadline.pause();
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      for (const deadline of this.#parts.deadlines) deadline.resume();
      onOver?.();
    }
  }
}
