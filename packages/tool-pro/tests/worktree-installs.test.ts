import { existsSync, globSync, readFileSync } from 'node:fs';
import { lacksTools } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import { leftoversFolder } from '../src/worktree/leftovers.ts';
import { settle } from '../src/worktree/settle.ts';
import { removeMerged } from '../src/worktree/tidy.ts';
import { bash, headless } from './driver.ts';
import { isolated, pathIn, repository } from './worktree-driver.ts';
import { Project } from './worktree-project.ts';

const REMOVED = 'The worktree had no changes and was removed.';
/** Files get their times from a clock that moves in steps of some milliseconds. */
const LATER = 'sleep 0.05';

const PACKAGES = Object.fromEntries(
  ['one', 'two'].flatMap((name) => [
    [`${name}/package/package.json`, JSON.stringify({ name, version: '1.0.0', bin: 'index.js' })],
    [`${name}/package/index.js`, '#!/usr/bin/env node\n// old\n'],
  ]),
);
const FILES = { ...PACKAGES, 'package.json': '{}', '.gitignore': 'node_modules\n.venv\n' };

const install = (name: string) =>
  `tar czf node_modules/.${name}.tgz -C ${name} package; ` +
  `npm install --offline --no-audit --no-update-notifier ./node_modules/.${name}.tgz`;
const INSTALL = `mkdir node_modules; ${install('one')}`;
const PATCHED = 'node_modules/one/index.js';
const COMMAND = 'node_modules/.bin/one';
const PATCH = `${LATER}; sed -i.bak s/old/new/ ${PATCHED}; rm ${PATCHED}.bak`;

/** One call, in which Claude runs these commands. */
async function work(project: Project, ...commands: string[]) {
  const { worktree } = await project.enter();
  const commandEnds = commands.map((command) => {
    project.run(`${command}; ${LATER}`, worktree.path);
    return Date.now();
  });
  const lines = (await settle({ ...worktree, commandEnds })).map(({ en }) => en);
  const kept = /^In no commit.*: (.*)$/m.exec(lines.join('\n'))?.[1];
  return { worktree, lines, kept };
}

describe('node_modules', () => {
  test.each([
    ['a patch in the command that installs', [`${INSTALL}; ${PATCH}`], PATCHED],
    ['a patch that another install follows', [INSTALL, PATCH, install('two')], PATCHED],
    ['a patch to a command', [`${INSTALL}; ${LATER}; rm ${COMMAND}; echo own > ${COMMAND}`], COMMAND],
    ['an added line', [`${INSTALL}; ${LATER}; echo more >> ${PATCHED}`], PATCHED],
    ['an older file in the place of one', [`${INSTALL}; ${LATER}; cp -p a.txt ${PATCHED}`], PATCHED],
    [
      'a package that was written by hand',
      [INSTALL, 'mkdir node_modules/own; echo 1 > node_modules/own/index.js'],
      'node_modules/own/index.js',
    ],
  ])('keeps and names %s', async (_, commands, file) => {
    const { kept, worktree } = await work(new Project(FILES), ...commands);

    expect(kept).toBe(file);
    expect(existsSync(`${worktree.path}/${file}`)).toBe(true);
  });

  test('is no work after two installs and a build that leaves its cache there', async () => {
    const build = 'mkdir node_modules/.vite; echo 1 > node_modules/.vite/deps.js';
    const restore = 'git checkout -q package.json; rm package-lock.json';

    const { lines } = await work(new Project(FILES), INSTALL, install('two'), build, restore);

    expect(lines).toEqual([REMOVED]);
  });

  test("keeps a patch in pnpm's layout, where a package is a link", async () => {
    const real = 'node_modules/.pnpm/one@1/node_modules/one';
    const layOut = `mkdir -p ${real}; cp one/package/* ${real}; ln -s ../${real} node_modules/one`;

    const { kept } = await work(new Project(FILES), `${layOut}; touch node_modules/.modules.yaml; ${PATCH}`);

    expect(kept).toBe(`${real}/index.js`);
  });

  test('leaves only the patched file behind after the merge', async () => {
    const project = new Project(FILES);
    const { worktree, lines } = await work(project, INSTALL, PATCH, 'echo new > a.txt');
    project.mergeAsTold(lines.join('\n'));

    await removeMerged(project.main);

    const files = globSync(`${leftoversFolder(worktree)}/**/*.js*`);
    expect(files.map((file) => readFileSync(file, 'utf8'))).toEqual(['#!/usr/bin/env node\n// new\n']);
    expect(existsSync(worktree.path)).toBe(false);
  });

  test("keeps the patch of Claude's shell, between two installs", async () => {
    const files = Object.entries(FILES).map(([name, text]) => [`workspace/${name}`, text]);
    const world = await repository(Object.fromEntries(files));
    world.anthropic.on('go', bash(INSTALL), bash(PATCH), bash(install('two')));

    const [receipt] = await headless(world, [isolated('go')]);

    expect(/In no commit.*: (.*)\]/.exec(receipt ?? '')?.[1]).toBe(PATCHED);
    expect(readFileSync(`${pathIn(receipt)}/${PATCHED}`, 'utf8')).toContain('// new');
  });
});

describe.skipIf(lacksTools('python3'))('a Python environment', () => {
  const CREATE = 'python3 -m venv .venv';
  const SITE = '$(echo .venv/lib/*/site-packages)';

  test('is no work after it was made and used', async () => {
    const { lines } = await work(new Project(FILES), CREATE, '.venv/bin/pip --version');

    expect(lines).toEqual([REMOVED]);
  });

  test('keeps and names a patched module, a new one and an edited script', async () => {
    const patch = `echo '# new' >> ${SITE}/pip/__init__.py; echo pass > ${SITE}/own.py`;

    const { kept } = await work(new Project(FILES), `${CREATE}; ${patch}`, `${LATER}; echo A=1 >> .venv/bin/activate`);

    expect(kept?.replaceAll(/\S+site-packages/g, '').split(', ')).toEqual([
      '.venv/bin/activate',
      '/own.py',
      '/pip/__init__.py',
    ]);
  });
});
