import { readdirSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { callTool, expiredLogin, processesIn, type World } from '@dsh-claude/testkit';
import { execa } from 'execa';
import { expect, test } from 'vitest';
import { allowAll, cliPids, exportVariables, never, resume, setUp } from './setup.ts';

const mcpServer = { 'home/.claude.json': { mcpServers: { slow: { command: 'sleep', args: ['604'] } } } };
const manyChildren = [
  callTool('Bash', { command: 'sleep 600 & setsid sh -c "trap \'\' TERM; sleep 601" & echo started' }),
  callTool('Bash', { command: 'sleep 602', run_in_background: true }),
  { text: 'Half way.', calls: [{ name: 'Bash', input: { command: 'tail -f /dev/null' } }] },
];
const untilBusy = (world: World) =>
  expect.poll(() => processesIn(world.root).map(({ command }) => command)).toContain('tail -f /dev/null');

const host = (world: World, body: string) => {
  const script = `import { createClaude } from ${JSON.stringify(import.meta.resolve('../src/index.ts'))}; ${body}`;
  return execa(process.execPath, ['--input-type=module', '-e', script], { cwd: world.workspace, reject: false });
};

test('a cancelled run leaves no descendant, and its session goes on', async () => {
  const { claude, api, world } = await setUp(mcpServer, { disposeGraceMs: 300 });
  api.on('go', ...manyChildren);
  const stop = new AbortController();
  const run = claude.run({ prompt: 'go', signal: stop.signal, ...allowAll });
  await untilBusy(world);

  stop.abort();
  const outcome = await run.result;

  expect(processesIn(world.root)).toEqual([]);
  expect(outcome).toMatchObject({
    error: { category: 'cancelled' },
    text: 'Half way.',
    lastActivity: 'Bash tail -f /dev/null',
  });
  api.on('again', 'Back.');
  expect(await claude.run({ prompt: 'again', session: resume(outcome.sessionId) }).result).toMatchObject({
    text: 'Back.',
  });
});

test('descendants whose environment cannot be seen, as on macOS, are ended by their process group', async () => {
  const hook = { type: 'command', command: 'env -i sleep 607 >/dev/null 2>&1 &' };
  const { claude, api, world } = await setUp(
    { 'home/.claude/settings.json': { hooks: { PreToolUse: [{ hooks: [hook] }] } } },
    { disposeGraceMs: 300 },
  );
  const untagged = 'env -i sleep 605 & (env -i nohup sh -c "trap \'\' TERM; sleep 606" &); sleep 0.2';
  const sleepers = () => processesIn(world.root).filter(({ command }) => command.startsWith('sleep 60'));
  api.on('go', callTool('Bash', { command: untagged }), () => `${sleepers().length} sleep`);

  const { text } = await claude.run({ prompt: 'go', keepProcess: false, ...allowAll }).result;

  expect([text, sleepers()]).toEqual(['3 sleep', []]);
});

test('a sandbox that runs no command fails the run before the prompt is sent', async () => {
  const { claude, api } = await setUp();
  const sandbox = { argv: ['sh', '-c', 'echo no namespaces >&2; exit 1'], writableRoots: [] };

  const outcome = await claude.run({ prompt: 'go', sandbox }).result;

  expect(outcome).toMatchObject({ error: { category: 'launch', message: expect.stringContaining('no namespaces') } });
  expect(api.requests).toEqual([]);
});

test('a stalled stream times out with its partial text and session', async () => {
  const { claude, api, world } = await setUp();
  const { sessionId } = await claude.run({ prompt: 'warm up' }).result;
  async function* stalls() {
    yield 'So far';
    await never;
  }
  api.on('go', { text: stalls() });

  const outcome = await claude.run({ prompt: 'go', session: resume(sessionId), timeoutMs: 2500 }).result;

  expect(outcome).toMatchObject({ error: { category: 'timeout' }, text: 'So far', sessionId });
  expect(processesIn(world.root)).toEqual([]);
});

test('waiting for a person does not count against the deadline', async () => {
  const { claude, api } = await setUp();
  const { sessionId } = await claude.run({ prompt: 'warm up' }).result;
  api.on('go', callTool('Write', { file_path: 'a', content: '' }));
  const onPermission = () => sleep(3200, { allow: true } as const);

  const outcome = await claude.run({ prompt: 'go', session: resume(sessionId), timeoutMs: 3000, onPermission }).result;

  expect(outcome).toMatchObject({ ok: true, filesChanged: [expect.any(String)] });
});

test('a CLI that is killed fails the run at once and its children are ended', async () => {
  const { claude, api, world } = await setUp({}, { disposeGraceMs: 300 });
  api.on('go', ...manyChildren);
  const run = claude.run({ prompt: 'go', ...allowAll });
  await untilBusy(world);

  for (const pid of cliPids(world)) process.kill(pid, 'SIGKILL');

  expect(await run.result).toMatchObject({
    error: { category: 'crashed', message: expect.stringContaining('SIGKILL') },
  });
  expect(processesIn(world.root)).toEqual([]);
});

test('a killed host takes the CLI, its descendants and its private files with it', async () => {
  const { api, world } = await setUp();
  api.on('go', ...manyChildren);
  const child = host(
    world,
    `createClaude().run({ prompt: 'go', disposeGraceMs: 300, onPermission: () => ({ allow: true }) });`,
  );
  await untilBusy(world);

  child.kill('SIGKILL');

  await expect.poll(() => [processesIn(world.root), readdirSync(world.path('dsh/dsh-claude/run'))]).toEqual([[], []]);
  expect(api.requests).toHaveLength(3);
});

test('a kept process neither keeps the host alive nor outlives it', async () => {
  const { world } = await setUp();

  const { stdout } = await host(world, `console.log(await createClaude().run({ prompt: 'go' }).cleanup);`);

  expect(stdout).toBe('kept');
  await expect.poll(() => processesIn(world.root)).toEqual([]);
});

test('a host that is killed during an OAuth refresh does not cost the user their login', async () => {
  const { world } = await setUp();
  using login = await expiredLogin(world, { answerAfterMs: 7000 });
  exportVariables(login.env);
  const running = host(world, 'await createClaude().run({ prompt: "go" }).result');
  await login.refreshBegun;

  running.kill('SIGKILL');

  await expect.poll(() => cliPids(world)).toEqual([]);
  expect(login.storedRefreshToken()).toBe('renewed');
});
