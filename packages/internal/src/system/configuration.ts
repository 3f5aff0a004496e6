import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { cacheByKey } from './cached.ts';
import type { Disk } from './disk.ts';
import type { Env } from './machine.ts';
import { claudeConfigDir, homeOf, isWithin, realPath, statOf } from './paths.ts';
import { dshHomePath, storePath } from './state-dir.ts';

/** `.claude.json`, where Claude Code keeps the user's MCP servers and answers. */
export const claudeStatePath = (env: Env): string => join(env['CLAUDE_CONFIG_DIR'] || homeOf(env), '.claude.json');

/** The real paths of what configures later runs. */
export const configurationPaths = (env: Env): string[] =>
  [claudeConfigDir(env), claudeStatePath(env), dshHomePath()].map(realPath);

/** Where the links in `folder` lead, of those whose name matches. */
export const readLinkTargets = (disk: Disk, folder: string, names = /./): string[] =>
  disk
    .list(folder)
    .filter((entry) => entry.isSymbolicLink() && names.test(entry.name))
    .map(({ name }) => realPath(join(folder, name)));

const DSH_SETTINGS = /^(?:\.env|profiles|.*\.(?:ya?ml|json))$/;

const dshLinks = cacheByKey<string[]>();

/** dsh's settings that a dotfiles manager keeps elsewhere, one by one or as a whole. */
export function readDshLinks(): string[] {
  const dshHome = dshHomePath();
  return dshLinks(dshHome, (disk) => {
    const profiles = join(dshHome, 'profiles');
    const folders = [dshHome, ...disk.list(profiles).map(({ name }) => join(profiles, name))];
    const whole = statOf(dshHome, lstatSync)?.isSymbolicLink() ? [realPath(dshHome)] : [];
    return [...whole, ...folders.flatMap((folder) => readLinkTargets(disk, folder, DSH_SETTINGS))];
  });
}

/** What of all that would be writable along with `roots`. Most folders in `$DSH_HOME`, such as a worktree, are none of it. */
export function configurationIn(roots: readonly string[], linked: readonly string[], env: Env): string[] {
  const wholes = [claudeConfigDir(env), dshHomePath('profiles'), storePath('approvals')].map(realPath);
  const paths = new Set([...configurationPaths(env), ...wholes, ...linked]);
  const held = [...paths].filter((path) => isWithin(roots, path));
  return [...new Set([...held, ...roots.filter((root) => isWithin(wholes, root))])];
}
