import { globSync, rmSync, writeFileSync } from 'node:fs';
import { callTool, createWorld, type ModelRequest, processesIn, startWeb } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import {
  bash,
  Chat,
  cliPids,
  delegate,
  headless,
  headlessWorld,
  logOf,
  never,
  row,
  sessionIdIn,
  TOOL,
  write,
} from './driver.ts';

const recall = ({ text }: ModelRequest<unknown>) =>
  `knows ${[...new Set(text.match(/fact-\w+/g) ?? ['nothing'])].join()}`;
const firstLines = (results: readonly string[]) => results.map((result) => result.split('\n')[0]);

test('each session mode keeps what it should', async () => {
  const world = await headlessWorld({ 'workspace/sub/a': '' });
  world.anthropic.fallback = recall;
  const continueResult = (index: number, args: object) => (request: ModelRequest<unknown>) =>
    delegate({ session_id: sessionIdIn(request.toolResults[index]), ...args });

  const results = await headless(world, [
    delegate({ prompt: 'fact-a' }),
    delegate({ prompt: 'fact-b', session_mode: 'persistent' }),
    delegate({ prompt: 'fact-c', session_mode: 'ephemeral' }),
    delegate({ prompt: 'fact-d', fork_session: true }),
    delegate({ prompt: 'fact-e', cwd: 'sub' }),
    continueResult(1, { prompt: 'fact-f' }),
    continueResult(3, { prompt: 'fact-g', fork_session: true }),
    delegate({ prompt: 'fact-h' }),
  ]);

  expect(firstLines(results).map((line) => line?.replaceAll('fact-', ''))).toEqual(
    ['a', 'b', 'c', 'a,d', 'e', 'b,f', 'a,d,g', 'a,h'].map((facts) => `knows ${facts}`),
  );
  expect(results[1]).toContain('· persistent ·');
  expect(results[2]).not.toContain('claude-code session');
  expect(globSync(world.path('home/.claude/projects/*/*.jsonl'))).toHaveLength(5);
});

test('a session named by id continues in the folder where it began', async () => {
  const world = await headlessWorld({ 'workspace/sub/a': '' });
  const [first] = await headless(world, [delegate({ prompt: 'start', cwd: 'sub' })]);
  const claude = world.anthropic.on('where', bash('pwd'));

  await headless(world, [delegate({ prompt: 'where', session_id: sessionIdIn(first) })]);

  expect(claude.at(-1)?.toolResults[0]).toBe(world.path('workspace/sub'));
});

test('the session survives a dsh that is killed in mid-run; once lost or damaged it is replaced, and the parent is told', async () => {
  await using world = await createWorld();
  await world.install('web', 'tool-pro');
  world.anthropic.fallback = recall;
  const working = world.anthropic.on('fact-a', write('a.txt'), () => never);
  await using killed = await startWeb(world);
  const before = await Chat.open(world, killed);
  before.turn(delegate({ prompt: 'fact-a' })).catch(() => {});
  await expect.poll(() => working.length).toBe(2);
  killed.process.kill('SIGKILL');
  await expect.poll(() => processesIn(world.root)).toEqual([]);

  await using web = await startWeb(world);
  const chat = new Chat(world, web, before.id, before.folder);
  const resumed = await chat.ask({}, recall);
  for (const file of globSync(world.path('home/.claude/projects/*/*.jsonl'))) rmSync(file);
  const lost = await chat.ask({}, recall);
  for (const file of globSync(world.path('dsh/dsh-claude/remembered/*'))) writeFileSync(file, '{"vers');
  const damaged = await chat.ask({}, recall);

  expect(firstLines([resumed, lost, damaged])).toEqual(['knows fact-a', 'knows nothing', 'knows nothing']);
  expect(lost).toContain(`context of earlier calls is gone: Claude Code no longer has session ${sessionIdIn(resumed)}`);
  expect(damaged).toMatch(/context of earlier calls is gone.*damaged/);
  expect(sessionIdIn(await chat.ask({}))).toBe(sessionIdIn(damaged));
  expect(logOf(world).filter(({ event }) => event === 'session-replaced')).toHaveLength(2);
});

test('a session whose context overflowed is not continued by default', async () => {
  const world = await headlessWorld();
  world.anthropic.on('too much', {
    error: { status: 400, type: 'invalid_request_error', message: 'prompt is too long: 9 tokens > 1' },
  });

  const [first, second] = await headless(world, [delegate({ prompt: 'too much' }), delegate({ prompt: 'less' })]);

  expect([first, second]).toEqual([expect.stringContaining('(context)'), expect.stringMatching(/^done/)]);
});

test('Stop cancels the call, ends its processes and keeps the session id', async () => {
  await using world = await createWorld();
  await world.install('web', 'tool-pro');
  await using web = await startWeb(world);
  const chat = await Chat.open(world, web);
  const turn = chat.ask({}, write('a.txt'), bash('tail -f /dev/null'));
  await expect.poll(() => processesIn(chat.folder).map(({ command }) => command)).toContain('tail -f /dev/null');

  await web.rpc('session.cancel', { sessionId: chat.id });
  await turn;

  expect(processesIn(chat.folder)).toEqual([]);
  expect(await chat.turn('ok')).toMatch(
    /failed \(cancelled\)[^]*files changed: a\.txt[^]*claude-code session [\da-f-]{36}/,
  );
});

test('a config reload reaches existing agents and spares a running job, and presets choose who gets the tool', async () => {
  await using world = await createWorld();
  await world.install('web', 'tool-pro');
  await using web = await startWeb(world);
  const [chat, minimal] = [await Chat.open(world, web), await Chat.open(world, web, {}, 'minimal')];
  const toolsOf = async (each: Chat) => each.turn('ok').then(() => world.deepseek.requests.at(-1)?.toolNames);
  const held = Promise.withResolvers<string>();
  expect(await toolsOf(minimal)).toContain(TOOL);
  expect(await minimal.ask({ run_in_background: true })).toMatch(/^Error: .*job/);
  await chat.ask({ run_in_background: true }, () => held.promise);
  await expect.poll(() => cliPids(chat.folder)).toHaveLength(1);

  world.save('dsh/profiles/web/cordis.patch.yml', [row({ toolName: 'renamed', presets: ['standard'] })]);

  await expect.poll(() => toolsOf(chat), { interval: 300 }).toContain('renamed');
  expect(await toolsOf(chat)).not.toContain(TOOL);
  expect((await toolsOf(minimal))?.filter((name) => [TOOL, 'renamed'].includes(name))).toEqual([]);
  const read = () => (held.resolve('Survived.'), callTool('job_output', { job_id: 'claude-1', wait: true }));
  expect(await chat.turn(read)).toContain('Survived.');
});

test('the preset that counts is the one chosen before the first message', async () => {
  await using world = await createWorld();
  await world.install('web', 'tool-pro');
  await using web = await startWeb(world, { patch: [row({ presets: ['standard'] })] });
  const hasTool = async (first: string, chosen: string) => {
    const requests = world.deepseek.on(`Now ${chosen}.`, 'ok');
    const sessionId = await web.createSession({ agentPreset: first });
    await web.rpc('agentPreset.select', { sessionId, agentPreset: chosen });
    await web.prompt(sessionId, `Now ${chosen}.`);
    return requests[0]?.toolNames.includes(TOOL);
  };

  expect([await hasTool('standard', 'minimal'), await hasTool('minimal', 'standard')]).toEqual([false, true]);
});
