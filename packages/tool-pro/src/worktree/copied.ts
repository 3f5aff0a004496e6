// A squash merge or a cherry-pick takes a branch's changes and not its commits. So the contents are compared, exactly:
// `git cherry` overlooks white space, and `git merge-tree` runs merge drivers, which may drop a change.
import { isUtf8 } from 'node:buffer';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { storePath } from '@dsh-claude/internal/system';
import { type Change, listChanges } from './diff.ts';
import type { Git } from './git.ts';

const MAX_COMMITS = 20;
const MAX_PATHS_IN_A_COMMAND = 50;

/** The latest commits of HEAD that may have brought the changes. Later ones may have changed the same lines again. */
async function listCandidates(git: Git, tip: string, changes: readonly Change[]): Promise<string[]> {
  const names = changes.slice(0, MAX_PATHS_IN_A_COMMAND).map(({ path }) => Buffer.from(path, 'latin1'));
  const paths = names.every((name) => isUtf8(name)) ? names.map((name) => `:(literal)${name.toString()}`) : [];
  const commits = await git(['rev-list', `--max-count=${MAX_COMMITS}`, `${tip}..HEAD`, '--', ...paths]);
  if (!commits) return [];
  return [...commits.split('\n'), ...(changes.length > names.length ? ['HEAD'] : [])];
}

/** Whether a merge of `change` into the blob `ours` is clean and leaves that as it is. */
async function addsNothing(git: Git, { oldBlob, newBlob }: Change, ours: string): Promise<boolean> {
  mkdirSync(storePath('run'), { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(storePath('run', 'merge-'));
  try {
    const blobs = [ours, oldBlob, newBlob];
    for (const blob of blobs) writeFileSync(join(folder, blob), await git.bytes(['cat-file', 'blob', blob]));
    const merged = await git.bytes(['merge-file', '--stdout', ...blobs.map((blob) => join(folder, blob))]);
    return merged.equals(readFileSync(join(folder, ours)));
  } catch {
    // A conflict, a binary file, or one that a side lacks.
    return false;
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function hasAll(git: Git, commit: string, tip: string, changes: readonly Change[]): Promise<boolean> {
  const differences = new Map(
    (await listChanges(git, 'diff-tree', '-r', tip, commit)).map((each) => [each.path, each]),
  );
  for (const change of changes) {
    const other = differences.get(change.path);
    if (!other) continue;
    if (other.newMode !== change.newMode || !(await addsNothing(git, change, other.newBlob))) return false;
  }
  return true;
}

/** Whether a commit of HEAD has all that changed from `since` to `tip`. */
export async function isCopied(git: Git, since: string, tip: string): Promise<boolean> {
  const changes = await listChanges(git, 'diff-tree', '-r', since, tip);
  if (changes.length === 0) return false;
  for (const commit of await listCandidates(git, tip, changes)) {
    if (await hasAll(git, commit, tip, changes)) return true;
  }
  return false;
}
