import { randomUUID } from 'node:crypto';
import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import { sandboxFindings } from '@dsh-claude/internal/messages/doctor';
import { verbatim } from '@dsh-claude/internal/messages/text';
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
  const { makeWritable, grantRepository } = sandboxFindings;
  const lacking = reach.ungrantedFolders;
  return [
    unwritable.length > 0
      ? fail('toolchain', sandboxFindings.unwritable(unwritable.join(', ')), makeWritable)
      : ok('toolchain', sandboxFindings.writable(folders.join(', '))),
    ...reach.notes.map((text) => note('toolchain', text, makeWritable)),
    ...(lacking.length > 0 ? [note('toolchain', sandboxFindings.needsRepository(lacking), grantRepository)] : []),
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
    return [fail('toolchain', sandboxFindings.notSetUp(message), verbatim(remedy))];
  });
}
