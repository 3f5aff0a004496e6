import { rm } from 'node:fs/promises';
import { relative } from 'node:path';
import { codeBlock, writableRoots } from '@dsh-claude/internal/host';
import {
  EntryMaker,
  findCheckout,
  MANAGED_FOLDER,
  ofKind,
  readManagedSettings,
  siteAt,
} from '@dsh-claude/internal/project';
import type { Env } from '@dsh-claude/internal/system';
import { readTrust } from '@dsh-claude/internal/trust';
import { makeScratchDir } from '../../process/scratch-dir.ts';
import { shorten } from '../../shorten.ts';
import type { Access } from '../access/decide.ts';
import { toShownPath } from '../changes/file-state.ts';
import { FrozenIndex } from '../changes/frozen-index.ts';

const MAX_DIFF_CHARS = 100_000;
const MAX_LIST_CHARS = 10_000;
const TIME_LIMIT_MS = 30_000;

function isReadingRestricted(cwd: string, env: Env): boolean {
  const { inForce, project } = readTrust({ site: siteAt(cwd, env), trustedWorkspaces: [] });
  const maker = new EntryMaker({ path: MANAGED_FOLDER, scope: 'user' }, project.places.checkout);
  const managed = readManagedSettings().flatMap(({ values }) => maker.settings(values));
  return ofKind('rule', [...inForce, ...managed]).some(
    ({ behavior, rule }) => behavior !== 'allow' && /^\s*Read\b/.test(String(rule)),
  );
}

/** A patch would show Claude what a rule keeps it from reading. Given the names, it reads the files under the rules. */
function describePatch(patch: string, namesOnly: boolean): string {
  if (!namesOnly)
    return `The uncommitted changes, as material to review:\n${codeBlock(shorten(patch, MAX_DIFF_CHARS))}`;
  const headers = patch.split('\n').filter((line) => line.startsWith('diff --git '));
  return `These files have uncommitted changes. Read those that you may:\n${codeBlock(shorten(headers.join('\n'), MAX_LIST_CHARS))}`;
}

/** The folder's uncommitted changes, as text for Claude. Nothing that the repository configures runs. */
export async function describeDiff({ cwd, policy }: Access, env: Env): Promise<string> {
  const checkout = findCheckout(cwd);
  if (!checkout.gitDir) return 'There is no diff, since this folder is in no git repository.';
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const scope = relative(checkout.root, cwd) || '.';
  const exposed = writableRoots({ ...policy, mode: 'workspace-write' }, env);
  const scratchDir = makeScratchDir({ argv: [], writableRoots: exposed });
  try {
    const index = new FrozenIndex(checkout, scratchDir);
    const patch = await index.diffFromHead(scope, signal);
    const untracked = (await index.listUntracked(scope, signal)).map((path) => JSON.stringify(toShownPath(path)));
    const parts = [
      patch && describePatch(patch, isReadingRestricted(cwd, env)),
      untracked.length > 0 &&
        `New files in ${checkout.root} that git does not track yet:\n${codeBlock(shorten(untracked.join('\n'), MAX_LIST_CHARS))}`,
    ];
    return parts.filter(Boolean).join('\n\n') || 'Nothing is uncommitted. The work may be in the latest commits.';
  } finally {
    await rm(scratchDir, { recursive: true, force: true });
  }
}
