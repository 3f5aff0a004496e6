// A process id is given out again, so a file that names its holder adds when that process started.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { digestOf } from './digest.ts';
import { orElse } from './errors.ts';

/** Among the fields of `/proc/<pid>/stat` that follow the state. */
const START_TIME_FIELD = 18;

export const isAlive = (pid: number): boolean => orElse(() => process.kill(pid, 0), false);

/** Its state, and then what tells when it started. Windows has no cheap way to say. */
function describeProcess(pid: number): string[] {
  if (process.platform === 'win32') return [];
  if (process.platform !== 'linux') {
    const options = { encoding: 'utf8', env: { LC_ALL: 'C', TZ: 'UTC' } } as const;
    return execFileSync('/bin/ps', ['-o', 'state=', '-o', 'lstart=', '-p', String(pid)], options)
      .trim()
      .split(/\s+/);
  }
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const [state = '', ...fields] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  return [state, fields[START_TIME_FIELD] ?? '', readFileSync('/proc/sys/kernel/random/boot_id', 'utf8')];
}

function identify(pid: number): string | undefined {
  const [state, ...start] = orElse(() => describeProcess(pid), []);
  return state?.startsWith('Z') ? undefined : `${pid}-${digestOf(...start).slice(0, 12)}`;
}

let own: string | undefined;

/** Fit for a file name. It begins with the process id. */
export const thisProcess = (): string => (own ??= identify(process.pid) ?? '');

/** One that is paused is running, and a zombie is not. */
export function isRunning(identity: string): boolean {
  const pid = Number.parseInt(identity);
  return isAlive(pid) && identify(pid) === identity;
}
