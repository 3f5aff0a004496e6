import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { callTool, processesIn } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { bash, type Chat, delegate, marker, never, sharedWeb, write } from './driver.ts';

const open = sharedWeb();
const CONTINUES = 'the user lowered your access';

const type = (chat: Chat, line: string) => chat.web.command(chat.id, line);

/** What Claude does once it has been told. */
const afterwards = (chat: Chat, ...steps: ReturnType<typeof bash>[]) =>
  chat.world.anthropic.on(CONTINUES, ...steps, 'The rest is left.');

test('/permission read-only ends the shells of a job, which goes on without writing', async () => {
  const chat = await open();
  const { world } = chat;
  const [prompt, loop] = [marker(), marker()];
  await type(chat, '/permission danger-full-access');
  const keepWriting = bash(`while :; do touch ${world.outside}/${loop}; sleep 0.05; done`, { run_in_background: true });
  world.anthropic.on(prompt, write(join(chat.folder, 'before')), keepWriting, bash(`sleep 60; : ${loop}`));
  const later = afterwards(chat, bash(`touch after ${world.outside}/after`), write(join(chat.folder, 'edit')));
  const shells = () => processesIn(world.root).filter(({ command }) => command.includes(loop));
  const started = await chat.turn(delegate({ prompt, run_in_background: true }));
  await expect.poll(() => shells().some(({ command }) => command.includes('sleep 60'))).toBe(true);

  await type(chat, '/permission read-only');
  const result = await chat.turn(callTool('job_output', { job_id: /claude-\d+/.exec(started)?.[0], wait: true }));

  expect(shells()).toEqual([]);
  expect([chat.has('after'), chat.has('edit'), existsSync(world.path('outside/after'))]).toEqual([false, false, false]);
  expect(result).not.toContain('could not change anything');
  expect(later[0]?.text).toContain(prompt);
  expect(result).toMatch(/The rest is left\.[^]*files changed: before[^]*lowered the access[^]*status: completed/);
});

test('the very next tool call has the new cap, and from full access the workspace stays open', async () => {
  const chat = await open();
  const outside = chat.world.path('outside/next');
  await type(chat, '/permission danger-full-access');
  afterwards(chat, write(outside), write(join(chat.folder, 'inside')));
  const lowerAndWrite = async () => (await type(chat, '/permission workspace-write'), write(outside));
  const asked = chat.next('approval/requested');

  const result = chat.ask({}, lowerAndWrite);
  const request = await asked;
  await chat.web.respond(request, { approvalId: request['approvalId'], outcome: 'rejected' });

  expect(await result).toMatch(/^The rest is left\.[^]*went on as workspace-write/);
  expect([existsSync(outside), chat.has('inside')]).toEqual([false, true]);
});

test('the receipt compares the files after both runs with those before the first', async () => {
  const chat = await open({ 'restored.txt': 'old\n', 'twice.txt': 'old\n' });
  await type(chat, '/permission danger-full-access');
  afterwards(chat, bash('echo old > restored.txt; echo second >> twice.txt; echo second >> new.txt'));
  const lower = async () => (await type(chat, '/permission workspace-write'), never);

  const result = await chat.ask({}, bash('for name in restored twice new; do echo first >> $name.txt; done'), lower);

  expect(result).toContain('[files changed: new.txt (new, +2), twice.txt (+2)]');
  expect(result).not.toContain('another Claude run');
});

test('what a finished call left running ends too', async () => {
  const chat = await open();
  const name = marker();
  const leftovers = () => processesIn(chat.world.root).filter(({ command }) => command.includes(name));
  await type(chat, '/permission danger-full-access');
  await chat.ask({}, bash(`nohup sh -c 'sleep 600; : ${name}' >/dev/null 2>&1 &`), 'Done.');
  expect(leftovers()).not.toEqual([]);

  await type(chat, '/permission read-only');

  await expect.poll(leftovers).toEqual([]);
});

test('a report that was already written is kept, and access that returns at once is not taken', async () => {
  const chat = await open();
  const [prompt, report] = [marker(), 'A finding. '.repeat(40)];
  const requests = chat.world.anthropic.on(prompt, bash('sleep 600', { timeout: 200 }), report);
  afterwards(chat);
  const result = chat.turn(delegate({ prompt }));
  await expect.poll(() => requests.length).toBe(2);
  await sleep(500);

  await type(chat, '/permission read-only');
  await sleep(300);
  await type(chat, '/permission danger-full-access');

  expect(await result).toMatch(/^A finding\.[^]*The rest is left\.[^]*went on as read-only/);
});

test('a session that cannot be continued fails, and says why', async () => {
  const chat = await open();
  const lower = async () => (await type(chat, '/permission read-only'), never);

  const result = await chat.ask({ session_mode: 'ephemeral' }, bash('touch first'), lower);

  expect(result).toMatch(/^Error: Claude Code failed \(permission\).*lowered the access[^]*files changed: first/);
});

test('a wider access leaves a call as it is', async () => {
  const chat = await open();
  const widen = async () => (await type(chat, '/permission danger-full-access'), bash('touch made'));

  const result = await chat.ask({}, widen, 'Done.');

  expect(result).toMatch(/^Done\./);
  expect(result).not.toContain('lowered');
});
