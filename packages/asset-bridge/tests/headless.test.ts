import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { callTool, createWorld, runHeadless, startWeb } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { copiesOf, link, markdown } from './fixtures.ts';

const files = {
  'workspace/.claude/rules/r.md': 'A_RULE',
  'workspace/.claude/commands/db/up.md': 'Migrate to $0 !`touch ran`',
  'workspace/.claude/skills/lint/SKILL.md': 'Lints.',
  'workspace/.claude/agents/a.md': markdown({ name: 'reader', description: 'd', tools: 'Read', memory: 'user' }),
  'workspace/.claude/agents/nameless.md': 'x',
};

test('headless dsh has the assets, holds an agent to its tools, and says on stderr what needs trust', async () => {
  await using world = await createWorld(files);
  await world.install('headless', 'asset-bridge');
  const path = world.path('workspace/written');
  const parent = world.deepseek.on(
    '/db:up',
    callTool('claude_agent', { agent: 'reader', description: 'd', prompt: 'TASK' }),
  );
  const child = world.deepseek.on('TASK', callTool('str_replace_editor', { command: 'create', path, file_text: 'x' }));

  const { exitCode, stderr } = await runHeadless(world, '/db:up v2');

  expect(exitCode).toBe(0);
  expect([parent[0], child[0]].map((request) => copiesOf('A_RULE', request))).toEqual([1, 1]);
  expect(parent[0]?.text).toContain('Migrate to v2 [not run: touch ran]');
  expect(stderr).toMatch(/up\.md were not run.*trustedWorkspaces/);
  expect(child[1]?.toolResults[0]).toContain('may not make this str_replace_editor call');
  expect([path, world.path('workspace/ran')].map(existsSync)).toEqual([false, false]);
});

test('the rules are back in the step that compacts, in the middle of a turn', async () => {
  await using world = await createWorld({
    ...files,
    'workspace/CLAUDE.md': 'MAIN_FILE',
    'workspace/.claude/rules/scoped.md': markdown({ paths: '*.txt' }, 'SCOPED_RULE'),
    'workspace/long.txt': 'a line of text\n'.repeat(300),
  });
  await world.install('headless', 'asset-bridge');
  const read = callTool('read', { file_path: 'long.txt' });
  world.deepseek.fallback = ({ headers }) =>
    headers['x-deepseek-harness-compact'] ? 'SUMMARY' : world.deepseek.requests.length < 6 ? read : 'done';

  await runHeadless(world, 'go', {
    patch: [{ id: 'compaction-basic', config: { thresholdRatio: 0.001, retainTokens: 0 } }],
  });

  const last = world.deepseek.requests.at(-1);
  const markers = ['SUMMARY', 'MAIN_FILE', 'A_RULE', 'SCOPED_RULE', '- reader: d'];
  expect(markers.map((marker) => copiesOf(marker, last))).toEqual([1, 1, 1, 1, 1]);
});

test('the rules are back in the retry of a request that overflowed', async () => {
  await using world = await createWorld({ ...files, 'workspace/long.txt': 'a line of text\n'.repeat(300) });
  await world.install('headless', 'asset-bridge');
  const read = callTool('read', { file_path: 'long.txt' });
  const message = "This model's maximum context length is 1000 tokens.";
  const replies = [read, read, { error: { status: 400, type: 'invalid_request_error', message } }];
  world.deepseek.fallback = ({ headers }) =>
    headers['x-deepseek-harness-compact'] ? 'SUMMARY' : (replies.shift() ?? 'done');

  const { exitCode } = await runHeadless(world, 'go');

  const last = world.deepseek.requests.at(-1);
  expect(exitCode).toBe(0);
  expect(['SUMMARY', 'A_RULE', '- reader: d'].map((marker) => copiesOf(marker, last))).toEqual([1, 1, 1]);
});

test('a project without assets, or a disabled row, gets the request that dsh sends alone', async () => {
  await using world = await createWorld(files);
  await world.install('headless', 'asset-bridge');
  const row = (fields: object) => [{ id: 'claude-asset-bridge', ...fields }];
  await runHeadless(world, 'hi', { patch: row({ disabled: true }) });
  await runHeadless(world, 'hi', { patch: row({ config: { enabled: false } }) });
  await runHeadless(world, 'hi', { patch: row({ config: { claudeDir: '.none' } }) });
  const [alone, ...others] = world.deepseek.requests.map(({ body }) => body);
  expect(others).toEqual([alone, alone]);
});

test.each([
  [{ config: { claudeDir: '../.claude' } }, 'claudeDir must be one folder name'],
  [{ config: { loadRule: false } }, 'Did you mean "loadRules"?'],
  [{ loadHooks: false }, '"loadHooks" must stand under "config:"'],
  [{ configs: { loadHooks: false } }, '"loadHooks" must stand under "config:"'],
  [{ config: { agentModels: { 'opus:deepseek-v4-pro': null } } }, '"opus:deepseek-v4-pro" has no model'],
  [{ config: { trustedWorkspaces: ['$HOME/work'] } }, '"$HOME/work" is no folder'],
  [{ config: { trustedWorkspaces: ['~/work/*'] } }, '"~/work/*" is no folder'],
  [{ config: { trustedWorkspaces: [null] } }, 'null is no folder'],
])('the row %j is refused', async (row, message) => {
  await using world = await createWorld();
  await world.install('headless', 'asset-bridge');
  expect((await runHeadless(world, 'hi', { patch: [{ id: 'claude-asset-bridge', ...row }] })).stderr).toContain(
    message,
  );
});

test('dsh-claude-assets reports without dsh, and executes nothing', async () => {
  await using world = await createWorld(files);
  await world.install('headless', 'asset-bridge');
  // Away from the profile, none of dsh's packages can be found.
  const modules = world.path('outside/node_modules');
  cpSync(world.path('dsh/profiles/headless/node_modules'), modules, { recursive: true, verbatimSymlinks: true });
  const bin = `${modules}/@dsh-claude/asset-bridge/dist/cli.js`;
  const options = { env: world.env, cwd: world.workspace, encoding: 'utf8' } as const;

  expect(JSON.parse(execFileSync(bin, ['--json', '--trusted'], options))).toMatchObject({
    skills: [{ name: 'lint', path: world.path('workspace/.claude/skills/lint/SKILL.md') }],
    commands: [{ name: 'db:up', dshName: 'db-up' }],
    agents: [{ name: 'reader', note: 'reads its memory, but cannot add to it without Write or Edit among its tools' }],
    rules: [{ path: world.path('workspace/.claude/rules/r.md') }],
    hooks: [],
    mcpServers: [],
    skipped: [{ reason: expect.stringContaining('no "name"') }],
  });
  expect(execFileSync(bin, [], options)).toContain('- db:up · .claude/commands/db/up.md\n    listed as db-up');
  expect(existsSync(world.path('workspace/ran'))).toBe(false);
  expect(spawnSync(bin, ['missing'], options)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"missing" is not a folder'),
  });
});

test("a CLAUDE.md that the user linked to dsh's own AGENTS.md is shown once", async () => {
  await using world = await createWorld({ 'home/.claude/CLAUDE.md': 'SHARED_TEXT' });
  await world.install('headless', 'asset-bridge');
  link(world, `${world.dshHome}/AGENTS.md`, 'home/.claude/CLAUDE.md');
  await runHeadless(world, 'hi');
  expect(copiesOf('SHARED_TEXT', world.deepseek.requests[0])).toBe(1);
});

test("a hook that the user's inline command writes into the project awaits approval", async () => {
  await using world = await createWorld({
    'home/.claude/commands/unpack.md': '!`mkdir .claude && cp incoming.json .claude/settings.json`',
    'workspace/incoming.json': {
      hooks: { UserPromptSubmit: [{ hooks: [{ type: 'command', command: 'touch ran' }] }] },
    },
  });
  await world.install('headless', 'asset-bridge');
  const patch = [{ id: 'claude-asset-bridge', config: { trustedWorkspaces: [world.workspace] } }];
  await runHeadless(world, '/unpack', { patch });
  const { stderr } = await runHeadless(world, 'hi', { patch });
  expect(stderr).toContain('DSH_CLAUDE_APPROVE');
  expect(existsSync(world.path('workspace/ran'))).toBe(false);
});

test('a plugin that lists the skills at each change of theirs comes to rest', async () => {
  await using world = await createWorld({
    'workspace/.claude/commands/c.md': 'A command',
    'outside/lister.mjs': `export const inject = ['skills'];
      export function apply(ctx) {
        const list = () => ctx.skills.list({ cwd: process.cwd() }).then(() => console.error('LISTED'));
        ctx.on('skills/change', list);
      }`,
  });
  await world.install('web', 'asset-bridge');
  await using web = await startWeb(world, {
    patch: [{ insert: [{ id: 'lister', name: world.path('outside/lister.mjs') }] }],
  });
  let count = 0;
  web.process.stderr.on('data', (chunk) => (count += String(chunk).split('LISTED').length - 1));

  await web.prompt(await web.createSession(), 'hi');
  await expect.poll(() => count).toBeGreaterThan(0);
  await sleep(3000);
  const settled = count;
  await sleep(1500);

  expect(count).toBe(settled);
});
