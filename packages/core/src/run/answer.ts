import type { RunEvent } from '../events.ts';

/** Before a background task ends and starts another turn, Claude may have said just "Waiting for the tests." */
const MAX_REMARK_CHARS = 300;

export const isReport = (text: string): boolean => text.length > MAX_REMARK_CHARS;

export const paragraphs = (parts: readonly string[]): string => parts.filter((part) => part.trim()).join('\n\n');

/** Follows the main agent's messages, to tell its answer from its narration. The CLI reports only the last text block. */
export class Answer {
  /** While set, a new turn adds to the answer, and a message that matches it is left out. */
  asideReply: RegExp | undefined;
  /** Messages that were meant to be the last, before something such as a Stop hook or a finished task made Claude go on. */
  #finished: string[] = [];
  /** The earlier parts of a message that was cut at the token limit and then continued. */
  #cutParts = '';
  #blocks: string[] = [];
  #streaming = '';
  #stopReason: string | undefined;
  #isTurnOver = false;
  #earlierText = '';
  /** A short text may then be the answer to that message, or to the prompt before it. */
  #hasHeardMessage = false;

  get text(): string {
    const latest = this.asideReply?.test(this.#latest) ? '' : this.#latest;
    return paragraphs([...new Set([...this.#finished, latest])]);
  }

  /** For a run that failed: the answer so far, or else the last narration. */
  get lastText(): string {
    return this.text || this.#earlierText;
  }

  get #latest(): string {
    return this.#cutParts + [...this.#blocks, this.#streaming].filter(Boolean).join('\n\n');
  }

  add(event: RunEvent): void {
    switch (event.type) {
      case 'heard':
        this.#hasHeardMessage = true;
        return;
      case 'message-start':
        return this.#startMessage();
      case 'text-delta':
        this.#streaming += event.text;
        return;
      case 'text':
        this.#blocks.push(event.text);
        this.#streaming = '';
        return;
      case 'message-end':
        this.#stopReason = event.stopReason;
        return;
      case 'message-discard':
        this.#streaming = '';
        if (event.keptBlocks === 0) this.#blocks = [];
        return;
      default:
    }
  }

  /** `lastBlock` is the text of the CLI's result, which outranks a stream that ended otherwise. */
  endTurn(lastBlock: string): void {
    if (!this.#latest.trimEnd().endsWith(lastBlock.trim())) {
      this.#blocks = [lastBlock];
      this.#streaming = '';
    }
    this.#finishMessage();
    this.#isTurnOver = true;
  }

  #startMessage(): void {
    this.#earlierText = this.lastText;
    const dropsRemarks = this.#isTurnOver && !this.asideReply && !this.#hasHeardMessage;
    if (dropsRemarks) this.#finished = this.#finished.filter(isReport);
    if (this.#stopReason === 'end_turn') this.#finishMessage();
    // A message that is discarded has no stop reason, and its retry continues the same parts.
    if (this.#stopReason) this.#cutParts = this.#stopReason === 'max_tokens' ? this.#latest : '';
    this.#clearMessage();
    this.#isTurnOver = false;
  }

  #finishMessage(): void {
    if (!this.asideReply?.test(this.#latest)) this.#finished.push(this.#latest);
    this.#cutParts = '';
    this.#clearMessage();
  }

  #clearMessage(): void {
    this.#blocks = [];
    this.#streaming = '';
    this.#stopReason = undefined;
  }
}
