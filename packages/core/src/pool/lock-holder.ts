import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { orElse } from '@dsh-claude/internal/system';

/** Where the fields of /proc/<pid>/stat that follow the program's name have the time of its start. */
const START_TIME_FIELD = 19;

/** When a live process started, which tells it from a later one with its id. Throws for one that is gone. */
function readStart(pid: number): string | undefined {
  if (process.platform === 'win32') return undefined;
  if (process.platform !== 'linux') {
    const options = { encoding: 'utf8', env: { LC_ALL: 'C', TZ: 'UTC' } } as const;
    const listing = execFileSync('/bin/ps', ['-o', 'state=', '-o', 'lstart=', '-p', String(pid)], options);
    const [state = '', ...start] = listing.trim().split(/\s+/);
    return state.startsWith('Z') ? undefined : start.join(' ');
  }
  const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
  const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
  const boot = readFileSync('/proc/sys/kernel/random/boot_id', 'utf8').trim();
  return fields[0] === 'Z' ? undefined : `${boot} ${fields[START_TIME_FIELD]}`;
}

let ownStart: string | undefined;

/** Names this process in `file`. */
export function recordHolder(file: string): void {
  ownStart ??= readStart(process.pid);
  writeFileSync(file, JSON.stringify({ pid: process.pid, start: ownStart }), { mode: 0o600 });
}

/** Whether the process that `file` names is known to be alive. One that is paused is. */
export function isHolderAlive(file: string): boolean {
  return orElse(() => {
    const { pid, start } = JSON.parse(readFileSync(file, 'utf8')) as { pid: number; start?: string };
    return start !== undefined && readStart(Number(pid)) === start;
  }, false);
}
