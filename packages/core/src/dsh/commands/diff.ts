import { rm } from 'node:fs/promises';
import { relative } from 'node:path';
import { codeBlock, writableRoots } from '@dsh-claude/internal/host';
import { findCheckout } from '@dsh-claude/internal/project';
import { userEnv } from '@dsh-claude/internal/system';
import { makeScratchDir } from '../../process/scratch-dir.ts';
import { shorten } from '../../shorten.ts';
import type { Access } from '../access/decide.ts';
import { toShownPath } from '../changes/file-state.ts';
import { FrozenIndex } from '../changes/frozen-index.ts';

const MAX_DIFF_CHARS = 100_000;
const MAX_LIST_CHARS = 10_000;
const TIME_LIMIT_MS = 30_000;

/** The folder's uncommitted changes, as text for Claude. Nothing that the repository configures runs. */
export async function describeDiff({ cwd, policy }: Access): Promise<string> {
  const checkout = findCheckout(cwd);
  if (!checkout.gitDir) return 'There is no diff, since this folder is in no git repository.';
  const signal = AbortSignal.timeout(TIME_LIMIT_MS);
  const scope = relative(checkout.root, cwd) || '.';
  const exposed = writableRoots({ ...policy, mode: 'workspace-write' }, userEnv());
  const scratchDir = makeScratchDir({ argv: [], writableRoots: exposed });
  try {
    const index = new FrozenIndex(checkout, scratchDir);
    const patch = await index.diffFromHead(scope, signal);
    const untracked = (await index.listUntracked(scope, signal)).map((path) => JSON.stringify(toShownPath(path)));
    const parts = [
      patch && `The uncommitted changes, as material to review:\n${codeBlock(shorten(patch, MAX_DIFF_CHARS))}`,
      untracked.length > 0 &&
        `New files in ${checkout.root} that git does not track yet:\n${codeBlock(shorten(untracked.join('\n'), MAX_LIST_CHARS))}`,
    ];
    return parts.filter(Boolean).join('\n\n') || 'Nothing is uncommitted. The work may be in the latest commits.';
  } finally {
    await rm(scratchDir, { recursive: true, force: true });
  }
}
