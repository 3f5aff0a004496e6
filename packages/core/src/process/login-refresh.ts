import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { claudeConfigDir, type Env, statOf } from '@dsh-claude/internal/system';

/** The holder touches its lock every five seconds, so an older one was left by a process that is gone. */
const STALE_MS = 12_000;
const MAX_WAIT_MS = 30_000;
const POLL_MS = 25;

export const refreshLockOf = (env: Env): string =>
  join(env['CLAUDE_SECURESTORAGE_CONFIG_DIR'] || claudeConfigDir(env), '.oauth_refresh.lock');

/** Whether a CLI with this environment may be exchanging its OAuth refresh token now. */
export function isRefreshingLogin(env: Env): boolean {
  const lock = statOf(refreshLockOf(env));
  return lock !== undefined && Date.now() - lock.mtimeMs < STALE_MS;
}

/** A refresh token works once. A CLI that is ended before it has stored the new one leaves the user logged out. */
export async function awaitLoginRefresh(env: Env, exit: Promise<unknown>): Promise<void> {
  const deadline = performance.now() + MAX_WAIT_MS;
  const exited = exit.then(
    () => true,
    () => true,
  );
  while (isRefreshingLogin(env) && performance.now() < deadline) {
    if (await Promise.race([exited, sleep(POLL_MS, false)])) return;
  }
}
