import { lstatSync, readlinkSync, realpathSync, type Stats, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, isAbsolute, join, resolve, sep } from 'node:path';
import { orElse } from './errors.ts';
import type { Env } from './machine.ts';
import { comparablePath } from './windows-paths.ts';

/** Where a write to the absolute `path` would land: links are followed, also one whose target does not exist yet. */
export function realTarget(path: string): string {
  // Asked first, because many paths lead nowhere and an error is slow to make.
  if (statSync(path, { throwIfNoEntry: false }) || dirname(path) === path) return realpathSync.native(path);
  const folder = realTarget(dirname(path));
  const entry = join(folder, basename(path));
  if (!lstatSync(entry, { throwIfNoEntry: false })?.isSymbolicLink()) return entry;
  const link = readlinkSync(entry);
  // Not `join`, which would cancel a `..` against a link before the link is followed.
  return realTarget(isAbsolute(link) ? link : folder + sep + link);
}

/** As `realTarget`, but a path that cannot be followed, such as a loop of links, stands for itself. */
export const realPath = (path: string): string => orElse(() => realTarget(resolve(path)), resolve(path));

/** `undefined` for a path that is missing or cannot be looked at. */
export function statOf(path: string, stat = statSync): Stats | undefined {
  try {
    return stat(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

/** Both paths are absolute and normalized. */
export function isInside(folder: string, path: string, platform = process.platform): boolean {
  const [outer, inner] = [comparablePath(folder, platform), comparablePath(path, platform)];
  return inner === outer || inner.startsWith(outer.endsWith('/') ? outer : `${outer}/`);
}

/** A path as written and where its links lead. */
export const spellingsOf = (path: string): string[] => [...new Set([path, realPath(path)])];

export const isWithin = (folders: readonly string[], path: string): boolean =>
  folders.some((folder) => isInside(folder, path));

/** `folder` and every folder above it, nearest first. */
export function ancestry(folder: string): string[] {
  const parent = dirname(folder);
  return parent === folder ? [folder] : [folder, ...ancestry(parent)];
}

export const expandHome = (path: string, home = homedir()): string => path.replace(/^~(?=$|[\\/])/, () => home);

/** On Windows, Claude Code goes by the profile folder, whatever Git Bash or the user has put in `HOME`. */
export const homeOf = (env: Env, platform = process.platform): string =>
  env[platform === 'win32' ? 'USERPROFILE' : 'HOME'] ?? homedir();

export const claudeConfigDir = (env: Env): string => env['CLAUDE_CONFIG_DIR'] || join(homeOf(env), '.claude');
