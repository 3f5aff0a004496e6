import { hookFaults } from '@dsh-claude/internal/messages/hooks';

const MAX_KEPT_BYTES = 4 << 20;
const MAX_FLOOD_BYTES = 256 << 20;

export const FLOODED = hookFaults.flooded(MAX_FLOOD_BYTES >> 20);

/** Keeps the start of a stream and lets the rest go. */
export class Capture {
  readonly #chunks: Uint8Array[] = [];
  #bytes = 0;

  get text(): string {
    return Buffer.concat(this.#chunks).toString();
  }

  /** Gives `false` once the writer should be stopped. */
  add(chunk: Uint8Array): boolean {
    if (this.#bytes < MAX_KEPT_BYTES) this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    return this.#bytes <= MAX_FLOOD_BYTES;
  }
}
