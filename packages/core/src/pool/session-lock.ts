import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning, orElse, storePath, thisProcess, Turns, untilAborted } from '@dsh-claude/internal/system';

/** The lock of a killed host is taken over after this long, by when its CLI has been ended. */
const STALE_MS = 8000;
const POLL_MS = 50;
const HOLDER_CHECK_MS = 1000;

const writers = new Turns();

/** On Windows an id that was given out again would pass for the holder, and keep the lock for good. */
const isHolderAlive = (file: string): boolean =>
  process.platform !== 'win32' && orElse(() => isRunning(readFileSync(file, 'utf8')), false);

async function lockAcrossProcesses(id: string, signal: AbortSignal): Promise<() => void> {
  const { lockSync } = (await import('proper-lockfile')).default;
  const folder = storePath('locks');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const holderFile = join(folder, `${id}.holder`);
  // A holder that is paused does not refresh its lock, and so a lock is stale only if its holder is gone as well.
  let holderSeenAt = -Infinity;
  for (;;) {
    if (performance.now() - holderSeenAt > HOLDER_CHECK_MS && isHolderAlive(holderFile))
      holderSeenAt = performance.now();
    const stale = performance.now() - holderSeenAt > STALE_MS ? STALE_MS : Infinity;
    try {
      // The default for a lock that was lost is to crash the host.
      const unlock = lockSync(join(folder, id), { realpath: false, stale, update: 1000, onCompromised: () => {} });
      return holdLock(holderFile, unlock);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
    await untilAborted(sleep(POLL_MS), signal);
  }
}

function holdLock(holderFile: string, unlock: () => void): () => void {
  // On a full disk the lock still holds for as long as it is refreshed.
  orElse(() => writeFileSync(holderFile, thisProcess(), { mode: 0o600 }), undefined);
  return () => {
    orElse(() => rmSync(holderFile), undefined);
    unlock();
  };
}

/** Waits, in order of arrival, to be a session's only writer. The CLI lets two write, and then keeps one's turn. */
export async function lockSession(id: string, signal: AbortSignal): Promise<() => void> {
  const { reached, leave } = writers.join(id);
  try {
    await untilAborted(reached, signal);
    const unlock = await lockAcrossProcesses(id, signal);
    return () => {
      try {
        unlock();
      } catch {
        // It was lost, or its folder is gone.
      }
      leave();
    };
  } catch (error) {
    leave();
    throw error;
  }
}
