import { randomUUID } from 'node:crypto';
import type { FirstPrompt } from '../options.ts';

/** A user message. Unmarked, a leading `/login` would run as a command and `@/etc/passwd` would be inlined. */
export function promptMessage({ prompt, attachments = [], isTyped, preamble }: FirstPrompt) {
  const media = attachments.map(({ mediaType, data }) => ({
    type: mediaType.startsWith('image/') ? 'image' : 'document',
    source: { type: 'base64', media_type: mediaType, data },
  }));
  // The CLI interprets only the last block.
  const texts = [...(preamble ? [preamble] : []), prompt].map((text) => ({ type: 'text', text }));
  return {
    type: 'user',
    uuid: randomUUID(),
    client_composed: isTyped !== true,
    parent_tool_use_id: null,
    message: { role: 'user', content: [...media, ...texts] },
  };
}
