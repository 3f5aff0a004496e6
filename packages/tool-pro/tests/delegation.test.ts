import { existsSync, readFileSync, statSync } from 'node:fs';
import { callTool, processesIn, runHeadless } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { bash, delegate, headless, headlessWorld, logOf, row, sessionIdIn, TOOL, write } from './driver.ts';

const project = {
  'workspace/package.json': { scripts: { test: 'node check.js' } },
  'workspace/check.js': 'console.log("tests say", require("./value.js"))',
};

test('with no config, Claude edits a file and runs the tests, and the parent reads the answer and a receipt', async () => {
  const world = await headlessWorld(project);
  const claude = world.anthropic.on(
    'fix it',
    { ...write('value.js', 'module.exports = 42'), text: 'Narration.' },
    bash('npm test'),
    'Fixed.',
  );

  const [result] = await headless(world, [delegate({ prompt: 'fix it' })]);

  expect(claude.at(-1)?.toolResults.at(-1)).toContain('tests say 42');
  expect(result).toMatch(
    /^Fixed\.\n\n\[files changed: value\.js \(.+\)\]\n\[claude-\S+ · \$0\.\d{4} · [\d.]+ s\]\n\[claude-code session [\da-f-]{36} · session · pass it as session_id to continue\]$/,
  );
  await expect.poll(() => processesIn(world.root)).toEqual([]);
});

test('in a read-only session Claude can look but not change, and the parent is told', async () => {
  const world = await headlessWorld({ 'workspace/sub/a.txt': 'alpha' });
  const claude = world.anthropic.on(
    'fix it',
    write('b.txt'),
    bash('touch c.txt'),
    bash('cd sub'),
    bash('cat a.txt'),
    'I changed it all.',
  );

  const [result] = await headless(world, [delegate({ prompt: 'fix it' })], { access: 'read-only' });

  expect(['b.txt', 'c.txt'].filter((name) => existsSync(world.path(`workspace/${name}`)))).toEqual([]);
  expect(claude.at(-1)?.toolResults.at(-1)).toBe('alpha');
  expect(result).toMatch(
    /denied: Write .*b\.txt.*\n\[probably denied: Bash touch c\.txt.*\n\[Claude could not change anything.*read-only/,
  );
});

test('an API error reaches the parent as an error with the session id', async () => {
  const world = await headlessWorld();
  world.anthropic.on('fix it', write('a.txt'), {
    error: { status: 400, type: 'invalid_request_error', message: 'Your credit balance is too low' },
  });

  const [result] = await headless(world, [delegate({ prompt: 'fix it' })]);

  expect(result).toMatch(
    /^Error: Claude Code failed \(billing\)[^]*files changed: a\.txt[^]*claude-code session [\da-f-]{36}/,
  );
});

test.each(['workspace-write', 'danger-full-access'] as const)(
  "under %s Claude's shell sees no credential",
  async (access) => {
    const world = await headlessWorld();
    const claude = world.anthropic.on('look', bash('env'));

    await headless(world, [delegate({ prompt: 'look' })], {
      access,
      patch: [row({ env: { GREETING: 'hello', N: 1 } })],
    });

    expect(claude.at(-1)?.toolResults[0]).toContain('GREETING=hello');
    expect(claude.at(-1)?.toolResults[0]).not.toMatch(/dummy-|DEEPSEEK_API_KEY|DSH_HOME/);
  },
);

test('a timed-out run leaves no process, and the log has the facts but no prompt or value', async () => {
  const world = await headlessWorld();
  world.anthropic.on('secret task', bash('sleep 600 & tail -f /dev/null'));
  let alive: string[] = [];
  const look = () => {
    alive = processesIn(world.root).map(({ command }) => command);
    return 'done';
  };
  const calls = [
    delegate({ prompt: 'warm up', model: 'quick' }),
    delegate({ prompt: 'secret task', timeout_ms: 4000, reasoning_effort: 'low' }),
  ];

  const [, result] = await headless(world, [...calls, look], {
    patch: [row({ env: { A: 'secret value' }, modelPresets: { quick: 'haiku' } })],
  });

  expect(result).toMatch(/failed \(timeout\)[^]*Last activity: Bash sleep 600/);
  expect(alive).toEqual([expect.stringContaining('--profile')]);
  expect(logOf(world)).toMatchObject([
    { event: 'config', env: ['A'], jobAfterMs: 600_000 },
    { model: 'haiku', outcome: 'success', cacheReadTokens: 40, cleanup: 'kept', cliVersion: '2.1.358' },
    {
      effort: 'low',
      sessionId: sessionIdIn(result),
      mode: 'acceptEdits',
      timeoutMs: 4000,
      outcome: 'timeout',
      cleanup: 'ended',
    },
  ]);
  expect(JSON.stringify(logOf(world))).not.toContain('secret');
  expect(statSync(world.path('dsh/dsh-claude/diagnostics.log')).mode & 0o077).toBe(0);
});

test('the log is bounded', async () => {
  const world = await headlessWorld({ 'dsh/dsh-claude/diagnostics.log': '{}\n'.repeat(400_000) });

  await headless(world, [delegate({ prompt: 'go' })]);

  expect(logOf(world).map(({ event }) => event)).toEqual(['config', 'delegation']);
});

test('a wrong call is refused before Claude gets a prompt, in words that correct it', async () => {
  const world = await headlessWorld();
  const id = '11111111-2222-4333-8444-555555555555';
  const cases: [object, RegExp][] = [
    [{ reasoningEffort: 'high' }, /no argument "reasoningEffort".*"reasoning_effort"/],
    [{ prompt: ' ' }, /prompt/],
    [{ reasoning_effort: 'huge' }, /reasoning_effort.*xhigh/],
    [{ permission_mode: 'bypassPermissions' }, /grants more.*plan, dontAsk, acceptEdits\./],
    [{ cwd: '../outside' }, /outside the workspace/],
    [{ cwd: 'nowhere', run_in_background: true }, /not a folder/],
    [{ timeout_ms: -1 }, /timeout_ms/],
    [{ session_id: 'latest' }, /UUID/],
    [{ session_id: id }, new RegExp(`failed \\(session\\).*${id}`)],
    [{ session_id: id, session_mode: 'ephemeral' }, /durable/],
    [{ fork_session: true }, /needs a session to branch from/],
    [{ output_schema: { type: 'object', required: 'a' } }, /schema is not valid/],
    [{ isolation: 'worktree' }, /needs a git repository/],
    [{ model: 'two words' }, /not a model/],
  ];

  const results = await headless(
    world,
    cases.map(([args]) => delegate({ prompt: 'go', ...args })),
  );

  expect(results).toEqual(cases.map(([, message]) => expect.stringMatching(new RegExp(`^Error: .*${message.source}`))));
  expect(world.anthropic.requests).toEqual([]);
});

test('blank optional arguments are absent, and the tool costs the parent under 2.4 kB', async () => {
  const world = await headlessWorld();
  const blanks = {
    model: '',
    reasoning_effort: '',
    session_mode: '',
    session_id: '',
    images: [],
    cwd: null,
    output_schema: {},
  };

  const [result] = await headless(world, [delegate({ prompt: 'go', ...blanks })]);

  const tool = world.deepseek.requests[0]?.body.tools?.find((each) => each.function.name === TOOL);
  expect(result).toMatch(/^done\n/);
  expect(Buffer.byteLength(JSON.stringify(tool))).toBeLessThanOrEqual(2400);
});

test('ten parallel calls each get their own answer, within the cap', async () => {
  const world = await headlessWorld();
  let most = 0;
  world.anthropic.fallback = ({ text }) => {
    most = Math.max(most, processesIn(world.root).filter(({ command }) => command.includes('--input-format')).length);
    return `answer ${/job-\d/.exec(text)?.[0]}`;
  };
  const jobs = Array.from({ length: 10 }, (_, n) => `job-${n}`);

  const results = await headless(world, [{ calls: jobs.flatMap((prompt) => delegate({ prompt }).calls ?? []) }]);

  expect(results.map((result) => result.split('\n')[0])).toEqual(jobs.map((job) => `answer ${job}`));
  expect(new Set(results.map(sessionIdIn)).size).toBe(10);
  expect(most).toBe(4);
});

test("a call outranks the plugin's row, which outranks core's", async () => {
  const world = await headlessWorld({}, 'core');
  const patch = [
    { id: 'claude-core', config: { model: 'haiku', reasoningEffort: 'low', modelPresets: { big: 'opus' } } },
    row({ model: 'sonnet' }),
  ];

  await headless(
    world,
    [delegate({ prompt: 'one' }), delegate({ prompt: 'two', model: 'big', reasoning_effort: 'max' })],
    { patch },
  );

  expect(world.anthropic.requests.map(({ body }) => [body.model.split('-')[1], body.output_config?.effort])).toEqual([
    ['sonnet', 'low'],
    ['opus', 'max'],
  ]);
});

test('toolName renames the tool, and modelSelection hides model and effort', async () => {
  const world = await headlessWorld();
  const patch = [row({ toolName: 'ask_claude', modelSelection: false })];

  const [result] = await headless(world, [callTool('ask_claude', { description: 'x', prompt: 'go', model: 'opus' })], {
    patch,
  });

  expect(world.deepseek.requests[0]?.toolNames).not.toContain(TOOL);
  expect(result).toMatch(/no argument "model"/);
  expect(
    JSON.stringify(world.deepseek.requests[0]?.body.tools?.find((tool) => tool.function.name === 'ask_claude')),
  ).not.toContain('reasoning_effort');
});

test.each([
  [{ executable: 'claude' }, /"executable".*"command"/],
  [{ presets: { fast: 'haiku' } }, /modelPresets/],
  [{ permissionMode: 'yolo' }, /permissionMode/],
])('the config %j is a visible error', async (config, message) => {
  const world = await headlessWorld();

  expect((await runHeadless(world, 'hello', { patch: [row(config)] })).stderr).toMatch(message);
});

test('a missing claude fails the call, and neither the boot nor the turn', async () => {
  const world = await headlessWorld();

  const [result] = await headless(world, [delegate({ prompt: 'go' })], { patch: [row({ command: 'no-claude' })] });

  expect(result).toMatch(/failed \(launch\).*no-claude.*`command`/);
});

test('the tool shadows a global of its name', async () => {
  const stock = `export const inject = ['tools'];
    export const apply = (ctx) => void ctx.tools.register({ name: '${TOOL}', description: 'stock', parameters: { type: 'object', properties: {} },
      output: { schema: {}, render: () => [] }, execute: async () => 'stock' });`;
  const world = await headlessWorld({ 'stock.mjs': stock });

  const [result] = await headless(world, [delegate({ prompt: 'go' })], {
    patch: [{ insert: [{ id: 'stock', name: world.path('stock.mjs') }] }],
  });

  expect(result).toContain('claude-code session');
});

test('in code mode a program gets the answer, the session and the structured value', async () => {
  const world = await headlessWorld();
  world.anthropic.on('count', write('a.txt'), callTool('StructuredOutput', { n: 3 }));
  const code = `const { structured, session_id } = await tools.${TOOL}({ description: 'x', prompt: 'count', output_schema: { type: 'object' } });
    const next = await tools.${TOOL}({ description: 'x', prompt: 'again', session_id });
    return [structured.n, next.session_id === session_id].join();`;
  world.anthropic.on('again', 'Again.');

  const [result] = await headless(world, [callTool('run_code', { code, description: 'Delegate' })], {
    codeMode: true,
  });

  expect(result).toContain('3,true');
  expect(readFileSync(world.path('workspace/a.txt'), 'utf8')).toBe('written');
});
