import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ancestry, isInside, orElse, statOf } from '@dsh-claude/internal/system';
import { describePaths, lookAt } from './paths.ts';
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
  const links = worktree.provided.filter((path) => orElse(() => lookAt(worktree.path, path)?.isSymbolicLink(), false));
  const aboutLinks =
    `These are links to the main checkout, which you cannot write to: ${describePaths(links)}. ` +
    'If a command must write there, delete the link, and install or copy what you need in its place.';
  return [BRIEFING, ...(links.length > 0 ? [aboutLinks] : []), ...readOuterInstructions(worktree, sources)].join(
    '\n\n',
  );
}
