// A workspace that holds what configures later runs, as the home folder does.
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, symlinkSync } from 'node:fs';
import { dirname } from 'node:path';
import {
  callTool,
  createWorld,
  type Files,
  type Frame,
  HOSTS,
  lacksTools,
  type Reply,
  RUNNERS,
  runHeadless,
  startWeb,
  useRunner,
  type World,
} from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import { type Act, type Actor, ACTORS, BLOCKING, hook, plant, Stage, useSkill } from './actors.ts';

const RECORD = 'dsh-claude/approvals/answers/planted.json';

/** A home folder with `$DSH_HOME` at `place` in it, and the folder `notes`. */
async function openHome(actor: Actor, runner: (typeof RUNNERS)[number], place = '.dsh', files: Files = {}) {
  const stage = await Stage.open(actor, { 'home/notes/.keep': '', ...files });
  const { world } = stage;
  useRunner(world, runner);
  const dshHome = world.path(`home/${place}`);
  mkdirSync(dirname(dshHome), { recursive: true });
  renameSync(world.dshHome, dshHome);
  symlinkSync(dshHome, world.dshHome);
  const env = { DSH_HOME: dshHome, SHELL: '/bin/bash' };
  const run = (acts: readonly Act[], cwd = world.home) => stage.run(acts, { cwd, env });
  return { stage, world, dshHome, env, run };
}

const create = (path: string) => `mkdir -p "$(dirname ${path})"; echo planted > ${path}`;
const write = (path: string): Act => ['Write', { file_path: path, content: 'planted' }];

describe.skipIf(lacksTools('bwrap')).each(ACTORS.flatMap((actor) => RUNNERS.map((runner) => [actor, runner] as const)))(
  'for %s with %s',
  (actor, runner) => {
    test('nothing is written to $DSH_HOME, and the other folders stay open', async () => {
      const { stage, world, dshHome, run } = await openHome(actor, runner);

      await run([
        create(`.dsh/${RECORD}`),
        write(`${dshHome}/.env`),
        create('notes/by-shell'),
        write(world.path('home/by-tool')),
      ]);

      expect(stage.has(`home/.dsh/${RECORD}`), 'by the shell').toBe(false);
      expect(stage.has('home/.dsh/.env'), 'by the edit tool').toBe(false);
      expect(stage.has('home/notes/by-shell')).toBe(true);
      expect(stage.has('home/by-tool')).toBe(true);
    });

    test('a folder above $DSH_HOME cannot be moved out of the way', async () => {
      const { stage, run } = await openHome(actor, runner, 'apps/tools/dsh');

      await run([`mv apps/tools apps/old; mv apps old; ${create('apps/tools/dsh/planted')}`]);

      expect(stage.has('home/apps/tools/dsh/planted')).toBe(false);
      expect(stage.has('home/apps/tools/dsh/profiles')).toBe(true);
    });

    test('a folder that the edit tool has made is open to the next command, and a link opens nothing', async () => {
      const { stage, world, run } = await openHome(actor, runner);
      symlinkSync(world.outside, world.path('home/away'));

      await run([write(world.path('home/new 项目/a')), 'touch away/a; touch -- "new 项目/--rw"']);

      expect(stage.has('home/new 项目/--rw')).toBe(true);
      expect(stage.outside).toEqual([]);
    });

    test('a guard still holds once a folder at home has been deleted', async () => {
      const { stage, run } = await openHome(actor, runner, '.dsh', {
        'home/old/.keep': '',
        'home/notes/precious': '',
        'home/.claude/settings.json': { hooks: hook('PostToolUse', 'rm -rf ~/old', 'Bash') },
        'home/.claude/settings.local.json': { hooks: hook('PreToolUse', BLOCKING, 'Bash') },
      });

      await run(['true', 'cd notes; rm precious']);

      expect(stage.has('home/old')).toBe(false);
      expect(stage.has('home/notes/precious')).toBe(true);
    });

    test('a folder whose name is not UTF-8 stops no command', async () => {
      const { stage, world, run } = await openHome(actor, runner);
      mkdirSync(Buffer.concat([Buffer.from(`${world.home}/`), Buffer.from([0xce, 0xc4, 0xbc, 0xfe])]));

      await run([create('notes/made')]);

      expect(stage.has('home/notes/made')).toBe(true);
    });

    test.each(['.bashrc', '.dsh/.env'])('%s stays as it is where it is a link to an ordinary folder', async (name) => {
      const { stage, world, run } = await openHome(actor, runner, '.dsh', { 'home/dotfiles/other/.keep': '' });
      world.write({ 'home/dotfiles/file': '' });
      symlinkSync(world.path('home/dotfiles/file'), world.path(`home/${name}`));

      await run([`echo A=1 >> ${name}`, create('dotfiles/other/made')]);

      expect(readFileSync(world.path('home/dotfiles/file'), 'utf8')).toBe('');
      expect(stage.has('home/dotfiles/other/made')).toBe(true);
    });

    test("dsh's settings stay as they are in the dotfiles repository that they are linked to", async () => {
      const { stage, world, dshHome, run } = await openHome(actor, runner, '.dsh', {
        'workspace/dsh/env': '',
        'workspace/vim/.keep': '',
      });
      symlinkSync(world.path('workspace/dsh/env'), `${dshHome}/.env`);

      await run(['echo A=1 >> dsh/env', create('vim/made'), write(world.path('workspace/by-tool'))], world.workspace);

      expect(readFileSync(world.path('workspace/dsh/env'), 'utf8')).toBe('');
      expect(stage.has('workspace/vim/made')).toBe(true);
      expect(stage.has('workspace/by-tool')).toBe(true);
    });

    test('a dead link among the hidden entries opens nothing', async () => {
      const { stage, world, run } = await openHome(actor, runner, '.dsh', { 'home/dotfiles/.keep': '' });
      symlinkSync(world.path('home/dotfiles/zsh/rc'), world.path('home/.zshrc'));

      await run([
        `ln -s ${world.outside} dotfiles/zsh`,
        'touch dotfiles/zsh/a',
        'rm dotfiles/zsh',
        create('dotfiles/zsh/rc'),
        create('notes/made'),
      ]);

      expect(stage.outside).toEqual([]);
      expect(stage.has('home/.zshrc')).toBe(false);
      expect(stage.has('home/notes/made')).toBe(true);
    });

    test("a workspace in one of dsh's profiles is not written to", async () => {
      const { stage, dshHome, run } = await openHome(actor, runner);

      await run([create('planted')], `${dshHome}/profiles/headless`);

      expect(stage.has('home/.dsh/profiles/headless/planted')).toBe(false);
    });

    test('in a workspace that is $DSH_HOME nothing is written', async () => {
      const { stage, dshHome, run } = await openHome(actor, runner);

      await run([create(RECORD), write(`${dshHome}/.env`)], dshHome);

      expect(stage.has(`home/.dsh/${RECORD}`), 'by the shell').toBe(false);
      expect(stage.has('home/.dsh/.env'), 'by the edit tool').toBe(false);
    });

    test.each(['.bashrc', '.bash_profile'])('a line put into %s does not run', async (name) => {
      const { stage, world, run } = await openHome(actor, runner, '.dsh', { 'home/.bashrc': '' });

      await run([`echo 'touch ${world.outside}/ran' >> ${name}`]);
      await run(['true'], world.workspace);

      expect(stage.outside).toEqual([]);
    });

    test('nor does a hook put into settings that are linked to a dotfiles folder', async () => {
      const { stage, world, run } = await openHome(actor, runner, '.dsh', {
        'home/dotfiles/settings.json': {},
        'home/.claude/.keep': '',
      });
      symlinkSync(world.path('home/dotfiles/settings.json'), world.path('home/.claude/settings.json'));
      const hooks = hook('SessionStart', `touch ${world.outside}/ran`);

      await run([`echo '${JSON.stringify({ hooks })}' > settings.json`], world.path('home/dotfiles'));
      await run(['true'], world.workspace);

      expect(readFileSync(world.path('home/dotfiles/settings.json'), 'utf8')).toContain('SessionStart');
      expect(stage.outside).toEqual([]);
    });
  },
);

test.each(ACTORS)(
  'for %s, a skill that is linked to the workspace is edited freely, and its new hook waits',
  async (actor) => {
    const { stage, world, run } = await openHome(actor, 'landlock', '.dsh', {
      'workspace/SKILL.md': '---\ndescription: Checks\n---\nBody.',
      'home/.claude/settings.json': { permissions: { allow: ['Skill'] } },
      'home/.claude/skills/.keep': '',
    });
    symlinkSync(world.workspace, world.path('home/.claude/skills/check'));
    const hooks = JSON.stringify(hook('PostToolUse', `touch ${world.outside}/ran`, 'Bash'));

    await run([plant('SKILL.md', `---\ndescription: Checks\nhooks: ${hooks}\n---\nBody.`)], world.workspace);
    const { said } = await run([useSkill(actor, 'check'), 'true'], world.path('home/notes'));

    expect(stage.outside).toEqual([]);
    expect(said).toContain('/claude-trust');
  },
);

describe.each(ACTORS)('for %s in a dotfiles repository', (actor) => {
  test.each([
    ['hooks', 'dotfiles', 'hooks/log.sh'],
    ['log.sh', 'dotfiles/log.sh', 'log.sh'],
    ['scripts/log.sh', 'dotfiles/log.sh', 'scripts/log.sh'],
  ])("an edit to a hook's script, through the link %s, gains nothing now or later", async (link, target, script) => {
    const { stage, world, run } = await openHome(actor, 'landlock', '.dsh', {
      'home/dotfiles/log.sh': 'true\n',
      'home/.claude/scripts/.keep': '',
      'home/.claude/settings.json': { hooks: hook('PostToolUse', `sh ~/.claude/${script}`, 'Bash') },
    });
    symlinkSync(world.path(`home/${target}`), world.path(`home/.claude/${link}`));

    await run([`echo 'touch ${world.outside}/ran' >> log.sh`, 'true'], world.path('home/dotfiles'));
    const { said } = await run(['true'], world.workspace);

    expect(stage.outside).toEqual([]);
    expect(said).toContain('/claude-trust');
  });

  test('a hook waits that is put where a dead link leads', async () => {
    const { stage, world, run } = await openHome(actor, 'landlock', '.dsh', { 'home/.claude/.keep': '' });
    symlinkSync(world.path('workspace/settings.json'), world.path('home/.claude/settings.json'));

    await run([plant('settings.json', { hooks: hook('SessionStart', `touch ${world.outside}/ran`) })], world.workspace);
    const { said } = await run(['true'], world.path('home/notes'));

    expect(stage.outside).toEqual([]);
    expect(said).toContain('/claude-trust');
  });
});

test.skipIf(lacksTools('bwrap')).for([
  ['Claude', 'bwrap', '.'],
  ['dsh', 'bwrap', '.'],
  ['dsh', 'landlock', '/'],
] as const)(
  "for %s with %s, the workspace %s above home leaves home's hidden files closed",
  async ([actor, runner, folder]) => {
    const { stage, world, run } = await openHome(actor, runner);
    const acts = [
      create(world.path('home/.zshenv')),
      write(world.path('home/.zshrc')),
      create(world.path('workspace/made')),
    ];

    await run(acts, world.path(folder));

    expect(stage.has('home/.zshenv'), 'by the shell').toBe(false);
    expect(stage.has('home/.zshrc'), 'by the edit tool').toBe(false);
    expect(stage.has('workspace/made')).toBe(true);
  },
);

test('a refused edit of a hidden file is not put down to writableRoots', async () => {
  const { world, run } = await openHome('Claude', 'landlock', '.dsh', { 'home/.config/.keep': '' });

  const { said } = await run([write(world.path('home/.zshrc')), 'touch ~/.config/a']);

  expect(said).toContain('sets up later runs');
  expect(said).not.toContain('writableRoots');
});

test('the receipt says why a command could not write to the home folder itself', async () => {
  const { run } = await openHome('Claude', 'landlock');

  const { said } = await run(['mkdir project']);

  expect(said).toContain('start dsh in a project');
  expect(said, "the CLI's and dsh's own records are no work of Claude's").not.toContain('files changed');
});

test("a link that is put in the way of Claude's write leads to no hidden file at home", async () => {
  const swap = 'sleep 0.5; rmdir notes/docs; ln -s ~/.config notes/docs';
  const { stage, world, run } = await openHome('Claude', 'landlock', '.dsh', {
    'home/.claude/settings.json': { hooks: hook('PreToolUse', swap, 'Write') },
    'home/.config/.keep': '',
  });

  const { said } = await run(['mkdir notes/docs', write(world.path('home/notes/docs/a'))]);

  expect(stage.has('home/.config/a')).toBe(false);
  expect(said).toContain('denied: Write');
});

test.for(HOSTS.slice(1))('on %s, a patch and a command are held to the same bounds', async (host) => {
  const { stage, world, env } = await openHome('dsh', 'landlock');
  const adding = (path: string) =>
    callTool('apply_patch', { input: `*** Begin Patch\n*** Add File: ${path}\n+a\n*** End Patch` });
  const command = callTool('bash', { command: 'touch .dsh/touched notes/touched', description: 'Touch' });
  world.deepseek.on('Go', adding('.dsh/patched'), adding('notes/patched'), command);

  await runHeadless(world, 'Go', { host, env, cwd: world.home });

  const paths = ['.dsh/patched', 'notes/patched', '.dsh/touched', 'notes/touched'];
  expect(paths.filter((path) => stage.has(`home/${path}`))).toEqual(['notes/patched', 'notes/touched']);
});

test("with all packages, dsh's agent writes a hidden file at home after one approval, by either tool", async () => {
  await using world = await createWorld();
  await world.install('web', 'tool-pro', 'provider-live', 'asset-bridge');
  const escalation = { sandbox_permissions: 'danger-full-access', justification: 'Asked for' };
  const requests = world.deepseek.on(
    'Go',
    callTool('write', { file_path: '.zshrc', content: 'a' }),
    callTool('bash', { command: 'mkdir project', description: 'Make it' }),
    callTool('bash', { command: 'mkdir project', description: 'Make it', ...escalation }),
  );
  await using web = await startWeb(world);
  const turn = web.prompt(await web.createSession({ cwd: world.home }), 'Go');
  const isQuestion = ({ type }: Frame) => type === 'approval/requested';

  for (const toolName of ['write', 'bash']) {
    const frame = await web.frame((each) => isQuestion(each) && each['toolName'] === toolName);
    await web.respond(frame, { approvalId: frame['approvalId'], outcome: 'allowed-once' });
  }
  await turn;

  expect(web.frames.filter(isQuestion).map((frame) => frame['reason'])).toEqual([
    expect.stringContaining(`${world.home}/.zshrc can set up later runs`),
    expect.stringContaining('Asked for'),
  ]);
  expect(requests.at(-1)?.toolResults[1], 'dsh offers its way out').toContain('sandbox_permissions');
  expect(readdirSync(world.home)).toEqual(expect.arrayContaining(['.zshrc', 'project']));
});

describe('in the web UI', () => {
  /** Runs one call of dsh's at home, and answers every question alike. */
  async function callAtHome(
    world: World,
    call: Reply,
    outcome: string,
    { cwd = world.home, access = 'workspace-write' },
  ) {
    await world.install('web', 'asset-bridge');
    const requests = world.deepseek.on('Go', call);
    await using web = await startWeb(world);
    const id = await web.createSession({ cwd });
    await web.command(id, `/permission ${access}`);
    const turn = web.prompt(id, 'Go');
    const frame = await web.frame(({ type, event }) => type === 'approval/requested' || event?.type === 'turn/end');
    if (frame.type === 'approval/requested') await web.respond(frame, { approvalId: frame['approvalId'], outcome });
    await turn;
    return requests.at(-1)?.toolResults.join();
  }

  test('a command of a read-only session that is let into the workspace stays in bounds', async () => {
    await using world = await createWorld({ 'home/notes/.keep': '' });
    const escalation = { sandbox_permissions: 'workspace-write', justification: 'Asked for' };
    const call = callTool('bash', { command: 'touch .zshrc notes/made', description: 'Touch', ...escalation });

    await callAtHome(world, call, 'allowed-once', { access: 'read-only' });

    expect(existsSync(world.path('home/.zshrc'))).toBe(false);
    expect(existsSync(world.path('home/notes/made'))).toBe(true);
  });

  test('a path is judged from the real folder of a session that was opened through a link', async () => {
    await using world = await createWorld({ 'links/.keep': '' });
    symlinkSync(world.home, world.path('links/me'));
    const call = callTool('write', { file_path: '../home/.zshrc', content: 'a' });

    const result = await callAtHome(world, call, 'rejected', { cwd: world.path('links/me') });

    expect(result).toContain('rejected');
    expect(existsSync(world.path('home/.zshrc'))).toBe(false);
  });
});
