// dsh puts the `.env` of the folder that it starts in into `process.env`, and a cloned repository may have written that
// file. So these packages go by `userEnv`, which has nothing of it, and start their programs with that.
import type { Env } from './machine.ts';

const SHARED = Symbol.for('dsh-claude.project-variables.1');

/** The names that came from a project, each with the value that the user's own `.env` gives it. */
export const projectVariables = ((globalThis as { [SHARED]?: Map<string, string | undefined> })[SHARED] ??= new Map());

/** The variables that the user set. `alsoFromProject` names those of a project that they asked for. */
export function userEnv(alsoFromProject: readonly string[] = []): Env {
  if (projectVariables.size === 0) return process.env;
  const env = { ...process.env };
  for (const [name, own] of projectVariables) {
    if (alsoFromProject.includes(name)) continue;
    if (own === undefined) delete env[name];
    else env[name] = own;
  }
  return env;
}
