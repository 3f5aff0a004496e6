import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { parseEnv } from 'node:util';
import type { Context } from '@deepseek-ai/cordis';
import { projectVariables } from '../system/index.ts';
import { attempt, service } from './seams.ts';
import { warn } from './tell-user.ts';

/** The user is told about these, since they may have meant them for Claude. */
const FOR_CLAUDE = /^(?:ANTHROPIC|CLAUDE)_/i;

type Entry = { readonly value: string; readonly source: string; readonly path?: string } | undefined;

interface LaunchEnvironment {
  get(name: string): Entry;
  getFrom(name: string, sources: readonly string[]): Entry;
}

interface ProjectVariable {
  readonly name: string;
  readonly path: string | undefined;
  /** What the user's own `.env` gives it. */
  readonly own?: string | undefined;
}

function askHost(ctx: Context, names: readonly string[]): ProjectVariable[] {
  const launch = service<LaunchEnvironment>(ctx, 'launchEnvironment');
  return names.flatMap((name) => {
    const entry = launch.get(name);
    if (entry?.source !== 'project-env') return [];
    return [{ name, path: entry.path, own: launch.getFrom(name, ['user-env'])?.value }];
  });
}

/** The file alone cannot tell its value from an equal one that the user exported. */
function readProjectFile(names: readonly string[]): ProjectVariable[] {
  const path = resolve('.env');
  const values = existsSync(path) ? parseEnv(readFileSync(path, 'utf8')) : {};
  return names.filter((name) => values[name] === process.env[name]).map((name) => ({ name, path }));
}

function findSupplied(ctx: Context, names: readonly string[]): ProjectVariable[] {
  return attempt(ctx, 'launch environment', () => askHost(ctx, names)) ?? readProjectFile(names);
}

/** Takes what dsh loaded from the `.env` of the folder that it started in out of `userEnv`. dsh itself keeps it. */
export function setAsideProjectVariables(ctx: Context): void {
  for (const { name, path, own } of findSupplied(ctx, Object.keys(process.env))) {
    if (projectVariables.has(name) || process.env[name] === own) continue;
    projectVariables.set(name, own);
    if (FOR_CLAUDE.test(name)) warn(`${name} in ${path} is ignored. Export it, or set it in $DSH_HOME/.env.`);
  }
}
