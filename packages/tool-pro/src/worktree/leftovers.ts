// What a worktree holds besides its commit. The folder itself is read, because git's listings leave out what it cannot
// track, such as the files in a submodule's folder or below a `.git`.
import { mkdirSync, readFileSync, realpathSync, renameSync, type Stats, statSync } from 'node:fs';
import { basename, join, posix } from 'node:path';
import type { Worktree } from '@dsh-claude/core/dsh/workspace';
import { orElse, storePath } from '@dsh-claude/internal/system';
import { MODES } from './diff.ts';
import { isGenerated } from './generated.ts';
import type { Git } from './git.ts';
import { findPatches } from './patches.ts';
import { foldersAbove, type GitPath, listFolder, lookAt, onDisk, readLink } from './paths.ts';
import type { OpenWorktree } from './records.ts';

const resolveIn = (root: string, path: GitPath): string => realpathSync.native(onDisk(root, path), 'latin1');

/** Whether the main checkout has the same, as it does for a provided file that was left alone. */
function hasTwin({ path: root, repository }: Worktree, path: GitPath, stats: Stats): boolean {
  if (stats.isSymbolicLink()) {
    const hasSameTarget = orElse(() => readLink(root, path) === readLink(repository, path), false);
    return hasSameTarget || resolveIn(root, path) === resolveIn(repository, path);
  }
  const twin = statSync(onDisk(repository, path), { throwIfNoEntry: false });
  if (twin?.size !== stats.size || twin.mode !== stats.mode) return false;
  return readFileSync(onDisk(root, path)).equals(readFileSync(onDisk(repository, path)));
}

/** `path` if it holds work. Of an install it is the patched files alone, since the rest can be installed again. */
async function findWork(
  worktree: OpenWorktree,
  path: GitPath,
  trackedFolders: ReadonlySet<GitPath>,
): Promise<GitPath[]> {
  const stats = lookAt(worktree.path, path);
  if (!stats) return [];
  const hasEdit = () => worktree.edited?.some((file) => `${file}/`.startsWith(`${path}/`));
  if (isGenerated(worktree.path, path, trackedFolders) && !hasEdit()) {
    const patches = await findPatches(worktree, path);
    return patches.filter((patch) => !hasTwin(worktree, ...patch)).map(([file]) => file);
  }
  if (stats.isFile() || stats.isSymbolicLink()) return hasTwin(worktree, path, stats) ? [] : [path];
  for (const entry of stats.isDirectory() ? listFolder(worktree.path, path) : []) {
    if ((await findWork(worktree, entry, trackedFolders)).length > 0) return [path];
  }
  return [];
}

/** The files and folders that exist nowhere else once the staged tree is committed. What cannot be read is among them. */
export async function findLeftovers(git: Git, worktree: OpenWorktree): Promise<GitPath[]> {
  const entries = await git.list(['ls-files', '-z', '--stage']);
  const files = entries.filter((entry) => !entry.startsWith(MODES.submodule));
  const staged = new Set(files.map((entry) => entry.slice(entry.indexOf('\t') + 1)));
  const withheld = new Set(worktree.withheld);
  const stagedFolders = foldersAbove(staged);
  const leftovers: GitPath[][] = [];
  const visit = async (folder: GitPath): Promise<void> => {
    for (const path of listFolder(worktree.path, folder)) {
      const isWithheld = withheld.has(path);
      if (!isWithheld && (path === '.git' || staged.has(path))) continue;
      if (!isWithheld && stagedFolders.has(path)) await visit(path);
      else leftovers.push(await findWork(worktree, path, stagedFolders).catch(() => [path]));
    }
  };
  await visit('');
  return leftovers.flat();
}

/** Where a worktree's leftovers go when it is removed. */
export const leftoversFolder = ({ path }: Worktree): string => storePath('results', `worktree-${basename(path)}`);

/** Returns the folder that they are in now. It is a new one each time, since a session can have its worktree made again. */
export function moveLeftovers(worktree: Worktree, leftovers: readonly GitPath[]): string {
  const folder = join(leftoversFolder(worktree), new Date().toISOString().replaceAll(':', '-'));
  for (const path of leftovers) {
    mkdirSync(onDisk(folder, posix.dirname(path)), { recursive: true, mode: 0o700 });
    renameSync(onDisk(worktree.path, path), onDisk(folder, path));
  }
  return folder;
}
