import { listChanges, MODES } from './diff.ts';
import { isGenerated } from './generated.ts';
import { type Git, STATUS } from './git.ts';
import { foldersAbove, type GitPath, lookAt, stepsTo } from './paths.ts';
import type { OpenWorktree } from './records.ts';

const FALLBACK_IDENTITY = ['-c', 'user.name=Claude Code', '-c', 'user.email=noreply@anthropic.com'];

async function updateIndex(git: Git, flags: readonly string[], paths: readonly GitPath[]): Promise<void> {
  if (paths.length > 0) await git.list(['update-index', ...flags, '-z', '--stdin'], paths);
}

/** Has git look at every tracked file that is there, also one that a sparse checkout left out. Returns all tracked paths. */
async function watchAllFiles(git: Git, root: string): Promise<GitPath[]> {
  const entries = await git.list(['ls-files', '-z', '-v']);
  const tagged = (tag: RegExp) => entries.filter((entry) => tag.test(entry)).map((entry) => entry.slice(2));
  const written = tagged(/^s/i).filter((path) => lookAt(root, path));
  await updateIndex(git, ['--no-skip-worktree'], written);
  await updateIndex(git, ['--no-assume-unchanged'], tagged(/^[a-z]/));
  return tagged(/^/);
}

/** Of the new files that are neither ignored nor provided by us: Claude's own, and the folders that a tool has filled. */
async function listNewFiles(
  git: Git,
  worktree: OpenWorktree,
  tracked: readonly GitPath[],
): Promise<{ added: GitPath[]; generated: GitPath[] }> {
  const trackedFolders = foldersAbove(tracked);
  const provided = new Set(worktree.provided);
  const added: GitPath[] = [];
  const generated = new Set<GitPath>();
  for (const file of await git.list(['ls-files', '-z', '--others', '--exclude-standard'])) {
    const steps = stepsTo(file).filter((step) => !trackedFolders.has(step));
    // A nested repository is listed as a folder.
    if (file.endsWith('/') || steps.some((step) => provided.has(step) || generated.has(step))) continue;
    const made = steps.find((step) => isGenerated(worktree.path, step, trackedFolders));
    if (made) generated.add(made);
    else added.push(file);
  }
  return { added, generated: [...generated] };
}

/** Not `git add`, which runs git inside nested repositories, under their config. Returns what a tool made, unstaged. */
export async function stageAll(git: Git, worktree: OpenWorktree): Promise<GitPath[]> {
  const tracked = await watchAllFiles(git, worktree.path);
  const changes = await listChanges(git, 'diff-files');
  const deleted = changes.filter(({ newMode }) => newMode === MODES.absent).map(({ path }) => path);
  const edited = changes.filter(({ newMode }) => newMode !== MODES.absent).map(({ path }) => path);
  await updateIndex(git, ['--force-remove'], deleted);
  const { added, generated } = await listNewFiles(git, worktree, tracked);
  await updateIndex(git, ['--add', '--remove', '--replace'], [...edited, ...added]);
  return generated;
}

/** Whether git finds a change that was made after the last commit, and not just kept out of it. Stages nothing. */
export async function hasLaterEdits(git: Git, worktree: OpenWorktree): Promise<boolean> {
  const { added } = await listNewFiles(git, worktree, await watchAllFiles(git, worktree.path));
  const status = await git.list([...STATUS, '-uno', '--ignore-submodules=dirty']);
  const withheld = new Set(worktree.withheld);
  const changed = [...added, ...status.map((entry) => entry.slice(3))];
  return changed.some((path) => !stepsTo(path).some((step) => withheld.has(step)));
}

/** Has the index say at `paths` what `commit` says. The files stay as they are. */
export async function unstage(git: Git, commit: string, paths: readonly GitPath[]): Promise<void> {
  if (paths.length === 0) return;
  const literally = paths.map((path) => `:(literal)${path}`);
  await git.list(['reset', '--quiet', commit, '--pathspec-from-file=-', '--pathspec-file-nul'], literally);
}

/** Commits the index to the worktree's branch unless that has the same already, and returns the branch's tip. */
export async function commitIndex(git: Git, { branch, tip, label }: OpenWorktree): Promise<string> {
  const [tree, lastTree, identity] = await Promise.all([
    git(['write-tree']),
    git(['rev-parse', `${tip}^{tree}`]),
    git(['var', 'GIT_COMMITTER_IDENT']).then(
      () => [],
      () => FALLBACK_IDENTITY,
    ),
  ]);
  if (tree === lastTree) return tip;
  const commit = await git([...identity, 'commit-tree', '--no-gpg-sign', '-p', tip, tree], label.replaceAll('\0', ''));
  await git(['update-ref', `refs/heads/${branch}`, commit, tip]);
  return commit;
}
