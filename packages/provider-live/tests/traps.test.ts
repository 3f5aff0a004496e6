// What would go wrong if dsh took a child's turn for that of an ordinary model. These also run on the imitations.
import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { callTool, CODE_PRESET, isNewerHost, processesIn } from '@dsh-claude/testkit';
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
  notices,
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
  const events = ['PreToolUse', 'PostToolUse', 'SubagentStart', 'SubagentStop', 'UserPromptSubmit', 'Stop'];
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
  const inClaude = 'UserPromptSubmit\nPreToolUse\nPostToolUse\nStop\n';
  // The parent's own turn is around the first.
  expect(read(chat, 'outside/hooks.txt')).toBe(`UserPromptSubmit\n${inClaude}Stop\n${inClaude}`);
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

test('Stop on the child ends a job and its command, tells the parent who did, and a follow-up goes on', async () => {
  const chat = await open();
  const command = heldCommand(chat.world);
  const { task } = script(chat.world, command.step);
  const started = await chat.turn(claudeCode({ task, run_in_background: true }));
  await command.began();
  await expect.poll(async () => dataOf(await chat.childEvents(), 'tool/call')).toHaveLength(1);
  const woken = chat.world.deepseek.on(
    'background job',
    callTool('job_output', { job_id: /job (\S+)\./.exec(started)?.[1] }),
  );

  await chat.stopChild();

  expect(await childEndings(chat, 1)).toEqual(['aborted']);
  await expect.poll(() => woken.at(-1)?.toolResults.at(-1)).toContain('The user stopped Claude. Do not start it again');
  await expect
    .poll(() => processesIn(chat.world.workspace).filter((each) => each.command.includes('until')))
    .toEqual([]);
  const next = script(chat.world, 'Going on.');
  await chat.writeToChild(next.task);
  expect(await childEndings(chat, 2)).toEqual(['aborted', 'completed']);
  expect(next.requests[0]?.text).toContain(task);
});

test('a turn that runs out of time reads as stopped, and says why', async () => {
  const chat = await open();
  const session_id = sessionIdIn(await chat.turn(claudeCode({ task: script(chat.world).task })));

  const result = await chat.turn(
    claudeCode({ task: script(chat.world, held('Half')).task, session_id, timeout_ms: 5000 }),
  );

  expect(result).toContain('Claude Code failed (timeout)');
  expect(await childEndings(chat, 2)).toEqual(['completed', 'aborted']);
  expect(notices(await chat.childEvents()).at(-1)).toMatch(/^Stopped\. .*5/);
});

test('a message that Stop kept from Claude is not lost, and is heard once', async () => {
  const chat = await open();
  const command = heldCommand(chat.world);
  const turn = chat.turn(claudeCode({ task: script(chat.world, command.step).task }));
  await command.began();
  await expect.poll(() => chat.children()).toHaveLength(1);
  const [unheard, next] = [randomUUID(), script(chat.world, 'Both.')];
  await chat.writeToChild(unheard);
  await queuedInCli(chat.world, unheard);

  await chat.stopChild();
  await turn;
  await chat.writeToChild(next.task);

  await expect.poll(async () => conversation(await chat.childEvents())).toContain('Both.');
  expect(next.requests.map(({ text }) => countOf(unheard, text))).toEqual([1]);
});

test('a steer in a waiting parent reaches Claude, but a queued prompt does not', async () => {
  const chat = await open();
  const command = heldCommand(chat.world);
  const { task, requests } = script(chat.world, command.step, 'Corrected.');
  const [steer, queued, prompt] = [randomUUID(), randomUUID(), randomUUID()];
  chat.world.deepseek.on(prompt, claudeCode({ task }));
  const afterSteer = chat.world.deepseek.on(steer, 'Fine.');
  const turn = chat.web.prompt(chat.id, prompt);
  await command.began();

  await chat.write('queue', queued);
  await chat.write('steer', steer);
  await queuedInCli(chat.world, steer);
  command.release();
  await turn;

  expect(requests.map(({ text }) => [countOf(steer, text), countOf(queued, text)])).toEqual([
    [0, 0],
    [1, 0],
  ]);
  expect(conversation(await chat.childEvents())).toEqual([task, 'bash', steer, 'Corrected.']);
  expect(afterSteer[0]?.toolResults[0]).toContain(`Claude read the user's message while it worked: "${steer}"`);
});

test('a command that a time limit cuts off reads as stopped, and the parent learns that its message was not read', async () => {
  const chat = await open();
  const command = heldCommand(chat.world);
  const [{ task }, message] = [script(chat.world, command.step), randomUUID()];
  const session_id = sessionIdIn(await chat.turn(claudeCode({ task: script(chat.world).task })));
  const started = await chat.turn(claudeCode({ task, session_id, run_in_background: true, timeout_ms: 8000 }));
  await command.began();
  const readJob = callTool('job_output', { job_id: /job (\S+)\./.exec(started)?.[1], wait: true });

  const output = await chat.turn(sendMessage((await chat.children())[0]?.id, message), readJob);

  expect(output).toContain(`Claude did not get your message: "${message}"`);
  expect(output).toContain('Stopped before this call finished.');
  expect(await childEndings(chat, 2)).toEqual(['completed', 'aborted']);
  expect(output + JSON.stringify(dataOf(await chat.childEvents(), 'tool/result'))).not.toContain('rejected');
});

test.each(['a follow-up', '/claude'])(
  'a parent that sends a message during %s is woken with the answer',
  async (how) => {
    const chat = await open();
    const command = heldCommand(chat.world);
    const [{ task }, message] = [script(chat.world, command.step, 'THE_ANSWER'), randomUUID()];
    if (how === '/claude') await chat.web.command(chat.id, `/claude ${task}`);
    else await chat.turn(claudeCode({ task: script(chat.world).task })).then(() => chat.writeToChild(task));
    await command.began();
    await expect.poll(() => chat.children()).toHaveLength(1);
    await chat.turn(sendMessage((await chat.children())[0]?.id, message));
    await queuedInCli(chat.world, message);
    const woken = chat.world.deepseek.on(`while it worked: "${message}"`, 'Thanks.');

    command.release();

    await expect.poll(() => woken.map(({ text }) => countOf('THE_ANSWER', text))).toEqual([1]);
  },
);

test("a follow-up's long answer reaches the parent cut", async () => {
  const chat = await open();
  await chat.turn(claudeCode({ task: script(chat.world).task }));

  await chat.writeToChild(script(chat.world, 'wordy '.repeat(20_000)).task);
  await childEndings(chat, 2);

  expect(countOf('wordy', await readByParent(chat))).toBeGreaterThan(6000);
  expect(countOf('wordy', await readByParent(chat))).toBeLessThan(7000);
});

test('a message that a hook blocks is judged once, and handed back', async () => {
  const chat = await open();
  const log = chat.world.path('outside/blocked.txt');
  const blocking = `if grep -q SECRET; then echo blocked >> ${log}; exit 2; fi`;
  const hooks = { UserPromptSubmit: [{ hooks: [{ type: 'command', command: blocking }] }] };
  chat.world.write({ 'home/.claude/settings.json': { hooks } });
  const command = heldCommand(chat.world);
  const turn = chat.turn(claudeCode({ task: script(chat.world, command.step, 'Done.').task }));
  await command.began();
  await expect.poll(() => chat.children()).toHaveLength(1);

  await chat.writeToChild('A SECRET');
  await queuedInCli(chat.world, 'A SECRET');
  command.release();
  await turn;

  expect(await childEndings(chat, 1)).toEqual(['completed']);
  chat.world.write({ 'home/.claude/settings.json': {} });
  expect(read(chat, 'outside/blocked.txt')).toBe('blocked\n');
  expect(notices(await chat.childEvents())).toContainEqual(expect.stringMatching(/hook blocked.*\nA SECRET$/));
});
