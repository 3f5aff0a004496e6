import { randomUUID } from 'node:crypto';
import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { callTool } from '@dsh-claude/testkit';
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
  queuedInCli,
  script,
  sharedWeb,
  SPIED_CLI,
  storedChildren,
} from './driver.ts';

const reviewer = {
  id: 'reviewer',
  name: '@deepseek-ai/dsh-tool-subagent',
  config: { provider: 'claude', toolName: 'reviewer', persona: 'You only review.', toolFilter: { allow: ['read'] } },
};
const helper = { ...reviewer, id: 'helper', config: { provider: 'claude', toolName: 'helper' } };
const strict = {
  id: 'strict',
  name: '@dsh-claude/provider-live',
  config: { toolName: 'claude_strict', modelsToolName: '', providerName: '', env: { ROW: 'strict' } },
};
const env = { CLAUDE_CODE_ENABLE_TODO_TOOLS: '1' };
const open = sharedWeb(['provider-live', 'tool-pro'], {
  patch: [
    { insert: [reviewer, helper, strict] },
    { id: 'claude-provider-live', config: { command: SPIED_CLI, env } },
    { id: 'claude-tool-pro', config: { command: SPIED_CLI, env: { ...env, CLAUDE_CODE_ENABLE_TASKS: '0' } } },
  ],
});

const toolPro = (args: object) => claudeCode(args, 'subagent_claude_code');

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

test("a steer reaches the run for which dsh's own tool waits, and not one in the background", async () => {
  const chat = await open();
  const [aside, awaited] = [heldCommand(chat.world), heldCommand(chat.world)];
  const [first, second] = [script(chat.world, aside.step, 'Done.'), script(chat.world, awaited.step, 'Corrected.')];
  const steer = randomUUID();
  await chat.turn(claudeCode({ prompt: first.task, run_in_background: true }, 'helper'));
  await aside.began();
  const turn = chat.turn(claudeCode({ prompt: second.task, run_in_background: false }, 'helper'));
  await awaited.began();

  await chat.write('steer', steer);
  await queuedInCli(chat.world, steer);
  awaited.release();
  await turn;
  aside.release();

  expect(second.requests.map(({ text }) => countOf(steer, text))).toEqual([0, 1]);
  await expect.poll(() => first.requests.map(({ text }) => countOf(steer, text))).toEqual([0, 0]);
});

test('a follow-up has the config of the row that made the call', async () => {
  const chat = await open();
  await chat.turn(claudeCode({ task: script(chat.world).task }, 'claude_strict'));
  const { task, requests } = script(chat.world, callTool('Bash', { command: 'echo "row=$ROW"' }));

  await chat.writeToChild(task);

  await childEndings(chat, 2);
  expect(requests.at(-1)?.toolResults.at(-1)).toBe('row=strict');
});

test('/claude-status stop tells the parent that the user stopped Claude', async () => {
  const chat = await open();
  const command = heldCommand(chat.world);
  const turn = chat.turn(claudeCode({ task: script(chat.world, command.step).task }));
  await command.began();

  await chat.web.command(chat.id, '/claude-status stop');

  expect(await turn).toContain('The user stopped Claude. Do not start it again');
});

test("a command's report is the answer in the child", async () => {
  const chat = await open();

  await chat.web.command(chat.id, '/claude /context');

  await childEndings(chat, 1);
  expect(conversation(await chat.childEvents())).toEqual(['/context', expect.stringContaining('Context Usage')]);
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
