import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createWorld, type Files, type World } from '@dsh-claude/testkit';
import { expect, onTestFinished, test } from 'vitest';
import { delegate } from './delegate.ts';

async function worldWithToolPro(files?: Files): Promise<World> {
  const world = await createWorld(files);
  onTestFinished(() => world[Symbol.asyncDispose]());
  await world.install('headless', 'tool-pro');
  return world;
}

const sessionIdIn = (result: string) => /\[claude-code session (\S+) /.exec(result)?.[1];

test('a delegation edits a file', async () => {
  const world = await worldWithToolPro({ 'workspace/greeting.txt': 'Hello, wrold!\n' });

  const result = await delegate(world, { prompt: 'Fix the typo in greeting.txt with your Edit tool.' });

  expect(readFileSync(world.path('workspace/greeting.txt'), 'utf8'), result).toBe('Hello, world!\n');
  expect(result).toContain('[files changed: greeting.txt (');
});

test('a follow-up remembers', async () => {
  const world = await worldWithToolPro();
  const ticket = `T${randomInt(100_000, 1_000_000)}`;
  const first = await delegate(world, { prompt: `We are working on ticket ${ticket}. Use no tool, and say only OK.` });
  const sessionId = sessionIdIn(first);
  expect(sessionId, first).toBeDefined();

  // This dsh session never saw the ticket, so only Claude's session can know it.
  const second = await delegate(world, { prompt: 'Which ticket did I name? Use no tool.', session_id: sessionId });

  expect(second).toContain(ticket);
  expect(sessionIdIn(second)).toBe(sessionId);
});

test('Claude sees an image', async () => {
  const stripes = readFileSync(join(import.meta.dirname, 'stripes.png'));
  const world = await worldWithToolPro({ 'workspace/stripes.png': stripes });

  const result = await delegate(world, {
    prompt: 'Name the colors of the stripes in the attached image from left to right, one word each. Use no tool.',
    images: ['stripes.png'],
  });

  expect(result).toMatch(/yellow\W+blue\W+(and )?red/i);
});

test('an answer follows its schema', async () => {
  const world = await worldWithToolPro();

  const result = await delegate(world, {
    prompt: 'What is 17 times 23, and is that product even?',
    output_schema: {
      type: 'object',
      properties: { product: { type: 'integer' }, even: { type: 'boolean' } },
      required: ['product', 'even'],
      additionalProperties: false,
    },
  });

  expect(result).toMatch(/^\{/);
  expect(JSON.parse(result)).toEqual({ product: 391, even: false });
});
