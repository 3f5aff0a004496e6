import { expect, test } from 'vitest';
import { previewCall } from '../../src/dsh/access/preview.ts';
import { describeResult } from '../../src/dsh/card/result.ts';
import { Journal } from '../../src/dsh/journal.ts';
import type { Outcome } from '../../src/index.ts';

const QUIET = { ok: true, text: '', sessionId: 'id', costUsd: 0.5, denials: [], unfinished: [], filesChanged: [] };

const cardFor = (outcome: object) =>
  describeResult({ outcome: { ...QUIET, ...outcome } as unknown as Outcome, cwd: '/', notes: [] }, new Journal());

const subscriberAt = (used: number) =>
  cardFor({ isSubscription: true, rateLimit: { status: 'ok', window: 'five_hour', used, isOverage: false } });

test("a subscription's quota stands beside the cost, and becomes a warning near its end", () => {
  expect(subscriberAt(0.4).cost?.map(({ zh }) => zh)).toEqual([
    '按 API 价格计 $0.5000，已包含在订阅中',
    '订阅：五小时额度已用 40%',
  ]);
  expect(subscriberAt(0.4).warnings).toEqual([]);
  expect(subscriberAt(0.95).warnings).toMatchObject([{ en: 'subscription: 95% of the five-hour limit is used' }]);
});

test('a structured answer is code, whatever it holds', () => {
  expect(cardFor({ structured: '```' }).answer).toBe('````\n"```"\n````');
});

function preview(name: string, input: Record<string, unknown>, target = '/a'): string[] {
  const { excerpts } = previewCall({ id: 'call', name, input, signal: new AbortController().signal }, target);
  return excerpts.flatMap(({ caption, text }) => [caption.en, text]);
}

test('an approval of an edit shows both sides, and says when it is at every match', () => {
  const shown = preview('Edit', { file_path: '/a', old_string: 'a', new_string: 'b\nc', replace_all: true });

  expect(shown).toEqual(['It replaces 1 line, at every match:', '- a', 'With 2 lines:', '+ b\n+ c']);
});

test('a very long write says how much is not shown, and a command is never cut', () => {
  const long = `${'a'.repeat(20_000)}\nrm b`;

  expect(preview('Write', { file_path: '/a', content: long })).toContain(
    '5 more characters are written, and not shown here.',
  );
  expect(preview('Bash', { command: long }, long)).toEqual([
    'It runs 2 lines: Scroll to the end of these 20005 characters:',
    long,
  ]);
});
