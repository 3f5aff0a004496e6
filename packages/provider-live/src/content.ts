// Translates between the blocks of dsh's messages and the text and media that Claude takes.
import type { Context } from '@deepseek-ai/cordis';
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import type { Media } from '@dsh-claude/core';
import { loadImage, storeImage } from '@dsh-claude/internal/host';

export const textIn = (blocks: readonly ContentBlock[]): string =>
  blocks.flatMap((block) => (block.type === 'text' ? block.text : [])).join('\n\n');

export async function readPrompt(
  ctx: Context,
  blocks: readonly ContentBlock[],
): Promise<{ prompt: string; attachments: Media[] }> {
  const other = blocks.find(({ type }) => type !== 'text' && type !== 'image');
  if (other) throw new Error(`Claude takes text and images, but no "${other.type}" block. Name the file in the text.`);
  const images = blocks.filter((block) => block.type === 'image');
  return {
    // Claude Code takes no prompt without text.
    prompt: textIn(blocks).trim() || images.length === 0 ? textIn(blocks) : '[Image]',
    attachments: await Promise.all(images.map(({ attachment }) => loadImage(ctx, attachment))),
  };
}

/** What the store refuses, such as a PDF or a very large image, leaves a line of text. */
export function storeMedia(ctx: Context, media: readonly Media[]): Promise<ContentBlock[]> {
  return Promise.all(
    media.map((item) =>
      storeImage(ctx, item, 'image').then(
        (attachment) => ({ type: 'image', attachment }) as ContentBlock,
        (): ContentBlock => ({ type: 'text', text: `\n[${item.mediaType} attachment, which dsh cannot show]` }),
      ),
    ),
  );
}
