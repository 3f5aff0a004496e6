import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Media, Outcome } from '@dsh-claude/core';
import type { Journal } from '@dsh-claude/core/dsh/workspace';
import { acceptsImages, storeImage } from '@dsh-claude/internal/host';
import { fileNameFor, storePath, writePrivateFile } from '@dsh-claude/internal/system';
import { inspectImage } from './attachments/image.ts';

async function saveToFile({ data }: Media): Promise<string> {
  try {
    const bytes = Buffer.from(data, 'base64');
    const path = storePath('images', `${fileNameFor(data)}.${(await inspectImage(bytes)).type}`);
    writePrivateFile(path, bytes);
    return `is saved as ${path}`;
  } catch (error) {
    return `could not be saved: ${(error as Error).message}`;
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
  if (outcome.imagesOmitted > 0) journal.note(`${outcome.imagesOmitted} earlier images are left out.`);
  const canShow = viewer !== undefined && outcome.images.length > 0 && (await acceptsImages(ctx, viewer));
  for (const [index, image] of outcome.images.entries()) {
    const stored = canShow
      ? await storeImage(ctx, image, `claude-image-${index + 1}`).catch(() => undefined)
      : undefined;
    if (stored) images.push(stored);
    else journal.note(`Image ${index + 1} from Claude's tools cannot be shown here, and ${await saveToFile(image)}`);
  }
  return images;
}
