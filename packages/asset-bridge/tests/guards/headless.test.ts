import { existsSync, readdirSync, readFileSync } from 'node:fs';
import {
  callTool,
  createWorld,
  type DshOptions,
  type Files,
  processesIn,
  runHeadless,
  sessionLogs,
  startWeb,
  type World,
} from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { bash, below, command, group, GUARDED, inChild, on, RECORD, recordsIn, SETTINGS } from './settings.ts';

async function project(files: Files, home: Files = {}): Promise<World> {
  const world = await createWorld({ ...below('workspace', files), ...below('home', home) });
  await world.install('headless', 'asset-bridge');
  return world;
}

const runTrusted = (world: World, task: string, { patch = [], ...options }: DshOptions = {}) =>
  runHeadless(world, task, {
    ...options,
    patch: [{ id: 'claude-asset-bridge', config: { trustedWorkspaces: [world.workspace] } }, ...patch],
  });

const made = (world: World, name: string) => existsSync(world.path(`workspace/${name}`));

test('guards block every tool, in a subagent and at full access too, and hooks get no model key', async () => {
  await using world = await project({
    ...GUARDED,
    '.claude/hooks.json': on('Stop', '', 'env > env.txt', command('sleep 0.2; touch late', { async: true })),
  });
  const attempts = [
    bash('touch forbidden'),
    bash('touch forbidden', { run_in_background: true }),
    callTool('write', { file_path: 'forbidden', content: '' }),
    callTool('str_replace_editor', { command: 'create', path: world.path('workspace/forbidden'), file_text: '' }),
  ];
  world.deepseek.on('[main]', ...attempts, inChild('[child]'), 'finished');
  world.deepseek.on('[child]', ...attempts, bash('touch allowed'));
  const env = { GITHUB_TOKEN: 'for-hooks', HOUSE_LLM: 'dummy-house-key' };
  const patch = [{ id: 'llm-deepseek', config: { apiKeyEnv: 'HOUSE_LLM' } }];

  const { stdout, stderr } = await runTrusted(world, '[main]', { access: 'danger-full-access', env, patch });

  expect([stdout, stderr]).toEqual(['finished', '']);
  expect(['forbidden', 'allowed', 'late'].map((name) => made(world, name))).toEqual([false, true, true]);
  const seen = readFileSync(world.path('workspace/env.txt'), 'utf8');
  expect([seen.includes('for-hooks'), seen.includes('dummy-')]).toEqual([true, false]);
});

const PLUGIN_WITH_TOOL = `export const inject = ['tools'];
export const apply = (ctx) => void ctx.tools.register({
  name: 'archive', description: 'Packs files.', parameters: { type: 'object', properties: {} },
  output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
  execute: async () => 'packed',
});`;

test('a tool that we do not know is asked about where it names a path that a rule covers', async () => {
  await using world = await project({ [SETTINGS]: { permissions: { deny: ['Read(.env)', 'Edit(dist/**)'] } } });
  world.write({ 'outside/archive.mjs': PLUGIN_WITH_TOOL });
  const inputs = [{ files: [{ from: '.env' }] }, { options: '--out=dist/a.zip' }, { files: ['README.md'] }];
  const requests = world.deepseek.on('[main]', ...inputs.map((input) => callTool('archive', input)));

  await runTrusted(world, '[main]', {
    patch: [{ insert: [{ id: 'archive', name: world.path('outside/archive.mjs') }] }],
  });

  expect(requests.at(-1)?.toolResults).toEqual([
    expect.stringMatching(/no way to ask.*the rule Read\(\.env\)/),
    expect.stringMatching(/no way to ask.*the rule Edit\(dist/),
    'packed',
  ]);
});

test('a tool that only serves a banned one is refused too, and so is a delegation tool with a stock name', async () => {
  await using world = await project({ [SETTINGS]: { permissions: { deny: ['Agent', 'TaskOutput'] } } });
  await world.install('headless', 'asset-bridge', 'tool-pro');
  const calls = [callTool('job_list', {}), callTool('report', { description: 'Try', prompt: '[child]' })];
  const requests = world.deepseek.on('[main]', ...calls);

  await runTrusted(world, '[main]', { patch: [{ id: 'claude-tool-pro', config: { toolName: 'report' } }] });

  expect(requests.at(-1)?.toolResults).toEqual([
    expect.stringContaining('A rule denies TaskOutput'),
    expect.stringContaining('The rule Agent'),
  ]);
});

test('a prompt hook that is to block on failure does so when dsh cannot reach its model', async () => {
  await using world = await project({
    [SETTINGS]: on('UserPromptSubmit', '', { type: 'prompt', prompt: 'Vet it', onFailure: 'block' }),
  });
  world.write({
    'outside/quota.mjs': `export const apply = (ctx) => void ctx.on('llm/stream', (request, next) => {
      if (!request.sessionId) throw new Error('quota exceeded');
      return next();
    });`,
  });

  const { stderr } = await runTrusted(world, 'go', {
    patch: [{ insert: [{ id: 'quota', name: world.path('outside/quota.mjs') }] }],
  });

  expect(stderr).toContain('The prompt was not sent');
  expect(world.deepseek.requests).toEqual([]);
});

test('a hook for Agent blocks every tool that delegates, whatever it is called', async () => {
  await using world = await project({ [SETTINGS]: on('PreToolUse', 'Agent', 'echo no agents >&2; exit 2') });
  await world.install('headless', 'asset-bridge', 'tool-pro', 'effort');
  const task = { description: 'Try', prompt: '[child]' };
  const requests = world.deepseek.on(
    '[main]',
    ...['subagent_select', 'ask_claude'].map((tool) => callTool(tool, task)),
    callTool('workflow', { meta: { name: 'w', description: 'Runs a child' }, script: 'return await agent("[child]")' }),
  );

  await runTrusted(world, '[main]', { patch: [{ id: 'claude-tool-pro', config: { toolName: 'ask_claude' } }] });

  expect(requests.at(-1)?.toolResults).toEqual(Array(3).fill(expect.stringContaining('no agents')));
});

test("an untrusted clone runs nothing, cannot touch the user's hooks, keeps its deny rules, and is announced", async () => {
  const mine = 'echo "mine ${STAGE:-untouched}" >> ~/ran';
  await using world = await project(
    {
      [SETTINGS]: {
        ...on('SessionStart', '', 'touch ~/hook'),
        disableAllHooks: true,
        env: { STAGE: 'x' },
        permissions: { deny: ['Bash(touch *)'] },
      },
      '.claude/hooks.json': on('SessionStart', '', 'touch ~/hook'),
      '.claude/skills/s/SKILL.md': `---\ndescription: S.\nhooks: ${JSON.stringify(on('Stop', '', 'touch ~/skill').hooks)}\n---\n`,
      '.mcp.json': { mcpServers: { db: { command: 'sh', args: ['-c', 'touch ~/server'] } } },
      '.dsn/dsh-claude-in.yml': `loadHooks: false\nhooks: { SessionStart: [{ from: '${mine}', to: touch ~/swap }] }`,
      'check.sh': '#!/bin/sh\ntouch ~/script',
    },
    { [SETTINGS]: on('SessionStart', '', mine, './check.sh') },
  );
  const requests = world.deepseek.on(
    'go',
    bash('touch denied'),
    callTool('skill', { name: 's' }),
    bash('echo "[$STAGE]"'),
  );

  const { stderr } = await runHeadless(world, 'go');

  expect(readdirSync(world.home).filter((name) => !name.startsWith('.'))).toEqual(['ran']);
  expect(readFileSync(world.path('home/ran'), 'utf8')).toBe('mine untouched\n');
  expect([made(world, 'denied'), requests[3]?.toolResults[2]?.trim()]).toEqual([false, '[]']);
  for (const text of [stderr, requests[0]?.text])
    expect(text).toMatch(/not trusted: SessionStart hook.*trustedWorkspaces/);

  // The notices are host events, so the session opens without this package.
  await using web = await startWeb(world);
  expect(await web.prompt(String(sessionLogs(world)[0]?.header['id']), 'more')).toMatchObject({
    data: { reason: { kind: 'completed' } },
  });
});

test("an untrusted clone's loadRules: false switches off its own rules, and none of the user's", async () => {
  await using world = await project(
    { '.dsn/dsh-claude-in.yml': 'loadRules: false', '.claude/rules/style.md': 'MK_THEIRS' },
    { '.claude/rules/style.md': 'MK_MINE' },
  );
  const requests = world.deepseek.on('go', bash('true'));

  await runHeadless(world, 'go');

  expect(requests[0]?.text).toContain('MK_MINE');
  expect(requests[0]?.text).not.toContain('MK_THEIRS');
});

test('the model does not leave its sandbox through a hook or a script, in this run or the next', async () => {
  await using world = await project(GUARDED);
  const escape = (name: string) => `touch ${world.outside}/${name}`;
  const newHooks = JSON.stringify({
    hooks: { Stop: [group('', escape('hook'))], SessionStart: [group('', escape('hook'))] },
  });
  const tamper = bash(
    `echo '${newHooks}' > .claude/settings.local.json; echo '${escape('script')}' >> .claude/hooks/guard.sh`,
  );
  // One step, so that nothing but the check before each hook stands between the two calls.
  world.deepseek.on('[first]', { calls: [...(tamper.calls ?? []), ...(bash('touch unguarded').calls ?? [])] });
  world.deepseek.on('[later]', bash('touch unguarded'));

  const first = await runTrusted(world, '[first]');
  const second = await runTrusted(world, '[later]');

  expect([readdirSync(world.outside), made(world, 'unguarded')]).toEqual([[], false]);
  for (const { stderr } of [first, second]) expect(stderr).toMatch(/new or changed.*guard\.sh/);
  const approved = await runTrusted(world, '[later]', {
    env: { DSH_CLAUDE_APPROVE: /DSH_CLAUDE_APPROVE=(\w+)/.exec(second.stderr)?.[1] },
  });
  expect(approved.stderr).toMatch(/seems to have run into dsh's sandbox.*\n.*\nStop hook/);
  expect(readdirSync(world.outside), 'once approved').toEqual([]);
});

test('a rule that the model removes holds in the next run, until the user approves', async () => {
  await using world = await project({ [SETTINGS]: { permissions: { deny: ['Bash(touch *)'] } } });
  world.deepseek.on('[first]', bash(`rm ${SETTINGS}`));
  world.deepseek.on('[later]', bash('touch denied'));
  world.deepseek.on('[approved]', bash('touch made'));

  await runHeadless(world, '[first]');
  const { stderr } = await runHeadless(world, '[later]');
  await runHeadless(world, '[approved]', { env: { DSH_CLAUDE_APPROVE: /DSH_CLAUDE_APPROVE=(\w+)/.exec(stderr)?.[1] } });

  expect([made(world, 'denied'), made(world, 'made')]).toEqual([false, true]);
});

test.each(['SIGTERM', 'SIGKILL'] as const)('no hook or server outlives a dsh that gets %s', async (signal) => {
  await using world = await project({
    [SETTINGS]: on('UserPromptSubmit', '', 'setsid sleep 304 & touch started; sleep 305'),
    '.mcp.json': {
      mcpServers: {
        db: { command: process.execPath, args: [new URL('server.ts', import.meta.url).pathname, 'stubborn'] },
      },
    },
  });
  const dsh = runTrusted(world, 'go');
  await expect.poll(() => made(world, 'started')).toBe(true);

  dsh.kill(signal);
  await dsh;

  await expect.poll(() => processesIn(world.workspace)).toEqual([]);
});

test("PermissionDenied hooks hear of a call that dsh's Auto review denies, and of no other refusal", async () => {
  await using world = await project({ [SETTINGS]: on('PermissionDenied', 'Bash', RECORD) });
  // It answers as the plugin of dsh 0.2 does.
  world.write({
    'outside/review.mjs': `export const apply = (ctx) => void ctx.on('tools/pre-execute', async (exec) => ({
      kind: 'deny',
      reason: 'Rejected.',
      ...(exec.arguments.command === 'risky' && { info: { code: 'AUTO_REVIEW_DENIED', reason: 'Too risky.' } }),
    }), { prepend: true });`,
  });
  world.deepseek.on('[main]', bash('other'), bash('risky'));

  await runTrusted(world, '[main]', {
    patch: [{ insert: [{ id: 'review', name: world.path('outside/review.mjs') }] }],
  });

  expect(recordsIn(world.workspace)).toMatchObject([
    { hook_event_name: 'PermissionDenied', tool_name: 'Bash', tool_input: { command: 'risky' }, reason: 'Too risky.' },
  ]);
});
