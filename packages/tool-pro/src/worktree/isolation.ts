import { existsSync, mkdirSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import type { Access, CallChannel, DelegationResult, Delegator, Task } from '@dsh-claude/core/dsh';
import { confinedTo, recordOrigin, type Worktree } from '@dsh-claude/core/dsh/workspace';
import { isInside } from '@dsh-claude/internal/system';
import type { Args } from '../parameters.ts';
import { safeGit } from './git.ts';
import { addWorktree, commitWork, removeWorktree } from './worktree.ts';

const BRIEFING =
  'You work in a git worktree whose repository is read-only for you, so `git add` and `git commit` fail. ' +
  'Leave your changes in the files: they are committed for you.';

async function repositoryOf(cwd: string): Promise<string> {
  try {
    const git = await safeGit(cwd);
    const [root = ''] = (await git(['rev-parse', '--show-toplevel', '--verify', 'HEAD'])).split('\n');
    if (!isInside(resolve(root), cwd)) throw new Error(`its work tree is set to ${root}`);
    await git(['cat-file', '-e', 'HEAD:./']);
    return resolve(root);
  } catch (cause) {
    const message = `isolation needs a git repository whose HEAD holds ${cwd} (${(cause as Error).message}).`;
    throw new Error(`${message} Leave isolation out.`, { cause });
  }
}

/** Commits the work or removes an untouched worktree, and says which. */
async function settle(worktree: Worktree, label: string): Promise<string> {
  const { path, branch } = worktree;
  try {
    const { diffstat, hasLooseFiles } = await commitWork(worktree, label.replaceAll('\0', ''));
    const loose = hasLooseFiles ? ' · it also holds ignored files or a nested repository, which are not committed' : '';
    if (diffstat)
      return `worktree ${path} · branch ${branch}${loose} · to take the work: git merge ${branch}\n${diffstat}`;
    if (hasLooseFiles) return `worktree ${path} · branch ${branch} has no changes${loose}`;
    await removeWorktree(worktree);
    return 'The worktree had no changes and was removed.';
  } catch (error) {
    return `worktree ${path} · its changes are there but NOT committed to ${branch}: ${(error as Error).message}`;
  }
}

async function runIsolated(
  delegator: Delegator,
  task: Task & CallChannel,
  repository: string,
  previous?: Worktree,
): Promise<DelegationResult> {
  const isFresh = !previous || !existsSync(previous.path);
  const worktree = isFresh ? await addWorktree(repository, previous) : previous;
  const cwd = join(worktree.path, relative(repository, task.access.cwd));
  if (isFresh) mkdirSync(cwd, { recursive: true });
  const isDirty =
    isFresh && (await (await safeGit(repository))(['status', '--porcelain', '--ignore-submodules=all'])) !== '';
  const unmark = delegator.markInUse(worktree.path);
  try {
    const access = confinedTo(task.access, worktree.path, cwd);
    // Nothing of Claude's may still be writing when the work is committed.
    const isolated = { ...task, access, appendSystemPrompt: BRIEFING, keepProcess: false };
    const { journal } = task;
    recordOrigin(journal, { cwd: task.access.cwd, worktree });
    const result = await delegator.delegate(isolated);
    if (isDirty) journal.note('The workspace has uncommitted changes, which the worktree lacks.');
    journal.note(await settle(worktree, task.label));
    return result;
  } finally {
    unmark();
  }
}

/** For a call that asks for a worktree or continues a session that has one: checks it, and returns how to run it. */
export async function planIsolation(
  delegator: Delegator,
  args: Args,
  access: Access,
  previous: Worktree | undefined,
): Promise<((task: Task & CallChannel) => Promise<DelegationResult>) | undefined> {
  if (!args.isolation && !previous) return undefined;
  if (args.session_id && !previous) {
    throw new Error('isolation starts a new session, and this session_id has no worktree. Leave one of the two out.');
  }
  if (args.fork_session) throw new Error('A session in a worktree cannot be forked. Leave fork_session out.');
  if (access.readOnlyBecause) throw new Error(`A worktree cannot be used, because ${access.readOnlyBecause}.`);
  const repository = await repositoryOf(access.cwd);
  if (previous && previous.repository !== repository) {
    throw new Error(`This session's worktree belongs to ${previous.repository}. Continue it from there.`);
  }
  return async (task) => {
    if (!previous) return runIsolated(delegator, task, repository);
    if (delegator.isInUse(previous.path)) {
      throw new Error("Another call is working in this session's worktree. Call again when it has ended.");
    }
    const unmark = delegator.markInUse(previous.path);
    return runIsolated(delegator, task, repository, previous).finally(unmark);
  };
}
