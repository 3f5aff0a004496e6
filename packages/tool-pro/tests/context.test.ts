import { join } from 'node:path';
import { callTool, PACKAGES, sessionLogs, startWeb } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { Chat, delegate, headless, headlessWorld, hook, sessionIdIn, sharedWeb, TOOL, webWorld } from './driver.ts';

const open = sharedWeb({
  'home/.claude/settings.json': { hooks: hook('UserPromptSubmit', 'if rm refuse-once; then exit 2; fi') },
});
const context = 'conversation';

const lastRequest = ({ world }: Chat) => world.anthropic.requests.at(-1)?.text ?? '';

test('Claude gets the conversation as text only when asked for, and each part of it once', async () => {
  const chat = await open({ 'a.txt': 'FACT-1 @b.txt', 'b.txt': 'NOT-READ' });
  await chat.turn(callTool('read', { file_path: 'a.txt' }), 'FACT-2');

  await chat.ask({}, 'FACT-3');
  expect(lastRequest(chat)).not.toContain('FACT-1');

  await chat.ask({ context }, 'FACT-4');
  await chat.turn('FACT-5');
  await chat.ask({ context });
  expect(lastRequest(chat).match(/FACT-\d|NOT-READ/g)).toEqual(['FACT-3', 'FACT-1', 'FACT-2', 'FACT-4', 'FACT-5']);

  await chat.ask({ context, session_mode: 'persistent' });
  expect(lastRequest(chat).match(/FACT-\d/g)).toEqual(['FACT-1', 'FACT-2', 'FACT-3', 'FACT-4', 'FACT-5']);
});

test('a conversation that Claude never read is handed over again', async () => {
  const chat = await open();
  await chat.ask({});
  await chat.turn('FACT-1');

  chat.world.write({ [join(chat.folder, 'refuse-once')]: '' });

  expect(await chat.ask({ context })).toContain('(blocked)');
  await chat.ask({ context });

  expect(chat.world.anthropic.requests.at(-1)?.turns.findLast(({ role }) => role === 'user')?.text).toContain('FACT-1');
});

test("what a session has had outlasts a restart, with provider-live's tool too", async () => {
  const world = await webWorld('tool-pro', 'provider-live');
  await using first = await startWeb(world);
  const chat = await Chat.open(world, first);
  await chat.turn('FACT-1');
  const receipt = await chat.ask({ context });
  await expect.poll(() => JSON.stringify(sessionLogs(world))).toContain('pass it as session_id');
  await first[Symbol.asyncDispose]();

  await using second = await startWeb(world);
  const resumed = new Chat(world, second, chat.id, chat.folder);
  await resumed.turn('FACT-2');
  await resumed.turn(
    callTool('claude_code', { description: 'x', task: 'Go', context, session_id: sessionIdIn(receipt) }),
  );

  expect(lastRequest(resumed).match(/FACT-\d/g)).toEqual(['FACT-1', 'FACT-2']);
});

test("each tool takes the other's spellings, and refuses two that differ", async () => {
  const world = await headlessWorld({}, 'provider-live');

  const results = await headless(world, [
    delegate({ task: 'TASK-1', prompt: '', effort: 'low' }),
    callTool('claude_code', { description: 'x', prompt: 'TASK-2', reasoning_effort: 'max' }),
    delegate({ task: 'TASK-3', prompt: 'Another' }),
  ]);

  expect(
    world.anthropic.requests.map(({ text, body }) => [/TASK-\d/.exec(text)?.[0], body.output_config?.effort]),
  ).toEqual([
    ['TASK-1', 'low'],
    ['TASK-2', 'max'],
  ]);
  expect(results[2]).toMatch(/^Error: "prompt" and "task" are the same argument/);
});

test('the tools of all packages list one spelling, say when to choose them, and cost under 4.7 kB', async () => {
  const others = PACKAGES.filter((name) => name !== 'tool-pro');
  const world = await headlessWorld({}, ...others);

  await headless(world, []);

  const isOurs = (name: string) => /claude|^subagent_select$/.test(name);
  const tools = world.deepseek.requests[0]?.body.tools?.filter((tool) => isOurs(tool.function.name)) ?? [];
  const json = (name: string) => JSON.stringify(tools.find((tool) => tool.function.name === name));
  expect(tools).toHaveLength(4);
  expect(json(TOOL)).toContain('Choose it for ongoing work');
  expect(json(TOOL)).not.toMatch(/"task"|"effort"/);
  expect(json('claude_code')).toContain('Choose it for a task that stands alone');
  expect(json('claude_code')).not.toMatch(/"prompt"|"reasoning_effort"/);
  expect(Buffer.byteLength(JSON.stringify(tools))).toBeLessThanOrEqual(4700);
});
