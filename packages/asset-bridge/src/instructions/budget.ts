import { assetFaults } from '@dsh-claude/internal/messages/assets';
import type { Text } from '@dsh-claude/internal/messages/text';
import { nearnessOf } from '@dsh-claude/internal/project';
import { clip } from '@dsh-claude/internal/system';
import type { Config } from '../config.ts';
import type { Active, Instruction } from './load.ts';

/** Each file is shown under a heading, which outweighs a short text. */
const MAX_FILES = 500;

/** The nearest project's rules, then the user's, and only then what an imported folder holds. */
const byPriority = ({ instruction: a }: Active, { instruction: b }: Active): number =>
  Number(a.isFromFolder) - Number(b.isFromFolder) || nearnessOf(b) - nearnessOf(a);

/**
 * Why each instruction that does not fit is left out, the most important first. The baseline and what touched files brought in have a budget
 * each, so that neither starves the other.
 */
export function overBudget(active: readonly Active[], config: Config): Map<Instruction, Text> {
  const cut = new Map<Instruction, Text>();
  const [baseline, touched] = [
    { bytes: 0, files: 0 },
    { bytes: 0, files: 0 },
  ];
  for (const { instruction, trigger } of active.toSorted(byPriority)) {
    const { bytes } = instruction;
    const used = trigger ? touched : baseline;
    if (bytes > config.ruleMaxSourceBytes) {
      cut.set(instruction, assetFaults.tooLarge(bytes, config.ruleMaxSourceBytes));
    } else if (used.bytes + bytes > config.rulesMaxBytes) {
      cut.set(instruction, assetFaults.overBudget(bytes, config.rulesMaxBytes));
    } else if (used.files === MAX_FILES) {
      cut.set(instruction, assetFaults.tooManyFiles(MAX_FILES));
    } else {
      used.bytes += bytes;
      used.files++;
    }
  }
  return cut;
}

/** Shorter than this, the start of a description tells the model nothing. */
const MIN_DESCRIPTION_CHARS = 20;

/** The greatest length to which descriptions of these lengths can be cut so that together they fit in `budget`. */
export function fairShare(lengths: readonly number[], budget: number): number {
  let left = budget;
  for (const [index, length] of lengths.toSorted((a, b) => a - b).entries()) {
    const share = Math.floor(left / (lengths.length - index));
    if (length > share) return share < MIN_DESCRIPTION_CHARS ? 0 : share;
    left -= length;
  }
  return Infinity;
}

export const shortened = (text: string, length: number): string =>
  text.length <= length ? text : length === 0 ? '' : clip(text, length - 1);
