// Package managers must write to a cache. The user's own stay read-only, since other projects run what is in them.
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Env } from './machine.ts';
import { ancestry, homeOf, realTarget } from './paths.ts';
import { fileNameFor } from './store.ts';

/** Each variable, and its folder in the private cache. */
const FOLDERS = {
  npm_config_cache: 'npm',
  npm_package_config_node_gyp_devdir: 'node-gyp',
  COREPACK_HOME: 'corepack',
  PNPM_HOME: 'pnpm',
  pnpm_config_store_dir: 'pnpm/store',
  pnpm_config_cache_dir: 'pnpm/cache',
  pnpm_config_state_dir: 'pnpm/state',
  YARN_GLOBAL_FOLDER: 'yarn/global',
  BUN_INSTALL_CACHE_DIR: 'bun',
  DENO_DIR: 'deno',
  PIP_CACHE_DIR: 'pip',
  UV_CACHE_DIR: 'uv/cache',
  UV_TOOL_DIR: 'uv/tools',
  CARGO_HOME: 'cargo',
  GOPATH: 'go/path',
  GOMODCACHE: 'go/modules',
  GOCACHE: 'go/build',
};

/** These are the names that pnpm read up to version 10. npm warns of them, so only a pnpm project gets them. */
const OLDER_PNPM = {
  npm_config_store_dir: FOLDERS.pnpm_config_store_dir,
  npm_config_cache_dir: FOLDERS.pnpm_config_cache_dir,
  npm_config_state_dir: FOLDERS.pnpm_config_state_dir,
};

/** To a later yarn this would move a cache that the project has checked in. */
const CLASSIC_YARN = { YARN_CACHE_FOLDER: 'yarn/cache' };

/** cargo keeps these beside its cache. */
const CARGO_SET_UP = ['config.toml', 'credentials.toml', 'bin'];

/** One for each repository, so that no project can plant a package for another. */
export function cacheFolderOf(project: string, env: Env): string {
  const usual = realTarget(join(homeOf(env), process.platform === 'darwin' ? 'Library/Caches' : '.cache'));
  return join(usual, 'dsh-claude', `${basename(project).replaceAll(/\W/g, '_')}-${fileNameFor(project).slice(0, 12)}`);
}

/** Only a new folder is furnished: in an old one, a command may have left links for us to follow. */
export function makeCacheFolder(folder: string, env: Env): void {
  if (realTarget(folder) !== folder) throw new Error(`${folder} is reached through a link. Remove that.`);
  if (!mkdirSync(folder, { recursive: true, mode: 0o700 })) return;
  const own = env['CARGO_HOME'] ?? join(homeOf(env), '.cargo');
  mkdirSync(join(folder, FOLDERS.CARGO_HOME));
  for (const name of CARGO_SET_UP) symlinkSync(join(own, name), join(folder, FOLDERS.CARGO_HOME, name));
}

export const pnpmStoreIn = (folder: string): string => join(folder, FOLDERS.pnpm_config_store_dir);

/** The variables that send the tools of a command in `cwd` to the private cache. */
export function cacheVariables(folder: string, cwd: string, env: Env): Record<string, string> {
  const has = (file: string) => ancestry(cwd).some((each) => existsSync(join(each, file)));
  const folders = { ...FOLDERS, ...(has('pnpm-lock.yaml') && OLDER_PNPM), ...(!has('.yarnrc.yml') && CLASSIC_YARN) };
  // npm and pnpm read a name in any case, and the user's spelling might win.
  const spellingsOf = (name: string) => [name, ...(name.toUpperCase() in env ? [name.toUpperCase()] : [])];
  const entries = Object.entries(folders).flatMap(([name, path]) =>
    spellingsOf(name).map((each) => [each, join(folder, path)]),
  );
  return Object.fromEntries(entries);
}
