import { isCopied } from './copied.ts';
import type { Git } from './git.ts';

interface Work {
  readonly base: string;
  readonly tip: string;
}

export const BRANCH_PREFIX = 'dsh-claude/';

/** `undefined` if the branch is gone. */
export const readTip = async (git: Git, branch: string): Promise<string | undefined> =>
  (await git(['for-each-ref', '--format=%(objectname)', `refs/heads/${branch}`])) || undefined;

/** The names of local branches, all of them or those that pass a filter of `git for-each-ref`. */
export async function listBranches(git: Git, ...filters: string[]): Promise<string[]> {
  const names = await git(['for-each-ref', '--format=%(refname:lstrip=2)', ...filters, 'refs/heads']);
  return names.split('\n').filter(Boolean);
}

/** Whether there is no work, or a branch of the user's has it. HEAD does not count: it may be detached for a review. */
export async function isTaken(git: Git, { base, tip }: Work): Promise<boolean> {
  if (tip === base) return true;
  // The commit of a deleted branch may have been pruned.
  const holders = await listBranches(git, `--contains=${tip}`).catch(() => []);
  return holders.some((name) => !name.startsWith(BRANCH_PREFIX)) || isTakenAsCopy(git, { base, tip });
}

/** Whether the user's current branch has the work's changes in commits of its own. False where git cannot tell. */
export async function isTakenAsCopy(main: Git, work: Work): Promise<boolean> {
  const [current, since] = await Promise.all([main(['branch', '--show-current']), readLastMerged(main, work)]);
  if (!current || current.startsWith(BRANCH_PREFIX)) return false;
  return isCopied(main, since, work.tip).catch(() => false);
}

/** The commit from which on the main checkout lacks the branch's work: `base`, or what was merged last. */
export const readLastMerged = async (main: Git, { base, tip }: Work): Promise<string> =>
  tip === base ? base : main(['merge-base', tip, 'HEAD', base]).catch(() => base);
