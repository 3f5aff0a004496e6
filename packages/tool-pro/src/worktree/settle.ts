import { existsSync } from 'node:fs';
import { joinTexts, type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { omissionReasons, worktreeNotices } from '@dsh-claude/internal/messages/worktrees';
import { messageOf, orElse } from '@dsh-claude/internal/system';
import { isTaken, readLastMerged, readTip } from './branch.ts';
import { dispose, mustStay, reconnect } from './checkout.ts';
import { commitIndex, stageAll, unstage } from './commit.ts';
import { listChanges } from './diff.ts';
import { type Git, safeGit } from './git.ts';
import { findHazards, type Omission } from './hazards.ts';
import { findLeftovers, leftoversFolder } from './leftovers.ts';
import { describePaths, type GitPath } from './paths.ts';
import { type OpenWorktree, readRecord, saveRecord } from './records.ts';

const MAX_STAT_FILES = 20;

interface Committed {
  readonly worktree: OpenWorktree;
  /** The latest commit that the main checkout has too. */
  readonly since: string;
  readonly omissions: readonly Omission[];
  readonly leftovers: readonly GitPath[];
}

async function commitWork(main: Git, known: OpenWorktree): Promise<Committed> {
  const tip = (await readTip(main, known.branch)) ?? known.tip;
  const { worktree, git } = await reconnect(main, { ...known, tip });
  const since = await readLastMerged(main, worktree);
  const generated = await stageAll(git, worktree);
  const hazards = await findHazards(main, worktree, await listChanges(git, 'diff-index', '--cached', since));
  const withheld = hazards.map(({ path }) => path);
  await unstage(git, since, withheld);
  const committed = saveRecord({ ...worktree, withheld, tip: await commitIndex(git, worktree) });
  const omissions = [...hazards, ...generated.map((path) => ({ path, reason: omissionReasons.generated }))];
  return { worktree: committed, since, omissions, leftovers: await findLeftovers(git, committed) };
}

async function describeBranch(main: Git, { worktree, since }: Committed): Promise<Text> {
  const { path, branch, tip } = worktree;
  if (tip === since) return worktreeNotices.unchanged(path, branch);
  const diffstat = await main(['diff-tree', '-r', `--stat=120,80,${MAX_STAT_FILES}`, since, tip]);
  const changes = diffstat ? verbatim(diffstat) : worktreeNotices.cancelOut;
  return joinTexts([worktreeNotices.toMerge(path, branch), changes], '\n');
}

function describeOmissions({ omissions }: Committed): Text[] {
  const reasons = [...new Set(omissions.map(({ reason }) => reason))];
  return reasons.map((reason) => {
    const paths = omissions.filter((each) => each.reason === reason).map(({ path }) => path);
    return worktreeNotices.omitted(reason, describePaths(paths));
  });
}

function describeLeftovers({ worktree, leftovers }: Committed): Text[] {
  if (leftovers.length === 0) return [];
  const paths = describePaths(leftovers);
  if (worktree.tip === worktree.base) return [worktreeNotices.kept(paths)];
  return [worktreeNotices.keptPastMerge(leftoversFolder(worktree), paths)];
}

async function commitAndDescribe(known: OpenWorktree): Promise<Text[]> {
  const main = await safeGit(known.repository);
  const committed = await commitWork(main, known);
  const { worktree, leftovers } = committed;
  if (leftovers.length > 0 || mustStay(worktree) || !(await isTaken(main, worktree))) {
    const lines = [
      await describeBranch(main, committed),
      ...describeOmissions(committed),
      ...describeLeftovers(committed),
    ];
    // Last, so that after a kill up to here the next start reports the work.
    saveRecord({ ...worktree, state: 'idle' });
    return lines;
  }
  const removal = await dispose(main, worktree).then(
    () => (worktree.tip === committed.since ? worktreeNotices.removedEmpty : worktreeNotices.removedTaken),
    (error: unknown) => worktreeNotices.notRemoved(messageOf(error)),
  );
  return [removal, ...describeOmissions(committed)];
}

/** Commits a call's work, or removes a worktree that has none. Returns the lines for the receipt, also on a failure. */
export async function settle(worktree: OpenWorktree): Promise<Text[]> {
  const { path, branch, unreadIn } = worktree;
  try {
    return await commitAndDescribe(worktree);
  } catch (error) {
    // Where this cannot be written either, the next turn tries the commit again.
    orElse(() => saveRecord({ ...(readRecord(path) ?? worktree), unreadIn, state: 'idle' }), undefined);
    if (!existsSync(path)) return [worktreeNotices.gone(path)];
    return [worktreeNotices.notCommitted(path, branch, messageOf(error))];
  }
}
