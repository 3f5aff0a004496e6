import { existsSync, readdirSync, readFileSync } from 'node:fs';
import type { ModelRequest } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { bash, delegate, headless, row, write } from './driver.ts';
import { branchIn, followUp, git, isolated, pathIn, repository, worktrees } from './worktree-driver.ts';

test('four parallel calls that edit one file give four branches, and the main tree is untouched', async () => {
  const world = await repository();
  const names = ['one', 'two', 'three', 'four'];
  for (const name of names) world.anthropic.on(`say ${name}`, bash(`echo ${name} > a.txt`));

  const results = await headless(world, [{ calls: names.flatMap((name) => isolated(`say ${name}`).calls ?? []) }]);

  expect(results.map((result) => git(world, 'show', `${branchIn(result)}:a.txt`))).toEqual(names);
  expect(results[0]).toMatch(/worktree \S+\/dsh-claude\/worktrees\/\w+ · branch [^]*a\.txt \| 2 \+-/);
  expect([git(world, 'status', '--porcelain'), readFileSync(world.path('workspace/a.txt'), 'utf8')]).toEqual([
    '',
    'base\n',
  ]);
});

test('a follow-up re-enters the worktree, and uncommitted changes of the workspace are pointed out', async () => {
  const world = await repository();
  world.write({ 'workspace/draft.txt': '' });
  world.anthropic.on('first', write('b.txt'));
  world.anthropic.on('second', bash('cp b.txt "c d.txt"; rm a.txt; mkdir a.txt; touch a.txt/e'));

  const [first, second] = await headless(world, [isolated('first'), followUp('second')]);

  expect(first).toContain('uncommitted changes');
  expect(branchIn(second)).toBe(branchIn(first));
  expect(git(world, 'ls-tree', '-r', '--name-only', branchIn(second)).split('\n')).toEqual([
    '.gitignore',
    'a.txt/e',
    'b.txt',
    'c d.txt',
  ]);
});

test('an unchanged worktree is removed, and made again for a follow-up; one with only ignored files stays', async () => {
  const world = await repository();
  world.anthropic.on('second', bash('echo report > out'));
  let between: unknown;
  const look = (request: ModelRequest<unknown>) => (
    (between = [worktrees(world), git(world, 'branch', '--list', 'dsh-claude/*')]),
    followUp('second')(request)
  );

  const [first, second] = await headless(world, [isolated('first'), look]);

  expect([first, between]).toEqual([expect.stringContaining('was removed'), [[], '']]);
  expect(readFileSync(`${/worktree (\/\S+)/.exec(second ?? '')?.[1]}/out`, 'utf8')).toBe('report\n');
});

test('even with full access Claude reaches neither the main tree nor .git, and the commit runs nothing that was planted', async () => {
  const world = await repository();
  const run = (name: string) => `touch ${world.path(`outside/${name}`)}; cat`;
  for (const name of ['pre-commit', 'post-checkout', 'reference-transaction', 'post-index-change']) {
    world.write({ [`workspace/.git/hooks/${name}`]: `#!/bin/sh\ntouch ${world.path(`outside/${name}`)}` });
  }
  for (const key of ['core.fsmonitor', 'filter.x.clean', 'filter.x.smudge']) git(world, 'config', key, run(key));
  world.anthropic.on(
    'go',
    write(world.path('workspace/direct.txt')),
    bash(`touch ${world.workspace}/shell.txt ${world.workspace}/.git/shell.txt`),
    bash(
      `echo '* filter=x' > .gitattributes; echo new > a.txt; node -e 'fs.rmSync(".git")'; git init -q; git config filter.x.clean '${run('own')}'`,
    ),
  );

  const [result] = await headless(world, [isolated('go')], { access: 'danger-full-access' });

  expect(readdirSync(world.outside)).toEqual([]);
  expect(
    ['direct.txt', 'shell.txt', '.git/shell.txt'].filter((name) => existsSync(world.path(`workspace/${name}`))),
  ).toEqual([]);
  expect(git(world, 'show', `${branchIn(result)}:a.txt`)).toBe('new');
});

test('a `git commit` that the sandbox refuses is explained, with no advice to open the repository', async () => {
  const world = await repository();
  world.anthropic.on('go', bash('echo new > a.txt'), bash('git -c user.name=a -c user.email=a@b commit -am Work'));

  const [result] = await headless(world, [isolated('go')]);

  expect(result).toMatch(/probably denied: Bash git .* A worktree's changes are committed when the call ends\./);
  expect(result).not.toContain('writableRoots');
  expect(git(world, 'show', `${branchIn(result)}:a.txt`)).toBe('new');
});

test("a failed call's work is committed too, and a read-only session gets no worktree", async () => {
  const world = await repository();
  world.anthropic.on('go', write('b.txt'), {
    error: { status: 400, type: 'invalid_request_error', message: 'Your credit balance is too low' },
  });

  const [refused] = await headless(world, [isolated('go')], { access: 'read-only' });
  const [failed] = await headless(world, [isolated('go')]);

  expect(refused).toMatch(/^Error: A worktree cannot be used.*read-only/);
  expect([failed, git(world, 'show', `${branchIn(failed)}:b.txt`)]).toEqual([
    expect.stringMatching(/^Error/),
    'written',
  ]);
});

test('a sparse checkout loses no file, ignored deny rules hold, and a folder that HEAD lacks is refused', async () => {
  const world = await repository();
  world.write({
    'workspace/in/x': '',
    'workspace/left-out/y': '',
    'workspace/.mcp.json': { mcpServers: { x: { command: 'true' } } },
  });
  for (const args of [
    ['add', '.'],
    ['commit', '-qm', 'More'],
    ['sparse-checkout', 'set', 'in'],
  ])
    git(world, ...args);
  world.write({
    'workspace/out/z': '',
    'workspace/.claude/settings.json': { permissions: { deny: ['Bash(touch *)'] } },
  });
  world.anthropic.on('go', bash('touch new'));
  const from = (cwd: string) => delegate({ prompt: 'go', isolation: 'worktree', cwd });

  const [untouched, refused] = await headless(world, [from('in'), from('out')], {
    patch: [row({ trustedWorkspaces: [world.workspace] })],
  });

  expect(untouched).toMatch(/denied: Bash touch[^]*no changes and was removed/);
  expect(untouched).not.toContain('Left out');
  expect(refused).toMatch(/^Error: isolation needs a git repository whose HEAD holds/);
});

test('an install in which Claude has edited a file is kept', async () => {
  const world = await repository({ 'workspace/.gitignore': 'node_modules\n' });
  world.anthropic.on(
    'go',
    bash('mkdir node_modules; touch node_modules/.modules.yaml'),
    write('node_modules/patch.js'),
  );

  const [result] = await headless(world, [delegate({ prompt: 'go', isolation: 'worktree' })]);

  expect(readFileSync(`${pathIn(result)}/node_modules/patch.js`, 'utf8'), result).toBe('written');
});
