import { expect, test } from 'vitest';
import type { Changes } from '../../src/dsh/changes/change-watch.ts';
import { receiptOf } from '../../src/dsh/tool/receipt.ts';
import type { Outcome, RateLimit } from '../../src/index.ts';

const QUIET = { sessionId: 'id', costUsd: 0.5, durationMs: 9000, queuedMs: 0, denials: [], unfinished: [] };
const NO_CHANGES: Changes = { files: [], unknownBecause: undefined, wasShared: false, wasScanned: true };
const LIMIT: RateLimit = { status: 'ok', window: 'five_hour', used: 0.1, resetsAt: 3_600_000, isOverage: false };

const receipt = (outcome: Partial<Outcome>, changes: Partial<Changes> = {}) =>
  receiptOf(
    { outcome: { ...QUIET, ...outcome } as Outcome, changes: { ...NO_CHANGES, ...changes }, cwd: '/', notes: [] },
    'session',
  );

test('a subscription with room to spare gets no line about its limit', () => {
  expect(receipt({ isSubscription: true, rateLimit: LIMIT })).toBe(
    '[$0.5000 at API prices, covered by the subscription · 9.0 s]',
  );
});

test('paid overage is not called covered', () => {
  const rateLimit = { ...LIMIT, status: 'reached', isOverage: true } as const;

  expect(receipt({ isSubscription: true, rateLimit }).split('\n')).toEqual([
    '[subscription: the five-hour limit is used up, so this is paid extra usage · it resets at 1970-01-01 01:00 UTC]',
    '[$0.5000 at API prices · 9.0 s]',
  ]);
});

test('the time in a queue is named', () => {
  expect(receipt({ queuedMs: 4000 })).toBe('[$0.5000 · 9.0 s · 4.0 s of that in a queue]');
});

test('changes that are not known are not passed off as none', () => {
  expect(receipt({}, { unknownBecause: 'git is not on PATH' })).toContain('not known, because git is not on PATH');
});

test('a shared folder is named', () => {
  expect(receipt({}, { wasShared: true })).toContain('another Claude run worked in this folder');
});
