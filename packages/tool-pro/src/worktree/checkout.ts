import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import type { Worktree } from '@dsh-claude/core/dsh/workspace';
import { orElse, storePath } from '@dsh-claude/internal/system';
import pLimit from 'p-limit';
import { BRANCH_PREFIX, isTaken, readTip } from './branch.ts';
import { type Git, safeGit } from './git.ts';
import { lookAt } from './paths.ts';
import { deleteRecord, type OpenWorktree, saveRecord } from './records.ts';

export type Place = Pick<Worktree, 'repository' | 'path' | 'branch'>;

/** Git fails on another worktree's half-written entry, so the list of worktrees is changed one call at a time. */
const inTurn = pLimit(1);

export function newPlace(repository: string): Place {
  const name = randomBytes(4).toString('hex');
  mkdirSync(storePath('worktrees'), { recursive: true, mode: 0o700 });
  return { repository, path: join(realpathSync(storePath('worktrees')), name), branch: BRANCH_PREFIX + name };
}

/** Takes a folder that is gone off git's list of worktrees, where it may or may not be. */
const unregister = (main: Git, path: string): Promise<unknown> =>
  inTurn(() => main(['worktree', 'remove', '--force', '--force', path])).catch(() => undefined);

/** Has git list `path` as the worktree of the branch, which is made if need be. Returns its git folder. */
async function register(main: Git, path: string, { branch, tip }: OpenWorktree): Promise<string> {
  const [hasBranch] = await Promise.all([readTip(main, branch), unregister(main, path)]);
  const checkedOut = hasBranch ? [path, branch] : ['-b', branch, path, tip];
  await inTurn(() => main(['worktree', 'add', '--no-checkout', ...checkedOut]));
  return realpathSync(resolve(path, readFileSync(join(path, '.git'), 'utf8').replace(/^gitdir: |\n$/g, '')));
}

/** Checks the worktree's branch out. Returns the worktree's git folder. */
export async function checkOut(main: Git, worktree: OpenWorktree): Promise<string> {
  const { path } = worktree;
  const gitDir = await register(main, path, worktree);
  const git = await safeGit(path, gitDir);
  await git(['read-tree', '--reset', '-u', 'HEAD']);
  return gitDir;
}

/** `git worktree remove` in dsh's sandbox deletes a worktree's git folder, and cannot delete its files. */
async function registerAgain(main: Git, worktree: OpenWorktree): Promise<OpenWorktree> {
  const { path } = worktree;
  // Git registers only an empty folder, so this one stands in. Its entry is then pointed at the real one.
  const standIn = storePath('run', basename(path));
  rmSync(standIn, { recursive: true, force: true });
  const gitDir = await register(main, standIn, worktree);
  const git = await safeGit(path, gitDir);
  await git(['read-tree', 'HEAD']);
  // The files that a sparse checkout left out must not pass for deleted ones. Between calls, Claude has deleted none.
  if (worktree.state !== 'working' || existsSync(join(gitDir, 'info/sparse-checkout'))) {
    const missing = await git.list(['ls-files', '-z', '--deleted']);
    await git.list(['update-index', '--skip-worktree', '-z', '--stdin'], missing);
  }
  writeFileSync(join(gitDir, 'gitdir'), `${join(path, '.git')}\n`);
  rmSync(standIn, { recursive: true });
  return saveRecord({ ...worktree, gitDir });
}

function isRegistered({ path, gitDir }: Worktree): boolean {
  const pointer = orElse(() => readFileSync(join(gitDir, 'gitdir'), 'utf8').trim(), '');
  return resolve(gitDir, pointer) === join(path, '.git');
}

/** Claude can have rewritten the worktree's `.git` file, or put a link or a repository of its own in its place. */
function restorePointer({ path, gitDir }: Worktree): void {
  const file = join(path, '.git');
  const pointer = `gitdir: ${gitDir}\n`;
  if (lookAt(path, '.git')?.isFile() && orElse(() => readFileSync(file, 'utf8'), '') === pointer) return;
  rmSync(file, { recursive: true, force: true });
  writeFileSync(file, pointer);
}

/** Mends the ties between an existing worktree and its repository. */
export async function reconnect(main: Git, known: OpenWorktree): Promise<{ worktree: OpenWorktree; git: Git }> {
  // Every call ends with this file in place. Without it, other missing files would not be Claude's deletions either.
  if (known.state !== 'working' && !existsSync(join(known.path, '.git'))) {
    throw new Error(`The worktree ${known.path} has been partly deleted. Delete the rest; its branch has the work.`);
  }
  const worktree = isRegistered(known) ? known : await registerAgain(main, known);
  const { path, gitDir, branch } = worktree;
  restorePointer(worktree);
  // A git that was killed together with dsh leaves its lock behind.
  if (worktree.state === 'working') rmSync(join(gitDir, 'index.lock'), { force: true });
  const git = await safeGit(path, gitDir);
  const head = await git(['symbolic-ref', '--quiet', 'HEAD']).catch(() => undefined);
  if (head === `refs/heads/${branch}`) return { worktree, git };
  throw new Error(`The worktree ${path} is no longer on its branch. Run \`git switch ${branch}\` there.`);
}

/** Git itself removes no worktree that is locked, or whose submodules have repositories, which may hold commits. */
export const mustStay = ({ gitDir }: Worktree): boolean =>
  ['locked', 'modules'].some((name) => existsSync(join(gitDir, name)));

/** Deletes a worktree whose folder holds no work, and its branch unless that has commits which no other has. */
export async function dispose(main: Git, worktree: OpenWorktree): Promise<void> {
  const { path, branch, base } = saveRecord({ ...worktree, state: 'disposable' });
  await rm(path, { recursive: true, force: true, maxRetries: 3 });
  await unregister(main, path);
  const tip = await readTip(main, branch);
  if (tip && (await isTaken(main, { base, tip }))) await inTurn(() => main(['branch', '-D', branch]));
  deleteRecord(path);
}
