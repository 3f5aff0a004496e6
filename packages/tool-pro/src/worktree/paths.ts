import { isUtf8 } from 'node:buffer';
import { lstatSync, mkdirSync, readdirSync, readlinkSync, type Stats } from 'node:fs';
import { posix } from 'node:path';
import { type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { worktreeNotices } from '@dsh-claude/internal/messages/worktrees';

/**
 * A path in a checkout as git lists it: relative, with `/`, and with one character for each byte. A file's name need not
 * be UTF-8, and one that was decoded as such would name another file.
 */
export type GitPath = string;

const MAX_NAMED = 10;

export const toGitPath = (text: string): GitPath => Buffer.from(text).toString('latin1');

export const onDisk = (root: string, path: GitPath): Buffer => Buffer.from(`${toGitPath(root)}/${path}`, 'latin1');

/** `a`, `a/b` and `a/b/c` for `a/b/c`. */
export function stepsTo(path: GitPath): GitPath[] {
  const names = path.split('/');
  return names.map((_, index) => names.slice(0, index + 1).join('/'));
}

/** All folders that have one of `paths` somewhere below. */
export const foldersAbove = (paths: Iterable<GitPath>): Set<GitPath> =>
  new Set([...paths].flatMap((path) => stepsTo(path).slice(0, -1)));

/** What is at `path` itself, a link too. Throws where that cannot be known, as in a folder that cannot be read. */
export function lookAt(root: string, path: GitPath): Stats | undefined {
  try {
    return lstatSync(onDisk(root, path), { throwIfNoEntry: false });
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOTDIR') return undefined;
    throw error;
  }
}

export const listFolder = (root: string, folder: GitPath): GitPath[] =>
  readdirSync(onDisk(root, folder), 'latin1').map((name) => posix.join(folder, name));

export const readLink = (root: string, path: GitPath): string => readlinkSync(onDisk(root, path), 'latin1');

/** Makes the folders above `path`. False if `path` is taken, or lies beyond a link or a file. */
export function makeRoom(root: string, path: GitPath): boolean {
  for (const folder of stepsTo(path).slice(0, -1)) {
    const stats = lookAt(root, folder);
    if (!stats) mkdirSync(onDisk(root, folder));
    else if (!stats.isDirectory()) return false;
  }
  return !lookAt(root, path);
}

/** Whether a link at `path` points to a file of the checkout, wherever that checkout is. */
export function staysInTree(path: GitPath, target: string): boolean {
  const names = target.split(process.platform === 'win32' ? /[\\/]/ : '/');
  if (names[0] === '' || /^[a-z]:/i.test(target) || names.includes('.git')) return false;
  const steps = names.filter((name) => name !== '.' && name !== '');
  const stepsUp = steps.lastIndexOf('..') + 1;
  // A `..` after a name can lead anywhere, since that name may be a link itself.
  return steps.slice(0, stepsUp).every((name) => name === '..') && stepsUp < path.split('/').length;
}

function describePath(path: GitPath): string {
  const bytes = Buffer.from(path, 'latin1');
  const escape = (character: string) => `\\x${character.charCodeAt(0).toString(16).padStart(2, '0')}`;
  return isUtf8(bytes) ? bytes.toString().replaceAll(/\p{Cc}/gu, escape) : path.replaceAll(/[^ -~]/g, escape);
}

/** The first few paths, on one line. */
export function describePaths(paths: readonly GitPath[]): Text {
  const named = paths.slice(0, MAX_NAMED).map(describePath).join(', ');
  return paths.length > MAX_NAMED ? worktreeNotices.andMore(named, paths.length - MAX_NAMED) : verbatim(named);
}
