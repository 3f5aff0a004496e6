import { rmSync } from 'node:fs';
import { relative } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createWorld, type Files, type World } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import type { Config } from '../../src/config.ts';
import { reportOf } from '../../src/report/report.ts';
import type { View } from '../../src/workspace/view.ts';
import { link, markdown, viewOf } from '../fixtures.ts';

const textsOf = (view: View) => view.instructions().map(({ instruction }) => instruction.text.split(' ')[0]);
const namesOf = (view: View) => view.listing().map(({ name }) => name);
const skippedOf = (world: World, view: View) =>
  reportOf(view).skipped.map(({ path, reason }) => `${relative(world.root, path)}: ${reason}`);
const agent = (name: string) => markdown({ name, description: 'd' });

test("searchParents: false keeps to the workspace and the user's folder, which CLAUDE_CONFIG_DIR moves", async () => {
  await using world = await createWorld({
    'home/.claude/rules/r.md': 'home',
    'outside/rules/r.md': 'moved',
    'workspace/.git/HEAD': '',
    'workspace/.claude/rules/r.md': 'root',
    'workspace/.claude/commands/root.md': 'x',
    'workspace/app/.claude/rules/r.md': 'app',
  });
  const near = viewOf(world, { cwd: 'workspace/app', config: { searchParents: false } });
  const moved = viewOf(world, { cwd: 'workspace/app', configDir: 'outside' });
  expect([textsOf(near), namesOf(near)]).toEqual([['home', 'app'], []]);
  expect([textsOf(moved), namesOf(moved)]).toEqual([['moved', 'root', 'app'], ['root']]);
});

test("a session at home reads the user's files once, as the user's", async () => {
  await using world = await createWorld({ 'home/.claude/rules/r.md': 'x', 'home/.claude/settings.json': {} });
  const view = viewOf(world, { cwd: 'home' });
  expect([...reportOf(view).rules, ...view.workspace.project().settings].map(({ scope }) => scope)).toEqual([
    'user',
    'user',
  ]);
});

test.each<[Partial<Config>, string[], string[]]>([
  [{}, ['forced', 'plain', '1', '2', '3', '4', '5', 'a', 'b'], ['top', 'deep']],
  [{ extensions: false }, ['globs', 'plain', '1', '2', '3', '4'], ['top']],
  [{ ruleImportMaxDepth: 1 }, ['forced', 'plain', '1', 'a', 'b'], ['top', 'deep']],
  [{ defaultAlwaysApply: false, loadSkills: false }, ['forced'], []],
  [{ loadRules: false }, [], ['top', 'deep']],
  [{ claudeDir: '.other' }, ['other'], []],
])('with %j the baseline is %j', async (config, texts, names) => {
  await using world = await createWorld({
    'workspace/.claude/rules/forced.md': markdown({ paths: 'src', alwaysApply: true }, 'forced'),
    'workspace/.claude/rules/globs.md': markdown({ globs: '*.kt' }, 'globs'),
    'workspace/.claude/rules/plain.md': 'plain @../../docs @../../1.md',
    'workspace/docs/a.md': 'a',
    'workspace/docs/sub/b.md': 'b',
    ...Object.fromEntries([1, 2, 3, 4, 5].map((hop) => [`workspace/${hop}.md`, `${hop} @${hop + 1}.md @1.md`])),
    'workspace/.claude/skills/top/SKILL.md': 'x',
    'workspace/.claude/skills/group/deep/SKILL.md': 'x',
    'workspace/.claude/skills/a/top/SKILL.md': 'x',
    'workspace/.other/rules/r.md': 'other',
  });
  const view = viewOf(world, { config });
  expect([textsOf(view), namesOf(view)]).toEqual([texts, names]);
});

test("a project's links and imports leave it only with trust; the user's always do, and cycles end", async () => {
  await using world = await createWorld({
    'workspace/.claude/rules/r.md': 'project @../../../outside/imported.md @../../inner.md',
    'outside/imported.md': 'imported',
    'outside/behind-link.md': 'behind-link',
    'outside/skills/far/SKILL.md': 'x',
    'outside/mine/r.md': 'mine',
  });
  link(world, 'workspace/inner.md', 'outside/behind-link.md');
  link(world, 'workspace/.claude/skills', 'outside/skills');
  link(world, 'workspace/.claude/rules/loop', 'workspace/.claude/rules');
  link(world, 'workspace/.claude/rules/self.md', 'workspace/.claude/rules/self.md');
  link(world, 'home/.claude/rules', 'outside/mine');
  const view = viewOf(world);
  expect([textsOf(view), namesOf(view)]).toEqual([['mine', 'project'], []]);
  expect(view.skipped().filter(({ needsTrust }) => needsTrust)).toHaveLength(3);
  world.write({ 'home/.claude.json': { projects: { [world.workspace]: { hasTrustDialogAccepted: true } } } });
  view.recheck(true);
  expect([textsOf(view), namesOf(view)]).toEqual([['mine', 'project', 'imported', 'behind-link'], ['far']]);
  expect(skippedOf(world, view)).toEqual(['workspace/.claude/rules/self.md: is a link that leads nowhere']);
});

test('a repository at home does not open home to a project below it', async () => {
  await using world = await createWorld({
    'home/.git/HEAD': '',
    'home/private.md': 'private',
    'home/download/.claude/rules/r.md': 'rule @~/private.md',
  });
  expect(textsOf(viewOf(world, { cwd: 'home/download' }))).toEqual(['rule']);
});

test('an adapted skill beats the others, and the adaptation file switches kinds off', async () => {
  await using world = await createWorld({
    'workspace/.dsn/skills/lint/SKILL.md': 'adapted',
    'home/.claude/skills/lint/SKILL.md': 'user',
    'workspace/.claude/skills/lint/SKILL.md': 'project',
    'workspace/.claude/agents/a.md': agent('a'),
    'workspace/.claude/rules/r.md': 'rule',
    'workspace/.dsn/dsh-claude-in.yml': '\uFEFFloadAgents: no\r\nloadRule: false\r\nloadRules: maybe\r\n',
  });
  const view = viewOf(world, { isTrusted: true });
  expect([textsOf(view), view.listing().map(({ description }) => description)]).toEqual([['rule'], ['adapted']]);
  expect(skippedOf(world, view)).toEqual([
    expect.stringContaining('unknown key "loadRule"'),
    expect.stringContaining('"loadRules" must be true or false'),
    expect.stringContaining('sets loadAgents: false'),
    expect.stringMatching(/^home.* shadowed by .*\.dsn/),
    expect.stringMatching(/^workspace.* shadowed by .*\.dsn/),
  ]);
  world.write({ 'workspace/.dsn/dsh-claude-in.yml': 'enabled: false' });
  view.recheck(false);
  expect([textsOf(view), namesOf(view)]).toEqual([[], []]);
});

test('plugins load when enabled and installed for this project, with the parts that they name', async () => {
  await using world = await createWorld();
  const names = ['kit', 'off', 'elsewhere', 'vetoed'];
  const installOf = (name: string) => ({
    installPath: world.path(`outside/${name}`),
    ...(name === 'elsewhere' ? { scope: 'project', projectPath: world.outside } : { scope: 'user' }),
  });
  world.write({
    'home/.claude/settings.json': {
      enabledPlugins: Object.fromEntries(names.map((name) => [`${name}@shop`, name !== 'off'])),
    },
    'workspace/.claude/settings.json': { enabledPlugins: { 'vetoed@shop': false } },
    'home/.claude/plugins/installed_plugins.json': {
      plugins: Object.fromEntries(names.map((name) => [`${name}@shop`, [installOf(name)]])),
    },
    'home/.claude/plugins/known_marketplaces.json': { shop: { installLocation: world.outside } },
    'outside/.claude-plugin/marketplace.json': { plugins: names.map((name) => ({ name })) },
    ...Object.fromEntries(names.map((name) => [`outside/${name}/skills/plan/SKILL.md`, 'x'])),
    'outside/kit/.claude-plugin/plugin.json': {
      name: 'kit',
      skills: ['./one', '../off/skills'],
      commands: { hi: { content: 'Say hi.' } },
    },
    'outside/kit/one/SKILL.md': markdown({ name: 'single' }),
    'outside/kit/commands/replaced.md': 'x',
    'outside/kit/agents/qa/scout.md': 'No frontmatter.',
  });
  const view = viewOf(world, { isTrusted: true });
  expect(namesOf(view)).toEqual(['kit:hi', 'kit:plan', 'kit:single', 'claude-agent-kit:qa:scout']);
  expect(skippedOf(world, view)).toEqual([
    expect.stringContaining('not installed for this project'),
    'outside/off/skills: is outside its plugin, kit@shop',
  ]);
  expect(namesOf(viewOf(world, { config: { loadPlugins: false } }))).toEqual([]);
});

test('a file is read alike with a BOM, CRLF or as UTF-16, and a broken one is named', async () => {
  const text = '---\nname: a\ndescription: Use when: 中文\n---\nBody';
  const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  await using world = await createWorld({
    'workspace/.claude/commands/bom.md': windows,
    'workspace/.claude/commands/wide.md': Buffer.from(windows, 'utf16le'),
    'workspace/.claude/commands/copied.md': text.replace('description: Use when: 中文', 'description:\u00A0Copied'),
    'workspace/.claude/commands/late.md': `\n${text}`,
    'workspace/.claude/commands/empty.md': '---\n---\nFirst line',
    'workspace/.claude/agents/broken.md': '---\nname: b\ndescription: "a", b"\ntools:\n  - *x\n---\n',
    'workspace/.claude/settings.json': '{ "env": {}, }',
    'workspace/.claude/settings.local.json': { permissions: { deny: 'Bash' } },
  });
  const view = viewOf(world);
  expect(view.listing().map(({ description }) => description)).toEqual([
    'Use when: 中文',
    'Copied',
    'First line',
    '---',
    'Use when: 中文',
  ]);
  expect(skippedOf(world, view)).toEqual([
    expect.stringMatching(/settings\.json: is not valid JSON/),
    expect.stringMatching(/settings\.local\.json: "permissions.deny" must be a list/),
    expect.stringMatching(/late\.md: .* must open on line 1/),
    expect.stringMatching(/broken\.md: its frontmatter is not valid YAML/),
  ]);
});

test.each([
  ['*.ts', 'deep/a.TS', true],
  ['src/**', 'pkg/src/a.go', true],
  ['/src/**', 'pkg/src/a.go', false],
  ['./src/**', 'src/a.go', false],
  ['docs/*.md, web/**/*.{vue,css}', 'web/a/b.css', true],
  ['*.ts, !*.test.ts', 'a.test.ts', false],
  ['**/*', '../outside/a', false],
  ['[z-a], a[, (, b\\, [[:x:]], [!], *.go', 'a.go', true],
])('paths "%s" covers %s: %s', async (paths, file, expected) => {
  await using world = await createWorld({ 'workspace/.claude/rules/r.md': markdown({ paths }) });
  const view = viewOf(world);
  view.touch(world.path(`workspace/${file}`));
  expect(view.instructions().length > 0).toBe(expected);
});

test('a catalog keeps its identity until one of its files changes', async () => {
  await using world = await createWorld({
    'workspace/.claude/agents/a.md': agent('a'),
    'home/.claude.json': { runs: 1 },
  });
  const { workspace } = viewOf(world);
  const first = workspace.catalog();
  world.write({ 'home/.claude.json': { runs: 22 }, 'workspace/unrelated.md': 'x' });
  expect(workspace.catalog(true)).toBe(first);
  rmSync(world.path('workspace/.claude/agents/a.md'));
  expect(workspace.catalog(true).agents).toEqual([]);
});

test('a rule keeps its paths when CLAUDE.md mentions the folder that holds it', async () => {
  await using world = await createWorld({
    'workspace/CLAUDE.md': 'main @.claude/rules/',
    'workspace/.claude/rules/api.md': markdown({ paths: 'api' }, 'scoped'),
  });
  const view = viewOf(world);
  expect(textsOf(view)).toEqual(['main']);
  view.touch(world.path('workspace/api/a.ts'));
  expect(textsOf(view)).toEqual(['main', 'scoped']);
});

test.each<[string, Files]>([
  ['loadRules and loadSkills', { 'workspace/.dsn/dsh-claude-in.yml': 'loadRules: false\nloadSkills: false' }],
  ['enabled', { 'workspace/.dsn/dsh-claude-in.yml': 'enabled: false' }],
  [
    'claudeMdExcludes and skillOverrides',
    {
      'workspace/.claude/settings.json': {
        claudeMdExcludes: ['**/*.md'],
        skillOverrides: { mine: 'off', theirs: 'off' },
      },
    },
  ],
])("by %s, a project that is not trusted switches off its own assets, and none of the user's", async (_, files) => {
  await using world = await createWorld({
    'home/.claude/rules/r.md': 'mine',
    'home/.claude/skills/mine/SKILL.md': 'x',
    'workspace/.claude/rules/r.md': 'theirs',
    'workspace/.claude/skills/theirs/SKILL.md': 'x',
    ...files,
  });
  const [untrusted, trusted] = [viewOf(world), viewOf(world, { isTrusted: true })];

  expect({ rules: textsOf(untrusted), skills: namesOf(untrusted) }).toEqual({ rules: ['mine'], skills: ['mine'] });
  expect({ rules: textsOf(trusted), skills: namesOf(trusted) }).toEqual({ rules: [], skills: [] });
});

test("a folder of the user's skills becomes a plugin when it gets a manifest", async () => {
  await using world = await createWorld({ 'home/.claude/skills/x/SKILL.md': 'A skill' });
  const { workspace } = viewOf(world);
  // Files that have only just been written are read again in any case.
  await sleep(50);
  expect(workspace.project().plugins).toEqual([]);

  world.write({ 'home/.claude/skills/x/.claude-plugin/plugin.json': { name: 'x' } });

  await expect.poll(() => workspace.project().plugins, { timeout: 5000 }).toMatchObject([{ id: 'x@skills-dir' }]);
});

test.each([
  ['a code fence around the file', '```markdown\n---\ndisable-model-invocation: true\n---\nBody\n```'],
  ['a second opening line', '---\n---\ndisable-model-invocation: true\n---\nBody'],
])('a frontmatter that is lost to %s is named', async (_, text) => {
  await using world = await createWorld({ 'workspace/.claude/skills/s/SKILL.md': text });

  expect(skippedOf(world, viewOf(world))).toEqual([expect.stringMatching(/SKILL\.md: .*frontmatter/)]);
});

test('the report has a note for a key that makes a difference in dsh, and none for allowed-tools', async () => {
  await using world = await createWorld({
    'workspace/.claude/skills/s/SKILL.md': markdown({ description: 'd', 'allowed-tools': 'Bash', effort: 'max' }),
    'workspace/.claude/agents/a.md': markdown({ name: 'a', description: 'd', memory: 'user' }),
    'workspace/.claude/agents/b.md': markdown({ name: 'b', description: 'd', memory: true }),
  });

  const { skills, agents } = reportOf(viewOf(world));

  expect(Object.fromEntries([...skills, ...agents].map(({ name, note }) => [name, note]))).toEqual({
    s: 'not enforced: effort',
    a: 'reads its memory, but can add to it only at full access',
    b: 'not enforced: memory',
  });
});
