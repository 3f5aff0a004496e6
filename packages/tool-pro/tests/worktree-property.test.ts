import * as fs from 'node:fs';
import { delimiter, join, posix } from 'node:path';
import { findTool } from '@dsh-claude/testkit';
import { execa } from 'execa';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { enterAgain } from '../src/worktree/enter.ts';
import { objectToMerge } from '../src/worktree/hazards.ts';
import { leftoversFolder } from '../src/worktree/leftovers.ts';
import { onDisk, stepsTo } from '../src/worktree/paths.ts';
import type { OpenWorktree } from '../src/worktree/records.ts';
import { settle } from '../src/worktree/settle.ts';
import { recoverWorktrees, removeMerged } from '../src/worktree/tidy.ts';
import { ACTS, snapshot, take } from './worktree-file-work.ts';
import { Project, VISIT } from './worktree-project.ts';

const SEED = Number(process.env['WORKTREE_SEED'] ?? 1);
const RUNS = Number(process.env['WORKTREE_RUNS'] ?? 30);

// One character for each byte. Only Linux takes the GBK name.
const ODD_NAMES = [
  'new\nline',
  ' sp ace',
  '-f',
  ':(top)*',
  '"q\\',
  ...(process.platform === 'linux' ? ['\xd6\xd0'] : []),
];
const PROJECT_PATHS = [
  'a.txt',
  'src',
  'src/b.js',
  'src/run.log',
  'data',
  'data/set',
  '.env',
  'deps',
  'docs',
  '.gitignore',
];
const NEW_PATHS = ['CLAUDE.local.md', 'out.log', 'build', 'lib/c.js', 'lib/.git/x', 'docs/a.md', 'vendor/x'];
const UNTRACKED_FILES = ['src/run.log', 'data/set', 'deps/x', '.env', 'CLAUDE.local.md'];
/** Ignored files that the user may make between the commit and the merge. */
const LATE_FILES = ['out.log', 'build/x'];
/** No rule covers their folders, which Claude may have made files. Only the check before the parent's merge sees them. */
const LATE_IN_FOLDERS = ['src/late.log', 'docs/late.log'];
/** No ignored file is in the way of these. */
const ORDINARY_PATHS = ['a.txt', 'src/b.js', 'docs', 'docs/a.md', 'lib/c.js', ...ODD_NAMES];

const path = fc.oneof(
  fc.constantFrom(...PROJECT_PATHS),
  fc.constantFrom(...NEW_PATHS, ...ODD_NAMES),
  fc
    .tuple(fc.constantFrom('a.txt', 'src', 'data', '.env', ...ODD_NAMES), fc.constantFrom(...ODD_NAMES))
    .map((names) => names.join('/')),
);
const step = fc.record({
  act: fc.constantFrom('write', ...ACTS),
  path,
  other: path,
});
/** The number of the git command before which a process is killed. */
const kill = (commands: number) => fc.option(fc.integer({ min: 1, max: commands }), { nil: undefined, freq: 2 });
const call = fc.record({ steps: fc.array(step, { minLength: 1, maxLength: 8 }), killAt: kill(24) });
const story = fc.record({
  calls: fc.array(call, { minLength: 1, maxLength: 2 }),
  lateFiles: fc.subarray(LATE_FILES),
  isByParent: fc.boolean(),
  isFastForward: fc.boolean(),
  killRemovalAt: kill(24),
});
/** Few random stories are about a late file, so each kind has one that is always played. */
const LATE_STORIES = [true, false].flatMap((isFastForward) =>
  ['out.log', 'build', 'docs'].map((target): [Story] => {
    const steps = (['unignore', 'write'] as const).map((act) => ({ act, path: target, other: target }));
    const calls = [{ steps, killAt: undefined }];
    return [{ calls, lateFiles: LATE_FILES, isByParent: target === 'docs', isFastForward, killRemovalAt: undefined }];
  }),
);

type Story = typeof story extends fc.Arbitrary<infer Value> ? Value : never;

function createProject(): Project {
  const project = new Project({
    '.gitignore': 'build/\ndata/\ndeps/\n.env\n*.log\n',
    '.worktreeinclude': '.env\n',
    'src/b.js': 'b',
    'src/run.log': 'log',
    'docs/a.md': 'a',
    'data/set': 'set',
    'deps/x': 'x',
    '.env': 'secret',
  });
  for (const name of ODD_NAMES) fs.writeFileSync(onDisk(project.main, `src/${name}`), 'odd');
  project.run('git add .; git update-index --add --cacheinfo 160000,$(git rev-parse HEAD),vendor; git commit -qm More');
  project.write({ 'CLAUDE.local.md': 'mine' });
  return project;
}

/** Does a chore in a process that is killed as it starts its nth git command. If it ends before that, returns its output. */
async function killDuring(project: Project, chore: string, nth: number): Promise<string | undefined> {
  const bin = fs.mkdtempSync(join(project.root, 'bin-'));
  const shim = [
    '#!/bin/sh',
    // Some commands start side by side, so each takes its number by creating a file that only one can create.
    'set -o noclobber; number=1',
    `until true > ${bin}/$number; do number=$((number + 1)); done 2> /dev/null`,
    `if [ $number -eq ${nth} ]; then kill -9 $PPID; exit 1; fi`,
    `exec ${findTool('git')} "$@"`,
  ];
  fs.writeFileSync(join(bin, 'git'), shim.join('\n'), { mode: 0o755 });
  const script = join(import.meta.dirname, 'worktree-chores.mjs');
  const { signal, stdout, stderr, failed } = await execa(
    'node',
    ['--conditions=workspace-source', script, chore, project.main],
    {
      env: { PATH: bin + delimiter + process.env['PATH'] },
      reject: false,
    },
  );
  if (failed && !signal) throw new Error(stderr);
  return signal ? undefined : stdout;
}

const recover = async (): Promise<string> => (await recoverWorktrees()).map(({ text }) => text.en).join('\n');

/** The user goes on working, and then the receipt's command is run, by the parent or in a terminal. */
async function mergeLater(project: Project, worktree: OpenWorktree, receipt: string, events: Story): Promise<void> {
  const { lateFiles, isByParent, isFastForward } = events;
  project.write(
    Object.fromEntries([...lateFiles, ...(isByParent ? LATE_IN_FOLDERS : [])].map((file) => [file, 'late'])),
  );
  if (!isFastForward) project.run('git commit -qm Meanwhile --allow-empty');
  const isRefused = isByParent && (await objectToMerge(worktree)) !== undefined;
  if (isRefused) project.run(`rm ${LATE_IN_FOLDERS.join(' ')}`);
  project.mergeAsTold(receipt);
  const main = snapshot(project.main);
  for (const file of [...lateFiles, ...(isByParent && !isRefused ? LATE_IN_FOLDERS : [])]) {
    expect(main.get(file), `the user's late ${file}`).toBe('file late');
  }
}

/** Has Claude take the steps of each call, merges as the last receipt says, and lets the clean-up run. */
async function play(project: Project, events: Story) {
  const { calls, killRemovalAt } = events;
  const linkedFolders = ['deps'];
  let { worktree } = await project.enter(linkedFolders);
  const given = snapshot(worktree.path);
  let work = given;
  let receipt = '';
  for (const [index, { steps, killAt }] of calls.entries()) {
    if (index > 0) ({ worktree } = await enterAgain(worktree, { ...VISIT, linkedFolders }));
    for (const each of steps) take(project, worktree.path, each);
    work = snapshot(worktree.path);
    // With `killAt`, dsh ends before the commit, and the next one ends during it.
    if (killAt) receipt = (await killDuring(project, 'recover', killAt)) ?? (await recover());
    else receipt = (await settle(worktree)).map(({ en }) => en).join('\n');
  }
  await mergeLater(project, worktree, receipt, events);
  if (killRemovalAt) await killDuring(project, 'remove', killRemovalAt);
  await removeMerged(project.main);
  return { worktree, given, work, receipt };
}

/** What is in no commit, wherever it lies by now. */
function readKept(worktree: OpenWorktree): Map<string, string> {
  const results = leftoversFolder(worktree);
  const folders = fs.existsSync(results) ? fs.readdirSync(results).map((name) => join(results, name)) : [];
  return new Map([worktree.path, ...folders].flatMap((folder) => [...snapshot(folder)]));
}

test('random work in a worktree, kills and a merge lose nothing on either side', { timeout: 600_000 }, async () => {
  const property = fc.asyncProperty(story, async (events) => {
    const project = createProject();
    const before = snapshot(project.main);

    const { worktree, given, work, receipt } = await play(project, events);

    const main = snapshot(project.main);
    for (const file of UNTRACKED_FILES) expect(main.get(file), `the workspace's own ${file}`).toBe(before.get(file));

    const kept = readKept(worktree);
    const isWork = (file: string, value: string) =>
      value !== given.get(file) && value !== `link ${project.main}/${file}`;
    for (const [file, value] of work) {
      if (!isWork(file, value) || main.get(file) === value) continue;
      expect(ORDINARY_PATHS.includes(file) && !value.startsWith('link '), `${file} is not merged`).toBe(false);
      expect(kept.get(file), `Claude's ${file}`).toBe(value);
      expect(receipt, `the receipt on ${file}`).toContain('In no commit');
    }

    const deleted = [...given.keys()].filter((file) => !stepsTo(file).some((each) => work.has(each)));
    const revived = deleted.filter((file) => main.has(file) && !worktree.provided.includes(file));
    expect(revived, 'deleted files that the workspace still has').toEqual([]);

    const linksOut = [...main].filter(([file, value]) => {
      const target = /^link (.*)/s.exec(value)?.[1];
      return target && /^(\/|\.\.\/)/.test(target.startsWith('/') ? target : posix.join(posix.dirname(file), target));
    });
    expect(linksOut, 'merged links that leave the workspace').toEqual([]);

    const mayStay = !receipt.includes('git merge') && receipt.includes('In no commit');
    expect(fs.existsSync(worktree.path), `the worktree stays\n${receipt}`).toBe(mayStay);
    expect(project.run('git branch --list "dsh-claude/*"') !== '', 'its branch stays').toBe(mayStay);
  });

  await fc.assert(property, { seed: SEED, numRuns: LATE_STORIES.length + RUNS, examples: LATE_STORIES });
});

test('a kill at any point of making a worktree leaves nothing behind, and commits nothing', async () => {
  const project = createProject();
  let kills = 0;

  while ((await killDuring(project, 'enter', kills + 1)) === undefined) kills++;
  const reports = await recover();
  await removeMerged(project.main);

  expect(kills).toBeGreaterThan(10);
  expect(reports).toBe('');
  expect(fs.readdirSync(join(project.root, 'dsh/dsh-claude/worktrees'))).toEqual([]);
  expect(project.run('git branch --list "dsh-claude/*"')).toBe('');
  expect(project.run('git worktree list').split('\n')).toHaveLength(1);
});
