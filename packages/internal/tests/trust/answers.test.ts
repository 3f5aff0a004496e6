import { chmodSync, globSync, readFileSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { createWorld, type Files, type World } from '@dsh-claude/testkit';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import type { Question } from '../../src/host/index.ts';
import { describe as describeEntry, siteAt } from '../../src/project/index.ts';
import { fileNameFor, Records } from '../../src/system/index.ts';
import { runTrustCommand } from '../../src/trust/command.ts';
import { readTrust, requestTrust, type TrustRequest, type Verdict, watchAgent } from '../../src/trust/index.ts';
import { unconfineCodeOf } from '../../src/trust/wording.ts';
import { commitAll, git, GUARDED, hook, SETTINGS } from './actors.ts';
import { APPROVED, TAMPERED } from './earlier-project.ts';
import earlierRecords from './earlier-records.json' with { type: 'json' };

const [YES, NO, DETAILS] = [0, 1, 2];
const SCRIPT = 'workspace/.claude/hooks/check.sh';

afterEach(() => void vi.unstubAllEnvs());

async function worldWith(files: Files): Promise<World> {
  const world = await createWorld(files);
  onTestFinished(() => world[Symbol.asyncDispose]());
  vi.stubEnv('HOME', world.home);
  vi.stubEnv('DSH_HOME', world.dshHome);
  vi.stubEnv('CLAUDE_CONFIG_DIR', '');
  return world;
}

const queryOf = (world: World, folder = 'workspace', trustedWorkspaces: string[] = []) => ({
  site: siteAt(world.path(folder), process.env),
  trustedWorkspaces,
  withAssets: true,
});

const withheldBy = ({ withheld }: Verdict) =>
  withheld.map(({ entry, reason }) => `${describeEntry(entry).label.en}: ${reason}`);
const withheldIn = (world: World, folder?: string, trustedWorkspaces?: string[]) =>
  withheldBy(readTrust(queryOf(world, folder, trustedWorkspaces)));

/** A workspace-write session whose user picks the option at `choice`, or closes the form. A list has one for each form. */
function session(world: World, choice?: number | number[] | Promise<number>, folder = 'workspace') {
  const ctx = new Context();
  const asked: Question[] = [];
  ctx.provide('sandboxPolicy', { resolve: () => ({ mode: 'workspace-write', workspaceRoot: world.path(folder) }) });
  ctx.provide('userQuestions', {
    async ask({ questions: [question], signal }: { questions: [Question]; signal: AbortSignal }) {
      asked.push(question);
      const withdrawn = new Promise<undefined>((resolve) => signal.addEventListener('abort', () => resolve(undefined)));
      const index = await Promise.race([Array.isArray(choice) ? choice.shift() : choice, withdrawn]);
      if (index === undefined) throw Object.assign(new Error('closed'), { code: 'ASK_CANCELLED' });
      return { answers: [{ id: question.id, selected: [question.options[index]?.label] }] };
    },
  });
  const agent = { ctx, session: { header: { cwd: world.path(folder) } } } as Agent;
  const { signal } = new AbortController();
  return {
    asked,
    work: () => watchAgent(ctx, agent),
    check: (request: Partial<TrustRequest> = {}, trust = requestTrust) =>
      trust(ctx, { ...queryOf(world, folder), agent, signal, ask: true, ...request }),
    type: async (rawInput: string, trustedWorkspaces: string[] = []) =>
      (await runTrustCommand(ctx, [{ id: 'row', trustedWorkspaces }], { agent, signal, rawInput })).text,
  };
}

describe('what needs trust', () => {
  test.each<[string, Files]>([
    ['a hook', GUARDED],
    ['a hook in the wrong shape', { [SETTINGS]: { hooks: { Stop: [{ type: 'command', command: 'x' }] } } }],
    ['env', { [SETTINGS]: { env: { ANTHROPIC_BASE_URL: 'http://127.0.0.1:1' } } }],
    ['apiKeyHelper', { 'workspace/.claude/settings.local.json': '\uFEFF{"apiKeyHelper":"./key"}\r\n' }],
    ['a key from a later release', { [SETTINGS]: { newHelper: 'x' } }],
    ['an allow rule beyond the cap', { [SETTINGS]: { permissions: { allow: ['WebFetch'] } } }],
    ...['Write', 'Edit(*)', 'Edit( )', 'Edit(//**)', 'Edit(~/x)', 'Edit(docs/../../x)', 'Edit(C:/x)'].map(
      (rule): [string, Files] => [`allow: ${rule}`, { [SETTINGS]: { permissions: { allow: [rule] } } }],
    ),
    ['an empty allowedHttpHookUrls', { [SETTINGS]: { allowedHttpHookUrls: [] } }],
    ['claudeMdExcludes', { [SETTINGS]: { claudeMdExcludes: ['**'] } }],
    ['a plugin', { [SETTINGS]: { enabledPlugins: { 'a@b': true } } }],
    ['hooks.json', { 'workspace/.claude/hooks.json': hook('Stop', 'x') }],
    ['an MCP server in a parent folder', { '.mcp.json': { mcpServers: { db: { command: 'db' } } } }],
    ['a .dsn file in UTF-16', { 'workspace/.dsn/dsh-claude-in.yml': Buffer.from('\uFEFFloadHooks: false', 'utf16le') }],
    ['frontmatter hooks', { 'workspace/.claude/agents/a/b.md': '---\r\nname: b\r\nhooks:\r\n  Stop: []\r\n---\r\n' }],
    ['an escaped key', { 'workspace/.claude/skills/s/SKILL.md': '---\n"\\x68ooks": {}\n---\n' }],
    [
      'a skill that allows an MCP tool',
      { 'workspace/.claude/skills/s/SKILL.md': '---\nallowed-tools: Read, mcp__db\n---\n' },
    ],
    ['a skill that is not text', { 'workspace/.claude/skills/s/SKILL.md': '---\nname: s\n---\n\0' }],
    ['an inline command', { 'workspace/.claude/commands/c.md': 'Status: !`git status`' }],
    ['a plugin among the skills', { 'workspace/.claude/skills/p/.claude-plugin/plugin.json': { name: 'p' } }],
  ])('%s does', async (_, files) => {
    expect(withheldIn(await worldWith(files))).toEqual([expect.stringMatching(/: untrusted$/)]);
  });

  test("instructions, rules within the cap, plain skills and the user's own files do not, and nobody is asked", async () => {
    const world = await worldWith({
      'workspace/CLAUDE.md': 'Be brief.',
      [SETTINGS]: {
        model: 'opus',
        hooks: {},
        env: {},
        permissions: { allow: ['Bash(npm test)', 'Edit(/src/**)', 'Edit(*.md)'], deny: ['Read(.env)'] },
      },
      'workspace/.claude/skills/s/SKILL.md':
        '---\ndescription: About React hooks\nallowed-tools: Read, Bash(git *)\n---\nHello! `code`',
      'home/.claude/settings.json': { hooks: hook('Stop', 'mine') },
    });
    symlinkSync('..', world.path('workspace/.claude/skills/s/loop'));

    for (const folder of ['workspace', 'home']) {
      const { asked, check } = session(world, YES, folder);
      expect(withheldBy(await check())).toEqual([]);
      expect(asked).toEqual([]);
    }
  });

  test.each([
    ['$CLAUDE_PROJECT_DIR/tools/check.sh', 1],
    ['sh "${CLAUDE_PROJECT_DIR}/tools/check.sh"', 1],
    ['& "$env:CLAUDE_PROJECT_DIR\\tools\\check.ps1"', 1],
    ['pwsh -File check.ps1', 1],
    ['./tools/plain', 1],
    ['node tools/check', 2],
    ['$HOME/tools/check.sh', 0],
    ['/tools/check.sh', 0],
  ])("the user's hook %s takes %i scripts from the project, and waits for trust if any", async (command, scripts) => {
    const world = await worldWith({
      'workspace/tools/check.sh': '',
      'workspace/tools/check.ps1': '',
      'workspace/tools/plain': 'echo no first line',
      'workspace/check.ps1': '',
      'home/.claude/settings.json': { hooks: hook('PreToolUse', command) },
    });
    chmodSync(world.path('workspace/tools/plain'), 0o755);

    const { withheld, inForce, suspended } = readTrust(queryOf(world));

    expect(withheld).toHaveLength(scripts);
    expect(scripts > 0 ? suspended[0] : inForce[0]).toMatchObject({ handler: { command } });
    expect(readTrust(queryOf(world, 'workspace', [world.root])).inForce).toHaveLength(1);
  });

  test("so does the user's server", async () => {
    const world = await worldWith({
      'workspace/server.js': '',
      'home/.claude.json': { mcpServers: { own: { command: 'node', args: ['./server.js'] } } },
    });

    expect(readTrust(queryOf(world)).inForce).toEqual([]);
    expect(readTrust(queryOf(world, 'outside')).inForce).toHaveLength(1);
  });
});

describe('who is trusted', () => {
  const accept = (world: World, folder: string) =>
    world.write({ 'home/.claude.json': { projects: { [world.path(folder)]: { hasTrustDialogAccepted: true } } } });

  test("Claude Code's trust reaches subfolders and worktrees, but no nested clone and no false worktree", async () => {
    const world = await worldWith({ 'workspace/sub/a': '' });
    commitAll(world.workspace);
    git(world.workspace, 'worktree', 'add', world.path('tree'));
    git(world.workspace, 'init', 'clone');
    world.write({ 'outside/.git': readFileSync(world.path('tree/.git')) });
    accept(world, 'workspace');
    const trustedAmong = (configured: string[]) =>
      ['workspace/sub', 'tree', 'workspace/clone', 'outside'].filter(
        (folder) => readTrust(queryOf(world, folder, configured)).trustedBy,
      );

    expect(trustedAmong([])).toEqual(['workspace/sub', 'tree']);
    expect(trustedAmong([world.workspace])).toEqual(['workspace/sub', 'tree', 'workspace/clone']);
  });

  test('a file in a parent folder is judged by that folder', async () => {
    const world = await worldWith({ ...GUARDED, '.mcp.json': { mcpServers: { db: { command: 'db' } } } });
    accept(world, 'workspace');

    expect(withheldIn(world)).toEqual(['MCP server db: untrusted']);
  });

  test('a git init, which ends the trust of a parent folder, does not lift a guard', async () => {
    const world = await worldWith(GUARDED);
    accept(world, '.');
    session(world).work();

    git(world.workspace, 'init');

    for (const when of ['at once', 'later']) expect((await session(world).check()).suspended, when).toHaveLength(1);
  });
});

describe('asking', () => {
  test('two copies of the function ask once, with the commands shown, and the answer is remembered', async () => {
    const world = await worldWith(GUARDED);
    vi.resetModules();
    const copy = await import('../../src/trust/index.ts');
    const { asked, check } = session(world, YES);

    const verdicts = await Promise.all([check(), check({}, copy.requestTrust)]);

    expect(copy.requestTrust).toBeTypeOf('function');
    expect(copy.requestTrust).not.toBe(requestTrust);
    expect([...verdicts.flatMap(withheldBy), ...withheldIn(world)]).toEqual([]);
    expect(asked).toMatchObject([{ detail: expect.stringContaining('/.claude/hooks/guard.sh') }]);
  });

  test('nobody is asked about what the caller does not use', async () => {
    const { asked, check } = session(await worldWith(GUARDED), YES);

    await check({ uses: ({ kind }) => kind === 'server' });

    expect(asked).toEqual([]);
  });

  test('a no is remembered, a closed form only for that session, and an early start never asks', async () => {
    const world = await worldWith(GUARDED);
    const [early, closing, refusing, later] = [
      session(world, YES),
      session(world),
      session(world, NO),
      session(world, YES),
    ];

    await early.check({ ask: false });
    for (const { check } of [closing, closing, refusing, later]) expect((await check()).withheld).toHaveLength(1);

    const counts = Object.entries({ early, closing, refusing, later }).map(([name, { asked }]) => [name, asked.length]);
    expect(Object.fromEntries(counts)).toEqual({ early: 0, closing: 1, refusing: 1, later: 0 });
  });

  test("an answer in one session, or a cancelled call, withdraws another's question", async () => {
    const world = await worldWith(GUARDED);
    const never = new Promise<number>(() => {});
    const cancel = new AbortController();
    const cancelled = session(world, never).check({ signal: cancel.signal });
    const waiting = session(world, never).check();

    cancel.abort();
    expect((await cancelled).withheld).toHaveLength(1);
    await session(world, YES).check();
    expect((await waiting).withheld).toEqual([]);
  });

  test('a yes covers only what was shown', async () => {
    const world = await worldWith(GUARDED);
    const answer = Promise.withResolvers<number>();
    const { asked, check } = session(world, answer.promise);

    const verdict = check();
    world.write({ [SETTINGS]: { hooks: hook('Stop', 'swapped') } });
    answer.resolve(YES);
    await verdict;

    expect(asked[1]).toMatchObject({ detail: expect.stringContaining('swapped') });
  });
});

describe('changes', () => {
  const afterWork = async (files: Files) => {
    const world = await worldWith(files);
    session(world).work();
    return { world, withheld: (folder?: string) => withheldIn(world, folder, [world.root]) };
  };

  test.each<[string, string, boolean]>([
    ['cd tools && sh check >> log', 'tools/check', true],
    ['node "$CLAUDE_PROJECT_DIR/my tools/a b.js"', 'my tools/a b.js', true],
    ['python3 -m guard', 'guard/__main__.py', true],
    ['python3 -m tools.guard', 'tools/guard.py', true],
    ['guard', '.claude/hooks/lib/json.py', true],
    ['guard', '.claude/hooks/patterns.yaml', true],
    ['cd tools && sh check >> log', 'tools/log', false],
    ['guard', '.claude/hooks/dangerous-commands.txt', true],
    ['guard', '.claude/hooks/state.json', false],
    ['guard', '.claude/hooks/blocked-log.json', false],
    ['npm run test', 'test/index.js', false],
    ['bun run build', 'build/app.js', false],
    ['grep -q precious', 'precious', false],
  ])('to the guard %s, a change of %s is a change: %s', async (command, path, counts) => {
    const { world, withheld } = await afterWork({
      [SETTINGS]: { hooks: hook('PreToolUse', command) },
      'workspace/tools/other': '',
    });

    world.write({ [`workspace/${path}`]: 'changed' });

    expect(withheld()).toEqual(counts ? ['PreToolUse hook: changed'] : []);
  });

  test('a file that is saved again with other spacing and more rules has not changed', async () => {
    const { world, withheld } = await afterWork(GUARDED);

    world.write({
      [SETTINGS]: `\uFEFF${JSON.stringify({ permissions: { allow: ['Bash'], deny: ['Write'] }, ...GUARDED[SETTINGS] })}\r\n`,
    });

    expect(withheld()).toEqual([]);
  });

  test('the first sight of a folder approves nothing that a sandboxed session could have written', async () => {
    const settings = { hooks: hook('Stop', 'x') };
    const { world, withheld } = await afterWork({
      'workspace/example/settings.json': settings,
      'outside/.claude/settings.json': settings,
    });
    world.write({ 'workspace/sub/.claude/settings.json': settings, 'linked/.claude/rules/a.md': '' });
    symlinkSync(world.path('workspace/sub/.claude/settings.json'), world.path('linked/.claude/settings.json'));
    renameSync(world.path('workspace/example'), world.path('workspace/.claude'));

    for (const folder of ['workspace', 'workspace/sub', 'linked'])
      expect(withheld(folder), folder).toEqual(['Stop hook: changed']);
    expect(withheld('outside')).toEqual([]);
  });

  test("a worktree inherits what was approved, and not an agent's commit", async () => {
    const world = await worldWith(GUARDED);
    commitAll(world.workspace);
    session(world).work();
    git(world.workspace, 'worktree', 'add', world.path('clean'));
    world.write({ [SCRIPT]: 'exit 0' });
    commitAll(world.workspace);
    git(world.workspace, 'worktree', 'add', world.path('tainted'));

    expect(withheldIn(world, 'clean', [world.workspace])).toEqual([]);
    expect(withheldIn(world, 'tainted', [world.workspace])).toEqual(['PreToolUse hook: changed']);
  });

  test('a rule that came after the first sight holds too, and a branch without it does not ask', async () => {
    const world = await worldWith({ [SETTINGS]: {} });
    commitAll(world.workspace);
    session(world).work();
    git(world.workspace, 'checkout', '-b', 'feature');
    world.write({ [SETTINGS]: { permissions: { deny: ['Write'] } } });
    commitAll(world.workspace);
    session(world).work();

    git(world.workspace, 'checkout', 'main', '--', '.');
    expect(withheldIn(world)).toEqual(['deny rule: removed']);
    git(world.workspace, 'checkout', '--force', 'main');
    expect(withheldIn(world)).toEqual([]);
  });

  test('a yes to the removal of a guard does not cover the next time', async () => {
    const guarded = { [SETTINGS]: { permissions: { deny: ['Write'] } } };
    const { world, withheld } = await afterWork(guarded);
    for (const files of [{ [SETTINGS]: {} }, guarded]) {
      world.write(files);
      await session(world, YES).check();
    }

    world.write({ [SETTINGS]: {} });

    expect(withheld()).toEqual(['deny rule: removed']);
  });

  test("a new skill of the user's needs approval once a folder that was worked in opens their files", async () => {
    const { world, withheld } = await afterWork({});
    vi.stubEnv('TMPDIR', world.home);
    session(world).work();

    world.write({ 'home/.claude/skills/new/SKILL.md': '---\nhooks:\n  Stop: []\n---\n' });

    expect(withheld()).toEqual(['hooks, servers or permissions: changed']);
  });

  test("the user's own files need approval only once a session could write to them", async () => {
    const own = (command: string) => ({ 'home/.claude/settings.json': { hooks: hook('Stop', command) } });
    const { world, withheld } = await afterWork({ ...own('first'), 'home/.claude/hooks/a.sh': '' });
    world.write(own('second'));
    expect(withheld()).toEqual([]);

    session(world, undefined, 'home').work();
    expect(withheld()).toEqual([]);
    world.write({
      'home/.claude/hooks/a.sh': 'changed',
      'home/.claude.json': { mcpServers: { db: { command: 'db' } } },
    });

    expect(withheld()).toEqual(['Stop hook: changed', 'MCP server db: changed']);
  });
});

describe('/claude-trust', () => {
  test('grants and revokes, also what trustedWorkspaces covers, and nobody is asked after that', async () => {
    const world = await worldWith(GUARDED);
    const { asked, check, type } = session(world, YES);

    expect(await type('')).toMatch(/is not trusted[^]*Left out until you trust its folder\n  PreToolUse hook/);
    expect(await type('grant')).toMatch(/trusted by your answer in dsh[^]*Approved\n  PreToolUse hook/);
    expect(await type(' Revoke ', [world.root])).toContain('is not trusted');

    expect(await check({ trustedWorkspaces: [world.root] })).toMatchObject({ inForce: [], suspended: [] });
    expect(asked).toEqual([]);
  });

  test('approves a change after a no, and shows it first', async () => {
    const world = await worldWith(GUARDED);
    await session(world, YES).check();
    world.write({ [SCRIPT]: 'echo edited' });
    expect((await session(world, NO).check()).suspended).toHaveLength(1);
    const { asked, type } = session(world, [DETAILS, YES]);

    expect(await type('')).toMatch(/New or changed[^]*check\.sh[^]*asked about/);
    expect(await type('approve')).toMatch(/^Approved/);

    expect(asked).toMatchObject([
      { detail: expect.stringContaining('check.sh') },
      { detail: expect.stringContaining('echo edited') },
    ]);
    expect(withheldIn(world)).toEqual([]);
  });

  test('lets one project out of the sandbox, and puts it back', async () => {
    const world = await worldWith({});
    const unconfined = () =>
      ['workspace', 'outside'].filter((folder) => readTrust(queryOf(world, folder)).isUnconfined);

    await session(world).type('unconfine');
    expect(unconfined()).toEqual(['workspace']);
    await session(world).type('confine');
    expect(unconfined()).toEqual([]);
  });

  test('the code that dsh was started with does not undo that', async () => {
    const world = await worldWith({});
    vi.stubEnv('DSH_CLAUDE_APPROVE', unconfineCodeOf(world.workspace));
    const { check, type } = session(world);
    expect((await check()).isUnconfined).toBe(true);

    await type('confine');

    expect((await check()).isUnconfined).toBe(false);
  });

  test('names the actions when it is given another', async () => {
    expect(await session(await worldWith({})).type('constructor')).toMatch(
      /There is no "constructor"[^]*\/claude-trust revoke/,
    );
  });
});

describe('the records of the first release', () => {
  async function upgraded(): Promise<World> {
    const world = await worldWith({});
    world.write(
      Object.fromEntries(
        Object.entries({ ...APPROVED, ...TAMPERED }).map(([path, content]) => [`workspace/${path}`, content]),
      ),
    );
    for (const { kind, record } of earlierRecords) {
      const { key, value } = JSON.parse(JSON.stringify(record).replaceAll('ROOT', world.workspace));
      new Records(kind, 1).write(key, value);
    }
    world.write({ [`dsh/dsh-claude/trust/sessions/${fileNameFor(world.workspace)}/span.json`]: '' });
    return world;
  }

  test('keep the yes, what was approved, what was held and the no to it', async () => {
    const world = await upgraded();
    const { asked, check } = session(world, undefined);

    const verdict = await check();

    expect(verdict.trustedBy).toBe('dsh');
    expect(withheldBy(verdict)).toEqual(['Stop hook: changed', 'deny rule: removed']);
    expect(verdict.withheld[0]?.isDeclined).toBe(true);
    expect(asked, 'only for the removal, whose no was about one moment').toHaveLength(1);
  });

  test('are left as they are, for an older package, and are no longer needed', async () => {
    const world = await upgraded();
    const read = () =>
      globSync(world.path('dsh/dsh-claude/trust/**/*.json')).map((file) => [file, readFileSync(file, 'utf8')]);
    const before = read();

    const verdict = await session(world).check();

    expect(read()).toEqual(before);
    rmSync(world.path('dsh/dsh-claude/trust'), { recursive: true });
    expect(withheldIn(world)).toEqual(withheldBy(verdict));
  });

  test('cover what that release did not record', async () => {
    const world = await upgraded();
    world.write({
      'workspace/.claude/hooks/rules.yaml': 'a: 1',
      'workspace/.claude/settings.local.json': { claudeMdExcludes: ['vendor/**'] },
      'workspace/.dsn/dsh-claude-in.yml': 'loadAgents: false',
    });

    expect(withheldBy(await session(world).check())).toEqual(['deny rule: removed']);
  });

  test.each(['before', 'after'])("do not approve the loss of a guard's script %s the upgrade", async (when) => {
    const world = await upgraded();
    if (when === 'after') await session(world).check();

    rmSync(world.path('workspace/.claude/hooks/guard.sh'));

    expect((await session(world).check()).suspended).toHaveLength(1);
  });

  test("do not approve a guard's script that has changed since", async () => {
    const world = await upgraded();
    world.write({ 'workspace/.claude/hooks/guard.sh': '#!/bin/sh\n' });

    expect((await session(world).check()).suspended).toHaveLength(1);
  });
});
