import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { callTool, MODELS } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import {
  type Chat,
  conversation,
  countOf,
  heldCommand,
  notices,
  PIXEL,
  queuedInCli,
  row,
  script,
  sharedWeb,
  SPIED_CLI,
} from './driver.ts';

const CLAUDE = { provider: 'dsh-claude', model: 'sonnet' };
const DEEPSEEK = { provider: 'deepseek-official', model: MODELS.strong };

const open = sharedWeb(['provider-live', 'asset-bridge'], { patch: [row({ modelPicker: true, command: SPIED_CLI })] });

const pick = ({ web, id }: Chat, route: object) => web.rpc('session.selectModel', { sessionId: id, ...route });
const read = ({ world }: Chat, path: string) => readFileSync(world.path(path), 'utf8');

test("the picker lists Claude's models with their efforts", async () => {
  const { web } = await open();

  const { groups } = await web.rpc<{ groups: { name: string; models: object[] }[] }>('llm.models', {});

  expect(groups.find(({ name }) => name === 'Claude Code')?.models).toContainEqual(
    expect.objectContaining({
      id: 'opus',
      reasoning: { efforts: expect.arrayContaining([{ id: 'high', name: 'high' }]) },
    }),
  );
});

test('a session goes from Claude to DeepSeek and back, with each command and hook run once', async () => {
  const chat = await open();
  const { world, web, id } = chat;
  const hook = (event: string) => [
    { hooks: [{ type: 'command', command: `echo ${event} >> ${world.path('outside/hooks.txt')}` }] },
  ];
  const hooks = { UserPromptSubmit: hook('prompt'), Stop: hook('stop') };
  world.write({ 'home/.claude/settings.json': { hooks }, 'workspace/dot.png': PIXEL });
  const look = callTool('Read', { file_path: world.path('workspace/dot.png') });
  const first = script(
    world,
    callTool('Bash', { command: 'echo claude >> runs.txt; touch ../outside/astray' }),
    look,
    'BY_CLAUDE',
  );
  const [second, third] = [randomUUID(), script(world, 'Again.')];
  const deepseek = world.deepseek.on(
    second,
    callTool('bash', { description: 'Run', command: 'echo deepseek >> runs.txt' }),
    'BY_DEEPSEEK',
  );

  await pick(chat, { ...CLAUDE, reasoningEffort: 'low' });
  await web.prompt(id, first.task);
  await pick(chat, DEEPSEEK);
  await web.prompt(id, second);
  await pick(chat, CLAUDE);
  await web.prompt(id, third.task);

  world.write({ 'home/.claude/settings.json': {} });
  expect(read(chat, 'workspace/runs.txt')).toBe('claude\ndeepseek\n');
  expect(existsSync(world.path('outside/astray'))).toBe(false);
  expect(read(chat, 'outside/hooks.txt')).toBe('prompt\nstop\n'.repeat(3));
  expect(first.requests[0]?.body).toMatchObject({
    model: expect.stringContaining('sonnet'),
    output_config: { effort: 'low' },
  });
  expect(deepseek[0]?.text).toContain('BY_CLAUDE');
  expect(deepseek[0]?.body.messages).toContainEqual(expect.objectContaining({ reasoning_content: ' ' }));
  for (const said of [first.task, 'BY_CLAUDE', second, 'BY_DEEPSEEK', third.task]) {
    expect(countOf(said, third.requests[0]?.text), said).toBe(1);
  }
  expect(notices(chat.events()).join('\n')).toContain('runs.txt');
});

test('a steer reaches Claude at its next step, and a queued prompt gets its own turn', async () => {
  const chat = await open();
  const command = heldCommand(chat.world);
  const [first, queued] = [script(chat.world, command.step, 'Corrected.'), script(chat.world, 'Next.')];
  const steer = randomUUID();
  await pick(chat, CLAUDE);
  await chat.write('queue', first.task);
  await command.began();

  await chat.write('queue', queued.task);
  await chat.write('steer', steer);
  await queuedInCli(chat.world, steer);
  command.release();

  await expect.poll(() => conversation(chat.events())).toContain('Next.');
  expect(conversation(chat.events())).toEqual([first.task, 'bash', ' ', steer, 'Corrected.', queued.task, 'Next.']);
  expect(countOf(steer, queued.requests[0]?.text)).toBe(1);
});

test('a session that began on Claude and has left it runs its subagents on DeepSeek', async () => {
  await pick(await open(), CLAUDE);
  const chat = await open();
  const prompt = randomUUID();
  const requests = chat.world.deepseek.on(prompt, 'By a subagent.');
  await pick(chat, DEEPSEEK);

  await chat.turn(callTool('subagent', { description: 'Help', prompt, run_in_background: false }));

  await expect.poll(() => requests).toHaveLength(1);
});
