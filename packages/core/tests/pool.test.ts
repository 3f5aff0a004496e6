import { globSync } from 'node:fs';
import { callTool } from '@dsh-claude/testkit';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { createClaude } from '../src/index.ts';
import { allowAll, cliPids, never, resume, setUp } from './setup.ts';

test('a follow-up reuses the process, changes model, effort and mode in place, and reports its own cost', async () => {
  const { claude, api, world } = await setUp({ 'home/.claude/settings.json': { model: 'sonnet' } });
  const first = await claude.run({ prompt: 'first' }).result;
  const pids = cliPids(world);
  const session = resume(first.sessionId);
  api.on('second', callTool('Write', { file_path: 'a', content: '' }));

  const second = await claude.run({
    prompt: 'second',
    session,
    model: 'opus',
    effort: 'max',
    permissionMode: 'acceptEdits',
  }).result;
  const third = await claude.run({ prompt: 'third', session }).result;

  const [before, during, after] = [0, 1, 3].map((index) => api.requests[index]?.body);
  expect(cliPids(world)).toEqual(pids);
  expect(second.filesChanged).toHaveLength(1);
  expect(during).toMatchObject({ model: expect.stringContaining('opus'), output_config: { effort: 'max' } });
  expect(after).toMatchObject({ model: expect.stringContaining('sonnet'), output_config: before?.output_config });
  expect(third.costUsd).toBeCloseTo(first.costUsd ?? -1, 8);
});

test("a session resumed in a new process has its history, but not the last run's model or cost", async () => {
  const { claude, api } = await setUp({}, { idleMs: 0 });
  const first = await claude.run({ prompt: 'remember kiwi' }).result;
  const session = resume(first.sessionId);
  await claude.run({ prompt: 'second', session, model: 'haiku' }).result;

  const third = await claude.run({ prompt: 'third', session }).result;

  expect(api.requests.at(-1)?.text).toContain('remember kiwi');
  expect(third).toMatchObject({ model: first.model, costUsd: expect.closeTo(first.costUsd ?? -1, 8) });
});

test('a fork has the history and leaves the original alone; an ephemeral run leaves nothing', async () => {
  const { claude, api, world } = await setUp();
  const { sessionId: id = '' } = await claude.run({ prompt: 'remember kiwi' }).result;

  const fork = await claude.run({ prompt: 'side trip', session: { kind: 'fork', id } }).result;
  await claude.run({ prompt: 'go on', session: resume(id) }).result;
  const ephemeral = await claude.run({ prompt: 'once', session: { kind: 'ephemeral' } }).result;

  expect(fork.sessionId).not.toBe(id);
  expect(api.requests[1]?.text).toContain('remember kiwi');
  expect(api.requests[2]?.text).not.toContain('side trip');
  expect(ephemeral).toMatchObject({ ok: true, resumable: false });
  expect(globSync(world.path('home/.claude/projects/*/*.jsonl'))).toHaveLength(2);
});

test('writers of one session take turns, also across processes, and no turn is lost', async () => {
  const { claude, api, world } = await setUp();
  const session = resume((await claude.run({ prompt: 'turn-0' }).result).sessionId);
  const script = `
    import { createClaude } from ${JSON.stringify(import.meta.resolve('../src/index.ts'))};
    await createClaude().run({ prompt: 'turn-1', session: ${JSON.stringify(session)} }).result;`;
  const held = Promise.withResolvers<string>();
  const heldRequests = api.on('turn-1', () => held.promise);
  const other = execa(process.execPath, ['--input-type=module', '-e', script], { cwd: world.workspace });
  await expect.poll(() => heldRequests.length).toBe(1);

  const impatient = await claude.run({ prompt: 'gives up', session, signal: AbortSignal.timeout(300) }).result;
  const queued = ['turn-2', 'turn-3'].map((prompt) => claude.run({ prompt, session }).result);
  held.resolve('ok');
  await Promise.all([other, ...queued]);

  expect(impatient).toMatchObject({ error: { category: 'cancelled' }, sessionId: session.id });
  expect(api.requests.at(-1)?.text.match(/turn-\d/g)).toEqual(['turn-0', 'turn-1', 'turn-2', 'turn-3']);
});

test('a kept process that missed a turn made elsewhere is replaced', async () => {
  const { claude, api, world } = await setUp();
  await using elsewhere = createClaude({ cwd: world.workspace });
  const session = resume((await claude.run({ prompt: 'turn-0' }).result).sessionId);

  await elsewhere.run({ prompt: 'turn-1', session }).result;
  await claude.run({ prompt: 'turn-2', session }).result;
  await elsewhere.run({ prompt: 'turn-3', session }).result;

  expect(api.requests.at(-1)?.text.match(/turn-\d/g)).toEqual(['turn-0', 'turn-1', 'turn-2', 'turn-3']);
});

test.each([
  ['CLAUDE.md', 'workspace/CLAUDE.md'],
  ['an import', 'workspace/docs/style.md'],
  ['a new user rule', 'home/.claude/rules/new.md'],
])('a kept process is replaced when %s changes', async (_, file) => {
  const { claude, api, world } = await setUp({
    'workspace/CLAUDE.md': 'See @docs/style.md',
    'workspace/docs/style.md': 'old',
  });
  const { sessionId } = await claude.run({ prompt: 'first' }).result;

  world.write({ [file]: 'Always use tabs.' });
  await claude.run({ prompt: 'second', session: resume(sessionId) }).result;

  expect(api.requests[1]?.text).toContain('Always use tabs.');
});

test('a kept process that died is replaced', async () => {
  const { claude, world } = await setUp();
  const { sessionId } = await claude.run({ prompt: 'first' }).result;
  for (const pid of cliPids(world)) process.kill(pid, 'SIGKILL');

  expect(await claude.run({ prompt: 'second', session: resume(sessionId) }).result).toMatchObject({
    ok: true,
    sessionId,
  });
});

test('a process with a background shell is not kept, so the shell cannot start a turn', async () => {
  const { claude, api, world } = await setUp();
  api.on('go', callTool('Bash', { command: 'sleep 60', run_in_background: true }), 'Started.');
  const run = claude.run({ prompt: 'go', ...allowAll });

  expect(await run.result).toMatchObject({ ok: true, text: 'Started.', unfinished: ['sleep 60'] });
  expect([await run.cleanup, cliPids(world), api.requests.length]).toEqual(['ended', [], 2]);
});

test('runs queue under the cap, idle processes make way, and a queued run honours its signal', async () => {
  const { claude, api, world } = await setUp({}, { maxProcesses: 2 });
  let most = 0;
  api.fallback = ({ text }) => {
    most = Math.max(most, cliPids(world).length);
    return `answer to ${/task-\d/.exec(text)?.[0]}`;
  };
  const stop = new AbortController();
  const runs = [0, 1, 2, 3, 4].map((n) => claude.run({ prompt: `task-${n}` }).result);
  const dropped = claude.run({ prompt: 'task-9', signal: stop.signal }).result;

  await Promise.race(runs);
  stop.abort();

  expect((await Promise.all(runs)).map(({ text }) => text)).toEqual([0, 1, 2, 3, 4].map((n) => `answer to task-${n}`));
  expect(await dropped).toMatchObject({ error: { category: 'cancelled' }, sessionId: undefined });
  expect(most).toBe(2);
});

test('an idle process ends after idleMs', async () => {
  const { claude, world } = await setUp({}, { idleMs: 100 });

  expect(await claude.run({ prompt: 'go' }).cleanup).toBe('kept');

  await expect.poll(() => cliPids(world)).toEqual([]);
});

test('a prestarted process is claimed by a run that fits, and leaves nothing when given up', async () => {
  const { claude, api, world } = await setUp();
  const [claimed, unclaimed] = [new AbortController(), new AbortController()];
  await claude.prestart({ signal: claimed.signal });
  const pids = cliPids(world);
  await claude.prestart({ signal: unclaimed.signal, maxTurns: 3 });

  const outcome = await claude.run({ prompt: 'go', model: 'haiku' }).result;
  claimed.abort();
  unclaimed.abort();

  expect(outcome.model).toContain('haiku');
  await expect.poll(() => cliPids(world)).toEqual(pids);
  expect([api.requests.length, globSync(world.path('home/.claude/projects/*/*.jsonl')).length]).toEqual([1, 1]);
});

test('a prestart never takes the place of work', async () => {
  const { claude, api, world } = await setUp({}, { maxProcesses: 1 });
  const requests = api.on('go', () => never);
  claude.run({ prompt: 'go' });
  await expect.poll(() => requests.length).toBe(1);
  const pids = cliPids(world);

  await claude.prestart({ signal: new AbortController().signal });

  expect(cliPids(world)).toEqual(pids);
});

test('in a full pool, prestarts take the places of kept processes and not of each other', async () => {
  const { claude, world } = await setUp({}, { maxProcesses: 2 });
  await Promise.all([1, 2].map(() => claude.run({ prompt: 'go' }).cleanup));
  const kept = cliPids(world);
  const { signal } = new AbortController();

  for (const _ of [1, 2, 3]) await claude.prestart({ signal });

  await expect.poll(() => cliPids(world).filter((pid) => kept.includes(pid))).toEqual([]);
  const spares = cliPids(world);
  await Promise.all([1, 2].map(() => claude.run({ prompt: 'go' }).cleanup));
  expect([spares.length, cliPids(world)]).toEqual([2, spares]);
});
