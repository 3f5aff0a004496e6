import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { formatStatus } from '../../src/dsh/commands/status-text.ts';
import { listSpend, readQuota, recordSpend } from '../../src/dsh/spend.ts';
import type { Task } from '../../src/dsh/task.ts';
import type { Outcome } from '../../src/index.ts';

const HOUR_MS = 3_600_000;

const record = (id: string, base: string, outcome: Partial<Outcome>) =>
  recordSpend({ agent: { session: { id } }, access: { base } } as Task, { model: 'opus', ...outcome } as Outcome);

function statusAt(now: number): string {
  const nothing = { runs: [], sessions: [], usualId: undefined, worktrees: [] };
  return formatStatus({ ...nothing, cwd: '/a', owner: 'mine', now, spend: listSpend('/a'), quota: readQuota() }).en;
}

test('spend adds up by conversation and folder, and the quota holds until it resets', () => {
  const home = mkdtempSync(join(tmpdir(), 'dsh-claude-'));
  vi.stubEnv('DSH_HOME', home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  const resetsAt = Date.now() + HOUR_MS;
  const rateLimit = { status: 'ok', window: 'five_hour', used: 0.4, resetsAt, isOverage: false } as const;

  record('mine', '/a', { costUsd: 0.25, isSubscription: true, rateLimit });
  record('mine', '/a', { costUsd: undefined });
  record('other', '/a', { costUsd: 1 });
  record('mine', '/b', { costUsd: 8 });

  const status = statusAt(Date.now());
  expect(status).toContain('This conversation: $0.2500 in 2 runs · the cost of 1 is not known · at API prices');
  expect(status).toContain('This folder, through dsh: $1.2500 in 3 runs');
  expect(status).toContain('Quota: 40% of the five-hour limit is used · it resets ');
  expect(statusAt(resetsAt + 1)).toContain('Quota: the five-hour limit has reset');
});
