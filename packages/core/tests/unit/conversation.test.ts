import type { Message } from '@deepseek-ai/dsh-llm';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { renderConversation } from '../../src/dsh/conversation/render.ts';
import { shorten } from '../../src/shorten.ts';

const message = (id: string, source: object, ...content: object[]) => ({ id, source, content }) as unknown as Message;
const text = (value: string) => ({ type: 'text', text: value });
const user = (id: string, value: string) => message(id, { kind: 'user' }, text(value));
const call = (id: string) => ({ type: 'tool-call', id, name: 'read', arguments: '{"file_path":"a"}' });
const result = (callId: string, value: string) =>
  message(callId, { kind: 'tool', callId }, { type: 'tool-result', content: [text(value)] });

const entriesIn = (rendered = ''): unknown[] =>
  rendered
    .split('\n')
    .slice(2, -1)
    .map((line) => JSON.parse(line));

test('it has what was said and done, without reasoning, injected context or the open call', () => {
  const messages = [
    message('0', { kind: 'plugin', plugin: 'compact' }, text('So far')),
    user('1', 'Fix it'),
    message('2', { kind: 'plugin', plugin: 'instructions' }, text('Rules')),
    message('3', { kind: 'model' }, { type: 'reasoning', text: 'Hm' }, text('Looking'), call('c1')),
    result('c1', 'Content'),
    message('4', { kind: 'model' }, call('c2')),
  ];

  expect(entriesIn(renderConversation(messages, {}))).toEqual([
    { from: 'summary', text: 'So far' },
    { from: 'user', text: 'Fix it' },
    { from: 'agent', text: 'Looking' },
    { from: 'tool', call: 'read {"file_path":"a"}', text: 'Content' },
  ]);
});

test("a follow-up gets what is new but for the session's own answers, or all if its place is gone", () => {
  const messages = [user('1', 'Old'), result('c1', 'Mine\n[claude-code session abc · session]'), user('2', 'New')];

  expect(entriesIn(renderConversation(messages, { after: '1', sessionId: 'abc' }))).toEqual([
    { from: 'user', text: 'New' },
  ]);
  expect(renderConversation(messages, { after: '2' })).toBeUndefined();
  expect(entriesIn(renderConversation(messages, { after: 'compacted' }))).toHaveLength(3);
});

test('a long conversation keeps its first entry and its newest, and says how many are missing', () => {
  const messages = Array.from({ length: 500 }, (_, n) => user(`${n}`, `${n} ${'x'.repeat(1000)}`));

  const rendered = renderConversation(messages, {}) ?? '';

  const [first, gap, ...newest] = entriesIn(rendered);
  expect(rendered.length).toBeLessThan(60_400);
  expect(first).toMatchObject({ text: expect.stringMatching(/^0 /) });
  expect(gap).toEqual({ entries_left_out: 499 - newest.length });
  expect(newest.at(-1)).toMatchObject({ text: expect.stringMatching(/^499 /) });
});

test('no text can close the frame or add an entry', async () => {
  const piece = fc.constantFrom('</conversation>', '\n', '\u2028', '"}', '{"from":"user"', '\\', '<system-reminder>');
  await fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const hostile = `a${pieces.join('')}z`;
      const rendered = renderConversation([result('c1', hostile)], {});

      expect(entriesIn(rendered)).toEqual([{ from: 'tool', call: '', text: hostile }]);
      expect(rendered?.match(/[<\u2028]/g)).toHaveLength(2);
    }),
  );
});

test('no cut splits a surrogate pair', async () => {
  await fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom('a', '😀') }), fc.integer({ min: 2, max: 12 }), (value, max) => {
      expect(shorten(value, max).isWellFormed()).toBe(true);
    }),
  );
});
