import { randomUUID } from 'node:crypto';
import type { Prompt } from '../options.ts';

/** A user message. Unmarked, a leading `/login` would run as a command and `@/etc/passwd` would be inlined. */
export function promptMessage({ prompt, attachments = [] }: Prompt) {
  const media = attachments.map(({ mediaType, data }) => ({
    type: mediaType.startsWith('image/') ? 'image' : 'document',
    source: { type: 'base64', media_type: mediaType, data },
  }));
  return {
    type: 'user',
    uuid: randomUUID(),
    client_composed: true,
    parent_tool_use_id: null,
    message: { role: 'user', content: [...media, { type: 'text', text: prompt }] },
  };
}
