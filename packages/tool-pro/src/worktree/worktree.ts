import { randomBytes } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Worktree } from '@dsh-claude/core/dsh/workspace';
import { storePath } from '@dsh-claude/internal/system';
import pLimit from 'p-limit';
import { type Git, safeGit } from './git.ts';

const FALLBACK_IDENTITY = ['-c', 'user.name=Claude Code', '-c', 'user.email=noreply@anthropic.com'];
const MAX_STAT_FILES = 20;

/** Git fails on another worktree's half-written entry, so the list of worktrees is changed one call at a time. */
const inTurn = pLimit(1);

/** Makes a worktree from the current HEAD, or makes `previous` again after it was removed. */
export async function addWorktree(repository: string, previous?: Worktree): Promise<Worktree> {
  const name = randomBytes(4).toString('hex');
  mkdirSync(storePath('worktrees'), { recursive: true, mode: 0o700 });
  const { path = join(realpathSync(storePath('worktrees')), name), branch = `dsh-claude/${name}` } = previous ?? {};
  const main = await safeGit(repository);
  // The user may have removed the folder and kept the branch, whose commits must not be lost.
  const keptBranch = previous && (await main(['for-each-ref', `refs/heads/${branch}`])) !== '';
  const base = previous && keptBranch ? previous.base : await main(['rev-parse', 'HEAD']);
  const target = keptBranch ? ['--force', path, branch] : ['--no-track', '-b', branch, path, base];
  await inTurn(() => main(['worktree', 'add', '--no-checkout', ...target]));
  const git = await safeGit(path);
  const worktree = { repository, path, branch, base, gitDir: await git(['rev-parse', '--absolute-git-dir']) };
  await git(['read-tree', '--reset', '-u', 'HEAD']).catch(async (error: unknown) => {
    if (!keptBranch) await removeWorktree(worktree);
    throw error;
  });
  return worktree;
}

export async function removeWorktree({ repository, path, branch, base }: Worktree): Promise<void> {
  const main = await safeGit(repository);
  await inTurn(async () => {
    await main(['worktree', 'remove', '--force', path]);
    await main(['update-ref', '-d', `refs/heads/${branch}`, base]);
  });
}

/** Whether there are files that no commit holds: ignored ones, or those of a nested repository. */
async function hasLooseFiles(git: Git, path: string): Promise<boolean> {
  if (await git(['ls-files', '--others', '--directory', '--no-empty-directory'])) return true;
  const submodules = [...(await git(['ls-files', '--stage', '-z'])).matchAll(/(?:^|\0)160000 [^\t]*\t([^\0]*)/g)];
  return submodules.some(
    ([, folder = '']) => existsSync(join(path, folder)) && readdirSync(join(path, folder)).length > 0,
  );
}

/** Commits everything in the worktree to its branch, and says what the branch now changes. */
export async function commitWork(
  worktree: Worktree,
  message: string,
): Promise<{ diffstat: string; hasLooseFiles: boolean }> {
  const { path, gitDir, branch, base } = worktree;
  rmSync(join(path, '.git'), { recursive: true, force: true });
  writeFileSync(join(path, '.git'), `gitdir: ${gitDir}\n`);
  const git = await safeGit(path, gitDir);
  // Not `git add`, which runs git inside nested repositories, under their config.
  for (const files of [['--cached'], ['--others', '--exclude-standard']]) {
    await git(
      ['update-index', '--add', '--remove', '--replace', '--ignore-skip-worktree-entries', '-z', '--stdin'],
      await git(['ls-files', '-z', ...files]),
    );
  }
  const tree = await git(['write-tree']);
  const ref = `refs/heads/${branch}`;
  const [tip = '', tipTree] = (await git(['rev-parse', ref, `${ref}^{tree}`])).split('\n');
  if (tree !== tipTree) {
    const commit = ['commit-tree', '--no-gpg-sign', '-p', tip, tree];
    const hasIdentity = await git(['var', 'GIT_COMMITTER_IDENT']).then(Boolean, () => false);
    await git(['update-ref', ref, await git([...(hasIdentity ? [] : FALLBACK_IDENTITY), ...commit], message), tip]);
  }
  const stat = await git(['diff-tree', '-r', `--stat=120,80,${MAX_STAT_FILES}`, base, ref]);
  const diffstat = stat || (tip === base && tree === tipTree ? '' : ' commits that cancel each other out');
  return { diffstat, hasLooseFiles: await hasLooseFiles(git, path) };
}
