import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { compose, joinTexts, type Text } from '@dsh-claude/internal/messages/text';
import { worktreeNotices } from '@dsh-claude/internal/messages/worktrees';
import { isRunning, messageOf } from '@dsh-claude/internal/system';
import { isTaken, isTakenAsCopy, listBranches, readTip } from './branch.ts';
import { dispose, mustStay, reconnect } from './checkout.ts';
import { tryClaim } from './claim.ts';
import { hasLaterEdits } from './commit.ts';
import { type Git, safeGit } from './git.ts';
import { findLeftovers, moveLeftovers } from './leftovers.ts';
import { describePaths } from './paths.ts';
import { listRecords, type OpenWorktree, readRecord, saveRecord } from './records.ts';
import { settle } from './settle.ts';

export interface Report {
  readonly repository: string;
  readonly text: Text;
}

type Chore = (worktree: OpenWorktree) => Promise<Text | undefined>;

/** The worktrees whose failure has been reported. They are tried again in silence. */
const failed = new Set<string>();

/** Does `chore` for each worktree that nobody is using. */
async function forEachFree(worktrees: readonly OpenWorktree[], chore: Chore): Promise<Report[]> {
  const reports: Report[] = [];
  for (const { path, repository } of worktrees) {
    const claim = tryClaim(path, 'upkeep');
    if (!('release' in claim)) continue;
    try {
      // It may have changed since it was listed.
      const current = readRecord(path);
      const text = current && (await chore(current));
      if (text) reports.push({ repository, text });
    } catch (error) {
      if (!failed.has(path)) reports.push({ repository, text: worktreeNotices.notCleanedUp(path, messageOf(error)) });
      failed.add(path);
    } finally {
      claim.release();
    }
  }
  return reports;
}

const wasCutOff = ({ state, unreadIn }: OpenWorktree): boolean =>
  state === 'working' || (state === 'idle' && unreadIn !== undefined && !isRunning(unreadIn));

/** Whether someone has merged or deleted the work, and so knows of it. */
async function wasDealtWith(worktree: OpenWorktree): Promise<boolean> {
  const { repository, path, branch, base, tip } = worktree;
  if (!existsSync(path) || !existsSync(repository)) return true;
  const main = await safeGit(repository);
  return !(await readTip(main, branch)) || (tip !== base && (await isTaken(main, worktree)));
}

async function recover(known: OpenWorktree): Promise<Text | undefined> {
  if (!wasCutOff(known)) return undefined;
  const worktree = { ...known, unreadIn: undefined };
  if (worktree.state === 'idle' && (await wasDealtWith(worktree))) {
    saveRecord(worktree);
    return undefined;
  }
  const lines = await settle(worktree);
  const wasRemoved = !readRecord(worktree.path);
  if (wasRemoved) return undefined;
  const { label, repository, sessionId } = worktree;
  const receipt = [...lines, ...(sessionId ? [worktreeNotices.session(sessionId)] : [])];
  const bracketed = receipt.map((line) => compose((language) => `[${line[language]}]`));
  return joinTexts([worktreeNotices.cutOff(JSON.stringify(label), repository), ...bracketed], '\n');
}

/** Commits the work of calls whose dsh was stopped, and says once where it is. */
export const recoverWorktrees = (): Promise<Report[]> => forEachFree(listRecords().filter(wasCutOff), recover);

async function removeIfClean(main: Git, known: OpenWorktree): Promise<Text | undefined> {
  const { worktree, git } = await reconnect(main, known);
  if (await hasLaterEdits(git, worktree)) return undefined;
  const leftovers = await findLeftovers(git, worktree);
  const folder = leftovers.length > 0 ? moveLeftovers(worktree, leftovers) : undefined;
  await dispose(main, worktree);
  return folder ? worktreeNotices.merged(known.branch, folder, describePaths(leftovers)) : undefined;
}

function markDiscarded(worktree: OpenWorktree): Text | undefined {
  const { path, branch } = saveRecord({ ...worktree, state: 'discarded' });
  return existsSync(path) ? worktreeNotices.discarded(branch, path) : undefined;
}

async function removeIfMerged(main: Git, known: OpenWorktree): Promise<Text | undefined> {
  if (known.state === 'disposable') {
    await dispose(main, known);
    return undefined;
  }
  if (known.state !== 'idle' || mustStay(known)) return undefined;
  const tip = await readTip(main, known.branch);
  const worktree = { ...known, tip: tip ?? known.tip };
  if (!(await isTaken(main, worktree))) return tip ? undefined : markDiscarded(known);
  if (existsSync(worktree.path)) return removeIfClean(main, worktree);
  await dispose(main, worktree);
  return undefined;
}

/** For each repository, the pairs of HEAD and a branch's tip that were last found to differ. */
const differing = new Map<string, Set<string>>();

/** Those that were squashed or cherry-picked. Each is compared once for each HEAD, since that takes several commands. */
async function findCopied(main: Git, repository: string, unmerged: readonly OpenWorktree[]): Promise<OpenWorktree[]> {
  if (unmerged.length === 0) return [];
  const head = await main(['rev-parse', 'HEAD', '--symbolic-full-name', 'HEAD']);
  const copied: OpenWorktree[] = [];
  const pairs = new Set<string>();
  for (const worktree of unmerged) {
    const pair = `${head} ${worktree.tip}`;
    if (!differing.get(repository)?.has(pair) && (await isTakenAsCopy(main, worktree))) copied.push(worktree);
    else pairs.add(pair);
  }
  differing.set(repository, pairs);
  return copied;
}

/** Removes the worktrees of `repository` that are merged, and their branches. */
export async function removeMerged(repository: string): Promise<Report[]> {
  const own = listRecords().filter((each) => each.repository === repository);
  const resting = own.filter(({ state }) => state === 'idle' || state === 'disposable');
  if (resting.length === 0 || !existsSync(join(repository, '.git'))) return [];
  const main = await safeGit(repository);
  // One question for all of them, since most turns merge nothing. It fails where HEAD has no commit.
  const unmerged = new Set(await listBranches(main, '--no-merged=HEAD').catch(() => []));
  const mayBeDone = ({ state, branch, base, tip, path }: OpenWorktree): boolean => {
    if (state === 'disposable') return true;
    // One without commits is there for its leftovers, at the path that the receipt gave.
    return tip === base ? !existsSync(path) : !unmerged.has(branch);
  };
  const withCommits = resting.filter((each) => !mayBeDone(each) && each.tip !== each.base);
  const done = [...resting.filter(mayBeDone), ...(await findCopied(main, repository, withCommits))];
  return forEachFree(done, (worktree) => removeIfMerged(main, worktree));
}
