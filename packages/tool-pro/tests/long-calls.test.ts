import { setTimeout as sleep } from 'node:timers/promises';
import { callTool, runHeadless } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import { delegate, headless, headlessWorld, never, row, sessionIdIn, sharedWeb } from './driver.ts';

const output = callTool('job_output', { job_id: 'claude-1', wait: true });
const impatient = (config = {}) => ({ patch: [row({ jobAfterMs: 500, ...config })] });

test('a long call that has no limit goes on as a job', async () => {
  const world = await headlessWorld();
  const held = Promise.withResolvers<string>();
  world.anthropic.on('go', () => held.promise);
  const finish = () => (held.resolve('The answer.'), output);

  const [notice, end] = await headless(world, [delegate({ prompt: 'go' }), finish], impatient());

  expect(notice).toMatch(/not finished.*job claude-1.*job_output/);
  expect(end).toMatch(/The answer\.\n\n[^]*claude-code session[^]*status: completed/);
});

test('job_kill stops a call that became a job', async () => {
  const world = await headlessWorld();
  world.anthropic.on('go', () => never);
  const kill = callTool('job_kill', { job_id: 'claude-1' });

  const results = await headless(world, [delegate({ prompt: 'go' }), kill, output], impatient());

  expect(results.join('\n')).toMatch(/failed \(cancelled\)[^]*status: killed/);
});

test.each([
  ['the call', { timeout_ms: 2000 }, {}],
  ['the config', {}, { runTimeoutMs: 2000 }],
])('a limit that %s sets stays hard', async (_, args, config) => {
  const world = await headlessWorld();
  world.anthropic.on('go', () => never);

  const [result] = await headless(world, [delegate({ prompt: 'go', ...args })], impatient(config));

  expect(result).toMatch(/^Error: Claude Code failed \(timeout\)/);
});

test('where there are no jobs, a long call goes on as it is', async () => {
  const world = await headlessWorld();
  world.anthropic.on('go', () => sleep(1500, 'The answer.'));
  const patch = [...impatient().patch, ...['jobs', 'tool-jobs'].map((id) => ({ id, disabled: true }))];

  const [result] = await headless(world, [delegate({ prompt: 'go' })], { patch });

  expect(result).toMatch(/^The answer\./);
});

test('four jobs do not hold up a call, and a fifth says that it is queued', async () => {
  const world = await headlessWorld();
  const working = world.anthropic.on('work', () => never);
  world.anthropic.on('now', 'At once.');
  const job = delegate({ prompt: 'work', run_in_background: true, session_mode: 'persistent' });
  const fifth = async () => (await expect.poll(() => working.length).toBe(4), job);
  const peek = () => sleep(2000, callTool('job_output', { job_id: 'claude-5' }));

  const results = await headless(world, [job, job, job, job, fifth, delegate({ prompt: 'now' }), peek]);

  expect(results[5]).toMatch(/^At once\./);
  expect(results[6]).toContain('queued: waiting for a free process');
});

test('a call that has to queue tells the user, and its receipt has the time', async () => {
  const world = await headlessWorld({}, 'core');
  world.anthropic.on('slow', () => sleep(2500, 'Done.'));
  const { calls = [] } = delegate({ prompt: 'slow', session_mode: 'persistent' });
  const parent = world.deepseek.on('task', { calls: [...calls, ...calls] });

  const { stderr } = await runHeadless(world, 'task', { patch: [{ id: 'claude-core', config: { maxProcesses: 1 } }] });

  expect(stderr).toContain('"A task" is queued: waiting for a free process');
  expect(parent.at(-1)?.toolResults.join()).toContain('of that in a queue');
});

describe('a conversation that was branched', () => {
  const open = sharedWeb();

  test('does so too when it passes the session_id of an inherited receipt', async () => {
    const original = await open();
    const inherited = sessionIdIn(await original.ask({}, 'First.'));
    const branch = await original.branch();

    const own = sessionIdIn(await branch.ask({ session_id: inherited }, 'Second.'));

    expect(own).not.toBe(inherited);
    expect(sessionIdIn(await branch.ask({ session_id: own }, 'Third.'))).toBe(own);
    expect(sessionIdIn(await original.ask({ session_id: inherited }, 'Fourth.'))).toBe(inherited);
  });

  test.each([1, 2])('%i times continues in a copy of its Claude session', async (depth) => {
    const original = await open();
    const first = await original.ask({}, 'The word is kiwi.');
    let branch = original;
    for (let level = 0; level < depth; level++) branch = await branch.branch();

    const second = await branch.ask({}, ({ text }) => (text.includes('kiwi') ? 'I recall it.' : 'I forgot.'));
    const third = await branch.ask({}, 'More.');
    const back = await original.ask({}, ({ text }) => (text.includes('I recall it.') ? 'Mixed up.' : 'Apart.'));

    expect(second).toMatch(/^I recall it\.[^]*This conversation is a branch/);
    expect(sessionIdIn(second)).not.toBe(sessionIdIn(first));
    expect(sessionIdIn(third)).toBe(sessionIdIn(second));
    expect(back).toMatch(/^Apart\./);
  });
});
