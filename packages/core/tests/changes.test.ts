import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { relative } from 'node:path';
import { createWorld, type Files } from '@dsh-claude/testkit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { type Changes, ChangeWatch, type WatchedFolder } from '../src/dsh/changes/change-watch.ts';

const COMMIT = 'git add -A && git -c user.name=a -c user.email=a@example.com commit -qm work';
const REPOSITORY = `git init -q && ${COMMIT}`;
const FILES = { 'workspace/a.js': 'one\ntwo\n', 'workspace/src/b.js': 'b\n', 'workspace/.gitignore': 'dist/\n' };

async function setUp(preparation: string, files: Files = FILES) {
  const world = await createWorld(files);
  for (const [name, value] of Object.entries(world.env)) vi.stubEnv(name, value);
  onTestFinished(async () => {
    vi.unstubAllEnvs();
    await world[Symbol.asyncDispose]();
  });
  const sh = (script: string) => void execFileSync('sh', ['-ec', script], { cwd: world.workspace, stdio: 'pipe' });
  sh(preparation);
  const list = ({ files: changed }: Changes) =>
    changed.map(({ path, kind, lines }) =>
      [kind, relative(world.workspace, path), lines && `+${lines.added} -${lines.removed}`].filter(Boolean).join(' '),
    );
  const start = (options: Partial<WatchedFolder> = {}) => {
    const watch = new ChangeWatch({ folder: world.workspace, cwd: world.workspace, ...options });
    const finish = () => watch.compare().finally(() => watch.close());
    return {
      finish,
      list: async () => list(await finish()),
      async command(script: string) {
        await watch.prepareFor({ name: 'Bash', input: { command: script } });
        sh(script);
      },
      async edit(path: string, content: string) {
        await watch.prepareFor({ name: 'Write', input: { file_path: path } });
        world.write({ [`workspace/${path}`]: content });
      },
    };
  };
  return { world, start };
}

describe.each([
  ['in a repository', REPOSITORY],
  ['in a repository with SHA-256 names', `git init -q --object-format=sha256 && ${COMMIT}`],
  ['outside git', 'true'],
])('%s', (_, preparation) => {
  test.each([
    ['an edit', 'printf "1\\ntwo\\n3\\n" > a.js', ['modified a.js +2 -1']],
    ['an edit of the same size', 'printf "uno\\ntwo\\n" > a.js', ['modified a.js +1 -1']],
    ['a deleted folder', 'rm -r src', ['deleted src/b.js +0 -1']],
    ['a moved folder', 'mv src lib', ['added lib/b.js +1 -0', 'deleted src/b.js +0 -1']],
    [
      'one beside a new ignore rule',
      'mv src lib; echo out >> .gitignore',
      ['modified .gitignore +1 -0', 'added lib/b.js +1 -0', 'deleted src/b.js +0 -1'],
    ],
    [
      'one with a link in its place',
      'mv src lib; ln -s lib src',
      ['added lib/b.js +1 -0', 'added src +1 -0', 'deleted src/b.js +0 -1'],
    ],
    ['other line ends', 'printf "b\\r\\n" > src/b.js', ['modified src/b.js +0 -0']],
    ['a binary file', 'printf "\\0" > data', ['added data']],
    ['a new mode', 'chmod +x a.js', ['modified a.js +0 -0']],
    ['a link', 'ln -s a.js link', ['added link +1 -0']],
    ['a new repository', 'git init -q clone', ['added clone']],
    ['a file that came and went', 'echo > c; rm c', []],
    ['a file that was written as it was', 'cp a.js c; mv c a.js', []],
    ['an ignored file', 'mkdir dist; echo > dist/c', []],
  ])('%s', async (_name, script, expected) => {
    const run = (await setUp(preparation)).start();

    await run.command(script);

    expect(await run.list()).toEqual(expected);
  });
});

test.each([
  ['work that was there before is left out', 'echo 3 >> a.js; echo > mine; rm src/b.js', 'echo > c', ['added c +1 -0']],
  ['only the new lines of a dirty file count', 'echo 3 >> a.js', 'echo 4 >> a.js', ['modified a.js +1 -0']],
  ["the user's work that was reverted shows", 'echo 3 >> a.js', 'git checkout a.js', ['modified a.js +0 -1']],
  ['work that was committed shows', 'true', `echo 3 >> a.js; ${COMMIT}`, ['modified a.js +1 -0']],
  ['a commit alone changes no file', 'echo 3 >> a.js', COMMIT, []],
  [
    'a file that is no longer ignored is not new',
    'mkdir dist; echo > dist/old; sleep 0.05',
    'rm .gitignore',
    ['deleted .gitignore +0 -1'],
  ],
  [
    'a nested repository is looked into',
    `mkdir inner; cd inner; echo > c; ${REPOSITORY}`,
    'echo 2 >> inner/c',
    ['modified inner/c +1 -0'],
  ],
  [
    'a submodule is looked into',
    `mkdir inner; (cd inner; echo > c; ${REPOSITORY}); git submodule add ./inner inner; ${COMMIT}`,
    'echo 2 >> inner/c',
    ['modified inner/c +1 -0'],
  ],
])('%s', async (_, earlier, script, expected) => {
  const run = (await setUp(`${REPOSITORY}; ${earlier}`)).start();

  await run.command(script);

  expect(await run.list()).toEqual(expected);
});

test.runIf(process.platform === 'linux')('a name that is not UTF-8 is followed', async () => {
  const name = '"$(printf "\\326\\320")"';
  const run = (await setUp(`echo > ${name}; ${REPOSITORY}`)).start();

  await run.command(`echo 2 >> ${name}`);

  expect(await run.list()).toEqual(['modified \uFFFD\uFFFD +1 -0']);
});

test.each([
  ['a part of a repository', REPOSITORY],
  ['ignored by the repository around it', `echo src >> .gitignore; ${REPOSITORY}`],
])('a workspace that is %s is watched alone', async (_, preparation) => {
  const { world, start } = await setUp(preparation);
  const run = start({ folder: world.path('workspace/src') });

  await run.command('echo 2 >> src/b.js; echo 3 >> a.js');

  expect(await run.list()).toEqual(['modified src/b.js +1 -0']);
});

test('edits and commands on one file add up, in either order', async () => {
  const run = (await setUp(REPOSITORY)).start();

  await run.edit('a.js', 'one\ntwo\n3\n');
  await run.command('echo 4 >> a.js; echo other > src/b.js');
  await run.edit('src/b.js', 'b\n');

  expect(await run.list()).toEqual(['modified a.js +2 -0']);
});

test('an ignored file is listed when an edit tool wrote it', async () => {
  const run = (await setUp(REPOSITORY)).start();

  await run.command('true');
  await run.edit('dist/c', 'c\n');

  expect(await run.list()).toEqual(['added dist/c +1 -0']);
});

test.each([
  ['edit', false],
  ['command', true],
] as const)('a run with one %s starts git: %s', async (step, startsGit) => {
  const { world, start } = await setUp(REPOSITORY);
  world.write({ 'bin/git': `#!/bin/sh\ntouch ${world.path('outside/ran')}` });
  const run = start();

  await run[step]('true', '');
  await run.finish();

  expect(existsSync(world.path('outside/ran'))).toBe(startsGit);
});

test("nothing runs that the repository configures, nor a filter of the user's that it picks", async () => {
  const { world, start } = await setUp(REPOSITORY);
  const program = (name: string) => `'touch ${world.outside}/${name}; cat'`;
  const configure = [
    `git config core.fsmonitor ${program('monitor')}`,
    `git config filter.own.clean ${program('own')}`,
    `git config --global filter.users.clean ${program('users')}`,
    'printf "a.js filter=own\\nb.js filter=users\\n" > .gitattributes',
    // Git reads the files that are not older than its index.
    'touch -t 200001010000 .git/index',
  ];
  execFileSync('sh', ['-ec', configure.join('\n')], { cwd: world.workspace });
  const run = start();

  await run.command('echo > c');

  expect(await run.list()).toEqual(['added c +1 -0']);
  expect(readdirSync(world.outside)).toEqual([]);
});

test.each([
  ['the index is damaged', 'echo junk > .git/index', {}, /^git failed/],
  ['the scan takes too long', 'true', { scanLimitMs: 1 }, /too long/],
])('when %s, it says so and still lists the edits', async (_, damage, options, reason) => {
  const run = (await setUp(`${REPOSITORY}; ${damage}`)).start(options);

  await run.command('echo > c');
  await run.edit('d', 'd\n');

  expect(await run.finish()).toMatchObject({
    files: [{ kind: 'added' }],
    unknownBecause: expect.stringMatching(reason),
  });
});

test('runs that write in one folder at the same time say so, and a later one does not', async () => {
  const { start } = await setUp(REPOSITORY);
  const [long, short, later] = [start(), start(), start()];

  await long.command('echo > c');
  await short.command('echo > d');
  expect((await short.finish()).wasShared).toBe(true);
  expect((await long.finish()).wasShared).toBe(true);

  await later.command('echo > e');
  expect((await later.finish()).wasShared).toBe(false);
});

test('no copy of the index stays behind', async () => {
  const { world, start } = await setUp(REPOSITORY);
  const run = start();

  await run.command('echo > c');
  await run.finish();

  expect(readdirSync(world.path('dsh/dsh-claude/run'))).toEqual([]);
});

test.each(["echo '* eol=crlf' > .gitattributes", 'git config core.autocrlf true'])(
  'a file that git checks out with CRLF has not changed by that: %s',
  async (setting) => {
    const { start } = await setUp(`git init -q; ${setting}; ${COMMIT}; rm a.js; git checkout a.js`);
    const run = start();

    await run.command('echo more >> a.js; git checkout a.js');

    expect(await run.list()).toEqual([]);
  },
);
