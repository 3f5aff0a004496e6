import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdir, rm } from 'node:fs/promises';
import type { Socket } from 'node:net';
import { join } from 'node:path';
import type { Stream } from 'node:stream';

// Claude's shells leave its process group, and `cmd &` outlives its parent, so descendants are found in two ways: by a
// variable that they inherit, which macOS hides for its own programs, and by the groups that they have recorded, which
// `setsid` leaves. The script waits for a line on its stdin, or for that to close as the host exits or is killed.
const WATCHDOG = `
tag=$1 group=$2 ticks=$3 scratch=$4 lock=$5
tagged() {
  if [ -d /proc/self ]; then grep -ls "$tag=1" /proc/[0-9]*/environ | cut -d/ -f3
  else ps -axEww -o pid=,command= | grep "$tag[=]1" | awk '{ print $1 }'; fi
}
recorded() {
  groups=$([ -z "$scratch" ] || ls "$scratch/groups" | grep -x '[1-9][0-9][0-9]*' | paste -sd '|' -)
  if [ -z "$groups" ]; then return
  elif [ -d /proc/self ]; then grep -lsE "[)] [^Z] [0-9]+ ($groups) " /proc/[0-9]*/stat | cut -d/ -f3
  else ps -ax -o pid= -o pgid= -o stat= | awk -v groups="^($groups)$" '$2 ~ groups && $3 !~ /^Z/ { print $1 }'; fi
}
patience=300
read -r _ || while [ -d "$lock" ] && kill -0 "$group" && [ $((patience -= 1)) -gt 0 ]; do sleep 0.1; done
[ -z "$group" ] || kill -s TERM -- "-$group"
left=$(tagged; recorded)
[ -z "$left" ] || kill -s TERM $left
while [ -n "$left" ] && [ $((ticks -= 1)) -gt -40 ]; do
  [ "$ticks" -gt 0 ] || kill -s KILL $left
  sleep 0.02
  left=$(tagged; recorded)
done
[ -z "$group" ] || kill -s KILL -- "-$group"
[ -z "$scratch" ] || rm -rf -- "$scratch"
[ -z "$left" ]`;

const TICK_MS = 25;
const FORGET_EVERY_MS = 1000;

/** A process of the tree records its group by making a file of that number here. */
export const groupsFolderIn = (scratchDir: string): string => join(scratchDir, 'groups');

function hasMembers(group: number): boolean {
  try {
    return process.kill(-group, 0);
  } catch {
    return false;
  }
}

/** The number of an empty group is given out again, to a process that is none of ours. */
async function forgetEmptyGroups(folder: string): Promise<void> {
  const empty = (await readdir(folder)).filter((name) => !hasMembers(Number(name)));
  await Promise.all(empty.map((name) => rm(join(folder, name))));
}

/** The name of a variable to set to `1` in a new process. Names differ, so that nested runs keep the outer tags. */
export const newTreeTag = (): string => `CLAUDE_RUN_TAG_${randomBytes(8).toString('hex')}`;

export interface Tree {
  /** The leader of a process group, started with `tag` in its environment. Without it, the tag alone decides. */
  readonly pid?: number;
  readonly tag: string;
  /** The time between SIGTERM and SIGKILL. */
  readonly graceMs: number;
  /** A folder to delete once the processes are gone. */
  readonly scratchDir?: string;
  /** If the host is gone, the leader gets up to 30 seconds for as long as this lock folder exists. */
  readonly lock?: string;
  /** The host's ends of the leader's pipes. The watchdog holds them too, or the leader would shut down by itself meanwhile. */
  readonly pipes?: readonly Stream[];
}

/**
 * Sees to it that a POSIX process and all that it starts end with the host. The returned function ends them now, and
 * resolves with whether none is left.
 */
export function guardTree({ pid, tag, graceMs, scratchDir = '', lock = '', pipes = [] }: Tree): () => Promise<boolean> {
  const ticks = Math.ceil(graceMs / TICK_MS);
  const watchdog = spawn(
    '/bin/sh',
    ['-c', WATCHDOG, 'watchdog', tag, String(pid ?? ''), String(ticks), scratchDir, lock],
    {
      cwd: '/',
      env: { PATH: '/usr/bin:/bin:/run/current-system/sw/bin', LC_ALL: 'C' },
      stdio: ['pipe', 'ignore', 'ignore', ...pipes],
      detached: true,
    },
  );
  const noneLeft = new Promise<boolean>((resolve) => {
    watchdog.once('exit', (code) => resolve(code === 0)).once('error', () => resolve(false));
  });
  // Without a pipe, as when descriptors have run out, the `error` event follows.
  const pipe = watchdog.stdin as Socket | null;
  const forget = () => void forgetEmptyGroups(groupsFolderIn(scratchDir)).catch(() => undefined);
  const forgetting = scratchDir ? setInterval(forget, FORGET_EVERY_MS).unref() : undefined;
  watchdog.unref();
  pipe?.unref();
  return () => {
    clearInterval(forgetting);
    watchdog.ref();
    pipe?.on('error', () => {}).end('\n');
    return noneLeft;
  };
}
