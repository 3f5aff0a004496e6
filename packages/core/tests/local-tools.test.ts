import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { callTool, repoRoot } from '@dsh-claude/testkit';
import { describe, expect, expectTypeOf, test, vi } from 'vitest';
import { z } from 'zod';
import { type LocalTool, localTool, type RunEvent, type RunOptions } from '../src/index.ts';
import { CLIS, cliPids, exportVariables, never, resume, setUp } from './setup.ts';

const NAME = 'mcp__caller__probe';
const call = (input: object = {}) => callTool(NAME, input);
const withProbe = (run: LocalTool['run'], more: Partial<LocalTool> = {}) => ({
  prompt: 'go',
  localTools: { probe: { description: 'A probe', run, ...more } },
});

describe.each(CLIS)('on the %s CLI, a local tool', (_, command) => {
  const start = () => setUp({}, { command: command() });

  test('is offered at once, needs no approval, and gets typed arguments', async () => {
    const { claude, api } = await start();
    const requests = api.on('go', call({ a: 2 }), 'Done.');
    const events: RunEvent[] = [];
    const ids: string[] = [];
    const probe = localTool({
      description: 'Adds',
      inputSchema: z.object({ a: z.number(), b: z.number().default(3) }),
      run(input, { id }) {
        expectTypeOf(input).toEqualTypeOf<{ a: number; b: number }>();
        ids.push(id);
        return { sum: input.a + input.b };
      },
    });

    const outcome = await claude.run({ prompt: 'go', localTools: { probe }, onEvent: (e) => events.push(e) }).result;

    expect(requests[0]?.body.tools).toContainEqual(expect.objectContaining({ name: NAME, description: 'Adds' }));
    expect(requests[1]?.toolResults).toEqual(['{"sum":5}']);
    expect(events).toContainEqual(expect.objectContaining({ type: 'tool-call', name: NAME, id: ids[0] }));
    expect(outcome).toMatchObject({ ok: true, denials: [], failedServers: [] });
  });

  test('has the handler of the current run, on a prestarted and on a kept process', async () => {
    const { claude, api, world } = await start();
    api.on('go', call(), 'Done.');
    await claude.prestart({ ...withProbe(() => 'prestart'), signal: new AbortController().signal });
    await expect.poll(() => cliPids(world)).toHaveLength(1);
    const before = cliPids(world);

    const { sessionId } = await claude.run(withProbe(() => 'first')).result;
    await claude.run({ ...withProbe(() => 'second'), session: resume(sessionId) }).result;

    expect(api.requests.at(-1)?.toolResults).toEqual(['first', 'second']);
    expect(cliPids(world)).toEqual(before);
  });

  test('is aborted with its run, which does not wait for it', async () => {
    const { claude, api } = await start();
    api.on('go', call());
    const stop = new AbortController();
    let signal: AbortSignal | undefined;
    const hang = withProbe((_input, given) => ((signal = given.signal), stop.abort(), never));

    const outcome = await claude.run({ ...hang, signal: stop.signal }).result;

    expect(outcome).toMatchObject({ error: { category: 'cancelled' } });
    expect(signal?.aborted).toBe(true);
  });

  test.each([
    ['runs in plan mode if it is read-only', { permissionMode: 'plan' }, true, 1],
    ['does not run in plan mode otherwise', { permissionMode: 'plan' }, false, 0],
    ['runs in dontAsk mode', { permissionMode: 'dontAsk' }, false, 1],
    ['yields to a deny rule', { settings: { permissions: { deny: [NAME] } } }, true, 0],
    ['yields to an ask rule', { settings: { permissions: { ask: [NAME] } } }, true, 0],
    ['yields to beforeTool', { beforeTool: () => ({ allow: false, reason: 'No.' }) }, true, 0],
  ] satisfies [string, Partial<RunOptions>, boolean, number][])('%s', async (_title, options, readOnly, calls) => {
    const { claude, api } = await start();
    api.on('go', call(), 'Done.');
    const run = vi.fn(() => 'ran');

    expect(await claude.run({ ...withProbe(run, { readOnly }), ...options }).result).toMatchObject({ ok: true });
    expect(run).toHaveBeenCalledTimes(calls);
  });
});

describe('a local tool', () => {
  const circular: Record<string, unknown> = {};
  circular['self'] = circular;

  test.each<[string, LocalTool['run'], boolean, string]>([
    ['throws', () => JSON.parse('{'), true, 'JSON'],
    ['rejects', () => Promise.reject(new Error('Out of stock.')), true, 'Out of stock.'],
    ['returns what JSON cannot hold', () => circular, true, 'circular'],
    ['returns nothing', () => {}, false, 'no output'],
  ])('that %s leaves Claude to go on', async (_, run, isError, text) => {
    const { claude, api } = await setUp();
    api.on('go', call(), 'Done.');
    const events: RunEvent[] = [];

    const outcome = await claude.run({ ...withProbe(run), onEvent: (event) => events.push(event) }).result;

    expect(events.find(({ type }) => type === 'tool-result')).toMatchObject({
      isError,
      text: expect.stringContaining(text),
    });
    expect(outcome).toMatchObject({ ok: true, text: 'Done.' });
  });

  test.each([
    ['zod', z.object({ n: z.number().min(1) })],
    ['JSON', { type: 'object', properties: { n: { type: 'number', minimum: 1 } } }],
  ])('is not called with arguments that its %s schema refuses', async (_, inputSchema) => {
    const { claude, api } = await setUp();
    const requests = api.on('go', call({ n: 0 }), call({ n: 1 }), 'Done.');
    const run = vi.fn((_input: unknown) => 'ran');

    await claude.run(withProbe(run, { inputSchema })).result;

    expect(requests[1]?.toolResults[0]).toMatch(/do not match.*value\/n/);
    expect(run.mock.calls.map(([input]) => input)).toEqual([{ n: 1 }]);
  });

  test('may have a schema that the API would refuse as it is', async () => {
    const { claude, api } = await setUp();
    const requests = api.on('go', call({ value: { 名: 'a' } }), 'Done.');
    const inputSchema = z.union([z.object({ 名: z.string() }), z.object({ at: z.tuple([z.number()]) })]);

    await claude.run(withProbe((input) => input, { inputSchema })).result;

    expect(requests[1]?.toolResults).toEqual(['{"名":"a"}']);
  });

  test('can return an image', async () => {
    const { claude, api } = await setUp();
    api.on('go', call(), 'Done.');
    const image = { mediaType: 'image/png', data: readFileSync(join(repoRoot, 'scripts/live/stripes.png'), 'base64') };

    const outcome = await claude.run(withProbe((_input, { addImage }) => addImage(image))).result;

    expect(outcome.images).toMatchObject([{ mediaType: 'image/png' }]);
  });

  test('that is read-only runs beside another call', async () => {
    const { claude, api } = await setUp();
    const requests = api.on('go', { calls: [1, 2].map((n) => ({ name: NAME, input: { n } })) }, 'Done.');
    const both = Promise.withResolvers<string>();
    let calls = 0;
    const meet = () => (++calls === 2 && both.resolve('met'), both.promise);

    await claude.run(withProbe(meet, { readOnly: true })).result;

    expect(requests[1]?.toolResults).toEqual(['met', 'met']);
  });

  test("serves Claude's subagents", async () => {
    const { claude, api } = await setUp();
    api.on('go', callTool('Agent', { description: 'helper', prompt: 'subtask' }));
    const requests = api.on('subtask', call(), 'Found.');

    await claude.run(withProbe(() => 'ran')).result;

    expect(requests[1]?.toolResults).toEqual(['ran']);
  });

  test('is aborted when the CLI gives up on it', async () => {
    const { claude, api } = await setUp();
    const aborted = Promise.withResolvers<string>();
    api.on('go', call(), () => aborted.promise);
    const wait = withProbe((_input, { signal }) => once(signal, 'abort').then(() => aborted.resolve('Aborted.')));

    const outcome = await claude.run({ ...wait, env: { MCP_TOOL_TIMEOUT: '5000' } }).result;

    expect(outcome).toMatchObject({ ok: true, text: 'Aborted.' });
  });

  test('is aborted when the CLI dies', async () => {
    const { claude, api, world } = await setUp();
    api.on('go', call());
    let signal: AbortSignal | undefined;
    const kill = withProbe((_input, given) => {
      signal = given.signal;
      for (const pid of cliPids(world)) process.kill(pid, 'SIGKILL');
      return never;
    });

    expect(await claude.run(kill).result).toMatchObject({ error: { category: 'crashed' } });
    expect(signal?.aborted).toBe(true);
  });

  test('that is slow is not moved to the background', async () => {
    const { claude, api } = await setUp();
    exportVariables({ CLAUDE_AUTO_BACKGROUND_TASKS: '1', CLAUDE_CODE_MCP_AUTO_BACKGROUND_MS: '100' });
    const requests = api.on('go', call(), 'Done.');

    await claude.run(withProbe(() => sleep(1500, 'ran'))).result;

    expect(requests[1]?.toolResults).toEqual(['ran']);
  });

  test('that is described anew gets another process, and the session does not keep the old words', async () => {
    const { claude, api, world } = await setUp();
    const { sessionId } = await claude.run(withProbe(() => '')).result;
    const before = cliPids(world);

    await claude.run({ ...withProbe(() => '', { description: 'Changed' }), session: resume(sessionId) }).result;

    expect(cliPids(world)).not.toEqual(before);
    expect(JSON.stringify(api.requests.at(-1)?.body)).toContain('Changed');
  });

  const tool = { description: 'A tool', run: () => '' };

  test.each([
    [{ localTools: { 'two words': tool } }, 'input', 'cannot be called "two words"'],
    [{ localTools: { probe: { description: 'A tool' } } }, 'input', '"probe" lacks'],
    [{ localTools: [tool] }, 'input', 'not an object'],
    [{ localTools: { probe: { ...tool, inputSchema: { type: 'thing' } } } }, 'schema', 'local tool "probe"'],
    [{ localTools: { tool }, mcpServers: { caller: { command: 'true' } } }, 'input', '"caller" is taken'],
  ])('is refused as %j', async (options, category, message) => {
    const { claude } = await setUp();

    const run = claude.run({ prompt: 'go', ...options } as RunOptions);

    expect(await run.result).toMatchObject({ error: { category, message: expect.stringContaining(message) } });
    expect(await run.cleanup).toBe('none');
  });
});
