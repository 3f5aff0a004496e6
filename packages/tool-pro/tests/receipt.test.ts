import { callTool, runHeadless, subscriberEnv, subscriptionHeaders, subscriptionLogin } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { bash, delegate, headless, headlessWorld, write } from './driver.ts';

const go = delegate({ prompt: 'go' });

test('files changed has what the shell did, and not a file that came and went', async () => {
  const world = await headlessWorld({ 'workspace/a.js': 'one\ntwo\n', 'workspace/b.js': 'b\n' });
  world.anthropic.on('go', write('scratch.js'), bash('sed -i.x s/one/1/ a.js; rm a.js.x b.js scratch.js; echo > c.js'));

  const [receipt] = await headless(world, [go]);

  expect(receipt).toContain('[files changed: a.js (+1 -1), b.js (deleted, -1), c.js (new, +1)]');
});

test("a job's list of files says that it may have the parent's own", async () => {
  const world = await headlessWorld();
  world.anthropic.on('go', bash('echo > c.js'));
  const wait = callTool('job_output', { job_id: 'claude-1', wait: true });

  const [, receipt] = await headless(world, [delegate({ prompt: 'go', run_in_background: true }), wait]);

  expect(receipt).toContain('whatever you or the user changed while this job ran');
});

test('a log that tells of a refusal is no denial', async () => {
  const world = await headlessWorld();
  const lines = ['Permission denied', 'Read-only file system'].map((error) => `open ${world.outside}/a: ${error}\n`);
  world.write({ 'workspace/app.log': lines.join('') });
  world.anthropic.on('go', bash('cat app.log'), 'Read.');

  const [receipt] = await headless(world, [go]);

  expect(receipt).toMatch(/^Read\.\n\n\[claude-/);
});

test('writes after a cd out of the workspace are one line, worded as a guess', async () => {
  const world = await headlessWorld();
  world.anthropic.on('go', bash('cd .. && touch x'), bash('cd .. && mkdir y'));

  const [receipt] = await headless(world, [go]);

  expect(receipt).toContain('[probably denied: Bash cd .. && touch x; Bash cd .. && mkdir y · ');
});

test('an MCP server that did not start is named', async () => {
  const world = await headlessWorld({ 'home/.claude.json': { mcpServers: { tracker: { command: 'false' } } } });

  const [receipt] = await headless(world, [go]);

  expect(receipt).toContain(`[Claude's MCP server "tracker" did not start`);
});

test('a subscriber reads how much is used, when it resets, and that the cost is an API price', async () => {
  const world = await headlessWorld(subscriptionLogin);
  const resetsAt = Math.floor(Date.now() / 1000) + 3600;
  const headers = subscriptionHeaders({ status: 'allowed_warning', window: 'five_hour', resetsAt, used: 0.96 });
  world.anthropic.on('go', { text: 'Done.', headers });

  const [receipt] = await headless(world, [go], { env: subscriberEnv(world) });

  const time = new Date(resetsAt * 1000).toISOString().slice(0, 16).replace('T', ' ');
  expect(receipt).toContain(`[subscription: 96% of the five-hour limit is used · it resets at ${time} UTC]`);
  expect(receipt).toMatch(/\$[\d.]+ at API prices, covered by the subscription/);
});

test('a call that is refused before it starts is one line on stderr', async () => {
  const world = await headlessWorld();
  world.deepseek.on('task', delegate({ prompt: 'go', cwd: 'missing' }));

  const { stderr } = await runHeadless(world, 'task');

  expect(stderr).toMatch(/^dsh-claude: "subagent_claude_code": cwd .*missing is not a folder\. Give an existing.*$/);
});

test.each([false, true])('a failure is one line on stderr (in the background: %s)', async (inBackground) => {
  const world = await headlessWorld();
  world.anthropic.fallback = { error: { status: 400, type: 'invalid_request_error', message: 'bad\nschema' } };
  const wait = inBackground ? [callTool('job_output', { job_id: 'claude-1', wait: true })] : [];
  world.deepseek.on('task', delegate({ prompt: 'go', run_in_background: inBackground }), ...wait);

  const { stderr } = await runHeadless(world, 'task');

  expect(stderr).toMatch(/^dsh-claude: "A task": Claude Code failed \(api\): .*bad schema.*$/);
});
