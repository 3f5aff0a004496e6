import { diffLines } from 'diff';
import type { FileState } from './file-state.ts';

/** For one file. Comparing two long texts that have little in common would hold up dsh. */
const MAX_DIFF_MS = 50;
const NOTHING = Buffer.alloc(0);

export interface FileChange {
  readonly path: string;
  readonly kind: 'added' | 'modified' | 'deleted';
  /** Absent for a binary or very large file, and beyond the first files of a long list. */
  readonly lines?: { readonly added: number; readonly removed: number } | undefined;
}

/** A change whose lines are yet to be counted. */
export interface Difference {
  readonly path: string;
  readonly before: FileState | undefined;
  readonly after: FileState | undefined;
  /** Gets the earlier content from where it is kept, if not in `before`. */
  readonly readBefore?: () => Promise<Buffer | undefined>;
}

function countLines(before: Buffer | undefined, after: Buffer | undefined): FileChange['lines'] {
  if (!before || !after || before.includes(0) || after.includes(0)) return undefined;
  // Git may store a file with other line ends than it checks out.
  const options = { stripTrailingCr: true, timeout: MAX_DIFF_MS };
  const [old, now] = [before.toString('latin1'), after.toString('latin1')];
  const total = (text: string) => text.split('\n').length - Number(text === '' || text.endsWith('\n'));
  if (!old || !now) return { added: total(now), removed: total(old) };
  const parts = diffLines(old, now, options);
  const sum = (side: 'added' | 'removed') =>
    parts?.reduce((lines, part) => lines + (part[side] ? part.count : 0), 0) ?? 0;
  return parts && { added: sum('added'), removed: sum('removed') };
}

export function withoutLines({ path, before, after }: Difference): FileChange {
  if (!before) return { path, kind: 'added' };
  return { path, kind: after ? 'modified' : 'deleted' };
}

export async function withLines(difference: Difference): Promise<FileChange> {
  const { before, after, readBefore } = difference;
  const earlier = before ? (before.content ?? (await readBefore?.())) : NOTHING;
  return { ...withoutLines(difference), lines: countLines(earlier, after ? after.content : NOTHING) };
}
