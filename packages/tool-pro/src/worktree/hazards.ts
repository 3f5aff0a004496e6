import type { Worktree } from '@dsh-claude/core/dsh/workspace';
import { type Git, STATUS } from './git.ts';
import { foldersAbove, type GitPath, lookAt, readLink, staysInTree, stepsTo } from './paths.ts';

export interface Change {
  readonly path: GitPath;
  readonly oldMode: string;
  readonly newMode: string;
}

/** A change that is kept out of the commit. */
export interface Omission {
  readonly path: GitPath;
  readonly reason: string;
}

export const MODES = { absent: '000000', link: '120000', submodule: '160000' };

/** Runs one of git's diff commands. `--ignore-submodules` keeps it from running git in them, under their config. */
export async function listChanges(git: Git, command: string, ...args: string[]): Promise<Change[]> {
  const fields = await git.list([command, '--raw', '-z', '--no-renames', '--ignore-submodules=dirty', ...args]);
  return fields.flatMap((field, index) => {
    if (index % 2 === 1) return [];
    const [oldMode = '', newMode = ''] = field.slice(1).split(' ');
    return { path: fields[index + 1] ?? '', oldMode, newMode };
  });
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
  if (paths.length === 0) return [];
  const ignored = new Set((await listIgnored(main)).map(comparable));
  const holdsIgnored = foldersAbove(ignored);
  return paths.filter((path) => {
    const obstacle = comparable(findObstacle(repository, path) ?? '');
    return holdsIgnored.has(obstacle) || stepsTo(obstacle).some((step) => ignored.has(step));
  });
}

function faultIn(root: string, { path, oldMode, newMode }: Change): string | undefined {
  if (newMode === MODES.submodule) return 'it is a repository of its own';
  if (oldMode === MODES.submodule) return 'it would replace a submodule';
  // Where git has no links, it checks one out as a plain file.
  const isLink = newMode === MODES.link && lookAt(root, path)?.isSymbolicLink();
  if (isLink && !staysInTree(path, readLink(root, path))) return 'it is a link that can lead out of the repository';
  return undefined;
}

/** The changes whose merge would destroy something in the main checkout, or bring something that cannot work there. */
export async function findHazards(main: Git, worktree: Worktree, changes: readonly Change[]): Promise<Omission[]> {
  const written = changes.filter(({ newMode }) => newMode !== MODES.absent);
  const paths = written.map(({ path }) => path);
  const replacements = new Set(await findReplacements(main, worktree.repository, paths));
  return written.flatMap((change) => {
    const { path } = change;
    const reason = replacements.has(path)
      ? 'a merge would overwrite ignored files of the workspace'
      : faultIn(worktree.path, change);
    return reason ? { path, reason } : [];
  });
}
