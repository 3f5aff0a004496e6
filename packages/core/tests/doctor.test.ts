import { existsSync } from 'node:fs';
import {
  callTool,
  claudeBin,
  createWorld,
  dshPlugin,
  type Files,
  type PackageName,
  processesIn,
  runHeadless,
  startWeb,
  type World,
} from '@dsh-claude/testkit';
import { execa } from 'execa';
import { expect, onTestFinished, test } from 'vitest';
import type { Finding } from '../src/dsh/doctor/finding.ts';
import { checkVersion } from '../src/dsh/doctor/host-checks.ts';
import { checkKeychain } from '../src/dsh/doctor/login.ts';

const PROFILE = 'dsh/profiles/headless';
const PATCH = `${PROFILE}/cordis.patch.yml`;

async function worldWith(packages: PackageName[], files: Files = {}): Promise<World> {
  const world = await createWorld();
  onTestFinished(() => world[Symbol.asyncDispose]());
  await world.install('headless', ...packages);
  world.write(files);
  return world;
}

const runDoctor = (world: World, args: string[], env = {}) =>
  execa(world.path(`${PROFILE}/node_modules/.bin/dsh-claude-doctor`), args, {
    cwd: world.workspace,
    env: { ...world.env, ...env },
    extendEnv: false,
    reject: false,
  });

async function doctor(world: World, env = {}, ...args: string[]) {
  const { stdout, stderr, exitCode } = await runDoctor(world, ['--json', ...args], env);
  expect(stderr).toBe('');
  const { ok, findings }: { ok: boolean; findings: Finding<string>[] } = JSON.parse(stdout);
  expect(exitCode).toBe(ok ? 0 : 1);
  return { ok, stdout, findings, of: (name: string) => findings.find(({ check }) => check === name) };
}

/** The real CLI behind a script that can make it look like another version. */
const launcher = (lines: string) => `#!/bin/sh\n${lines}\nexec '${claudeBin}' "$@"\n`;

test('a working profile passes through `dsh plugin exec`, with no request, hook or process left', async () => {
  const hook = (name: string) => ({
    hooks: { SessionStart: [{ hooks: [{ type: 'command', command: `touch ~/${name}` }] }] },
  });
  const world = await worldWith(['tool-pro'], {
    'home/.claude/settings.json': hook('user-hook'),
    'workspace/.claude/settings.json': { ...hook('project-hook'), apiKeyHelper: 'touch ~/helper' },
  });
  await runHeadless(world, 'Start once.');

  const { stdout, exitCode } = await dshPlugin(world, 'headless', ['exec', 'dsh-claude-doctor']);

  expect(exitCode, stdout).toBe(0);
  expect(stdout).toMatch(/^Nothing to fix\.$/m);
  expect(stdout).toMatch(/^✓ Executable: \S+claude, \d+\.\d+\.\d+ /m);
  expect(stdout).toMatch(/^✓ Compatibility: .*sonnet/m);
  expect(stdout).toMatch(/^✓ Login: .*ANTHROPIC_API_KEY/m);
  expect(stdout).toMatch(/^✓ dsh version: \d+\.\d+\.\d+/m);
  expect(stdout).toMatch(/^✓ Sandbox: /m);
  expect(stdout).toContain(`${world.workspace} is not trusted`);
  expect(stdout).toContain(world.path('dsh/dsh-claude/diagnostics.log'));
  expect(world.anthropic.requests).toEqual([]);
  expect(['user-hook', 'project-hook', 'helper'].filter((name) => existsSync(world.path(`home/${name}`)))).toEqual([]);
  expect(processesIn(world.root)).toEqual([]);
});

test('what a toolchain needs is tried in the sandbox, and a wrong writableRoots fails', async () => {
  const world = await worldWith(['tool-pro'], { 'workspace/.git/HEAD': '', 'workspace/app/a': '' });
  await runHeadless(world, 'Start once.');
  const findingsWith = async (writableRoots: string[]) => {
    world.write({ [PATCH]: [{ id: 'claude-tool-pro', config: { writableRoots } }] });
    const { findings } = await doctor(world, {}, world.path('workspace/app'));
    return findings.filter(({ check }) => check === 'toolchain').map(({ status, detail }) => `${status} ${detail}`);
  };

  expect(await findingsWith([world.outside])).toEqual([
    expect.stringMatching(/^ok .*\/tmp, .*dsh-claude\/workspace-\w+, .*outside\.$/),
    `note To commit here, Claude needs ${world.workspace}.`,
  ]);
  expect(await findingsWith(['../../none'])).toEqual([expect.stringMatching(/^fail .*not a folder/)]);
});

test('a dsh that is newer than any that we know is named as such', async () => {
  await using world = await createWorld();
  const findingFor = (version: string) => {
    world.write({ [`${version}/node_modules/@deepseek-ai/dsh-tools/package.json`]: { version } });
    return checkVersion(world.path(`${version}/package.json`));
  };

  const [known, newer] = ['0.2.3-alpha.2', '0.2.4-alpha.1'].map(findingFor);

  expect(JSON.stringify(known)).not.toContain('newer');
  expect(JSON.stringify(newer)).toMatch(/0\.2\.4-alpha\.1.*newer than 0\.2\.3.*Update the dsh-claude packages/);
});

test('a key that is withheld is named but never shown, and forwardEnv lets it through', async () => {
  const world = await worldWith(['core']);
  const env = { ANTHROPIC_API_KEY: 'sk-secret' };
  // An ambient key does not follow a URL from the config.
  const row = `\uFEFF- id: claude-core\r\n  config:\r\n    env: { ANTHROPIC_BASE_URL: '${world.anthropic.url}' }\r\n`;

  world.write({ [PATCH]: row });
  const before = await doctor(world, env);
  world.write({ [PATCH]: `${row}    forwardEnv: [ANTHROPIC_API_KEY]\r\n` });
  const after = await doctor(world, env);

  expect(before.of('login')).toMatchObject({
    status: 'fail',
    fix: expect.stringMatching(/ANTHROPIC_API_KEY.*forwardEnv/),
  });
  expect(before.of('credentials')?.detail).toContain('ANTHROPIC_API_KEY');
  expect([before.ok, after.ok]).toEqual([false, true]);
  expect(before.stdout + after.stdout).not.toContain('sk-secret');
});

test("the variables that Claude's shell does not get are named, but never shown", async () => {
  const world = await worldWith(['core']);
  const env = { TRACKER_TOKEN: 'sk-tracker', OPENAI_API_KEY: 'sk-openai', TOKENIZERS_PARALLELISM: 'off' };

  const { of, stdout } = await doctor(world, env);

  expect(of('environment')?.detail).toMatch(/not Claude's shell: [^.]*TRACKER_TOKEN.*at all: [^.]*OPENAI_API_KEY/);
  expect(stdout).not.toMatch(/sk-tracker|sk-openai|TOKENIZERS_PARALLELISM/);
});

test("the rows are layered as in dsh: core's under the plugin's, then the home patch, with `!!js` and .env", async () => {
  const world = await worldWith(['core', 'tool-pro'], {
    'outside/my-claude': launcher(''),
    'workspace/.mcp.json': { mcpServers: { local: { command: 'true' } } },
    'dsh/.env': 'RELAY_TOKEN=sk-relay\n',
    [PATCH]: `
- id: claude-core
  config: { command: /no/such/claude, trustedWorkspaces: [!!js process.cwd()] }
- id: claude-tool-pro
  config: { command: /replaced/by/the/home/patch }
- id: another-plugin
  config: { value: !!js ctx.onlyDshKnows }`,
    'dsh/cordis.patch.yml': `
- id: claude-tool-pro
  config:
    command: !!js dshHomePath('../outside/my-claude')
    env:
      ANTHROPIC_BASE_URL: !!js process.env.ANTHROPIC_BASE_URL
      ANTHROPIC_AUTH_TOKEN: !!js process.env.RELAY_TOKEN`,
  });

  const { ok, of, stdout } = await doctor(world);

  expect(ok, stdout).toBe(true);
  expect(of('executable')?.detail).toContain(world.path('outside/my-claude'));
  expect(of('trust')).toMatchObject({ status: 'ok', detail: `${world.workspace} is trusted.` });
  expect(stdout).not.toContain('sk-relay');
});

test('rows that start different CLIs are each checked', async () => {
  const second = "- insert: [{ id: second, name: '@dsh-claude/tool-pro', config: { command: /no/such/claude } }]";
  const world = await worldWith(['tool-pro'], { 'workspace/extra.yml': second });

  const { findings } = await doctor(world, {}, '--patch', 'extra.yml');

  expect(findings.filter(({ check }) => check === 'executable')).toMatchObject([
    { status: 'ok', rows: ['claude-tool-pro'] },
    { status: 'fail', rows: ['second'], fix: expect.stringContaining('`command`') },
  ]);
});

test.each([
  [
    'flags',
    /--permission-prompt-tool/,
    `case "$*" in *--permission-prompt-tool*) echo "error: unknown option '--permission-prompt-tool'" >&2; exit 1; esac`,
  ],
  ['flags', /--fork-session/, 'case "$*" in --help) echo --resume --session-id; exit; esac'],
  ['login', /gave no status/, 'case "$*" in *auth*) echo "unknown command" >&2; exit 1; esac'],
  ['executable', /exit code 126: wrong format/, 'echo "wrong format" >&2; exit 126'],
  ['executable', /is not Claude Code/, 'echo 1.0; exit'],
])('the %s check fails with %s', async (check, detail, lines) => {
  const world = await worldWith(['core'], {
    'home/old-claude': launcher(lines),
    [PATCH]: '- { id: claude-core, config: { command: ~/old-claude } }',
  });

  const { findings } = await doctor(world);

  expect(findings.filter(({ status }) => status === 'fail')).toEqual([
    {
      check,
      status: 'fail',
      detail: expect.stringMatching(detail),
      fix: expect.stringMatching(/claude update|Reinstall/),
    },
  ]);
});

test('a patch that dsh would refuse is a failure that names the cause and quotes no secret', async () => {
  const world = await worldWith(['tool-pro']);
  await runHeadless(world, 'Start once.');
  const faultOf = async (patch: string) => {
    world.write({ [PATCH]: patch });
    const { ok, of, stdout } = await doctor(world);
    expect([ok, stdout.includes('sk-secret')]).toEqual([false, false]);
    return of('profile')?.detail;
  };

  expect(await faultOf('- id: x\n  config: { env: { KEY: sk-secret }')).toMatch(
    /cordis\.patch\.yml cannot be read.*line 2/,
  );
  expect(await faultOf('- { id: claude-tool-pro, config: { executable: x } }')).toContain('Did you mean "command"?');
  expect(await faultOf('- { id: claude-tool-pro, config: { maxTurns: many } }')).toMatch(/claude-tool-pro.*maxTurns/);
  expect(await faultOf('- { id: claude-tool-pro, disabled: true }')).toContain('mounts nothing that delegates');
});

test('a store that cannot be made is a failure, and a wrong argument is exit code 2', async () => {
  const world = await worldWith(['core'], { 'dsh/dsh-claude': 'a file' });

  expect((await doctor(world)).of('log')).toMatchObject({ status: 'fail', fix: expect.stringContaining('dsh-claude') });
  for (const args of [['--profile', 'absent'], ['no-such-folder'], ['--jsno']]) {
    expect(await runDoctor(world, args)).toMatchObject({
      exitCode: 2,
      stderr: expect.stringContaining(args.at(-1) ?? ''),
    });
  }
});

test('a refused login points to the doctor, which names it first until Claude answers again', async () => {
  const world = await worldWith(['tool-pro']);
  world.anthropic.fallback = { error: { status: 401, type: 'authentication_error', message: 'invalid key sk-quoted' } };
  const parent = world.deepseek.on(
    'Delegate.',
    callTool('subagent_claude_code', { description: 'Greet', prompt: 'Hi' }),
  );
  const delegate = () => runHeadless(world, 'Delegate.', { env: { CLAUDE_CODE_MAX_RETRIES: '0' } });

  await delegate();
  const { stdout, exitCode } = await runDoctor(world, []);

  expect(parent.at(-1)?.toolResults[0]).toMatch(/failed \(auth\).*\/claude-doctor.*dsh-claude-doctor/s);
  expect(stdout).toMatch(
    /^To fix: login\.\n\n✗ Login: The last run, \d+ s ago, was refused.*ANTHROPIC_API_KEY.*\n.*claude auth login/,
  );
  expect(stdout).not.toMatch(/✓ Login|sk-quoted/);
  expect(exitCode).toBe(1);

  world.anthropic.fallback = { text: 'Hello.' };
  await delegate();

  expect((await runDoctor(world, [])).stdout).toMatch(/^Nothing to fix\..*✓ Last run: Claude answered/s);
});

test("in a terminal, the report and its errors follow the system's language", async () => {
  const world = await worldWith(['core'], { [PATCH]: '- { id: claude-core, config: { command: /no/such/claude } }' });
  const chinese = { LANG: 'zh_CN.UTF-8' };

  expect((await runDoctor(world, [], chinese)).stdout).toMatch(
    /^需要修复：程序。\n\n✗ 程序：找不到 Claude Code。.*\n  → 安装或更新/,
  );
  expect((await runDoctor(world, ['absent'], chinese)).stderr).toMatch(/"absent" 不是文件夹.*用法/s);
  expect((await doctor(world, chinese)).of('executable')?.status).toBe('fail');
});

test('/claude-doctor is there once, follows the config, and goes with the last row', async () => {
  await using world = await createWorld();
  await world.install('web', 'core', 'tool-pro', 'provider-live');
  await using web = await startWeb(world);
  const session = await web.createSession();
  const run = async () => (await web.command(session, '/claude-doctor'))?.result;
  // dsh can miss an edit that comes while it is applying the one before.
  const pollUnder = (entries: object[]) =>
    expect.poll(
      () => {
        world.write({ 'dsh/profiles/web/cordis.patch.yml': entries });
        return run();
      },
      { interval: 500 },
    );
  const off = (...ids: string[]) => ids.map((id) => ({ id, disabled: true }));

  const healthy = await run();
  expect(healthy).toMatchObject({ kind: 'success', text: expect.stringMatching(/^Nothing to fix/) });
  expect(healthy?.text).toMatch(/^✓ Features: dsh has all/m);
  expect(healthy?.text).toMatch(/^✓ Sandbox: /m);
  expect(healthy?.text).toMatch(/^✓ dsh version: \d/m);
  expect(healthy?.text?.match(/^✓ Executable/gm)).toHaveLength(1);

  await pollUnder([
    ...off('claude-core', 'claude-provider-live'),
    { id: 'claude-tool-pro', config: { command: '/no/such/claude' } },
  ]).toMatchObject({ kind: 'error', text: expect.stringMatching(/^To fix: executable\./) });

  await pollUnder(off('claude-core', 'claude-provider-live', 'claude-tool-pro')).toBeUndefined();
  expect([world.anthropic.requests, world.deepseek.requests]).toEqual([[], []]);
});

test("macOS's keychain is asked for the entry of the config folder, and not for its secret", async () => {
  // A stand-in for macOS's `security`, with one entry.
  const security = '#!/bin/sh\n[ "$*" = "find-generic-password -s $ENTRY" ] || exit 44\n';
  await using world = await createWorld({ 'bin/security': security });
  const statusOf = async (env: object) => (await checkKeychain({ ...world.env, ...env })).status;
  const ENTRY = 'Claude Code-credentials';

  expect(await statusOf({ ENTRY })).toBe('ok');
  expect(await statusOf({ ENTRY, CLAUDE_CONFIG_DIR: '/config' })).toBe('note');
  expect(await statusOf({ ENTRY: `${ENTRY}-01d0ea69`, CLAUDE_CONFIG_DIR: '/config' })).toBe('ok');
});

test("the workspace's own package.json is none of the doctor's business", async () => {
  const world = await worldWith(['tool-pro'], { 'workspace/package.json': '<<<<<<< HEAD' });

  expect((await doctor(world)).of('trust')?.detail).toContain(world.workspace);
});
