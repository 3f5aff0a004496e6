import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ancestry, isInside, orElse, statOf } from '@dsh-claude/internal/system';
import { describePaths } from './paths.ts';
import type { OpenWorktree } from './records.ts';

const BRIEFING =
  'You work in a git worktree whose repository is read-only for you, so `git add` and `git commit` fail. ' +
  'Leave your changes in the files: they are committed for you.';

const FILES_BY_SOURCE = { project: ['CLAUDE.md', '.claude/CLAUDE.md'], local: ['CLAUDE.local.md'] };

/** Claude Code loads the instructions of all folders above its own, and the worktree lies below other ones. */
function readOuterInstructions({ repository, path }: OpenWorktree, sources: readonly string[]): string[] {
  const names = Object.entries(FILES_BY_SOURCE).flatMap(([source, files]) => (sources.includes(source) ? files : []));
  const folders = ancestry(dirname(repository)).filter((folder) => !isInside(folder, path));
  const files = folders.toReversed().flatMap((folder) => names.map((name) => join(folder, name)));
  return files
    .filter((file) => statOf(file)?.isFile())
    .flatMap((file) => orElse(() => [`Instructions from ${file}:\n\n${readFileSync(file, 'utf8')}`], []));
}

/** What is added to Claude's system prompt. `sources` is the config's `settingSources`. */
export function composeBriefing(worktree: OpenWorktree, sources: readonly string[]): string {
  const { linked } = worktree;
  const aboutLinks =
    `These folders were linked from the main checkout, whose files you cannot write to: ${describePaths(linked).en}. ` +
    'If a command must write there, first delete the folder with `rm -r` and no slash after its name, which removes only the links.';
  const parts = [BRIEFING, linked.length > 0 && aboutLinks, ...readOuterInstructions(worktree, sources)];
  return parts.filter(Boolean).join('\n\n');
}
