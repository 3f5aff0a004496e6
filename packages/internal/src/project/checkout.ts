import { basename, dirname, join, relative, resolve } from 'node:path';
import { ancestry, Disk, realPath } from '../system/index.ts';

/** Where a folder stands among git checkouts. */
export interface Checkout {
  /** The root of its checkout, or the folder itself outside git. */
  readonly root: string;
  /** `root`, or for a linked worktree the main checkout. It stands for the repository. */
  readonly main: string;
  /** Where its `HEAD` is. Outside git there is none. */
  readonly gitDir: string | undefined;
}

/** Follows one of the files in which git names a folder. */
export function readGitPointer(file: string, disk = new Disk()): string | undefined {
  const text = disk.kindOf(file) === 'file' ? disk.text(file) : undefined;
  return text && realPath(resolve(dirname(file), text.replace(/^gitdir:/, '').trim()));
}

export function findCheckout(folder: string, disk = new Disk()): Checkout {
  const root = ancestry(folder).find((each) => disk.kindOf(join(each, '.git')));
  if (root === undefined) return { root: folder, main: folder, gitDir: undefined };
  const gitDir = readGitPointer(join(root, '.git'), disk) || join(root, '.git');
  const main = dirname(dirname(dirname(gitDir)));
  // Any archive can hold a `.git` file that names a trusted repository. That repository must name it in return.
  const isWorktree =
    gitDir === join(main, '.git', 'worktrees', basename(gitDir)) &&
    readGitPointer(join(gitDir, 'gitdir'), disk) === join(root, '.git');
  return { root, main: isWorktree ? main : root, gitDir };
}

/** The same path in the main checkout. */
export const inMainCheckout = (path: string, { root, main }: Checkout): string =>
  root === main ? path : join(main, relative(root, path));
