import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Worktree } from '@dsh-claude/core/dsh/workspace';
import type { Text } from '@dsh-claude/internal/messages/text';
import { omissionReasons } from '@dsh-claude/internal/messages/worktrees';
import { readLastMerged, readTip } from './branch.ts';
import { type Change, listChanges, MODES } from './diff.ts';
import { type Git, safeGit, STATUS } from './git.ts';
import { describePaths, foldersAbove, type GitPath, lookAt, readLink, staysInTree, stepsTo } from './paths.ts';

/** A change that is kept out of the commit. */
export interface Omission {
  readonly path: GitPath;
  readonly reason: Text;
}

/** The files and folders of a checkout that match an ignore rule. `ls-files --directory` misses some in git 2.31. */
export async function listIgnored(git: Git): Promise<GitPath[]> {
  const entries = await git.list([...STATUS, '--ignored=matching', '-unormal', '--ignore-submodules=all']);
  return entries.filter((entry) => entry.startsWith('!!')).map((entry) => entry.slice(3).replace(/\/$/, ''));
}

/** What a merge would have to delete or overwrite to put a file at `path`. */
function findObstacle(repository: string, path: GitPath): GitPath | undefined {
  for (const step of stepsTo(path)) {
    const stats = lookAt(repository, step);
    if (!stats) return undefined;
    if (step === path || !stats.isDirectory()) return step;
  }
  return undefined;
}

/** The file systems of macOS and Windows find a file under other spellings too. */
const comparable = (path: GitPath): string =>
  process.platform === 'linux' ? path : Buffer.from(path, 'latin1').toString().normalize().toLowerCase();

/** `git merge` stops at an untracked file in its way, but deletes an ignored one without a word. */
async function findReplacements(main: Git, repository: string, paths: readonly GitPath[]): Promise<GitPath[]> {
  if (!paths.some((path) => findObstacle(repository, path))) return [];
  const ignored = new Set((await listIgnored(main)).map(comparable));
  const holdsIgnored = foldersAbove(ignored);
  return paths.filter((path) => {
    const obstacle = comparable(findObstacle(repository, path) ?? '');
    return holdsIgnored.has(obstacle) || stepsTo(obstacle).some((step) => ignored.has(step));
  });
}

/** The free paths at which the main checkout would ignore a file or a folder. The user may make one before the merge. */
async function findReserved(main: Git, repository: string, paths: readonly GitPath[]): Promise<GitPath[]> {
  const free = paths.filter((path) => !findObstacle(repository, path));
  if (free.length === 0) return [];
  // `./` keeps a leading colon from being read as magic.
  const questions = free.flatMap((path) => [`./${path}`, `./${path}/`]);
  const fields = await main.list(['check-ignore', '--no-index', '-v', '--non-matching', '-z', '--stdin'], questions);
  // An answer has four fields, of which the third is the rule.
  const rules = fields.filter((_, index) => index % 4 === 2).map((rule) => (rule.startsWith('!') ? '' : rule));
  // A rule such as `logs/*` also answers for `logs/`, though it does not ignore that folder.
  return free.filter((_, index) => rules[2 * index] || rules[2 * index + 1]?.endsWith('/'));
}

function faultIn(root: string, { path, oldMode, newMode }: Change): Text | undefined {
  if (newMode === MODES.submodule) return omissionReasons.repository;
  if (oldMode === MODES.submodule) return omissionReasons.submodule;
  // Where git has no links, it checks one out as a plain file.
  const isLink = newMode === MODES.link && lookAt(root, path)?.isSymbolicLink();
  if (isLink && !staysInTree(path, readLink(root, path))) return omissionReasons.link;
  return undefined;
}

/** The changes whose merge would destroy something in the main checkout, or bring something that cannot work there. */
export async function findHazards(main: Git, worktree: Worktree, changes: readonly Change[]): Promise<Omission[]> {
  const written = changes.filter(({ newMode }) => newMode !== MODES.absent);
  const paths = written.map(({ path }) => path);
  const replacements = new Set(await findReplacements(main, worktree.repository, paths));
  const reserved = new Set(await findReserved(main, worktree.repository, paths));
  return written.flatMap((change) => {
    const { path } = change;
    if (replacements.has(path)) return { path, reason: omissionReasons.overwrites };
    if (reserved.has(path)) return { path, reason: omissionReasons.ignored };
    const reason = faultIn(worktree.path, change);
    return reason ? { path, reason } : [];
  });
}

/** Why the worktree's branch must not be merged as the main checkout is now, if so. */
export async function objectToMerge({ repository, branch, base }: Worktree): Promise<string | undefined> {
  if (!existsSync(join(repository, '.git'))) return undefined;
  const main = await safeGit(repository);
  const tip = await readTip(main, branch);
  if (!tip) return undefined;
  const changes = await listChanges(main, 'diff-tree', '-r', await readLastMerged(main, { base, tip }), tip);
  const written = changes.filter(({ newMode }) => newMode !== MODES.absent).map(({ path }) => path);
  const paths = await findReplacements(main, repository, written);
  if (paths.length === 0) return undefined;
  return (
    `${branch} would overwrite ignored files in ${repository}, which git cannot bring back. ` +
    `First move away what is in the way of: ${describePaths(paths).en}`
  );
}
