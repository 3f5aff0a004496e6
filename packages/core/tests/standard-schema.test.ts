import { callTool } from '@dsh-claude/testkit';
import { expect, expectTypeOf, test } from 'vitest';
import { z } from 'zod';
import { z as zod3 } from 'zod/v3';
import type { Outcome, Run, RunOptions } from '../src/index.ts';
import { CLIS, cliPids, never, resume, setUp } from './setup.ts';

const give = (value: object) => callTool('StructuredOutput', value);

test.each(CLIS)('on the %s CLI, the value has the type and the transforms of its schema', async (_, command) => {
  const { claude, api } = await setUp({}, { command: command() });
  const outputSchema = z.object({
    due: z.iso.date().transform((day) => new Date(day)),
    done: z.boolean().default(false),
  });
  api.on('go', give({ due: '2030-01-02' }));

  const outcome = await claude.run({ prompt: 'go', outputSchema }).result;

  if (!outcome.ok) throw new Error(outcome.error.message);
  expectTypeOf(outcome.structured).toEqualTypeOf<{ due: Date; done: boolean }>();
  expect(outcome.structured).toEqual({ due: new Date('2030-01-02'), done: false });
});

test('a value that is no object has its type too', async () => {
  const { claude, api } = await setUp();
  api.on('go', give({ value: [1, 2] }));

  const run = claude.run({ prompt: 'go', outputSchema: z.array(z.number()) });

  expectTypeOf(run).toEqualTypeOf<Run<number[]>>();
  expectTypeOf(run).toExtend<Run>();
  expectTypeOf(await run.result).toExtend<Outcome>();
  expect(await run.result).toMatchObject({ ok: true, structured: [1, 2] });
});

test('a JSON Schema gives an unknown value, unless its type is stated', async () => {
  const { claude, api } = await setUp();
  const options = { prompt: 'go', outputSchema: { type: 'object' } };
  api.on('go', give({ count: 1 }));

  const unknown = claude.run(options);
  const stated = await claude.run<{ count: number }>(options).result;

  expectTypeOf(unknown).toEqualTypeOf<Run>();
  expect(await unknown.result).toMatchObject({ structured: { count: 1 } });
  expect(stated.ok && stated.structured.count + 1).toBe(2);
});

test.each([
  ['a refinement', z.string().refine(async (name) => name !== '{', 'It is taken'), 'value/name: It is taken'],
  ['a transform that throws', z.string().transform((text) => String(JSON.parse(text))), 'JSON'],
])('Claude is told of a value that fails %s, and can correct it', async (_, name, fault) => {
  const { claude, api } = await setUp();
  const requests = api.on('go', give({ name: '{' }), give({ name: '1' }));

  const outcome = await claude.run({ prompt: 'go', outputSchema: z.object({ name }) }).result;

  expect(requests[1]?.toolResults[0]).toContain(fault);
  expect(outcome).toMatchObject({ ok: true, structured: { name: '1' } });
});

test('a check that never ends can be cancelled', async () => {
  const { claude, api } = await setUp();
  const stop = new AbortController();
  let checks = 0;
  // The first check is that of Claude's call, and the second that of the result.
  const outputSchema = z.object({}).refine(async () => ++checks === 1 || (stop.abort(), never));
  api.on('go', give({}));

  const outcome = await claude.run({ prompt: 'go', outputSchema, signal: stop.signal }).result;

  expect(outcome).toMatchObject({ error: { category: 'cancelled' } });
});

test('a JSON Schema that zod wrote stays a JSON Schema, with what was edited into it', async () => {
  const { claude, api } = await setUp();
  const outputSchema = z.toJSONSchema(z.object({ name: z.string().trim() }));
  outputSchema.description = 'Added by hand';
  const requests = api.on('go', give({ name: ' a ' }));

  expect(await claude.run({ prompt: 'go', outputSchema }).result).toMatchObject({ structured: { name: ' a ' } });
  expect(JSON.stringify(requests[0]?.body.tools)).toContain('Added by hand');
});

test('an equal schema keeps the process, and brings its own transforms', async () => {
  const { claude, api, world } = await setUp();
  const times = (factor: number) => z.object({ n: z.number().transform((n) => n * factor) });
  api.fallback = give({ n: 1 });
  const { sessionId } = await claude.run({ prompt: 'go', outputSchema: times(2) }).result;
  const before = cliPids(world);

  const outcome = await claude.run({ prompt: 'again', outputSchema: times(3), session: resume(sessionId) }).result;

  expect(outcome).toMatchObject({ structured: { n: 3 } });
  expect(cliPids(world)).toEqual(before);
});

test.each([
  ['of a library that writes no JSON Schema', zod3.object({}), 'Standard JSON Schema'],
  ['that JSON cannot express', z.object({ at: z.date() }), 'Date cannot be represented'],
])('a schema %s is refused before any request', async (_, outputSchema, cause) => {
  const { claude, api } = await setUp();

  const outcome = await claude.run({ prompt: 'go', outputSchema } as RunOptions).result;

  expect(outcome).toMatchObject({ error: { category: 'schema', message: expect.stringContaining(cause) } });
  expect(api.requests).toEqual([]);
});
