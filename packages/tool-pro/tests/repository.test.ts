import { existsSync, readdirSync, readFileSync } from 'node:fs';
import {
  callTool,
  canRunUnprivileged,
  createWorld,
  type DshOptions,
  type Frame,
  lacksTools,
  RUNNERS,
  serveRegistry,
  startWeb,
  useRunner,
  type Web,
  type World,
} from '@dsh-claude/testkit';
import { execa } from 'execa';
import { describe, expect, onTestFinished, test } from 'vitest';
import { bash, delegate, headless, marker, row, write } from './driver.ts';

const TASK = [
  'git checkout -b feature',
  'npm install',
  'npm install answer',
  'npm test > /tmp/test-$$.log; tail -1 /tmp/test-$$.log; rm /tmp/test-$$.log',
  'git add -A && git commit -m "$(cat <<\'EOF\'\nAdd the answer\nEOF\n)"',
];

const scripts = { test: `node -p 'require("answer") + ""'` };

/** A monorepo at `workspace`, with the package `app`. */
async function monorepo(profile: 'web' | 'headless') {
  const world = await createWorld({
    'home/.gitconfig': '[user]\nname = Test\nemail = test@example.test\n[init]\ndefaultBranch = main\n',
    'workspace/.gitignore': 'node_modules\n',
    'workspace/package.json': { name: 'root', workspaces: ['app'], scripts },
    'workspace/package-lock.json': { name: 'root', lockfileVersion: 3, packages: {} },
    'workspace/app/package.json': { name: 'app', scripts },
    'workspace/notes.txt': 'on main',
  });
  const registry = await serveRegistry(world);
  onTestFinished(() => (registry[Symbol.dispose](), world[Symbol.asyncDispose]()));
  await world.install(profile, 'tool-pro');
  const git = async (...args: string[]) => (await execa('git', args, { cwd: world.workspace, env: world.env })).stdout;
  for (const args of [['init'], ['add', '-A'], ['commit', '-m', 'Start']]) await git(...args);
  return { world, git, env: registry.env };
}

function script(world: World, commands: readonly string[]) {
  const prompt = marker();
  return {
    call: delegate({ prompt }),
    claude: world.anthropic.on(prompt, ...commands.map((command) => bash(command))),
  };
}

/** Plays a user who picks `label` in every form and rejects every approval. Gives all that they were asked. */
function answering(web: Web, label: string): Frame[] {
  const asked: Frame[] = [];
  const asks = (frame: Frame) => /^(approval|question)\/requested$/.test(frame.type) && !asked.includes(frame);
  const answer = { answers: [{ id: 'repository', selected: [label] }] };
  const listen = async () => {
    for (;;) {
      const frame = await web.frame(asks);
      asked.push(frame);
      await web.respond(
        frame,
        frame['approvalId'] ? { approvalId: frame['approvalId'], outcome: 'rejected' } : { answer },
      );
    }
  };
  listen().catch(() => undefined);
  return asked;
}

async function inWeb(world: World, options: DshOptions, label: string, ...turns: [cwd: string, commands: string[]][]) {
  await using web = await startWeb(world, options);
  const asked = answering(web, label);
  const requests = [];
  const sessions = new Map<string, string>();
  for (const [cwd, commands] of turns) {
    const [task, { call, claude }] = [marker(), script(world, commands)];
    world.deepseek.on(task, call);
    sessions.set(cwd, sessions.get(cwd) ?? (await web.createSession({ cwd: world.path(cwd) })));
    await web.prompt(sessions.get(cwd) ?? '', task);
    requests.push(claude);
  }
  return { asked, requests };
}

const YES = 'Allow, and remember it';

describe.runIf(process.platform === 'linux' && !lacksTools('bwrap')).each(RUNNERS)('in the sandbox of %s', (runner) => {
  test.runIf(canRunUnprivileged())(
    'branch, install, add a dependency, test and commit work headless, for a user who is not root',
    async () => {
      const { world, git, env } = await monorepo('headless');
      useRunner(world, runner);
      const { call, claude } = script(world, [...TASK, 'id -u']);

      const [receipt] = await headless(world, [call], { env, unprivileged: true });

      expect(receipt).not.toContain('denied');
      expect(claude).toHaveLength(TASK.length + 2);
      expect(claude.at(-1)?.toolResults.slice(3)).toEqual([
        '42',
        expect.stringContaining('Add the answer'),
        expect.stringMatching(/^[1-9]/),
      ]);
      expect(await git('-c', 'safe.directory=*', '--git-dir=.git', 'log', '-1', '--format=%s', 'feature')).toBe(
        'Add the answer',
      );
    },
  );

  test.each([
    ['workspace', 0],
    ['workspace/app', 1],
    ['outside/linked', 1],
  ])('in %s they take no approval, and %i question', async (cwd, questions) => {
    const { world, git, env } = await monorepo('web');
    useRunner(world, runner);
    await git('worktree', 'add', '--detach', world.path('outside/linked'));

    const { asked, requests } = await inWeb(world, { env }, YES, [cwd, TASK]);

    expect(asked.map(({ type }) => type)).toEqual(Array(questions).fill('question/requested'));
    expect(requests[0]).toHaveLength(TASK.length + 1);
    expect(requests[0]?.at(-1)?.toolResults[3]).toBe('42');
    expect(await git('show', '--name-only', '--format=%s', 'feature')).toMatch(/^Add the answer[^]*package-lock\.json/);
  });
});

test('a yes says what it grants and outlasts dsh, and a switch of branch then reaches the whole checkout', async () => {
  const { world, git, env } = await monorepo('web');
  await git('checkout', '-b', 'other');
  world.write({ 'workspace/notes.txt': 'on other' });
  await git('commit', '-am', 'Change the notes');

  const first = await inWeb(
    world,
    { env },
    YES,
    ['workspace/app', ['git status && git log', 'git branch']],
    ['workspace/app', ['git tag one']],
  );
  const second = await inWeb(world, { env }, YES, ['workspace/app', ['git checkout main']]);

  expect(first.asked).toHaveLength(1);
  expect(JSON.stringify(first.asked[0]?.['questions'])).toMatch(new RegExp(`${world.workspace}\\\\n.*git hooks`));
  expect(second.asked).toEqual([]);
  expect(readFileSync(world.path('workspace/notes.txt'), 'utf8')).toBe('on main');
});

test('a no holds for the session, and opens nothing', async () => {
  const { world, git, env } = await monorepo('web');

  const { asked } = await inWeb(
    world,
    { env },
    'Not in this session',
    ['workspace/app', ['git tag one']],
    ['workspace/app', ['git tag two']],
  );

  expect([asked.length, await git('tag')]).toEqual([1, '']);
});

test('a .git file that names a granted repository inherits nothing', async () => {
  const { world, git, env } = await monorepo('web');
  await git('worktree', 'add', '--detach', world.path('outside/linked'));
  world.write({ 'outside/forged/.git': readFileSync(world.path('outside/linked/.git')) });
  await inWeb(world, { env }, YES, ['outside/linked', ['git tag own']]);

  const { asked } = await inWeb(world, { env }, 'Not in this session', ['outside/forged', ['git tag forged']]);

  expect([asked.length, await git('tag')]).toEqual([1, 'own']);
});

test('a repository that holds the home folder is never offered', async () => {
  const { world, env } = await monorepo('web');
  world.write({ 'home/project/a': '' });
  await execa('git', ['init'], { cwd: world.home });

  const { asked } = await inWeb(world, { env }, YES, ['home/project', ['git add -A']]);

  expect([asked, existsSync(world.path('home/.git/index'))]).toEqual([[], false]);
});

test('headless, the receipt names writableRoots, which then does it', async () => {
  const { world, git } = await monorepo('headless');
  const cwd = world.path('workspace/app');
  const tag = (patch: object[]) => headless(world, [script(world, ['git tag one']).call], { cwd, patch });

  const [refused] = await tag([]);
  await tag([row({ writableRoots: ['..'] })]);

  expect(refused).toMatch(new RegExp(`could not write to ${world.workspace},.*writableRoots`));
  expect(await git('tag')).toBe('one');
});

test("writableRoots does not open the session's folder to work in a worktree", async () => {
  const { world } = await monorepo('headless');
  const files = ['workspace/app/a', 'outside/a'].map((path) => world.path(path));
  world.anthropic.on('go', ...files.map((file) => write(file)), bash('npm config get cache'));

  await headless(world, [delegate({ prompt: 'go', isolation: 'worktree' })], {
    patch: [row({ writableRoots: [world.workspace, world.outside] })],
  });

  expect(files.map(existsSync)).toEqual([false, true]);
});

test('once the folder above is open, a workspace that Claude has swapped for a link is not followed', async () => {
  const { world } = await monorepo('web');
  await using web = await startWeb(world, { patch: [row({ writableRoots: ['..'] })] });
  const session = await web.createSession({ cwd: world.path('workspace/app') });
  const swap = script(world, [`cd .. && mv app moved && ln -s ${world.outside} app`]);
  const ownTool = callTool('bash', { command: 'touch by-dsh', description: 'Touch a file' });
  const requests = world.deepseek.on('Swap.', swap.call, script(world, ['touch by-claude']).call, ownTool);

  await web.prompt(session, 'Swap.');

  expect(readdirSync(world.outside)).toEqual([]);
  expect(requests.at(-1)?.toolResults).toEqual(
    Array(3).fill(expect.stringContaining('a link that Claude could have made')),
  );
});
