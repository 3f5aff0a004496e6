// The CLI queues a message that comes during a turn. It adds it to the next tool result, or if there is none, gives it a
// turn of its own. Either way it reports the message as `started`, and a hook may still refuse it until the next request.
import { readFile } from 'node:fs/promises';
import { type Fields, toFields } from '@dsh-claude/internal/system';
import { ClaudeError, type Failure, toFailure } from '../errors.ts';
import type { RunEvent } from '../events.ts';
import type { FirstPrompt, Message } from '../options.ts';
import { promptMessage } from '../protocol/prompt.ts';
import type { WireLifecycle, WireMessage } from '../protocol/wire.ts';

/** Whether a message has become part of Claude's conversation. If not, it never will. */
export type Delivery = { readonly ok: true } | { readonly ok: false; readonly error: Failure };

interface Letter {
  readonly message: Message;
  readonly resolve: (delivery: Delivery) => void;
  /** The CLI gives up a `dropped` message, because its turn has failed or was interrupted. */
  state: 'held' | 'queued' | 'started' | 'dropped';
  /** Of the line that took it to the CLI. */
  uuid?: string;
}

const BLOCKED: Delivery = {
  ok: false,
  error: {
    category: 'blocked',
    message: 'A Claude Code hook stopped the message.',
    remedy: 'Change the message, or that hook.',
  },
};

const MALFORMED: Delivery = {
  ok: false,
  error: {
    category: 'input',
    message: 'The message has no text, or an attachment that is not { mediaType, data }.',
    remedy: 'Send a text, or { prompt, attachments }.',
  },
};

function isWellFormed(message: unknown): boolean {
  const { prompt, attachments = [] } = toFields(message);
  const isMedia = ({ mediaType, data }: Fields) => typeof mediaType === 'string' && typeof data === 'string';
  if (typeof prompt !== 'string' || !prompt.trim()) return false;
  return Array.isArray(attachments) && attachments.map(toFields).every(isMedia);
}

/** The messages that were sent to a run, until Claude has heard them. */
export class Inbox {
  /** Called when there is something new to `take`. */
  onMessage: (() => void) | undefined;
  readonly #emit: (event: RunEvent) => void;
  #letters: Letter[] = [];
  /** What every message gets once the run is over. */
  #tooLate: Delivery | undefined;

  constructor(emit: (event: RunEvent) => void) {
    this.#emit = emit;
  }

  /** The CLI has a message that it has not put to Claude yet. */
  get isUnderWay(): boolean {
    return this.#letters.some(({ state }) => state === 'queued' || state === 'started');
  }

  async add(message: Message): Promise<Delivery> {
    if (!isWellFormed(message)) return MALFORMED;
    if (this.#tooLate) return this.#tooLate;
    const { promise, resolve } = Promise.withResolvers<Delivery>();
    this.#letters.push({ message, resolve, state: 'held' });
    this.onMessage?.();
    return promise;
  }

  /** The run's prompt with all messages so far, which on lines of their own would miss the first request. */
  takeWith(first: FirstPrompt): { uuid: string } {
    // In a typed prompt they would become a command's arguments, and their `@paths` would be read.
    if (first.isTyped) return promptMessage(first);
    const parts = [first, ...this.#letters.map(({ message }) => message)];
    const line = promptMessage({
      preamble: first.preamble,
      prompt: parts.map(({ prompt }) => prompt).join('\n\n'),
      attachments: parts.flatMap(({ attachments = [] }) => attachments),
    });
    for (const letter of this.#letters) Object.assign(letter, { state: 'queued', uuid: line.uuid });
    return line;
  }

  /** The lines for the messages that the CLI does not have yet. */
  take(): object[] {
    return this.#inState('held').map((letter) => {
      const line = promptMessage(letter.message);
      Object.assign(letter, { state: 'queued', uuid: line.uuid });
      return line;
    });
  }

  read(message: WireMessage): void {
    if (this.#letters.length === 0) return;
    if (message.type === 'command_lifecycle') return this.#readLifecycle(message);
    const started = this.#inState('started');
    if (message.type === 'system' && message.subtype === 'status' && message.status === 'requesting')
      this.#hear(started);
    if (message.type === 'result' && message.is_error) for (const letter of started) letter.state = 'dropped';
  }

  /** Refuses what Claude has not heard, and all that comes later. The CLI has stopped writing to the session's file. */
  async close(failure: Failure | undefined, findTranscript: () => string | undefined): Promise<void> {
    const cause = failure ? ` ${failure.message}` : '';
    const error = new ClaudeError('ended', `The run ended before Claude heard the message.${cause}`);
    this.#tooLate = { ok: false, error: toFailure(error) };
    // A CLI that is stopped or dies may have stored a message without saying so, and a follow-up would then repeat it.
    const path = this.#letters.some(({ uuid }) => uuid) && findTranscript();
    const transcript = path ? await readFile(path).catch(() => undefined) : undefined;
    // Messages that share a turn are stored as one, under the last one's uuid.
    const lastStored = this.#letters.findLastIndex(({ uuid }) => uuid && transcript?.includes(`uuid":"${uuid}"`));
    this.#hear(this.#letters.slice(0, lastStored + 1));
    for (const letter of this.#letters) this.#settle(letter, this.#tooLate);
  }

  #hear(letters: readonly Letter[]): void {
    for (const letter of letters) {
      const { prompt: text, attachments = [], id } = letter.message;
      this.#settle(letter, { ok: true });
      this.#emit({ type: 'heard', text, attachments, id });
    }
  }

  #readLifecycle({ command_uuid: uuid, state }: WireLifecycle): void {
    for (const letter of this.#letters) {
      if (letter.uuid !== uuid || letter.state === 'dropped') continue;
      if (state === 'started') letter.state = 'started';
      else if (state === 'cancelled') letter.state = 'dropped';
      else if (state === 'completed') this.#settle(letter, BLOCKED);
    }
  }

  #inState(state: Letter['state']): Letter[] {
    return this.#letters.filter((letter) => letter.state === state);
  }

  #settle(letter: Letter, delivery: Delivery): void {
    this.#letters = this.#letters.filter((other) => other !== letter);
    letter.resolve(delivery);
  }
}
