import { setTimeout as sleep } from 'node:timers/promises';
import { callTool } from '@dsh-claude/testkit';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import type { RunEvent } from '../src/index.ts';
import { cliPids, never, resume, setUp } from './setup.ts';

const soon = () => AbortSignal.timeout(12_000);

/** Resolves with the first `queued` event that `onEvent` gets. */
function watchQueue() {
  const { promise: queued, resolve } = Promise.withResolvers<RunEvent>();
  return { queued, onEvent: (event: RunEvent) => event.type === 'queued' && resolve(event) };
}

test('background runs that fill the pool do not hold up one that is waited for', async () => {
  const { claude, api } = await setUp({}, { maxProcesses: 1 });
  const requests = api.on('job', () => never);
  claude.run({ prompt: 'job', background: true });
  await expect.poll(() => requests.length).toBe(1);

  expect(await claude.run({ prompt: 'now', signal: soon() }).result).toMatchObject({ ok: true });
});

test('a run that waits for a person gives up its place', async () => {
  const { claude, api } = await setUp({}, { maxProcesses: 1 });
  api.on('asks', callTool('Write', { file_path: 'a', content: '' }));
  const asked = Promise.withResolvers<void>();
  claude.run({ prompt: 'asks', onPermission: () => (asked.resolve(), never) });
  await asked.promise;

  expect(await claude.run({ prompt: 'now', signal: soon() }).result).toMatchObject({ ok: true });
});

test('runs that wait for a person take at most three times the limit', async () => {
  const { claude, api } = await setUp({}, { maxProcesses: 1 });
  api.on('asks', callTool('Write', { file_path: 'a', content: '' }));
  let questions = 0;
  const ask = () => claude.run({ prompt: 'asks', onPermission: () => (questions++, never) });
  for (const _ of [1, 2, 3]) ask();
  await expect.poll(() => questions).toBe(3);

  const outcome = await claude.run({ prompt: 'now', signal: AbortSignal.timeout(4000) }).result;

  expect(outcome).toMatchObject({ error: { category: 'cancelled' }, sessionId: undefined });
});

test.each([false, true])('a queued run says so, and keeps all of its time (background: %s)', async (background) => {
  const { claude, api } = await setUp({}, { maxProcesses: 1, background });
  const held = Promise.withResolvers<string>();
  const requests = api.on('first', () => held.promise);
  claude.run({ prompt: 'first' });
  await expect.poll(() => requests.length).toBe(1);
  const { queued, onEvent } = watchQueue();

  const second = claude.run({ prompt: 'second', timeoutMs: 5000, onEvent }).result;
  await sleep(5500);
  held.resolve('Done.');

  expect(await second).toMatchObject({ ok: true });
  expect(await queued).toEqual({ type: 'queued', waitsFor: 'process' });
  expect((await second).queuedMs).toBeGreaterThan(5000);
});

test('setLimits changes only what it names', async () => {
  const { claude } = await setUp({}, { idleMs: 0 });

  claude.setLimits({ maxProcesses: 2 });

  expect(await claude.run({ prompt: 'go' }).cleanup).toBe('ended');
});

/** Another program, in the middle of a turn of `session`. */
async function holdElsewhere() {
  const { claude, api, world } = await setUp();
  const session = resume((await claude.run({ prompt: 'turn-0' }).result).sessionId);
  const script = `
    import { createClaude } from ${JSON.stringify(import.meta.resolve('../src/index.ts'))};
    await createClaude().run({ prompt: 'turn-1', session: ${JSON.stringify(session)} }).result;`;
  const held = Promise.withResolvers<string>();
  const requests = api.on('turn-1', () => held.promise);
  const other = execa(process.execPath, ['--input-type=module', '-e', script], { cwd: world.workspace, reject: false });
  onTestFinished(() => void other.kill('SIGKILL'));
  await expect.poll(() => requests.length).toBe(1);
  return { claude, api, session, other, finish: () => held.resolve('answer-1') };
}

test.skipIf(process.platform === 'win32')('a paused program keeps its session, so no turn is lost', async () => {
  const { claude, api, session, other, finish } = await holdElsewhere();
  other.kill('SIGSTOP');

  const second = claude.run({ prompt: 'turn-2', session }).result;
  // Longer than a lock outlives a program that is gone.
  await Promise.race([second, sleep(12_000)]);
  other.kill('SIGCONT');
  finish();
  await Promise.all([other, second]);
  await claude.run({ prompt: 'turn-3', session }).result;

  expect(api.requests.at(-1)?.text.match(/(turn|answer)-\d/g)).toEqual([
    'turn-0',
    'turn-1',
    'answer-1',
    'turn-2',
    'turn-3',
  ]);
});

test('a killed program loses its session to the run that queues for it', async () => {
  const { claude, session, other } = await holdElsewhere();
  const { queued, onEvent } = watchQueue();
  other.kill('SIGKILL');

  expect(await claude.run({ prompt: 'turn-2', session, onEvent }).result).toMatchObject({ ok: true });
  expect(await queued).toEqual({ type: 'queued', waitsFor: 'session' });
});

test('a run does not wait for the idle process that makes way for it', async () => {
  const { claude, world } = await setUp({}, { maxProcesses: 1, disposeGraceMs: 60_000 });
  await claude.run({ prompt: 'first' }).cleanup;
  const [idle = Number.NaN] = cliPids(world);
  process.kill(idle, 'SIGSTOP');

  const outcome = await claude.run({ prompt: 'now', signal: soon() }).result;
  process.kill(idle, 'SIGCONT');

  expect(outcome).toMatchObject({ ok: true });
  await expect.poll(() => cliPids(world)).not.toContain(idle);
});
