import { delimiter } from 'node:path';
import { homeOf } from '@dsh-claude/internal/system';
import { execa } from 'execa';
import { pathKeyOf, searchFolders } from '../../process/executable.ts';
import { oneLine } from '../../tools.ts';

const TIMEOUT_MS = 30_000;

export type Env = Readonly<Record<string, string>>;

export interface Probe {
  readonly stdout: string;
  readonly exitCode: number | undefined;
  /** How it failed, if it did. Never the command line, since a launcher's arguments may hold secrets. */
  readonly fault: string | undefined;
}

/** Runs a short command away from the workspace, whose settings are not to take effect. */
export async function probe([program = '', ...args]: readonly string[], env: Env): Promise<Probe> {
  const { stdout, stderr, exitCode, failed, timedOut, code, signal } = await execa(program, args, {
    cwd: homeOf(env),
    env: { ...env, [pathKeyOf(env)]: searchFolders(env).join(delimiter) },
    extendEnv: false,
    stdin: 'ignore',
    timeout: TIMEOUT_MS,
    killDescendants: true,
    reject: false,
  });
  const ending = timedOut ? `no answer in ${TIMEOUT_MS / 1000} s` : (code ?? signal ?? `exit code ${exitCode}`);
  return { stdout, exitCode, fault: failed ? oneLine([ending, stderr].filter(Boolean).join(': '), 400) : undefined };
}
