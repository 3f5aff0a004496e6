import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { findTool, lacksTools, provideTool } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { bash, headless, write } from './driver.ts';
import {
  branchIn,
  commitAll,
  git,
  isolated,
  mergeAsTold,
  parentRuns,
  read,
  repository,
  worktrees,
} from './worktree-driver.ts';

test("a link to the workspace's ignored folder is named and not committed, so the merge spares the folder", async () => {
  const world = await repository({ 'workspace/.gitignore': 'data/\n', 'workspace/data/only-copy': 'precious' });
  world.anthropic.on('go', bash(`ln -s ${world.workspace}/data .; echo new > a.txt`));

  const [receipt] = await headless(world, [isolated('go'), mergeAsTold]);

  expect(read(world, 'workspace/data/only-copy')).toBe('precious');
  expect(read(world, 'workspace/a.txt')).toBe('new\n');
  expect(receipt).toMatch(/Not committed.*: data\b/);
});

test.each([
  ['a file that is ignored only since the commit', 'echo lib >> .gitignore; echo precious > lib', 'lib'],
  ['an ignored file in a new folder of the same name', 'mkdir lib; echo precious > lib/out', 'lib/out'],
])("the parent's merge spares %s, and works once that is moved", async (_, script, file) => {
  const world = await repository();
  world.anthropic.on('go', write('lib'));
  const commit = 'git commit -qam Meanwhile --allow-empty';
  const steps = [
    parentRuns(() => `${script}; ${commit}`),
    mergeAsTold,
    parentRuns(() => `mv ${file} saved; rm -rf lib`),
  ];
  world.write({ 'home/.gitconfig': '[user]\nname = test\nemail = test@example.invalid\n' });

  const [, , refusal] = await headless(world, [isolated('go'), ...steps, mergeAsTold]);

  expect(read(world, 'workspace/saved')).toBe('precious\n');
  expect(refusal).toMatch(/would overwrite ignored files.*: lib$/);
  expect(read(world, 'workspace/lib')).toBe('written');
});

// macOS and Windows take no file name that is not Unicode.
test.runIf(process.platform === 'linux')('an edit to a file whose name is GBK arrives', async () => {
  const world = await repository();
  const file = Buffer.concat([Buffer.from(`${world.workspace}/`), Buffer.from('d6d0cec4', 'hex'), Buffer.from('.md')]);
  writeFileSync(file, 'old\n');
  commitAll(world);
  world.anthropic.on('go', bash('sed -i s/old/new/ *.md'));

  await headless(world, [isolated('go'), mergeAsTold]);

  expect(readFileSync(file, 'utf8')).toBe('new\n');
});

test('Claude has the included files and the linked folders, cannot write through a link, and neither is committed', async () => {
  const world = await repository({
    'workspace/.gitignore': 'node_modules/\n.env\nsecret\n',
    'workspace/.worktreeinclude': '.env\n',
    'workspace/.claude/settings.json': { worktree: { symlinkDirectories: ['node_modules'] } },
    'workspace/node_modules/greet/index.js': 'console.log("hello from greet")',
    'workspace/.env': 'KEY=from-env\n',
    'workspace/secret': '',
  });
  const claude = world.anthropic.on(
    'go',
    bash(`node -e 'require("greet")'; cat .env; test -e secret || echo no secret`),
    bash('touch node_modules/greet/by-shell; : > .gitignore'),
    write('node_modules/greet/by-tool'),
  );

  const [receipt] = await headless(world, [isolated('go')], { access: 'danger-full-access' });

  expect(claude.at(-1)?.toolResults[0]).toBe('hello from greet\nKEY=from-env\nno secret');
  expect(readdirSync(world.path('workspace/node_modules/greet'))).toEqual(['index.js']);
  expect(git(world, 'diff', '--name-only', 'HEAD', branchIn(receipt))).toBe('.gitignore');
});

test('instructions that git does not track apply in a worktree, which still counts as unchanged', async () => {
  const world = await repository({ 'workspace/.gitignore': 'CLAUDE.local.md\n.claude/\n' });
  const files = ['workspace/CLAUDE.local.md', 'workspace/CLAUDE.md', 'workspace/.claude/rules/style.md', 'CLAUDE.md'];
  for (const file of files) world.write({ [file]: `The words of <${file}>.` });
  const claude = world.anthropic.on('go');

  const [receipt] = await headless(world, [isolated('go')]);

  for (const file of files) expect(JSON.stringify(claude[0]?.body)).toContain(`The words of <${file}>.`);
  expect(receipt).toContain('no changes and was removed');
});

test("a package manager's store is not committed", async () => {
  const world = await repository();
  world.anthropic.on('go', bash('mkdir -p .pnpm-store/v10; touch .pnpm-store/v10/index pnpm-lock.yaml'));

  const [receipt] = await headless(world, [isolated('go')]);

  expect(git(world, 'diff', '--name-only', 'HEAD', branchIn(receipt))).toBe('pnpm-lock.yaml');
});

test('a git that is too old to have hooks switched off is refused by its version', async () => {
  const world = await repository();
  const realGit = findTool('git');
  world.write({ 'bin/git': `#!/bin/sh\n[ "$1" = version ] && exec echo git version 2.30.2\nexec ${realGit} "$@"` });

  const [result] = await headless(world, [isolated('go')]);

  expect(result).toMatch(/^Error: .*git 2\.31 or later.*2\.30\.2.*Update git/);
  expect(worktrees(world)).toEqual([]);
});

test.skipIf(lacksTools('git-lfs'))('LFS that is set up for the repository alone works both ways', async () => {
  const world = await repository();
  provideTool(world, 'git-lfs');
  git(world, 'lfs', 'install', '--local');
  git(world, 'lfs', 'track', '*.bin');
  world.write({ 'workspace/big.bin': 'large\n' });
  commitAll(world);
  world.write({ 'workspace/.git/hooks/post-checkout': `#!/bin/sh\ntouch ${world.outside}/hook` });
  world.anthropic.on('go', bash('echo larger >> big.bin'));

  const [receipt] = await headless(world, [isolated('go'), mergeAsTold]);

  expect(read(world, 'workspace/big.bin'), receipt).toBe('large\nlarger\n');
  expect(git(world, 'show', 'HEAD:big.bin')).toContain('oid sha256:');
  expect(existsSync(`${world.outside}/hook`)).toBe(false);
});
