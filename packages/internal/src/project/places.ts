import { join, resolve } from 'node:path';
import { ancestry, claudeConfigDir, claudeStatePath, type Disk, type Env, homeOf, realPath } from '../system/index.ts';
import { type Checkout, findCheckout } from './checkout.ts';

/** The user's side of a set-up. */
export interface User {
  readonly home: string;
  /** `~/.claude`, or `CLAUDE_CONFIG_DIR`. */
  readonly userDir: string;
  /** `.claude.json`. */
  readonly statePath: string;
}

/** What says which files make up a project. */
export interface Site extends User {
  /** A real path. */
  readonly cwd: string;
  /** The name of a project's Claude folder. */
  readonly claudeDir: string;
  /** The name of its folder of dsh-only adaptations. */
  readonly adaptDir: string;
}

export interface Places extends Site {
  readonly checkout: Checkout;
  /** Where skills, commands and agents are sought: from `cwd` up to the git root, or to just below home. */
  readonly projectFolders: readonly string[];
  /** Where instructions and `.mcp.json` are sought: from `cwd` to the top. */
  readonly ancestors: readonly string[];
}

export const USUAL_FOLDERS = { claudeDir: '.claude', adaptDir: '.dsn' };

/** Where the CLI looks for a folder's instructions. */
export const INSTRUCTION_FILES = ['CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md', 'AGENTS.md'];

export function siteAt(cwd: string, env: Env, { claudeDir, adaptDir } = USUAL_FOLDERS): Site {
  const user = { home: homeOf(env), userDir: resolve(claudeConfigDir(env)), statePath: resolve(claudeStatePath(env)) };
  return { ...user, cwd: realPath(cwd), claudeDir, adaptDir };
}

export function findPlaces(disk: Disk, site: Site): Places {
  const ancestors = ancestry(site.cwd);
  const checkout = findCheckout(site.cwd, disk);
  const home = realPath(site.home);
  const isPastRoot = (index: number) => checkout.gitDir !== undefined && ancestors[index - 1] === checkout.root;
  const end = ancestors.findIndex((folder, index) => folder === home || isPastRoot(index));
  return { ...site, checkout, ancestors, projectFolders: end < 0 ? ancestors : ancestors.slice(0, end) };
}

/** A project folder's Claude folder, unless that is the user's own, as it is in a session started at home. */
export function findClaudeDir(disk: Disk, folder: string, { claudeDir, userDir }: Site): string | undefined {
  const dir = join(folder, claudeDir);
  return disk.kindOf(dir) === 'folder' && realPath(dir) !== realPath(userDir) ? dir : undefined;
}
