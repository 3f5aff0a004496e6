// What would go wrong if dsh took a child's turn for that of an ordinary model. These also run on the imitations.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { callTool, CODE_PRESET, isNewerHost } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import {
  type Chat,
  childEndings,
  claudeCode,
  conversation,
  countOf,
  dataOf,
  held,
  heldCommand,
  openChat,
  queuedInCli,
  row,
  script,
  sessionIdIn,
  sharedWeb,
  SPIED_CLI,
} from './driver.ts';

const open = sharedWeb(['provider-live', 'asset-bridge', 'effort'], { patch: [row({ command: SPIED_CLI })] });

const read = ({ world }: Chat, path: string) => readFileSync(world.path(path), 'utf8');

/** All that the parent's model reads in a further turn. */
async function readByParent(chat: Chat): Promise<string> {
  const prompt = randomUUID();
  const requests = chat.world.deepseek.on(prompt, 'Noted.');
  await chat.web.prompt(chat.id, prompt);
  return requests.at(-1)?.text ?? '';
}

const sendMessage = (id: string | undefined, message: string) =>
  callTool('send_message', isNewerHost ? { agent: id, message } : { subagent_id: id, message });

test('no command runs twice and no hook fires twice, in a call or in a follow-up', async () => {
  const chat = await open();
  const hook = (event: string) => [
    { hooks: [{ type: 'command', command: `echo ${event} >> ${chat.world.path('outside/hooks.txt')}` }] },
  ];
  const events = ['PreToolUse', 'PostToolUse', 'SubagentStart', 'SubagentStop'];
  const hooks = Object.fromEntries(events.map((event) => [event, hook(event)]));
  for (const event of events.slice(0, 2)) Object.assign(hooks[event]?.[0] ?? {}, { matcher: 'Bash' });
  chat.world.write({ 'home/.claude/settings.json': { hooks } });
  const command = callTool('Bash', { command: 'echo ran >> runs.txt' });

  await chat.turn(claudeCode({ task: script(chat.world, command).task }));
  await chat.writeToChild(script(chat.world, command).task);

  expect(await childEndings(chat, 2)).toEqual(['completed', 'completed']);
  chat.world.write({ 'home/.claude/settings.json': {} });
  expect(dataOf(await chat.childEvents(), 'tool/call')).toMatchObject([{ name: 'bash' }, { name: 'bash' }]);
  expect(read(chat, 'workspace/runs.txt')).toBe('ran\nran\n');
  expect(read(chat, 'outside/hooks.txt')).toBe('PreToolUse\nPostToolUse\n'.repeat(2));
});

test('below a parent in code mode, calls still have rows, and a tool without one has the general row', async () => {
  const { world, web } = await open();
  const chat = await openChat(world, web, await web.createSession({ agentPreset: CODE_PRESET }));
  const { task } = script(world, callTool('Bash', { command: 'echo ran >> coded.txt' }), callTool('CronList', {}));
  const code = `return await tools.claude_code({ description: 'A task', task: '${task}' });`;

  await chat.turn(callTool('run_code', { code, description: 'Delegate' }));

  const events = await chat.childEvents();
  expect(dataOf(events, 'tool/call')).toMatchObject([
    { name: 'bash' },
    { name: 'claude_tool', arguments: expect.stringContaining('CronList') },
  ]);
  expect(dataOf(events, 'tool/result')[0]).toMatchObject({ message: { content: [{ isError: false }] } });
  expect(read(chat, 'workspace/coded.txt')).toBe('ran\n');
});

test('the parent gets one answer, and takes no turn for a child that settles', async () => {
  const chat = await open();

  await chat.turn(claudeCode({ task: script(chat.world, 'THE_ANSWER').task }));
  const text = await readByParent(chat);

  expect(countOf('THE_ANSWER', text)).toBe(1);
  expect(text).not.toContain('Background subagent');
  expect(dataOf(chat.events(), 'turn/start')).toHaveLength(2);
});

test('the parent learns what the user asked and Claude answered, at its next turn and not before', async () => {
  const chat = await open();
  const first = script(chat.world, 'First');
  const second = script(chat.world, 'THE_ANSWER');
  await chat.turn(claudeCode({ task: first.task }));

  await chat.writeToChild(second.task);
  await childEndings(chat, 2);
  const text = await readByParent(chat);

  expect(second.requests.map((request) => countOf(first.task, request.text))).toEqual([1]);
  expect(text).toContain(`The user wrote to Claude in its child session: "${second.task}"`);
  expect(countOf('THE_ANSWER', text)).toBe(1);
  expect(dataOf(chat.events(), 'turn/start')).toHaveLength(2);
});

test('send_message continues the session, and wakes the parent with one answer', async () => {
  const chat = await open();
  const first = script(chat.world, 'First');
  const answer = held('THE_', 'ANSWER');
  const second = script(chat.world, answer);
  await chat.turn(claudeCode({ task: first.task }));
  await chat.turn(sendMessage((await chat.children())[0]?.id, second.task));
  const woken = chat.world.deepseek.on(`child session: "${second.task}"`, 'Thanks.');

  answer.release();

  await expect.poll(() => woken).toHaveLength(1);
  expect(await childEndings(chat, 2)).toEqual(['completed', 'completed']);
  expect(second.requests[0]?.text).toContain(first.task);
  expect(second.requests[0]?.text).not.toContain('sent a message');
  expect(countOf('THE_ANSWER', woken[0]?.text)).toBe(1);
});

test('a follow-up has the access that its parent has now, and no more than the last call asked for', async () => {
  const chat = await open();
  const wasWritten = async (turns: number) => {
    const file = `${randomUUID()}.txt`;
    const write = callTool('Write', { file_path: chat.world.path(`workspace/${file}`), content: '' });
    await chat.writeToChild(script(chat.world, callTool('Bash', { command: `touch ${file}` }), write).task);
    await childEndings(chat, turns);
    return existsSync(chat.world.path(`workspace/${file}`));
  };
  const session_id = sessionIdIn(await chat.turn(claudeCode({ task: script(chat.world).task })));
  const rejectAll = setInterval(() => {
    for (const frame of chat.web.frames.filter(({ type }) => type === 'question/requested'))
      void chat.web.respond(frame, { answer: { answers: [{ id: 'approval', selected: ['Reject'] }] } });
  }, 100);
  using _ = { [Symbol.dispose]: () => clearInterval(rejectAll) };

  await chat.web.command(chat.id, '/permission read-only');
  expect(await wasWritten(2)).toBe(false);
  await chat.web.command(chat.id, '/permission workspace-write');
  expect(await wasWritten(3)).toBe(true);
  await chat.turn(claudeCode({ task: script(chat.world).task, session_id, permission_mode: 'plan' }));
  expect(await wasWritten(5)).toBe(false);
});

test.each([
  ['claude', true],
  ['claude-review', false],
])('/%s shows as a child, on which a follow-up may write: %s', async (command, mayWrite) => {
  const chat = await open();
  const file = `${randomUUID()}.txt`;
  await chat.web.command(chat.id, `/${command} ${script(chat.world, 'First answer.').task}`);
  await childEndings(chat, 1);
  const followUp = script(chat.world, callTool('Bash', { command: `touch ${file}` }), 'Second answer.');

  await chat.writeToChild(followUp.task);
  await childEndings(chat, 2);

  expect(followUp.requests).toHaveLength(2);
  expect(existsSync(chat.world.path(`workspace/${file}`))).toBe(mayWrite);
  expect(await readByParent(chat)).toMatch(/First answer\.[^]*Second answer\./);
});

test('a message to a working child reaches Claude once, and is logged where Claude heard it', async () => {
  const chat = await open();
  const command = heldCommand(chat.world);
  const { task, requests } = script(chat.world, command.step, 'Corrected.');
  const correction = `Use tabs ${randomUUID()}`;
  const turn = chat.turn(claudeCode({ task }));
  await command.began();
  await expect.poll(() => chat.children()).toHaveLength(1);

  await chat.writeToChild(correction);
  await queuedInCli(chat.world, correction);
  command.release();

  expect(await turn).toContain(`Claude read the user's message while it worked: "${correction}"`);
  expect(await childEndings(chat, 1)).toEqual(['completed']);
  expect(requests.map(({ text }) => countOf(correction, text))).toEqual([0, 1]);
  expect(conversation(await chat.childEvents())).toEqual([task, 'bash', correction, 'Corrected.']);
});

test('a failure that dsh would retry for another model runs the task once', async () => {
  const chat = await open();
  const error = { status: 429, type: 'rate_limit_error', message: 'Slow down', headers: { 'x-should-retry': 'false' } };
  const failing = script(chat.world, callTool('Bash', { command: 'echo ran >> failing.txt' }), { error });
  await chat.turn(claudeCode({ task: script(chat.world).task }));

  await chat.writeToChild(failing.task);

  expect(await childEndings(chat, 2)).toEqual(['completed', 'error']);
  expect(dataOf(await chat.childEvents(), 'llm/retry')).toEqual([]);
  expect(read(chat, 'workspace/failing.txt')).toBe('ran\n');
  expect(await readByParent(chat)).toContain('Claude Code failed (rate-limit)');
});
