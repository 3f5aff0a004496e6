import { join } from 'node:path';
import type { Env } from './machine.ts';
import { claudeConfigDir, homeOf, isInside, realPath } from './paths.ts';
import { dshHomePath } from './state-dir.ts';

/** `.claude.json`, where Claude Code keeps the user's MCP servers and answers. */
export const claudeStatePath = (env: Env): string => join(env['CLAUDE_CONFIG_DIR'] || homeOf(env), '.claude.json');

/** The real paths of what configures later runs. */
export const configurationPaths = (env: Env): string[] =>
  [claudeConfigDir(env), claudeStatePath(env), dshHomePath()].map(realPath);

/** What of that would be writable along with `roots`. A folder inside `$DSH_HOME`, such as a worktree, is none of it. */
export function configurationIn(roots: readonly string[], env: Env): string[] {
  const held = configurationPaths(env).filter((path) => roots.some((root) => isInside(root, path)));
  const claudeFolder = realPath(claudeConfigDir(env));
  return [...new Set([...held, ...roots.filter((root) => isInside(claudeFolder, root))])];
}
