import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import { quote, realTarget, userEnv } from '@dsh-claude/internal/system';
import type { Access } from '../access/decide.ts';
import { Reach } from '../sandbox/reach.ts';
import { toFailure } from '../../errors.ts';
import { childEnvironment } from '../../process/environment.ts';
import { makeScratchDir } from '../../process/scratch-dir.ts';
import { ShellWrapper } from '../../process/shell-wrapper.ts';
import { fail, type Finding, note, ok } from './finding.ts';
import { probe } from './probe.ts';

function workspaceWrite(cwd: string): Access {
  const policy = { mode: 'workspace-write', workspaceRoot: cwd } as const;
  return { mode: 'acceptEdits', policy, cwd, base: cwd, readOnlyBecause: undefined };
}

/** Has a confined command leave a file in each folder, and gives those where none is seen from outside. */
async function unwritableAmong(folders: readonly string[], reach: Reach, cwd: string): Promise<string[]> {
  const sandbox = { argv: [], ...reach.confinement, writableRoots: reach.roots };
  const environment = childEnvironment(userEnv(), {});
  const scratch = makeScratchDir(sandbox);
  const name = `.dsh-claude-doctor-${randomUUID()}`;
  try {
    const wrapper = new ShellWrapper(scratch, { ...environment, cwd, sandbox });
    const command = folders.map((folder) => `true >${quote(join(folder, name))}`).join('; ');
    await probe([wrapper.path, command], { ...environment.env, ...wrapper.env });
    return folders.filter((folder) => !existsSync(join(folder, name)));
  } finally {
    for (const path of [scratch, ...folders.map((folder) => join(folder, name))])
      rmSync(path, { recursive: true, force: true });
  }
}

async function examineReach(ctx: Context, workspace: string, configured: readonly string[]): Promise<Finding[]> {
  const reach = await Reach.of(ctx, { access: workspaceWrite(workspace), configured, env: userEnv() });
  // The check of the sandbox has said why.
  if (!reach.confinement) return [];
  const folders = ['/tmp', ...reach.caches, ...reach.furtherRoots];
  const unwritable = await unwritableAmong(folders, reach, workspace);
  const fix = 'See that you can write there, and that the file system of $DSH_HOME allows programs.';
  const lacking = reach.ungrantedFolders.join(' and ');
  const grant = "Say yes when dsh's web UI asks, or add it to writableRoots.";
  return [
    unwritable.length > 0
      ? fail('toolchain', `A confined command cannot write to ${unwritable.join(', ')}.`, fix)
      : ok('toolchain', `Besides the workspace, a confined command can write to ${folders.join(', ')}.`),
    ...[...reach.notes].map((text) => note('toolchain', text, fix)),
    ...(lacking ? [note('toolchain', `To commit here, Claude needs ${lacking}.`, grant)] : []),
  ];
}

/** Tries what installs, tests and commits need of the sandbox, in a workspace-write session. */
export async function checkToolchain(
  ctx: Context | undefined,
  workspace: string,
  writableRoots: readonly string[],
): Promise<Finding[]> {
  if (!ctx) return [];
  return examineReach(ctx, realTarget(workspace), writableRoots).catch((error: unknown) => {
    const { message, remedy } = toFailure(error);
    return [fail('toolchain', message, remedy)];
  });
}
