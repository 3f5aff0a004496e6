import type { StreamChunk } from '@deepseek-ai/dsh-llm';
import type { RunEvent, Usage } from '@dsh-claude/core';
import { addUsage, describeCall } from '@dsh-claude/core/dsh/workspace';
import { codeBlock, RETRY_CODE } from '@dsh-claude/internal/host';
import { Blocks } from './blocks.ts';
import { failure } from './ending.ts';
import type { Feed } from './feed.ts';
import { toRow } from './rows.ts';

/** What a step needs of the agent that takes it. */
export interface Stage {
  readonly signal: AbortSignal;
  /** Whether another model may read the step later. */
  readonly mayChangeModel: boolean;
  /** Whether a call by this name reaches a stand-in. */
  hasStandIn(name: string): boolean;
  /** Gets each event that is no part of a message. */
  announce(event: RunEvent): void;
  /** Has dsh take another step, although this one calls no tool. */
  goOn(): Promise<void>;
  /** Ends the turn as stopped. */
  stop(): void;
}

const NO_USAGE: Usage = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 };

/**
 * One dsh step: Claude's messages up to the first that calls a tool. dsh ends a turn after an answer without a call, so
 * such a message shares its step with the next.
 */
export class Step {
  readonly #feed: Feed;
  readonly #stage: Stage;
  readonly #blocks = new Blocks();
  /** The whole blocks so far. A retry has to send them again. */
  readonly #whole: RunEvent[] = [];
  #blocksBeforeMessage = 0;
  #usage: Usage | undefined;

  constructor(feed: Feed, stage: Stage) {
    this.#feed = feed;
    this.#stage = stage;
  }

  async *stream(): AsyncGenerator<StreamChunk> {
    const feed = this.#feed;
    for (let event; (event = feed.next ?? (await feed.awaitNext(this.#stage.signal)));) {
      if (event.type === 'heard' || (event.type === 'message-start' && this.#blocks.hasCalls)) break;
      feed.skip();
      if (event.type === 'message-discard' && this.#loses(event.keptBlocks)) {
        return yield this.#withdraw(event.messageId, event.keptBlocks);
      }
      yield* this.#toChunks(event);
      if (this.#blocks.hasCalls && (event.type === 'message-end' || event.type === 'message-discard')) break;
    }
    yield* this.#finish();
  }

  #toChunks(event: RunEvent): Iterable<StreamChunk> {
    const blocks = this.#blocks;
    switch (event.type) {
      case 'message-start':
        this.#blocksBeforeMessage = this.#whole.length;
        return blocks.settle();
      case 'text-delta':
      case 'thinking-delta':
        return blocks.addDelta(event.type === 'text-delta' ? 'text' : 'reasoning', event.text);
      case 'text':
      case 'thinking':
        this.#whole.push(event);
        return blocks.addText(event.type === 'text' ? 'text' : 'reasoning', event.text);
      case 'tool-call': {
        this.#whole.push(event);
        const row = toRow(event);
        if (this.#stage.hasStandIn(row.name)) return blocks.addCall(event.id, row);
        return [
          ...blocks.settle(),
          ...blocks.addText('text', `\n${codeBlock(describeCall(event.name, event.input))}\n`),
        ];
      }
      case 'message-end':
        // The CLI counts a subagent's message before its output.
        if (!event.parentCallId) this.#usage = addUsage(this.#usage ?? NO_USAGE, event.usage);
        return [];
      default:
        this.#stage.announce(event);
        return [];
    }
  }

  #loses(keptBlocks: number): boolean {
    return this.#blocks.isMidBlock || this.#whole.length > this.#blocksBeforeMessage + keptBlocks;
  }

  /** dsh takes the step's text off the page, and asks for the step again. */
  #withdraw(messageId: string, keptBlocks: number): StreamChunk {
    const kept = this.#whole.slice(0, this.#blocksBeforeMessage + keptBlocks);
    const end: RunEvent = { type: 'message-end', messageId, stopReason: undefined, usage: this.#usage ?? NO_USAGE };
    this.#feed.putBack([...kept, end]);
    return failure(RETRY_CODE, "Claude's stream broke off.");
  }

  async *#finish(): AsyncGenerator<StreamChunk> {
    const blocks = this.#blocks;
    const ending = this.#feed.next || blocks.hasCalls ? undefined : this.#feed.ending;
    if (ending?.kind === 'stopped') this.#stage.stop();
    if (this.#stage.signal.aborted || ending?.kind === 'stopped') return yield failure('CLAUDE_STOPPED', 'Stopped.');
    if (ending?.kind === 'failed' && blocks.isEmpty) return yield failure(ending.code, ending.message);
    yield* blocks.settle();
    // dsh drops the text of a step that fails, so a failure after some text gets a step of its own.
    if (!blocks.hasCalls && ending?.kind !== 'completed') await this.#stage.goOn();
    // In thinking mode DeepSeek refuses a history in which a call has no reasoning. One space is sent, and not drawn.
    if (this.#stage.mayChangeModel && blocks.hasCalls && !blocks.hasReasoning) yield* blocks.addText('reasoning', ' ');
    if (this.#usage) yield { type: 'usage', usage: this.#usage };
    yield { type: 'finish', reason: { kind: blocks.hasCalls ? 'tool-calls' : 'stop' } };
  }
}
