import { addAbortListener } from 'node:events';
import type { RunEvent } from '@dsh-claude/core';
import { CUT_OFF } from '@dsh-claude/core/dsh/workspace';
import type { Ending } from './ending.ts';

export type ToolCall = Extract<RunEvent, { type: 'tool-call' }>;
export type CallResult = Pick<
  Extract<RunEvent, { type: 'tool-result' }>,
  'text' | 'images' | 'isError' | 'isCutOff' | 'patch'
>;

export const STOPPED: CallResult = { ...CUT_OFF, images: [], isError: true };
const NO_RESULT: CallResult = { ...STOPPED, text: 'Claude Code reported no result for this call.' };

interface Call {
  readonly call: ToolCall;
  result?: CallResult;
}

/** The events of one Claude agent's turn, from when Claude reports them until dsh's loop has taken them. */
export class Feed {
  /** Set when the last event is in. */
  ending: Ending | undefined;
  #events: RunEvent[] = [];
  #position = 0;
  readonly #calls = new Map<string, Call>();
  readonly #waiting = new Set<() => void>();

  /** Results are kept by call, since the CLI starts a tool while the message that calls it is still streaming. */
  push(event: RunEvent): void {
    if (this.ending) return;
    if (event.type === 'message-start') this.#closeCalls(NO_RESULT);
    if (event.type === 'tool-call') this.#calls.set(event.id, { call: event });
    const open = event.type === 'tool-result' ? this.#calls.get(event.id) : undefined;
    if (event.type !== 'tool-result' || !open || open.result) this.#events.push(event);
    else open.result = event;
    this.#wake();
  }

  end(ending: Ending): void {
    this.ending ??= ending;
    this.#closeCalls(ending.kind === 'stopped' ? STOPPED : NO_RESULT);
    this.#wake();
  }

  /** The next event, if it is there. It stays until `skip`. */
  get next(): RunEvent | undefined {
    return this.#events[this.#position];
  }

  skip(): void {
    if (++this.#position < this.#events.length) return;
    this.#events = [];
    this.#position = 0;
  }

  /** Has these events come next. */
  putBack(events: readonly RunEvent[]): void {
    this.#events = [...events, ...this.#events.slice(this.#position)];
    this.#position = 0;
  }

  /** Waits for `next`. There is none at the end, or once `signal` has aborted. */
  async awaitNext(signal: AbortSignal): Promise<RunEvent | undefined> {
    while (!this.next && !this.ending && !signal.aborted) await this.#changed(signal);
    return signal.aborted ? undefined : this.next;
  }

  /** Each call has exactly one result, and gives it once. */
  async takeResult(id: string, signal: AbortSignal): Promise<{ call?: ToolCall; result: CallResult }> {
    const open = this.#calls.get(id);
    if (!open) return { result: NO_RESULT };
    while (!open.result && !signal.aborted) await this.#changed(signal);
    this.#calls.delete(id);
    return { call: open.call, result: open.result ?? STOPPED };
  }

  #closeCalls(result: CallResult): void {
    for (const open of this.#calls.values()) open.result ??= result;
  }

  async #changed(signal: AbortSignal): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    const listening = addAbortListener(signal, () => resolve());
    this.#waiting.add(resolve);
    await promise;
    listening[Symbol.dispose]();
  }

  #wake(): void {
    for (const resolve of this.#waiting) resolve();
    this.#waiting.clear();
  }
}
