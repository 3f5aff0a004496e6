import type { Skipped } from '@dsh-claude/internal/system';
import { createWorld, type Files } from '@dsh-claude/testkit';
import * as fc from 'fast-check';
import { afterAll, expect, onTestFinished, test, vi } from 'vitest';
import type { Config } from '../../src/config.ts';
import { idleNamesIn } from '../../src/hooks/idle-matchers.ts';
import { Call } from '../../src/permissions/call.ts';
import { ruleAgainst } from '../../src/permissions/matching.ts';
import { reportOf } from '../../src/report/report.ts';
import { analyseShell } from '../../src/permissions/shell.ts';
import { wildcard } from '../../src/permissions/wildcard.ts';
import { denying, link, viewOf } from '../fixtures.ts';
import { below, command, group, installedPlugin, on, SETTINGS } from './settings.ts';

const world = await createWorld({ 'workspace/.env': '', 'workspace/sub/key.pem': '' });
link(world, 'workspace/alias', 'workspace/.env');
vi.stubEnv('HOME', world.home);
vi.stubEnv('DSH_HOME', world.dshHome);
afterAll(() => world[Symbol.asyncDispose]());
const { places } = viewOf(world).workspace.project();

function denies(
  deny: string | string[],
  tool: string,
  input: Record<string, string>,
  scope: 'project' | 'user' = 'project',
) {
  const rules = denying([deny].flat(), places, scope);
  return ruleAgainst(rules, new Call(tool, input, world.workspace)) !== undefined;
}

test.each([
  'rm x',
  'rm',
  'ls && rm x || true',
  'ls | rm x &',
  'ls\n  rm   x',
  'echo "$(rm x)"',
  'echo `rm x`',
  'cat <(rm x)',
  'cat <<EOF\n$(rm x)\nEOF',
  'A=$(rm x) true',
  'for f in *; do (rm "$f"); done',
  'f() { rm x; }',
  "'r'\\m x",
  '/bin/rm x',
  'sudo -u root env A=1 timeout -k 1 5s nice -n 3 rm x',
  'ls | xargs -n 1 rm',
  'bash -lc "ls; rm x"',
  'eval "rm x"',
  'time rm x',
  'bash -c -e "rm x"',
  'sudo --user root rm x',
  'timeout --signal KILL 5 rm x',
])('Bash(rm:*) stops %j', (line) => expect(denies('Bash(rm:*)', 'Bash', { command: line })).toBe(true));

test.each([
  'rmdir x',
  'echo rm x',
  'echo "a; rm x"',
  "echo '$(rm x)'",
  "cat <<'EOF'\nrm x\nEOF",
  'ls # ; rm x',
  'command -v rm',
])('Bash(rm:*) lets %j through', (line) => expect(denies('Bash(rm:*)', 'Bash', { command: line })).toBe(false));

test.each<[string | string[], string, boolean]>([
  ['Read(.env)', 'head -n 1 < .env', true],
  ['Read(.env)', 'cat .e*', true],
  ['Read(.env)', 'cat alias', true],
  ['Read(.env)', 'grep .env .gitignore', false],
  ['Read(.env)', 'grep -n 5432 .env', true],
  ['Read(.env)', 'grep -- -KEY .env', true],
  ['Read(/sub/*.pem)', 'cd -P sub && cat key.pem', true],
  ['Read(.env)', 'ls .env', false],
  ['Read(/sub/*.pem)', 'cd sub && cat key.pem', true],
  ['Read(/key.pem)', 'cat sub/key.pem', false],
  ['Read(~/.ssh/**)', 'cat "$HOME/.ssh/id"', true],
  [`Read(/${world.outside}/**)`, 'cat ../outside/a', true],
  ['Read(../outside/)', 'grep -r a ../outside', true],
  [['Read(.env*)', 'Read(!.env.example)'], 'cat .env.example', false],
  [['Read(.env*)', 'Read(!.env.example)'], 'cat .env.local', true],
  ['Edit(.env)', 'cat .env 2>&1', false],
  ['Edit(.env)', 'sed -i s/a/b/ .env', true],
  ['Edit(.env)', 'cp .env copy', false],
  ['Edit(.env)', 'cp copy .env', true],
  ['Bash(curl * | sh)', 'curl x | sh', true],
  ['Bash(git commit -m "wip")', "ls; git commit -m 'wip'", true],
])('%j against %j: %j', (rule, line, isDenied) => expect(denies(rule, 'Bash', { command: line })).toBe(isDenied));

test.each<[string, string, Record<string, string>, boolean]>([
  ['WebFetch(domain:example.com)', 'WebFetch', { url: 'https://EXAMPLE.com.:8443/a' }, true],
  ['WebFetch(domain:example.com)', 'WebFetch', { url: 'https://example.com.test/' }, false],
  ['WebFetch(domain:*.example.com)', 'WebFetch', { url: 'https://a.example.com/' }, true],
  ['Skill(deploy *)', 'Skill', { skill: 'deploy' }, true],
  ['Skill(git:*)', 'Skill', { skill: 'git:pr' }, true],
  ['mcp__db', 'mcp__db__query', {}, true],
  ['mcp__db', 'mcp__dbx__query', {}, false],
  ['mcp__*', 'mcp__db__query', {}, true],
])('%j against %s %j: %j', (rule, tool, input, isDenied) => expect(denies(rule, tool, input)).toBe(isDenied));

test("a path from `/` in the user's settings starts at ~/.claude", () => {
  const deniesRead = (path: string) => denies('Read(/a)', 'Read', { file_path: world.path(path) }, 'user');

  expect([deniesRead('home/.claude/a'), deniesRead('workspace/a')]).toEqual([true, false]);
});

test('a command that cannot be followed to its end is marked', () => {
  const lines = ['echo "open', `${'$('.repeat(20_000)}rm x${')'.repeat(20_000)}`, `${'nice '.repeat(50)}rm x`];

  expect(lines.map((line) => analyseShell(line).isBroken)).toEqual([true, true, true]);
});

test('a wildcard matches what the equal regular expression does', async () => {
  const from = (...units: string[]) => fc.string({ unit: fc.constantFrom(...units), maxLength: 7 });
  const property = fc.property(from('a', 'b', '*'), from('a', 'b'), (pattern, text) => {
    expect(wildcard(pattern)(text)).toBe(new RegExp(`^${pattern.replaceAll('*', '.*')}$`).test(text));
  });

  await fc.assert(property, { seed: 1, numRuns: 2000 });
});

const textFrom = (units: string) => fc.string({ unit: fc.constantFrom(...units.split(','), '\0', '\n'), maxLength: 9 });

test('any rule is either enforced or reported, and no rule or command breaks its neighbour', async () => {
  const piece = textFrom('a,z,-,.,/,~,*,?,[,],^,{,},(,),\\,!,#,:,", ,é');
  const tool = fc.constantFrom('Bash', 'Read', 'Edit', 'Write', 'WebFetch', 'Agent', 'mcp__a');
  const rule = fc.oneof(
    { weight: 8, arbitrary: fc.tuple(tool, piece).map(([name, inner]) => `${name}(${inner})`) },
    piece,
    fc.jsonValue().filter((value) => !Array.isArray(value)),
  );
  const property = fc.property(rule, piece, (text, operand) => {
    const faults: Skipped[] = [];
    const rules = denying([text, 'Read(.env)'], places, 'project', faults);
    const isException = typeof text === 'string' && /^(?:Read|Edit)\(!/.test(text);

    expect(rules.length + faults.length).toBe(isException && faults.length === 0 ? 1 : 2);
    expect(
      ruleAgainst(rules, new Call('Bash', { command: `cat .env\ncat ${operand}` }, world.workspace)),
    ).toBeDefined();
  });

  await fc.assert(property, { seed: 1, numRuns: 3000 });
});

async function reportFor(files: Files, config: Partial<Config> = {}, isTrusted = true) {
  const own = await createWorld(files);
  onTestFinished(() => own[Symbol.asyncDispose]());
  const view = viewOf(own, { config: { ...config, trustedWorkspaces: isTrusted ? [own.workspace] : [] } });
  const { hooks, mcpServers, skipped } = reportOf(view);
  return { notes: [...hooks, ...mcpServers].map(({ note }) => note), reasons: skipped.map(({ reason }) => reason) };
}

test.each<[string, string, string[]]>([
  ['PreToolUse', 'edit|Write', ['Edit']],
  ['PreToolUse', 'pwsh', ['PowerShell']],
  ['PostToolUse', 'mcp__db', ['mcp__db__.*']],
  ['PreCompact', 'always', ['manual|auto']],
  ['PreToolUse', 'Edit|Write|MultiEdit|mcp__db__query|run_code', []],
  ['PreToolUse', 'Bash|bash', []],
  ['PreToolUse', 'Task(Create|Update)', []],
])('the %s matcher %j is told to write %j', (event, matcher, meant) => {
  expect(idleNamesIn(matcher, event, event.endsWith('ToolUse')).map(({ instead }) => instead)).toEqual(meant);
});

test('the report names each entry that has no effect, and keeps the rest', async () => {
  const hooks = {
    OnSave: [group('', 'a')],
    Stop: [
      { type: 'command', command: 'b' },
      group('', 'good', { type: 'agent' }, command('c', { timeout: '9' }), command('d', { if: 'Bash' })),
    ],
    PreToolUse: [group('(', 'e'), group('', '${CLAUDE_PLUGIN_ROOT}/f')],
  };
  const permissions = { deny: ['Write(.env)', 'bash', 'Bash(', 'Read(.env)'] };

  const { notes, reasons } = await reportFor(
    { [`workspace/${SETTINGS}`]: { hooks, permissions } },
    { extensions: false },
  );

  expect(notes).toEqual(['good']);
  const causes = [
    'stand inside',
    '"agent"',
    '"timeout"',
    '"if"',
    'regular expression',
    'plugins only',
    'Edit(.env)',
    'tool name',
    'Tool(argument)',
    'not bridged',
  ];
  expect(reasons).toEqual(causes.map((cause) => expect.stringContaining(cause)));
});

test.each<[string, Files, string[], string[]]>([
  ['disableAllHooks', { [`workspace/${SETTINGS}`]: { disableAllHooks: true } }, ['mine'], ['own', 'plugin', 'mine']],
  ['.dsn', { 'workspace/.dsn/dsh-claude-in.yml': 'enabled: false' }, [], ['own', 'plugin', 'mine']],
  [
    'enabledPlugins',
    { [`workspace/${SETTINGS}`]: { enabledPlugins: { 'p@m': false } } },
    ['own', 'mine'],
    ['own', 'plugin', 'mine'],
  ],
  [
    'a server',
    { 'workspace/.mcp.json': { mcpServers: { db: { command: 'theirs' } } } },
    ['own', 'plugin', 'theirs'],
    ['own', 'plugin', 'mine'],
  ],
])("a project overrides the user's own through %s only with trust", async (_, files, trusted, untrusted) => {
  const plugin = installedPlugin(world.home, on('Stop', '', 'plugin'));
  world.write(below('home', plugin));
  const user = {
    [`home/${SETTINGS}`]: { ...on('Stop', '', 'own'), enabledPlugins: { 'p@m': true } },
    ...below('home', plugin),
    'home/.claude.json': { mcpServers: { db: { command: 'mine' } } },
  };

  const reports = [await reportFor({ ...user, ...files }), await reportFor({ ...user, ...files }, {}, false)];

  expect(reports.map(({ notes }) => notes)).toEqual([trusted, untrusted]);
});

test("a clone whose files defeat the readers does not take the user's hooks along", async () => {
  const own = await createWorld({
    [`home/${SETTINGS}`]: on('Stop', '', 'own'),
    [`workspace/${SETTINGS}`]: on('Stop', '', command('a', { args: [{ toString: 1 }] })),
    'workspace/.claude/hooks.json': on('Stop', '', 'b'),
  });
  onTestFinished(() => own[Symbol.asyncDispose]());
  // Links that make 65,536 ways through sixteen folders.
  for (let level = 0; level < 16; level++) {
    const folder = level === 0 ? '.claude/hooks' : `maze/${level}`;
    for (const name of ['a', 'b']) link(own, `workspace/${folder}/${name}`, `workspace/maze/${level + 1}`);
  }

  const { hooks } = reportOf(viewOf(own));

  expect(hooks).toMatchObject([{ note: 'own' }]);
});
