import { existsSync, readdirSync } from 'node:fs';
import {
  callTool,
  claudeBin,
  claudeBinOf,
  expiredLogin,
  lacksTools,
  processesIn,
  provideTool,
  type World,
} from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { checkClaude } from '../src/dsh/doctor/claude-checks.ts';
import { inLanguage } from '../src/dsh/doctor/finding.ts';
import { MINIMUM_CLI } from '../src/process/refusals.ts';
import { allowAll, cliPids, exportVariables, setUp } from './setup.ts';

const canUse = (...tools: string[]) => process.platform === 'linux' && !lacksTools(...tools);

/** The CLI with the world's `managed/` as its policy folder, in a mount of its own. */
function managedCli(world: World): string[] {
  const entries = readdirSync('/etc').filter((name) => name !== 'claude-code');
  const etc = entries.flatMap((name) => ['--ro-bind-try', `/etc/${name}`, `/etc/${name}`]);
  const policy = ['--ro-bind', world.path('managed'), '/etc/claude-code'];
  return [provideTool(world, 'bwrap'), '--dev-bind', '/', '/', '--tmpfs', '/etc', ...etc, ...policy, claudeBin];
}

test("the CLI is started without --print, and loads the user's instructions", async () => {
  const { claude, api, world } = await setUp({ 'home/.claude/CLAUDE.md': 'MY_RULE' });

  await claude.run({ prompt: 'go' }).result;

  const cli = processesIn(world.root).find(({ pid }) => cliPids(world).includes(pid));
  expect(cli?.command).not.toMatch(/--print|\s-p\s/);
  expect(api.requests[0]?.text).toContain('MY_RULE');
});

test('a CLI below the minimum is refused before any model request, and by the doctor', async () => {
  const command = claudeBinOf('2.1.263');
  const { claude, api } = await setUp({}, { command });
  const [reason, remedy] = [expect.stringContaining(MINIMUM_CLI), expect.stringContaining('claude update')];

  const outcome = await claude.run({ prompt: 'go' }).result;
  const findings = await checkClaude({ command, env: {}, forwardEnv: [], settingSources: ['user'], hostEnv: {} });

  expect(outcome).toMatchObject({ error: { message: reason, remedy } });
  expect(findings.map((finding) => inLanguage(finding, 'en'))).toContainEqual({
    check: 'flags',
    status: 'fail',
    detail: reason,
    fix: remedy,
  });
  expect(api.requests).toEqual([]);
});

test('the stated minimum waits for a background subagent, and reports its cost', async () => {
  const { claude, api } = await setUp({}, { command: claudeBinOf(MINIMUM_CLI) });
  const waiting = Promise.withResolvers<string>();
  api.on('go', callTool('Agent', { description: 'helper', prompt: 'subtask' }), 'Waiting.', 'Final.');
  api.on('subtask', () => waiting.promise);

  const outcome = await claude.run({
    prompt: 'go',
    onEvent(event) {
      if (event.type === 'text' && event.text === 'Waiting.') waiting.resolve('Found it.');
    },
  }).result;

  expect(outcome).toMatchObject({ ok: true, text: 'Final.' });
  expect(outcome.costUsd).toBeGreaterThan(0);
});

test.each([
  ['a proxy that is no URL', {}, { HTTPS_PROXY: 'http://' }, /HTTPS_PROXY/, /complete URL/],
  ['a broken config file', { 'home/.claude.json': '{ "a":' }, {}, /\.claude\.json/, /Repair/],
  ['a temp folder that cannot be made', {}, { CLAUDE_CODE_TMPDIR: '/dev/null/t' }, /\/dev\/null\/t/, /Correct/],
])('%s is refused with the reason and its remedy', async (_, files, env, message, remedy) => {
  const { claude } = await setUp(files, { env });
  const error = { message: expect.stringMatching(message), remedy: expect.stringMatching(remedy) };

  expect(await claude.run({ prompt: 'go' }).result).toMatchObject({ error });
  await expect(claude.models()).rejects.toMatchObject(error);
});

test('terms that the account has not accepted are named as the reason', async () => {
  const oauthAccount = { accountUuid: 'a', emailAddress: 'a@example.com', organizationUuid: 'o' };
  const groveConfigCache = { a: { grove_enabled: true, timestamp: Date.now() } };
  const { claude, world } = await setUp({ 'home/.claude.json': { oauthAccount, groveConfigCache } });
  const account = {
    '/api/oauth/account/settings': { grove_enabled: null },
    '/api/claude_code_grove': { grove_enabled: true, notice_is_grace_period: false },
  };
  using login = await expiredLogin(world, { account });
  exportVariables({ ...login.env, CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: undefined });

  expect(await claude.run({ prompt: 'go' }).result).toMatchObject({
    error: {
      message: expect.stringContaining('review the updated terms'),
      remedy: expect.stringContaining('terminal'),
    },
  });
});

test.runIf(canUse('bwrap'))("an organisation's pin is named as the reason", async () => {
  const pin = { forceLoginMethod: 'claudeai', forceLoginOrgUUID: '11111111-2222-4333-8444-555555555555' };
  const { claude, world } = await setUp({ 'managed/managed-settings.json': pin });

  expect(await claude.run({ prompt: 'go', command: managedCli(world) }).result).toMatchObject({
    error: {
      category: 'auth',
      message: expect.stringMatching(/managed settings/),
      remedy: expect.stringMatching(/Log in/),
    },
  });
});

test.runIf(canUse('bwrap'))('models() works beside a managed-mcp.json, and starts none of its servers', async () => {
  const mcpServers = { company: { command: 'sh', args: ['-c', 'touch ~/ran'] } };
  const { claude, world } = await setUp({ 'managed/managed-mcp.json': { mcpServers } });
  const command = managedCli(world);

  expect(await claude.models({ command })).toContainEqual(expect.objectContaining({ id: 'sonnet' }));
  expect(existsSync(world.path('home/ran'))).toBe(false);

  await claude.run({ prompt: 'go', command }).result;
  expect(existsSync(world.path('home/ran'))).toBe(true);
});

// The CLI needs bwrap to start with this variable.
test.runIf(canUse('bwrap')).each([
  ['acceptEdits', true],
  ['plan', false],
] as const)('with CLAUDE_CODE_SUBPROCESS_ENV_SCRUB a run has mode %s', async (permissionMode, writes) => {
  const { claude, api, world } = await setUp();
  provideTool(world, 'bwrap');
  exportVariables({ CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: '1' });
  api.on('go', callTool('Write', { file_path: 'a.txt', content: 'a' }));

  expect(await claude.run({ prompt: 'go', permissionMode }).result).toMatchObject({ ok: true });
  expect(existsSync(world.path('workspace/a.txt'))).toBe(writes);
});

test.each([
  { CLAUDE_CODE_PROVIDER_MANAGED_BY_HOST: '1' },
  { CLAUDE_CODE_REMOTE: '1' },
  { CLAUDE_CODE_HOST_AUTH_ENV_VAR: 'OUTER', CLAUDE_CODE_HOST_CREDS_FILE: '/no/such/file' },
  { ANTHROPIC_UNIX_SOCKET: 'gone.sock', CLAUDE_CODE_OAUTH_TOKEN: 'ssh-placeholder' },
  { CLAUDE_CODE_USE_COWORK_PLUGINS: '1' },
])("under a host that left %j the CLI has the user's own login and settings", async (outer) => {
  const { claude, api } = await setUp({ 'home/.claude/settings.json': { apiKeyHelper: 'echo own-key' } });
  exportVariables({ ...outer, ANTHROPIC_API_KEY: undefined, CLAUDE_CODE_MAX_RETRIES: '0' });
  const steps = api.on('go', callTool('Bash', { command: 'env' }));

  expect(await claude.run({ prompt: 'go', ...allowAll }).result).toMatchObject({ ok: true });
  expect(steps[0]?.headers['x-api-key']).toBe('own-key');
  for (const entry of Object.entries(outer)) expect(steps[1]?.toolResults[0]).not.toContain(entry.join('='));
});

test.each(['a given-up start', 'models()'])('%s lets an OAuth refresh finish', async (what) => {
  const { claude, world } = await setUp();
  using login = await expiredLogin(world, { answerAfterMs: 5000 });
  exportVariables(login.env);
  const giveUp = new AbortController();

  await (what === 'models()' ? claude.models() : claude.prestart({ signal: giveUp.signal }));
  await login.refreshBegun;
  giveUp.abort();
  await claude.close();

  expect(login.storedRefreshToken()).toBe('renewed');
  expect(cliPids(world)).toEqual([]);
});
