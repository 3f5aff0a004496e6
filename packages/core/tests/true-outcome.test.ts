import { callTool, type Reply, subscriberEnv, subscriptionHeaders, subscriptionLogin } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import type { RunEvent } from '../src/index.ts';
import { allowAll, exportVariables, resume, setUp } from './setup.ts';

describe('a command that outlasts its timeout', () => {
  const patient = { prompt: 'go', commandGraceMs: 300, timeoutMs: 15_000, ...allowAll };
  const server = callTool('Bash', { command: 'tail -f /dev/null', timeout: 500 });

  test('is stopped and named when the answer does not depend on it', async () => {
    const { claude, api } = await setUp();
    api.on('go', server, 'The server works.', 'DONE');

    const outcome = await claude.run(patient).result;

    expect(outcome).toMatchObject({ ok: true, text: 'The server works.', unfinished: ['tail -f /dev/null'] });
  });

  test('does not cost the answer when Claude has more to say', async () => {
    const { claude, api } = await setUp();
    api.on('go', server, 'The server works.', 'It may be stopped.');

    expect((await claude.run(patient).result).text).toBe('The server works.\n\nIt may be stopped.');
  });

  test('does not cost the structured value, which the CLI asks for again', async () => {
    const { claude, api } = await setUp();
    const value = (summary: string) => callTool('StructuredOutput', { summary });
    api.on('go', server, value('The server works.'), value('DONE'));

    const outcome = await claude.run({ ...patient, outputSchema: { type: 'object' } }).result;

    expect(outcome).toMatchObject({ ok: true, structured: { summary: 'The server works.' } });
  });

  test('does not replace a report with the remark that it has ended', async () => {
    const { claude, api } = await setUp();
    const report = 'A finding. '.repeat(40).trim();
    api.on('go', callTool('Bash', { command: 'true; sleep 3', timeout: 500 }), report, 'The server has exited.');

    const outcome = await claude.run({ ...patient, commandGraceMs: 10_000 }).result;

    expect(outcome.text).toBe(`${report}\n\nThe server has exited.`);
  });

  test('is waited for when Claude needs its result', async () => {
    const { claude, api, world } = await setUp();
    const suite = callTool('Bash', { command: 'until [ -e finish ]; do sleep 0.1; done', timeout: 500 });
    const wait = () => (world.write({ 'workspace/finish': '' }), 'WAIT');
    api.on('go', suite, 'Waiting.', 'I am still waiting for it.', wait, 'It passed.');

    expect(await claude.run(patient).result).toMatchObject({ ok: true, text: 'It passed.', unfinished: [] });
  });
});

describe('a Stop hook that makes Claude go on', () => {
  const context = JSON.stringify({ hookSpecificOutput: { hookEventName: 'Stop', additionalContext: 'Confirm.' } });
  const once = (action: string) => {
    const command = `grep -q '"stop_hook_active":true' || { ${action}; }`;
    return { 'home/.claude/settings.json': { hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } } };
  };

  test.each([
    ['by its exit code', 'echo Confirm. >&2; exit 2'],
    ['with more context', `echo '${context}'`],
  ])('%s leaves the report in the answer', async (_, action) => {
    const { claude, api } = await setUp(once(action));
    api.on('go', 'The report.', { ...callTool('Read', { file_path: 'a' }), text: 'Let me see.' }, 'Confirmed.');

    expect((await claude.run({ prompt: 'go' }).result).text).toBe('The report.\n\nConfirmed.');
  });
});

test.each([
  ['at once', 'exit 1', 'true'],
  ['after the run has begun', 'until [ -e begun ]; do sleep 0.1; done', 'touch begun; sleep 2'],
])('an MCP server that fails %s is named', async (_, script, command) => {
  const { claude, api } = await setUp();
  api.on('go', callTool('Bash', { command }), 'Done.');
  const mcpServers = { broken: { command: 'sh', args: ['-c', script] } };

  const outcome = await claude.run({ prompt: 'go', mcpServers, ...allowAll }).result;

  expect(outcome.failedServers).toEqual([{ name: 'broken', status: 'failed' }]);
});

describe('a request that the API rejects', () => {
  const runInto = async (status: number) => {
    const { claude, api } = await setUp();
    api.fallback = { error: { status, type: 'invalid_request_error', message: 'tools.3: bad schema' } };
    return claude.run({ prompt: 'go', env: { CLAUDE_CODE_MAX_RETRIES: '0' } }).result;
  };

  test.each([400, 422])('with HTTP %i gives the cause, and no advice to wait', async (status) => {
    expect(await runInto(status)).toMatchObject({
      error: { message: expect.stringContaining('bad schema'), remedy: expect.stringContaining('would fail again') },
    });
  });

  test('reports no fallback, since no other model answered', async () => {
    expect((await runInto(400)).fallback).toBeUndefined();
  });
});

describe('a subscription', () => {
  const resetsAt = Math.floor(Date.now() / 1000) + 3600;
  const nearlyUsed = subscriptionHeaders({ status: 'allowed_warning', window: 'five_hour', resetsAt, used: 0.96 });
  const subscriber = async (reply: Reply) => {
    const parts = await setUp(subscriptionLogin, { timeoutMs: 15_000 });
    exportVariables(subscriberEnv(parts.world));
    parts.api.fallback = reply;
    return parts.claude;
  };

  test('that is nearly used up says so in an event and in the outcome', async () => {
    const claude = await subscriber({ text: 'Done.', headers: nearlyUsed });
    const events: RunEvent[] = [];

    const outcome = await claude.run({ prompt: 'go', onEvent: (event) => void events.push(event) }).result;

    const limit = { status: 'warning', window: 'five_hour', used: 0.96, resetsAt: resetsAt * 1000, isOverage: false };
    expect(outcome.rateLimit).toEqual(limit);
    expect(events).toContainEqual({ type: 'rate-limit', limit });
    expect(outcome.isSubscription).toBe(true);
  });

  test('still has its limit in a follow-up on the same process', async () => {
    const claude = await subscriber({ text: 'Done.', headers: nearlyUsed });
    const { sessionId } = await claude.run({ prompt: 'go' }).result;

    const outcome = await claude.run({ prompt: 'again', session: resume(sessionId) }).result;

    expect(outcome.rateLimit?.used).toBe(0.96);
  });

  test('in paid overage says so', async () => {
    const headers = subscriptionHeaders({ status: 'rejected', window: 'five_hour', resetsAt, overage: 'allowed' });
    const claude = await subscriber({ text: 'Done.', headers });

    expect((await claude.run({ prompt: 'go' }).result).rateLimit?.isOverage).toBe(true);
  });

  test.each([
    ['five_hour', /^Wait until \d{4}-.* UTC.*Another model would not help/],
    ['seven_day_opus', /^Choose a model other than Opus, or wait until \d{4}-/],
  ])('whose %s limit is reached gets a remedy for that limit', async (window, remedy) => {
    const headers = subscriptionHeaders({ status: 'rejected', window, resetsAt });
    const claude = await subscriber({ error: { status: 429, type: 'rate_limit_error', message: 'Limit.', headers } });

    const outcome = await claude.run({ prompt: 'go' }).result;

    expect(outcome).toMatchObject({ error: { category: 'rate-limit', remedy: expect.stringMatching(remedy) } });
  });
});
