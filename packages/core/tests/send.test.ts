import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, type Files, type ModelRequest, repoRoot } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import type { ClaudeOptions, Delivery, Message, Run, RunEvent, RunOptions } from '../src/index.ts';
import { allowAll, CLIS, cliPids, never, resume, setUp } from './setup.ts';

const step = callTool('Bash', { command: 'true' });
const value = (title: string) => callTool('StructuredOutput', { title });

/** The words in capitals that a request holds of the test's messages, in order. */
const wordsIn = (request: ModelRequest<unknown> | undefined) => request?.text.match(/ALPHA|BRAVO|CHARLIE/g) ?? [];

const refusingHook: Files = {
  'home/.claude/settings.json': {
    hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command: '! grep -q ALPHA || exit 2' }] }] },
  },
};

async function setUpTalk(files: Files, options: ClaudeOptions) {
  const parts = await setUp(files, options);
  const events: RunEvent[] = [];
  const deliveries: Promise<Delivery>[] = [];
  let run: Run;
  return {
    ...parts,
    events,
    start: (more: Partial<RunOptions> = {}): Run => {
      const onEvent = (event: RunEvent) => {
        events.push(event);
        more.onEvent?.(event);
      };
      return (run = parts.claude.run({ prompt: 'go', ...allowAll, ...more, onEvent }));
    },
    send: (...messages: (string | Message)[]) => void deliveries.push(...messages.map((each) => run.send(each))),
    deliveries: () => Promise.all(deliveries),
  };
}

describe.each(CLIS)('on the %s CLI, a message', (_, command) => {
  const talk = (files: Files = {}) => setUpTalk(files, { command: command() });

  test('reaches Claude at its next step, once and in order, and an event says where', async () => {
    const { api, start, send, deliveries, events } = await talk();
    const requests = api.on('go', step, step, 'Done.');
    // The CLI reads the answer to its question after the messages, so it has them before the step is over.
    let calls = 0;
    const beforeTool = () => (calls++ === 0 ? send('ALPHA', { prompt: 'BRAVO', id: 'b' }) : send('CHARLIE'));

    const outcome = await start({ beforeTool }).result;

    expect(requests.map(wordsIn)).toEqual([[], ['ALPHA', 'BRAVO'], ['ALPHA', 'BRAVO', 'CHARLIE']]);
    expect(outcome).toMatchObject({ ok: true, text: 'Done.' });
    expect(await deliveries()).toEqual([{ ok: true }, { ok: true }, { ok: true }]);
    expect(events.filter(({ type }) => ['message-start', 'tool-result', 'heard'].includes(type))).toMatchObject([
      { type: 'message-start' },
      { type: 'tool-result' },
      { type: 'heard', text: 'ALPHA', id: undefined },
      { type: 'heard', text: 'BRAVO', id: 'b' },
      { type: 'message-start' },
      { type: 'tool-result' },
      { type: 'heard', text: 'CHARLIE' },
      { type: 'message-start' },
    ]);
  });

  test('that is sent before the process is up is in the first request', async () => {
    const { api, start, send, deliveries, events } = await talk();
    const run = start();
    send('ALPHA', 'BRAVO');

    await run.result;

    expect(api.requests.map(wordsIn)).toEqual([['ALPHA', 'BRAVO']]);
    expect(await deliveries()).toEqual([{ ok: true }, { ok: true }]);
    expect(events.slice(0, 4).map(({ type }) => type)).toEqual(['start', 'heard', 'heard', 'message-start']);
  });

  test('that is sent during the last request is answered and paid for in the same run', async () => {
    const { claude, api, start, send } = await talk();
    api.on('go', () => (send('ALPHA'), 'First.'), 'Second.');
    const run = start();

    const outcome = await run.result;
    const next = await claude.run({ prompt: 'next', session: resume(outcome.sessionId) }).result;

    expect(outcome).toMatchObject({ ok: true, text: 'First.\n\nSecond.', usage: { outputTokens: 40 } });
    expect(await run.cleanup).toBe('kept');
    expect(next).toMatchObject({ ok: true, text: 'done', usage: { outputTokens: 20 } });
    expect(outcome.costUsd).toBeCloseTo(2 * (next.costUsd ?? 0), 8);
    expect(api.requests.map(wordsIn)).toEqual([[], ['ALPHA'], ['ALPHA']]);
  });

  test('that crosses the end of the work on the wire is still answered', async () => {
    const { api, start, send } = await talk();
    api.on('go', 'First.', 'Second.');
    const onEvent = ({ type }: RunEvent) => {
      if (type !== 'message-end' || api.requests.length > 1) return;
      // Reads nothing for a while, in which the CLI writes its result and comes to rest.
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 500);
      send('ALPHA');
    };

    expect(await start({ onEvent }).result).toMatchObject({ ok: true, text: 'First.\n\nSecond.' });
  });

  test.each([
    ['within a turn', step],
    ['in a turn of its own', 'First.'],
  ])('stays text %s', async (_, reply) => {
    const { api, start, send, world } = await talk({ 'outside/secret.txt': 'BRAVO' });
    api.on('go', () => (send(`/clear ALPHA @${world.path('outside/secret.txt')}`), reply), 'Done.');

    await start().result;

    expect(wordsIn(api.requests.at(-1))).toEqual(['ALPHA']);
    expect(api.requests.at(-1)?.text).toContain('/clear ALPHA @');
  });

  test.each([
    ['within a turn', [step, 'First.']],
    ['in a turn of its own', ['First.']],
  ])('that a hook refuses %s is reported, and costs no answer', async (_, [first = '', ...rest]) => {
    const { api, start, send, deliveries, events } = await talk(refusingHook);
    api.on('go', () => (send('ALPHA'), first), ...rest);

    expect(await start().result).toMatchObject({ ok: true, text: 'First.' });
    expect(await deliveries()).toMatchObject([{ ok: false, error: { category: 'blocked' } }]);
    expect(events.map(({ type }) => type)).not.toContain('heard');
    expect(api.requests.flatMap(wordsIn)).toEqual([]);
  });

  test('that waits when the run is cancelled is reported, and is not in the session', async () => {
    const { claude, api, start, send, deliveries } = await talk();
    const stop = new AbortController();
    api.on('go', () => (send('ALPHA'), stop.abort(), never));
    api.on('next', 'Done.');

    const outcome = await start({ signal: stop.signal }).result;
    await claude.run({ prompt: 'next', ...(outcome.resumable && { session: resume(outcome.sessionId) }) }).result;

    expect(outcome).toMatchObject({ error: { category: 'cancelled' } });
    expect(await deliveries()).toMatchObject([
      { ok: false, error: { category: 'ended', message: expect.stringContaining('cancelled') } },
    ]);
    expect(api.requests.map(wordsIn)).toEqual([[], []]);
  });
});

describe('a message', () => {
  const talk = (files: Files = {}) => setUpTalk(files, {});

  test('after the end is refused, and does not reach the next run on the kept process', async () => {
    const { claude, api, start } = await talk();
    const run = start();
    const { sessionId } = await run.result;

    const delivery = await run.send('ALPHA');
    await claude.run({ prompt: 'next', session: resume(sessionId) }).result;

    expect(delivery).toMatchObject({ error: { category: 'ended', remedy: expect.stringContaining('resumes') } });
    expect(api.requests.map(wordsIn)).toEqual([[], []]);
  });

  test('to a run that never starts is refused with the reason', async () => {
    const { start } = await talk();

    expect(await start({ cwd: 'no-such-folder' }).send('ALPHA')).toMatchObject({
      error: { category: 'ended', message: expect.stringContaining('is not a folder') },
    });
  });

  test.each([' ', null, { prompt: 'ALPHA', attachments: ['a.png'] }])(
    'such as %j is refused, and the run goes on',
    async (message) => {
      const { start } = await talk();
      const run = start();

      expect(await run.send(message as Message)).toMatchObject({ error: { category: 'input' } });
      expect(await run.result).toMatchObject({ ok: true });
    },
  );

  test('that went with a prompt which a hook stops is not heard', async () => {
    const { start } = await talk(refusingHook);
    const run = start();

    expect(await run.send('ALPHA')).toMatchObject({ error: { category: 'blocked' } });
    expect(await run.result).toMatchObject({ error: { category: 'blocked' } });
  });

  test('may have an image', async () => {
    const { api, start, send } = await talk();
    const data = readFileSync(join(repoRoot, 'scripts/live/stripes.png'), 'base64');
    api.on('go', step, 'Done.');

    await start({ beforeTool: () => send({ prompt: 'ALPHA', attachments: [{ mediaType: 'image/png', data }] }) })
      .result;

    expect(JSON.stringify(api.requests.at(-1)?.body.messages)).toContain('"type":"image"');
  });

  test('is reported when the process dies before Claude has heard it', async () => {
    const { api, start, send, deliveries, world } = await talk();
    api.on('go', () => {
      send('ALPHA');
      for (const pid of cliPids(world)) process.kill(pid, 'SIGKILL');
      return never;
    });

    expect(await start().result).toMatchObject({ error: { category: 'crashed' } });
    expect(await deliveries()).toMatchObject([{ error: { category: 'ended' } }]);
  });

  test.each([0, 2, 4, 8])('is in the session only if it was reported as heard, with a stop after %i ms', async (ms) => {
    const { claude, api, start, send, deliveries } = await talk();
    const stop = new AbortController();
    api.on(
      'go',
      () => (send('ALPHA', 'BRAVO'), 'First.'),
      () => never,
    );
    const followUp = api.on('next', 'Done.');
    const onEvent = ({ type }: RunEvent) => type === 'message-end' && setTimeout(() => stop.abort(), ms);

    const { sessionId } = await start({ signal: stop.signal, onEvent }).result;
    await claude.run({ prompt: 'next', session: resume(sessionId) }).result;

    const delivered = await deliveries();
    expect(wordsIn(followUp[0])).toEqual(['ALPHA', 'BRAVO'].filter((_, index) => delivered[index]?.ok));
  });

  test('does not carry a run past its limit of turns', async () => {
    const { api, start, send } = await talk();
    api.on('go', step, () => never);

    const outcome = await start({ maxTurns: 1, beforeTool: () => send('ALPHA') }).result;

    expect(outcome).toMatchObject({ error: { category: 'turns' }, usage: { outputTokens: 20 } });
  });

  test('that is never answered ends with the time limit', async () => {
    const { api, start, send } = await talk();
    api.on(
      'go',
      () => (send('ALPHA'), 'First.'),
      () => never,
    );

    expect(await start({ timeoutMs: 4000 }).result).toMatchObject({ error: { category: 'timeout' } });
  });

  test.each([
    ['replaces the structured value', value('new'), { ok: true, structured: { title: 'new' } }],
    ['leaves no value from before it', 'Noted.', { error: { category: 'schema' } }],
  ])('%s', async (_, reply, expected) => {
    const { api, start, send } = await talk();
    api.on('go', () => (send('ALPHA'), value('old')), reply);

    expect(await start({ outputSchema: { type: 'object' } }).result).toMatchObject(expected);
  });

  test('about a plan has its answer after the plan', async () => {
    const { api, start, send } = await talk();
    const writePlan = ({ text }: { text: string }) =>
      callTool('Write', { file_path: /\/\S+\/plans\/\S+\.md/.exec(text)?.[0], content: 'The plan.' });
    api.on('go', writePlan, callTool('ExitPlanMode', {}), () => (send('ALPHA'), 'See above.'), 'Two days.');

    const { text } = await start({ permissionMode: 'plan' }).result;

    expect(text).toBe('The plan.\n\nSee above.\n\nTwo days.');
  });

  test('is answered while a background subagent works, and the run still waits for that', async () => {
    const { api, start, send } = await talk();
    const answered = Promise.withResolvers<string>();
    const answer = () => (answered.resolve('Found it.'), 'Halfway.');
    const helper = callTool('Agent', { description: 'helper', prompt: 'subtask' });
    api.on('go', helper, () => (send('ALPHA'), 'Waiting.'), answer, 'Final.');
    api.on('subtask', () => answered.promise);

    expect(await start().result).toMatchObject({ ok: true, text: 'Waiting.\n\nHalfway.\n\nFinal.' });
  });

  test('wakes a Claude that rests while it waits for a command', async () => {
    const { api, start, send, world } = await talk();
    const suite = callTool('Bash', { command: 'until [ -e finish ]; do sleep 0.1; done', timeout: 500 });
    const rest = () => (setTimeout(() => send('ALPHA'), 500), 'Waiting.');
    api.on('go', suite, rest, () => (world.write({ 'workspace/finish': '' }), 'Not yet.'), 'It passed.');

    const outcome = await start({ commandGraceMs: 600_000 }).result;

    expect(outcome).toMatchObject({ ok: true, text: 'Waiting.\n\nNot yet.\n\nIt passed.', unfinished: [] });
  });
});
