import { createHash } from 'node:crypto';
import { lstatSync, readFileSync, readlinkSync, type Stats } from 'node:fs';
import { orElse } from '@dsh-claude/internal/system';

/** A larger file is compared by its size and times, and its lines are not counted. */
export const MAX_FILE_BYTES = 1024 * 1024;

/** A path as one character for each byte, since a file's name need not be UTF-8. */
export type RawPath = string;

export const toRawPath = (path: string): RawPath => Buffer.from(path).toString('latin1');
export const toShownPath = (path: RawPath): string => Buffer.from(path, 'latin1').toString();

/** What is known about a file at one moment. */
export interface FileState {
  readonly kind: 'file' | 'program' | 'link';
  /** Differs after any write. Absent for a state that comes from git's index. */
  readonly stamp?: string;
  readonly changedAt?: number;
  readonly content?: Buffer | undefined;
  /** Git's name for the content, for a state that comes from its index. */
  readonly blob?: string;
}

/** How much more content may be read. Without one, a folder of data sets would fill the memory. */
export class ReadBudget {
  #files = 2000;
  #bytes = 32 * 1024 * 1024;

  take(bytes: number): boolean {
    if (bytes > MAX_FILE_BYTES || bytes > this.#bytes || this.#files === 0) return false;
    this.#files--;
    this.#bytes -= bytes;
    return true;
  }
}

function kindOf(stats: Stats): FileState['kind'] {
  if (stats.isSymbolicLink()) return 'link';
  return stats.mode & 0o100 ? 'program' : 'file';
}

/** `undefined` where there is neither a file nor a link. The content is left out if the stamp is still `known`. */
export function readFileState(path: RawPath, budget: ReadBudget, known?: string): FileState | undefined {
  const bytes = Buffer.from(path, 'latin1');
  const stats = orElse(() => lstatSync(bytes, { throwIfNoEntry: false }), undefined);
  if (!stats || !(stats.isFile() || stats.isSymbolicLink())) return undefined;
  const kind = kindOf(stats);
  const stamp = `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
  const read = () => (kind === 'link' ? readlinkSync(bytes, 'buffer') : readFileSync(bytes));
  const content = stamp !== known && budget.take(stats.size) ? orElse(read, undefined) : undefined;
  return { kind, stamp, changedAt: stats.ctimeMs, content };
}

function isContentOf(blob: string, content: Buffer): boolean {
  const hash = createHash(blob.length === 64 ? 'sha256' : 'sha1');
  return hash.update(`blob ${content.length}\0`).update(content).digest('hex') === blob;
}

/** A file that was written, and cannot be compared, counts as changed. */
export function isUnchanged(before: FileState | undefined, after: FileState | undefined): boolean {
  if (!before || !after) return before === after;
  if (before.stamp === after.stamp) return true;
  if (before.kind !== after.kind || !after.content) return false;
  return before.blob ? isContentOf(before.blob, after.content) : before.content?.equals(after.content) === true;
}
