import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { callTool, MODELS } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import {
  type Chat,
  conversation,
  countOf,
  dataOf,
  endings,
  held,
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

function queuedTexts({ web, id }: Chat): unknown[] {
  const frame = web.frames.findLast(({ type, sessionId }) => type === 'session/queue' && sessionId === id);
  const { items } = frame as unknown as { items: { placement: string; message: { content: { text: string }[] } }[] };
  return items.filter(({ placement }) => placement === 'queued').map(({ message }) => message.content[0]?.text);
}

const kindsOfEndings = (chat: Chat) => endings(chat.events()).map((reason) => (reason as { kind: string }).kind);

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
  // In the queue it could be edited, although Claude Code has it.
  expect(queuedTexts(chat)).toEqual([queued.task]);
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

test('a turn that DeepSeek began goes on with Claude, and the other way round Claude is stopped', async () => {
  const chat = await open();
  const [first, second] = [heldCommand(chat.world), heldCommand(chat.world)];
  const prompt = randomUUID();
  const waiting = callTool('bash', { description: 'Wait', command: first.command });
  const deepseek = chat.world.deepseek.on(prompt, waiting, 'By DeepSeek.', 'By DeepSeek.');
  const claude = chat.world.anthropic.on('in the middle of a turn', second.step, held('Never'));
  await pick(chat, DEEPSEEK);
  await chat.write('queue', prompt);

  await first.began();
  await pick(chat, CLAUDE);
  first.release();
  await second.began();
  await pick(chat, DEEPSEEK);
  second.release();

  await expect.poll(() => kindsOfEndings(chat)).toEqual(['completed']);
  expect(countOf(prompt, claude[0]?.text)).toBe(1);
  expect(deepseek).toHaveLength(2);
  expect(notices(chat.events())).toContain('Stopped.');
});

test('after a blocked prompt Claude gets what it missed, and not that prompt', async () => {
  const chat = await open();
  const hooks = { UserPromptSubmit: [{ hooks: [{ type: 'command', command: '! grep -q SECRET || exit 2' }] }] };
  chat.world.write({ 'home/.claude/settings.json': { hooks } });
  const last = script(chat.world, 'Caught up.');
  await pick(chat, CLAUDE);
  await chat.web.prompt(chat.id, script(chat.world).task);
  await pick(chat, DEEPSEEK);
  await chat.turn('BY_DEEPSEEK');
  await pick(chat, CLAUDE);

  await chat.web.prompt(chat.id, 'A SECRET');
  await chat.web.prompt(chat.id, last.task);

  chat.world.write({ 'home/.claude/settings.json': {} });
  expect(kindsOfEndings(chat)).toEqual(['completed', 'completed', 'error', 'completed']);
  expect(last.requests.map(({ text }) => [countOf('BY_DEEPSEEK', text), countOf('SECRET', text)])).toEqual([[1, 0]]);
});

test('a lowered access stops the command, and Claude goes on with the transcript that it has', async () => {
  const chat = await open();
  const command = heldCommand(chat.world);
  const goneOn = chat.world.anthropic.on('the user lowered your access', 'That is left.');
  await pick(chat, DEEPSEEK);
  await chat.turn('BY_DEEPSEEK');
  await pick(chat, CLAUDE);
  await chat.write('queue', script(chat.world, command.step).task);
  await command.began();

  await chat.web.command(chat.id, '/permission read-only');

  await expect.poll(() => kindsOfEndings(chat)).toEqual(['completed', 'completed']);
  expect(goneOn.map(({ text }) => countOf('BY_DEEPSEEK', text))).toEqual([1]);
  expect(JSON.stringify(dataOf(chat.events(), 'tool/result'))).toContain('Stopped before this call finished.');
});

test('Stop ends the turn, an image needs no text, and the receipt follows the answer', async () => {
  const chat = await open();
  const command = heldCommand(chat.world);
  const requests = chat.world.anthropic.on('[Image]', 'A dot.');
  const content = [{ type: 'image', mediaType: 'image/png', data: PIXEL.toString('base64') }];
  await pick(chat, CLAUDE);
  await chat.write('queue', script(chat.world, command.step).task);
  await command.began();

  await chat.web.rpc('session.cancel', { sessionId: chat.id });
  await expect.poll(() => kindsOfEndings(chat)).toEqual(['aborted']);
  await chat.web.rpc('session.prompt', { sessionId: chat.id, mode: 'queue', content });

  await expect.poll(() => kindsOfEndings(chat)).toEqual(['aborted', 'completed']);
  expect(JSON.stringify(requests[0]?.body.messages)).toContain('"type":"image"');
  await expect.poll(() => chat.events().at(-1)?.data['text']).toContain('[claude-code session');
});

test('a fork begins a Claude session of its own, with the transcript, and dsh does not compact it', async () => {
  const chat = await open();
  const [first, second] = [script(chat.world, 'THE_ANSWER'), script(chat.world)];
  await pick(chat, CLAUDE);
  await chat.web.prompt(chat.id, first.task);
  const before = chat.world.anthropic.requests.length;
  await chat.web.command(chat.id, '/compact');
  expect(chat.world.anthropic.requests).toHaveLength(before);

  const { sessionId } = await chat.web.rpc<{ sessionId: string }>('session.fork', { sessionId: chat.id });
  await chat.web.prompt(sessionId, second.task);

  expect(countOf('THE_ANSWER', second.requests[0]?.text)).toBe(1);
  expect(second.requests[0]?.body.messages.filter(({ role }) => role === 'assistant')).toEqual([]);
});
