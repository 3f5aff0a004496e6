import { randomUUID } from 'node:crypto';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { callTool, processesIn } from '@dsh-claude/testkit';

import { expect, test } from 'vitest';
import {
  childEndings,
  claudeCode,
  conversation,
  countOf,
  dataOf,
  endings,
  held,
  heldCommand,
  notices,
  queuedInCli,
  script,
  sessionIdIn,
  sharedWeb,
  SPIED_CLI,
  storedChildren,
} from './driver.ts';

const reviewer = {
  id: 'reviewer',
  name: '@deepseek-ai/dsh-tool-subagent',
  config: { provider: 'claude', toolName: 'reviewer', persona: 'You only review.', toolFilter: { allow: ['read'] } },
};
const env = { CLAUDE_CODE_ENABLE_TODO_TOOLS: '1' };
const open = sharedWeb(['provider-live', 'tool-pro'], {
  patch: [
    { insert: [reviewer] },
    { id: 'claude-provider-live', config: { command: SPIED_CLI, env } },
    { id: 'claude-tool-pro', config: { command: SPIED_CLI, env: { ...env, CLAUDE_CODE_ENABLE_TASKS: '0' } } },
  ],
});

const toolPro = (args: object) => claudeCode(args, 'subagent_claude_code');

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
  await expect.poll(() => woken.at(-1)?.toolResults.at(-1)).toContain('The user stopped Claude in its child session.');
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

test('a message that comes during the last answer gets a step of its own in the same turn', async () => {
  const chat = await open();
  const answer = held('First', ' answer.');
  const [first, second] = [script(chat.world, answer), script(chat.world, 'Second answer.')];
  const turn = chat.turn(claudeCode({ task: first.task }));
  await expect.poll(async () => JSON.stringify(await chat.childEvents())).toContain('"First"');

  await chat.writeToChild(second.task);
  await queuedInCli(chat.world, second.task);
  answer.release();

  expect(await turn).toContain('Second answer.');
  expect(await childEndings(chat, 1)).toEqual(['completed']);
  expect(conversation(await chat.childEvents())).toEqual([first.task, 'First answer.', second.task, 'Second answer.']);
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

test('a call that finds the usual session busy says how to reach it, and that works', async () => {
  const chat = await open();
  const command = heldCommand(chat.world);
  const { task, requests } = script(chat.world, command.step, 'Corrected.');
  await chat.turn(toolPro({ prompt: task, run_in_background: true }));
  await command.began();
  await expect.poll(() => chat.children()).toHaveLength(1);
  const message = randomUUID();

  const result = await chat.turn(toolPro({ prompt: script(chat.world).task }));
  const subagent_id = /this one ran in a new session.* send_message to (\S+) reaches it/.exec(result)?.[1];
  await chat.turn(callTool('send_message', { subagent_id, message }));
  await queuedInCli(chat.world, message);
  command.release();

  await expect.poll(() => requests.map(({ text }) => countOf(message, text))).toEqual([0, 1]);
});

test('a follow-up keeps the tool filter and the persona of the call', async () => {
  const chat = await open();
  const call = script(chat.world);
  await chat.turn(claudeCode({ prompt: call.task, run_in_background: false }, 'reviewer'));
  const { task, requests } = script(chat.world);

  await chat.writeToChild(task);

  expect(await childEndings(chat, 2)).toEqual(['completed', 'completed']);
  expect(requests[0]?.toolNames).toEqual(call.requests[0]?.toolNames);
  expect(requests[0]?.toolNames).not.toContain('Bash');
  expect(requests[0]?.text).toContain('You only review.');
});

test('a session in a worktree takes no follow-up, which would work in the main tree', async () => {
  const chat = await open();
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: chat.world.workspace, env: chat.world.env, stdio: 'ignore' });
  git('init');
  git('-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '--allow-empty', '-m', 'Begin');
  await chat.turn(toolPro({ prompt: script(chat.world).task, isolation: 'worktree' }));

  await chat.writeToChild(script(chat.world, callTool('Bash', { command: 'touch astray' })).task);

  expect(await childEndings(chat, 2)).toEqual(['completed', 'error']);
  expect(JSON.stringify(endings(await chat.childEvents()))).toContain('works in a git worktree');
  expect(existsSync(chat.world.path('workspace/astray'))).toBe(false);
});

test('an ephemeral call leaves no child', async () => {
  const chat = await open();

  const result = await chat.turn(toolPro({ prompt: script(chat.world, 'Gone.').task, session_mode: 'ephemeral' }));

  expect(result).toMatch(/^Gone\./);
  expect(await chat.children()).toEqual([]);
  expect(storedChildren(chat.world).filter(({ header }) => header['parentSession'] === chat.id)).toEqual([]);
});

test("TodoWrite's list is the child's to-do list", async () => {
  const chat = await open();
  const todos = [{ content: 'Read', status: 'in_progress', activeForm: 'Reading' }];

  await chat.turn(toolPro({ prompt: script(chat.world, callTool('TodoWrite', { todos })).task }));

  expect(dataOf(await chat.childEvents(), 'todo/write')).toEqual([
    { todos: [{ content: 'Read', status: 'in_progress' }] },
  ]);
});

test('so are the tasks of TaskCreate and TaskUpdate, over several turns', async () => {
  const chat = await open();
  const create = (subject: string) => callTool('TaskCreate', { subject, description: subject });
  const update = (taskId: string, status: string) => callTool('TaskUpdate', { taskId, status });
  await chat.turn(claudeCode({ task: script(chat.world, create('Read'), create('Fix'), create('Drop')).task }));

  await chat.writeToChild(script(chat.world, update('1', 'completed'), update('3', 'deleted')).task);

  await childEndings(chat, 2);
  expect(dataOf(await chat.childEvents(), 'todo/write').at(-1)?.['todos']).toEqual([
    { content: 'Read', status: 'completed' },
    { content: 'Fix', status: 'pending' },
  ]);
});
