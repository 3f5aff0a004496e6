import { claudeBin, claudeBinOf, createWorld, type Files, processesIn, type World } from '@dsh-claude/testkit';
import { onTestFinished, vi } from 'vitest';
import { type ClaudeOptions, createClaude } from '../src/index.ts';
import { MINIMUM_CLI } from '../src/process/refusals.ts';

/** For `describe.each`: a name, and how to get that CLI's `command`. */
export const CLIS = [
  ['pinned', () => claudeBin],
  ['oldest supported', () => claudeBinOf(MINIMUM_CLI)],
] as const;

/** A client whose ambient environment is a scratch world's. Both end with the test. */
export async function setUp(files: Files = {}, options: ClaudeOptions = {}) {
  const world = await createWorld(files);
  for (const name of Object.keys(process.env))
    if (/^(ANTHROPIC|CLAUDE|AWS_|AZURE_|GOOGLE_|IDENTITY_|MSI_)/.test(name)) vi.stubEnv(name, undefined);
  for (const [name, value] of Object.entries(world.env)) vi.stubEnv(name, value);
  const claude = createClaude({ cwd: world.workspace, ...options });
  onTestFinished(async () => {
    await claude.close();
    await world[Symbol.asyncDispose]();
    vi.unstubAllEnvs();
  });
  return { world, claude, api: world.anthropic };
}

export const cliPids = (world: World): number[] =>
  processesIn(world.root).flatMap(({ pid, command }) => (command.includes('--input-format') ? pid : []));

export const allowAll = { onPermission: () => ({ allow: true }) as const };

export const resume = (id: string | undefined) => ({ kind: 'resume', id: id ?? '' }) as const;

export const never = new Promise<never>(() => {});

/** Changes the ambient environment until the test ends. Call it after `setUp`. */
export function exportVariables(variables: Readonly<Record<string, string | undefined>>): void {
  for (const [name, value] of Object.entries(variables)) vi.stubEnv(name, value);
}
