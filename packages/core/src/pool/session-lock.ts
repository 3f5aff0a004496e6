import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { storePath, Turns, untilAborted } from '@dsh-claude/internal/system';

/** The lock of a killed host is taken over after this long, by when its CLI has been ended. */
const STALE_MS = 8000;
const POLL_MS = 50;

const writers = new Turns();

async function lockAcrossProcesses(id: string, signal: AbortSignal): Promise<() => void> {
  const { lockSync } = (await import('proper-lockfile')).default;
  const folder = storePath('locks');
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  // The default for a lock that was lost, as after a suspend, is to crash the host.
  const options = { realpath: false, stale: STALE_MS, update: 1000, onCompromised: () => {} };
  for (;;) {
    try {
      return lockSync(join(folder, id), options);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED') throw error;
    }
    await untilAborted(sleep(POLL_MS), signal);
  }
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
