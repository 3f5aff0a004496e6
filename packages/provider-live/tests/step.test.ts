import { BlockAssembler, type ContentBlock } from '@deepseek-ai/dsh-llm';
import type { RunEvent } from '@dsh-claude/core';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Ending } from '../src/route/ending.ts';
import { Feed } from '../src/route/feed.ts';
import { Step } from '../src/route/step.ts';

const RUNS = { seed: 4, numRuns: 300 };
const COMPLETED: Ending = { kind: 'completed' };
const messageId = 'm';
const usage = { inputTokens: 3, outputTokens: 2, cacheReadTokens: 1, cacheWriteTokens: 0 };
const START: RunEvent = { type: 'message-start', messageId, model: 'claude' };
const END: RunEvent = { type: 'message-end', messageId, stopReason: 'end_turn', usage };
const text = (words: string): RunEvent => ({ type: 'text', messageId, text: words });
const delta = (words: string): RunEvent => ({ type: 'text-delta', messageId, text: words });
const call = (id: string): RunEvent => ({ type: 'tool-call', messageId, id, name: 'Bash', input: { command: 'ls' } });
const result = (id: string): RunEvent => ({ type: 'tool-result', id, text: `of ${id}`, images: [], isError: false });
const discard = (keptBlocks: number): RunEvent => ({ type: 'message-discard', messageId, keptBlocks });

const anyEnding = fc.constantFrom<Ending>(
  COMPLETED,
  { kind: 'stopped' },
  { kind: 'failed', code: 'CLAUDE_API', message: '' },
);

/** Takes steps as dsh's loop does. Gives the texts and results that it would log, and how the turn ends. */
async function play(events: readonly RunEvent[], ending: Ending, hasStandIn = true) {
  const feed = new Feed();
  for (const event of events) feed.push(event);
  feed.end(ending);
  const stopping = new AbortController();
  const { signal } = stopping;
  const logged: string[] = [];
  const log = async (blocks: ContentBlock[]) => {
    for (const block of blocks) {
      if (block.type === 'text') logged.push(block.text);
      if (block.type === 'tool-call') logged.push((await feed.takeResult(block.id, signal)).result.text);
    }
  };
  for (;;) {
    let goesOn = false;
    const goOn = async () => void (goesOn = true);
    const stage = {
      signal,
      mayChangeModel: false,
      hasStandIn: () => hasStandIn,
      announce() {},
      goOn,
      stop: () => stopping.abort(),
    };
    const assembler = new BlockAssembler();
    for await (const chunk of new Step(feed, stage).stream()) assembler.push(chunk);
    const { finish } = assembler;
    if (signal.aborted) return log(assembler.interruptedBlocks()).then(() => ({ logged, kind: 'stopped' }));
    if (finish.kind === 'error' && finish.failure.code === 'CLAUDE_RETRY') continue;
    if (finish.kind === 'error') return { logged, kind: 'failed' };
    await log(assembler.blocks());
    if (finish.kind === 'stop' && !goesOn) return { logged, kind: 'completed' };
  }
}

test('events in any order come to an end, and it is the one that the run had', async () => {
  const event = fc.oneof(
    fc.constantFrom(START, END, END, { type: 'compaction' } as const),
    fc.record({
      type: fc.constantFrom('text', 'thinking', 'text-delta', 'thinking-delta'),
      messageId: fc.constant(messageId),
      text: fc.string({ maxLength: 3 }),
    }),
    fc.nat(9).map(String).map(call),
    fc.nat(9).map(String).map(result),
    fc.nat(2).map(discard),
  );

  await fc.assert(
    fc.asyncProperty(fc.array(event, { maxLength: 60, size: 'max' }), anyEnding, async (events, ending) => {
      expect((await play(events, ending)).kind).toBe(ending.kind);
    }),
    RUNS,
  );
});

test('each text and result is logged once and in order, and a broken attempt leaves nothing', async () => {
  const message = fc.record({
    deltas: fc.array(fc.stringMatching(/^[a-z]+$/), { minLength: 1, maxLength: 4 }),
    isStreamed: fc.boolean(),
    brokenAttempts: fc.nat(2),
    answerOrder: fc.shuffledSubarray([0, 1, 2, 3]),
    earlyResults: fc.nat(4),
  });

  await fc.assert(
    fc.asyncProperty(fc.array(message, { minLength: 1, maxLength: 5 }), anyEnding, async (messages, ending) => {
      const expected: string[] = [];
      const events = messages.flatMap(({ deltas, isStreamed, brokenAttempts, answerOrder, earlyResults }, step) => {
        const ids = answerOrder.map((index) => `${step}.${index}`);
        expected.push(deltas.join(''), ...ids.toSorted().map((id) => `of ${id}`));
        return [
          ...Array.from({ length: brokenAttempts }, () => [START, delta('false start'), discard(0)]).flat(),
          START,
          ...(isStreamed ? deltas.map(delta) : []),
          text(deltas.join('')),
          ...ids.toSorted().map(call),
          ...ids.slice(0, earlyResults).map(result),
          END,
          ...ids.slice(earlyResults).map(result),
        ];
      });

      expect(await play(events, ending)).toEqual({ logged: expected, kind: ending.kind });
    }),
    RUNS,
  );
});

test('a broken stream keeps the blocks that the CLI keeps, with their results', async () => {
  const { logged } = await play([START, call('kept'), result('kept'), delta('lost'), discard(1)], COMPLETED);

  expect(logged).toEqual(['of kept']);
});

test('a call that is cut off shows as stopped, never as done', async () => {
  const { logged } = await play([START, call('a'), END], { kind: 'stopped' });

  expect(logged).toEqual(['Stopped before this call finished.']);
});

test('a call whose stand-in the request lacks is shown as text', async () => {
  const { logged } = await play([START, call('a'), END, result('a'), START, text('Done.'), END], COMPLETED, false);

  expect(logged).toEqual([expect.stringContaining('Bash ls'), 'Done.']);
});
