import pLimit, { type LimitFunction } from 'p-limit';

export interface Place {
  /** Resolves when all who came earlier have left. */
  readonly reached: Promise<void>;
  /** May be called before that, to give the place up. */
  readonly leave: () => void;
}

/** One queue for each key, served in order of arrival. */
export class Turns {
  readonly #queues = new Map<string, LimitFunction>();

  join(key: string): Place {
    const queue = this.#queues.get(key) ?? pLimit(1);
    this.#queues.set(key, queue);
    const [reached, left] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()];
    void queue(async () => {
      reached.resolve();
      await left.promise;
      if (queue.pendingCount === 0) this.#queues.delete(key);
    });
    return { reached: reached.promise, leave: left.resolve };
  }
}
