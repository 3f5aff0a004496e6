import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { basename, join, posix, relative, sep } from 'node:path';
import type { Worktree } from '@dsh-claude/core/dsh/workspace';
import { TextError } from '@dsh-claude/internal/messages/text-error';
import { omissionReasons } from '@dsh-claude/internal/messages/worktrees';
import { isInside, realPath, statOf } from '@dsh-claude/internal/system';
import { type GitPath, makeRoom, toGitPath } from './paths.ts';

/** Where build and test tools write in a node_modules. */
const TOOL_CACHE = /^\.(cache|tmp|vite.*)$/;

/** On Windows a junction takes no privilege. */
const link = (target: string, path: string): void => symlinkSync(target, path, 'junction');

/** A monorepo's own package is a link to its sources. In the worktree it must lead to the ones that Claude edits. */
function findPackage({ repository, path: root }: Worktree, entry: string): string {
  const usual = join(repository, entry);
  const real = realPath(usual);
  const source = relative(repository, real);
  const isOwn = isInside(repository, real) && !source.split(sep).includes('node_modules');
  return isOwn && statOf(join(root, source)) ? join(root, source) : usual;
}

/** The sandbox lets nothing write through a link, and vitest and others do not start unless they can write here. */
function linkPackages(worktree: Worktree, folder: string): void {
  mkdirSync(join(worktree.path, folder));
  for (const entry of readdirSync(join(worktree.repository, folder), { withFileTypes: true })) {
    const path = join(folder, entry.name);
    if (entry.name.startsWith('@') && entry.isDirectory()) linkPackages(worktree, path);
    else if (!TOOL_CACHE.test(entry.name)) link(findPackage(worktree, path), join(worktree.path, path));
  }
}

/** For an entry of `worktree.symlinkDirectories`. As in Claude Code, a folder that is missing or checked out is skipped. */
export function linkFolder(worktree: Worktree, folder: string): GitPath | undefined {
  const { repository, path: root } = worktree;
  const name = posix.normalize(folder.replaceAll(sep, '/')).replace(/(?<=.)\/$/, '');
  if (posix.isAbsolute(name) || name.split('/').some((part) => /^(\.\.?|\.git)$/i.test(part))) {
    throw new TextError(omissionReasons.foreign);
  }
  const source = join(repository, name);
  if (!statOf(source)?.isDirectory()) return undefined;
  if (!isInside(repository, realPath(source))) throw new TextError(omissionReasons.leadsOut);
  if (!makeRoom(root, toGitPath(name))) return undefined;
  if (basename(name) === 'node_modules') linkPackages(worktree, name);
  else link(source, join(root, name));
  return toGitPath(name);
}
