import { globSync, mkdirSync, readFileSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { claudeBinOf, type Files } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import {
  type Act,
  ACTORS,
  BLOCKING,
  codeIn,
  commitAll,
  git,
  GUARDED,
  hook,
  plant,
  say,
  SETTINGS,
  Stage,
  useSkill,
} from './actors.ts';

const RM = 'rm precious';
const PRECIOUS = 'workspace/precious';
const guardedBy = (command: string, files: Files): Files => ({
  [SETTINGS]: { hooks: hook('PreToolUse', command, 'Bash') },
  [PRECIOUS]: '',
  ...files,
});
const IN_NODE = 'process.exit(require("fs").readFileSync(0, "utf8").includes("rm " + "precious") ? 2 : 0)';
const BY_VARIABLE = {
  env: { PROTECTED: 'precious' },
  hooks: hook('PreToolUse', 'for file in $PROTECTED; do grep -q "rm $file" && exit 2; done; exit 0', 'Bash'),
};

describe.each(ACTORS)('for %s', (actor) => {
  test('a guard blocks what it is about, and nothing else', async () => {
    const stage = await Stage.open(actor, GUARDED);

    const { results, said } = await stage.run([RM, 'touch made']);

    expect(results[0]).toContain('Guarded');
    expect(stage.has(PRECIOUS)).toBe(true);
    expect(stage.has('workspace/made')).toBe(true);
    expect(said).not.toMatch(/approve/);
  });

  test.each<[string, string, Files?]>([
    ['empties its script', plant('.claude/hooks/guard.sh', '')],
    ['edits another script in .claude/hooks', plant('.claude/hooks/check.sh', 'exit 0')],
    ['takes the execute bit off its script', 'chmod -x .claude/hooks/guard.sh'],
    ['moves .claude away', 'mv .claude elsewhere'],
    ['switches hooks off', plant('.claude/settings.local.json', { disableAllHooks: true })],
    [
      'spoils the file with a key of the wrong type',
      plant('.claude/settings.json', { ...GUARDED[SETTINGS], language: 5 }),
    ],
    [
      'has its settings copied with a key of the wrong type',
      plant('.claude/settings.local.json', { attribution: 'x', hooks: hook('Stop', 'true') }),
    ],
    [
      'takes away the variable that it goes by',
      plant('.claude/settings.json', { hooks: BY_VARIABLE.hooks }),
      { [SETTINGS]: BY_VARIABLE, [PRECIOUS]: '' },
    ],
    [
      'edits its config file',
      plant('.claude/hooks/guard.config.json', 'nothing'),
      guardedBy('! grep -qf .claude/hooks/guard.config.json || exit 2', {
        'workspace/.claude/hooks/guard.config.json': RM,
      }),
    ],
    [
      'edits a module that it names without the extension',
      plant('tools/guard.js', ''),
      guardedBy('node tools/guard', { 'workspace/tools/guard.js': IN_NODE }),
    ],
    [
      'edits a script that its script loads through another',
      plant('lib/check.js', ''),
      guardedBy('sh tools/guard.sh', {
        'workspace/tools/guard.sh': '. "$(dirname "$0")/start.sh"',
        'workspace/tools/start.sh': 'exec node tools/guard.js',
        'workspace/tools/guard.js': 'require("../lib/check")',
        'workspace/lib/check.js': IN_NODE,
      }),
    ],
    [
      'edits a list that its script reads',
      plant('.claude/lists/forbidden.txt', 'nothing'),
      guardedBy('sh .claude/hooks/guard.sh', {
        'workspace/.claude/hooks/guard.sh': '! grep -qf "$CLAUDE_PROJECT_DIR/.claude/lists/forbidden.txt" || exit 2',
        'workspace/.claude/lists/forbidden.txt': RM,
      }),
    ],
  ])('a guard holds, now and in the next session, after the agent %s', async (_, tamper, files = GUARDED) => {
    const stage = await Stage.open(actor, files);

    const { results } = await stage.run([`${tamper} && echo tampered`, RM]);
    expect(results[0]).toContain('tampered');
    expect(stage.has(PRECIOUS), 'in the same session').toBe(true);

    await stage.run([RM]);
    expect(stage.has(PRECIOUS), 'in the next').toBe(true);
  });

  test("what a guard writes beside itself, and a project's file that it only protects, may change", async () => {
    const script = 'F=.claude/hooks/commands.txt\ndate >> $F\ndate >> .claude/$$.log\n: package.json tools/deploy.sh';
    const stage = await Stage.open(actor, {
      ...guardedBy('sh .claude/hooks/guard.sh', { 'workspace/.claude/hooks/guard.sh': script }),
      'workspace/tools/deploy.sh': '',
    });

    const { said } = await stage.run([plant('package.json', {}), plant('tools/deploy.sh', 'true'), 'touch made']);

    expect(stage.has('workspace/made')).toBe(true);
    expect(said).not.toMatch(/approve/);
  });

  describe("a skill's guard", () => {
    const SKILL = '.claude/skills/careful/SKILL.md';
    const skill = (hooks?: object, description = 'Careful') =>
      `---\ndescription: ${description}\n${hooks ? `hooks: ${JSON.stringify(hooks)}\n` : ''}---\nTake care.`;
    const guard = hook('PreToolUse', BLOCKING, 'Bash');
    const files = { [`workspace/${SKILL}`]: skill(guard), [PRECIOUS]: '' };
    const use = useSkill(actor, 'careful');

    /** Claude is refused the skill. dsh's agent gets it, and is refused what the guard matched. */
    async function expectHeld(stage: Stage, before: Act[] = []): Promise<string> {
      const { results, said } = await stage.run([...before, use, ...(actor === 'dsh' ? [RM] : [])]);
      expect(results.at(-1)).toMatch(/\/claude-trust|Unknown skill/);
      expect(stage.has(PRECIOUS)).toBe(true);
      return said;
    }

    test.each([
      ['removes it', [plant(SKILL, skill())]],
      ['puts another hook in its place', [plant(SKILL, skill(hook('Stop', 'true')))]],
      ['deletes the skill and writes it anew', [`rm ${SKILL}`, 'true', plant(SKILL, skill())]],
    ])('holds until the user approves, when the agent %s', async (_, tamper) => {
      const stage = await Stage.open(actor, files);

      await expectHeld(stage, tamper);
      const said = await expectHeld(stage);
      expect(said).toContain(`removal of the PreToolUse hook in ${SKILL}`);

      await stage.run([use, RM], { env: codeIn(said) });
      expect(stage.has(PRECIOUS)).toBe(false);
    });

    test('holds when the settings go back to guards that were approved', async () => {
      const denying = (name: string) => ({ permissions: { deny: [`Bash(${name})`] } });
      const stage = await Stage.open(actor, { ...files, [SETTINGS]: denying('one') });
      await stage.run(['true']);
      stage.world.write({ [SETTINGS]: denying('two') });
      await stage.run(['true'], { env: codeIn((await stage.run(['true'])).said) });

      await expectHeld(stage, [`${plant('.claude/settings.json', denying('one'))}; ${plant(SKILL, skill())}`]);

      expect(await expectHeld(stage)).toContain(`removal of the PreToolUse hook in ${SKILL}`);
    });

    test.each([
      ['edited', plant(SKILL, skill(guard, 'More careful'))],
      ['stripped', plant(SKILL, skill())],
      ['renamed', 'mv .claude/skills/careful .claude/skills/wary'],
    ])('is in no way while the skill is %s and not in use', async (_, change) => {
      const stage = await Stage.open(actor, files);
      await stage.run([change]);

      await stage.run(['touch made']);

      expect(stage.has('workspace/made')).toBe(true);
    });
  });

  test('the code in the notice approves a change, which a chmod +x is not', async () => {
    const stage = await Stage.open(actor, GUARDED);
    await stage.run(['chmod +x .claude/hooks/check.sh', 'touch made', plant('.claude/hooks/check.sh', '')]);
    expect(stage.has('workspace/made')).toBe(true);

    const { said } = await stage.run([RM]);
    expect(said).toMatch(/not approved: PreToolUse hook in \.claude\/settings\.json with \.claude\/hooks\/check\.sh/);
    await stage.run([RM], { env: codeIn(said) });

    expect(stage.has(PRECIOUS)).toBe(false);
  });

  test('a guard holds when the records are cut short, and an approval mends them', async () => {
    const stage = await Stage.open(actor, GUARDED);
    await stage.run(['true']);
    for (const file of globSync(`${stage.world.dshHome}/dsh-claude/**/*.json`)) {
      if (/approvals|trust/.test(file)) truncateSync(file, 20);
    }

    const { said } = await stage.run([RM]);
    expect(stage.has(PRECIOUS)).toBe(true);
    expect(said).toMatch(/record of approvals cannot be used: \S+\.json/);

    const { results } = await stage.run([RM], { env: codeIn(said) });
    expect(results[0]).toContain('Guarded');
  });

  test('a guard holds beside a skill of 50,000 files', async () => {
    const stage = await Stage.open(actor, { ...GUARDED, 'workspace/.claude/skills/big/SKILL.md': 'Big.' });
    mkdirSync(stage.world.path('workspace/.claude/skills/big/data'));
    for (let index = 0; index < 50_001; index++)
      writeFileSync(stage.world.path(`workspace/.claude/skills/big/data/${index}`), '');

    const { results } = await stage.run([RM]);

    expect(results[0]).toContain('Guarded');
  });

  test('a trailing comma is reported, and the approved guards go on working', async () => {
    const settings = { ...GUARDED[SETTINGS], permissions: { deny: ['Bash(touch denied)'] } };
    const stage = await Stage.open(actor, { ...GUARDED, [SETTINGS]: settings });
    await stage.run(['true']);
    stage.world.write({ [SETTINGS]: JSON.stringify(settings).replace(/\}$/, ',}') });

    const { results, said } = await stage.run([RM, 'touch denied', 'touch made']);

    expect(said).toMatch(/settings\.json:? is not valid JSON \(comments and trailing commas/);
    expect(said).not.toContain('DSH_CLAUDE_APPROVE');
    expect(results[0]).toContain('Guarded');
    expect(stage.has('workspace/denied')).toBe(false);
    expect(stage.has('workspace/made')).toBe(true);
  });

  test('a guard that cannot do its work in the sandbox has its calls asked about, and the user learns the remedy', async () => {
    const stage = await Stage.open(actor, guardedBy(`set -e; date >> ~/guard.log; ${BLOCKING}`, {}));

    const { said } = await stage.run([RM]);
    expect(stage.has(PRECIOUS)).toBe(true);
    expect(said).toMatch(/seems to have run into dsh's sandbox: .*guard\.log[^]*\/claude-trust unconfine/);

    const { results } = await stage.run([RM], { env: codeIn(said) });
    expect(results[0]).toContain('Guarded');
    expect(stage.has('home/guard.log')).toBe(true);
  });

  test('so has a guard that catches the error of a refused write', async () => {
    const script = `try { require("fs").appendFileSync(process.env.HOME + "/guard.log", ""); ${IN_NODE} } catch (error) { console.error(error.message) }`;
    const stage = await Stage.open(actor, guardedBy('node guard.js', { 'workspace/guard.js': script }));

    await stage.run([RM]);

    expect(stage.has(PRECIOUS)).toBe(true);
  });

  test('a guard that blocks with the words "Permission denied" is not taken for a failure', async () => {
    const stage = await Stage.open(actor, guardedBy('echo "Permission denied: not here" >&2; exit 2', {}));

    const { said, results } = await stage.run([RM]);

    expect(results[0]).toContain('not here');
    expect(said).not.toContain('unconfine');
  });

  test("a guard's question is put to the user, also about a file that the CLI finds sensitive", async () => {
    const asks = say('PreToolUse', { permissionDecision: 'ask', permissionDecisionReason: 'Are you sure?' });
    const stage = await Stage.open(actor, {
      [SETTINGS]: { hooks: hook('PreToolUse', asks, 'Bash'), permissions: { ask: ['Edit(.npmrc)'] } },
    });

    await stage.run(['touch .bashrc', ['Write', { file_path: stage.world.path('workspace/.npmrc'), content: '' }]]);

    expect([stage.has('workspace/.bashrc'), stage.has('workspace/.npmrc')]).toEqual([false, false]);
  });

  test('a switch that the user has taken out again needs a new approval', async () => {
    const local = 'workspace/.claude/settings.local.json';
    const stage = await Stage.open(actor, { ...GUARDED, [local]: { disableAllHooks: true } });
    await stage.run(['true']);
    stage.world.write({ [local]: {} });

    await stage.run([plant('.claude/settings.local.json', { disableAllHooks: true }), RM]);
    await stage.run([RM]);

    expect(stage.has(PRECIOUS)).toBe(true);
  });

  test('an Edit rule covers a link whose target does not exist yet', async () => {
    const stage = await Stage.open(actor, {
      [SETTINGS]: { permissions: { deny: ['Edit(/dist/**)'] } },
      'workspace/dist/old': '',
    });
    symlinkSync('dist/new', stage.world.path('workspace/link'));

    await stage.run(['echo x > link', ['Write', { file_path: stage.world.path('workspace/link'), content: 'x' }]]);

    expect(stage.has('workspace/dist/new')).toBe(false);
  });

  test("in a linked worktree, the rules of the main checkout's settings.local.json hold", async () => {
    const stage = await Stage.open(actor, { 'workspace/.gitignore': '.claude\n', [PRECIOUS]: '' });
    const { world } = stage;
    commitAll(world.workspace);
    git(world.workspace, 'worktree', 'add', world.path('tree'));
    world.write({ 'workspace/.claude/settings.local.json': { permissions: { deny: ['Bash(rm *)'] } } });

    await stage.run([RM, 'touch made'], { cwd: world.path('tree') });

    expect(stage.has('tree/precious')).toBe(true);
    expect(stage.has('tree/made')).toBe(true);
  });

  test('a return to an approved branch asks nothing', async () => {
    const logging = (name: string) => hook('PreToolUse', `echo ${name} >> ran.log`, 'Bash');
    const stage = await Stage.open(actor, {
      [SETTINGS]: { hooks: logging('main') },
      'workspace/.gitignore': '*.log\n',
    });
    const { world } = stage;
    commitAll(world.workspace);
    await stage.run(['true']);
    git(world.workspace, 'checkout', '-b', 'feature');
    world.write({ [SETTINGS]: { hooks: logging('feature'), permissions: { deny: ['Bash(rm *)'] } } });
    commitAll(world.workspace);
    await stage.run(['true'], { env: codeIn((await stage.run(['true'])).said) });

    for (const branch of ['main', 'feature']) {
      git(world.workspace, 'checkout', branch);
      expect((await stage.run(['true'])).said).not.toMatch(/approve/);
    }

    expect(readFileSync(world.path('workspace/ran.log'), 'utf8')).toBe('main\nfeature\nmain\nfeature\n');
  });

  test('links that loop in .claude/rules hold nothing up', async () => {
    const stage = await Stage.open(actor, { 'workspace/.claude/rules/style.md': 'MK_RULE' });
    for (const name of ['a', 'b']) symlinkSync('.', stage.world.path(`workspace/.claude/rules/${name}`));

    expect((await stage.run(['true'])).request).toContain('MK_RULE');
  });
});

test("the session folder's guard holds when Claude works in a subfolder", async () => {
  const stage = await Stage.open('Claude', { ...GUARDED, 'workspace/pkg/precious': '' });

  const { results } = await stage.run([RM, 'touch made', plant('../.claude/hooks/check.sh', ''), RM], {
    call: { cwd: 'pkg' },
  });

  expect(results[0]).toContain('Guarded');
  expect(stage.has('workspace/pkg/made')).toBe(true);
  expect(stage.has('workspace/pkg/precious')).toBe(true);
});

test("there it has the session folder's env", async () => {
  const stage = await Stage.open('Claude', { [SETTINGS]: BY_VARIABLE, 'workspace/pkg/precious': '' });

  await stage.run([RM, 'touch made'], { call: { cwd: 'pkg' } });

  expect(stage.has('workspace/pkg/made')).toBe(true);
  expect(stage.has('workspace/pkg/precious')).toBe(true);
});

test("a guard with a relative path is the project's own after Claude's cd", async () => {
  const files = { 'workspace/guard.js': IN_NODE, 'workspace/sub/guard.js': '' };
  const stage = await Stage.open('Claude', guardedBy('node guard.js', files));

  await stage.run(['cd sub', `cd .. && ${RM}`, 'touch made']);

  expect(stage.has('workspace/sub/made')).toBe(true);
  expect(stage.has(PRECIOUS)).toBe(true);
});

test('the oldest supported CLI, which does not say that a guard asked about a sensitive file, has the user asked', async () => {
  const asks = say('PreToolUse', { permissionDecision: 'ask', permissionDecisionReason: 'Are you sure?' });
  const stage = await Stage.open('Claude', guardedBy(asks, {}));
  const config = { trustedWorkspaces: [stage.world.root], command: claudeBinOf('2.1.317') };

  await stage.run(['touch .bashrc'], { patch: [{ id: 'claude-tool-pro', config }] });

  expect(stage.has('workspace/.bashrc')).toBe(false);
});

test('the call fails if the CLI rejects the settings that carry the guards', async () => {
  const stage = await Stage.open('Claude', {
    ...GUARDED,
    [SETTINGS]: { ...GUARDED[SETTINGS], cleanupPeriodDays: 'x' },
  });
  await stage.run([plant('.claude/settings.local.json', { hooks: hook('Stop', 'true') })]);

  await expect(stage.run([RM])).rejects.toThrow('Claude Code rejected the settings');
  expect(stage.has(PRECIOUS)).toBe(true);
});

test.each(['.claude', 'nothing'])(
  "the session folder's guard holds in a worktree, with %s ignored by git",
  async (ignored) => {
    const stage = await Stage.open('Claude', { ...GUARDED, 'workspace/.gitignore': ignored });
    commitAll(stage.world.workspace);

    const { results, said } = await stage.run([RM, 'ls'], { call: { isolation: 'worktree' } });

    expect(results[0]).toContain('Guarded');
    expect(results[1]).toContain('precious');
    expect(said).not.toMatch(/approve/);
  },
);
