import type { CallId, StreamChunk } from '@deepseek-ai/dsh-llm';

type TextType = 'text' | 'reasoning';

/** Spells the blocks of one answer as the chunks of a dsh model stream. */
export class Blocks {
  hasCalls = false;
  hasReasoning = false;
  /** The deltas of a block that Claude has not completed. */
  #preview: { type: TextType; text: string } | undefined;
  #index = 0;

  get isMidBlock(): boolean {
    return this.#preview !== undefined;
  }

  get isEmpty(): boolean {
    return this.#index === 0 && !this.#preview;
  }

  *addDelta(type: TextType, text: string): Generator<StreamChunk> {
    if (this.#preview?.type !== type) {
      yield* this.settle();
      yield { type: 'block-start', index: this.#index, blockType: type };
      this.#preview = { type, text: '' };
    }
    this.hasReasoning ||= type === 'reasoning';
    this.#preview.text += text;
    yield { type: `${type}-delta`, index: this.#index, text };
  }

  /** A whole block, which replaces its deltas. */
  *addText(type: TextType, text: string): Generator<StreamChunk> {
    if (this.#preview?.type !== type) {
      if (!text) return;
      yield* this.addDelta(type, text);
    }
    this.#preview = { type, text };
    yield* this.settle();
  }

  *addCall(callId: string, { name, arguments: json }: { name: string; arguments: string }): Generator<StreamChunk> {
    yield* this.settle();
    const [id, index] = [callId as CallId, this.#index++];
    this.hasCalls = true;
    yield { type: 'block-start', index, blockType: 'tool-call' };
    yield { type: 'tool-call-delta', index, id, name, argumentsDelta: json };
    yield { type: 'block-end', index, block: { type: 'tool-call', id, name, arguments: json } };
  }

  /** Takes the deltas so far as a block. */
  *settle(): Generator<StreamChunk> {
    const block = this.#preview;
    this.#preview = undefined;
    if (block) yield { type: 'block-end', index: this.#index++, block };
  }
}
