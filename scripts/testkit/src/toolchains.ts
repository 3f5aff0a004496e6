import { realpathSync, rmSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import which from 'which';
import { repoRoot } from './programs.ts';
import type { World } from './world.ts';

/** A program on PATH, or among those that `.ci/run` installs. */
export function findTool(name: string): string | undefined {
  const path = [process.env['PATH'], join(repoRoot, '.cache/toolchains/bin')].join(delimiter);
  return which.sync(name, { path, nothrow: true }) ?? undefined;
}

/** For `test.skipIf`. On CI a missing program fails the test instead. */
export const lacksTools = (...names: string[]): boolean => !process.env['CI'] && !names.every(findTool);

/** Puts a program first on the world's PATH, and gives its path there. */
export function provideTool(world: World, name: string, program = findTool(name)): string {
  if (!program) throw new Error(`This test needs ${name}. Install it, or run .ci/run.`);
  const link = world.path(`bin/${name}`);
  rmSync(link, { force: true });
  symlinkSync(realpathSync(program), link);
  return link;
}

/** Not a link, as `provideTool` makes: conda's `pwsh` is a script that looks beside the path it was started by. */
export function providePowerShell(world: World): void {
  const program = findTool('pwsh');
  if (!program) throw new Error('This test needs pwsh. Install it, or run .ci/run.');
  const variables = 'DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1 POWERSHELL_TELEMETRY_OPTOUT=1 POWERSHELL_UPDATECHECK=Off';
  world.write({ 'bin/pwsh': `#!/bin/sh\n${variables} exec '${program}' "$@"` });
}

/** The sandboxes that dsh chooses from on Linux. */
export const RUNNERS = ['bwrap', 'landlock'] as const;

/** Has dsh choose `runner`. It takes Landlock only where bwrap fails. */
export function useRunner(world: World, runner: (typeof RUNNERS)[number]): void {
  provideTool(world, 'bwrap', findTool(runner === 'bwrap' ? 'bwrap' : 'false'));
}
