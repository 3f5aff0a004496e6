import { MAX_TIMER_MS } from '../options.ts';

/** A time limit whose clock stops while the run waits for a person or in a queue. */
export class Deadline {
  readonly #onExpired: () => void;
  #leftMs: number;
  #runningSince = 0;
  #timer: NodeJS.Timeout | undefined;
  #pauses = 0;

  constructor(timeoutMs: number, onExpired: () => void) {
    this.#leftMs = timeoutMs || Infinity;
    this.#onExpired = onExpired;
    this.#start();
  }

  pause(): void {
    if (this.#pauses++ > 0) return;
    clearTimeout(this.#timer);
    this.#leftMs -= performance.now() - this.#runningSince;
  }

  resume(): void {
    if (--this.#pauses === 0) this.#start();
  }

  clear(): void {
    clearTimeout(this.#timer);
    this.#leftMs = Infinity;
  }

  #start(): void {
    this.#runningSince = performance.now();
    if (this.#leftMs > MAX_TIMER_MS) return;
    const expire = () => {
      this.clear();
      this.#onExpired();
    };
    this.#timer = setTimeout(expire, Math.max(0, this.#leftMs));
  }
}
