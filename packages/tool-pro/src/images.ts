import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Media, Outcome } from '@dsh-claude/core';
import type { Journal } from '@dsh-claude/core/dsh/workspace';
import { acceptsImages, storeImage } from '@dsh-claude/internal/host';
import { callNotes } from '@dsh-claude/internal/messages/call-notes';
import type { Text } from '@dsh-claude/internal/messages/text';
import { fileNameFor, storePath, writePrivateFile } from '@dsh-claude/internal/system';
import { inspectImage } from './attachments/image.ts';

async function saveToFile({ data }: Media, number: number): Promise<Text> {
  try {
    const bytes = Buffer.from(data, 'base64');
    const path = storePath('images', `${fileNameFor(data)}.${(await inspectImage(bytes)).type}`);
    writePrivateFile(path, bytes);
    return callNotes.imageSaved(number, path);
  } catch (error) {
    return callNotes.imageLost(number, (error as Error).message);
  }
}

/**
 * Passes on the images in Claude's tool results: as attachments where `viewer`'s model can see them, and otherwise as
 * files that a note names. Never throws.
 */
export async function deliverImages(
  ctx: Context,
  viewer: Agent | undefined,
  outcome: Outcome,
  journal: Journal,
): Promise<object[]> {
  const images: object[] = [];
  if (outcome.imagesOmitted > 0) journal.note(callNotes.imagesOmitted(outcome.imagesOmitted));
  const canShow = viewer !== undefined && outcome.images.length > 0 && (await acceptsImages(ctx, viewer));
  for (const [index, image] of outcome.images.entries()) {
    const stored = canShow
      ? await storeImage(ctx, image, `claude-image-${index + 1}`).catch(() => undefined)
      : undefined;
    if (stored) images.push(stored);
    else journal.note(await saveToFile(image, index + 1));
  }
  return images;
}
