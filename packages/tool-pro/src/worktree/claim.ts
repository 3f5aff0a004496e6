// One user at a time for each worktree, across dsh processes. A claim lasts exactly as long as its process: a lock that
// expires would have a paused dsh lose its worktree, and a restarted one wait for its own.
import { randomBytes } from 'node:crypto';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRunning, storePath, thisProcess } from '@dsh-claude/internal/system';

type Purpose = 'call' | 'upkeep';
type Attempt = { readonly release: () => void } | { readonly heldFor: string; readonly pid: number };

const POLL_MS = 50;

/** Each claimant writes a file of its own before it looks for others, so no two can both find themselves alone. */
export function tryClaim(path: string, purpose: Purpose): Attempt {
  const subject = `worktree-${basename(path)}`;
  const own = [subject, purpose, thisProcess(), randomBytes(4).toString('hex')].join('.');
  const remove = (name: string) => rmSync(storePath('locks', name), { force: true });
  mkdirSync(storePath('locks'), { recursive: true, mode: 0o700 });
  writeFileSync(storePath('locks', own), '', { mode: 0o600 });
  for (const name of readdirSync(storePath('locks'))) {
    const [claimed, heldFor = '', holder = ''] = name.split('.');
    if (claimed !== subject || name === own) continue;
    if (isRunning(holder)) {
      remove(own);
      return { heldFor, pid: Number.parseInt(holder) };
    }
    remove(name);
  }
  return { release: () => remove(own) };
}

/** Waits for upkeep, which is brief, and throws if another call has the worktree. Returns how to let go. */
export async function claimForCall(path: string, signal: AbortSignal): Promise<() => void> {
  for (;;) {
    const attempt = tryClaim(path, 'call');
    if ('release' in attempt) return attempt.release;
    if (attempt.heldFor === 'call') {
      throw new Error(
        `Another call is working in this session's worktree, in process ${attempt.pid}. Call again when it has ended.`,
      );
    }
    await sleep(POLL_MS, undefined, { signal });
  }
}
