import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, type Reply } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { markdown, type Request, sharedWeb } from './fixtures.ts';
import { bash, SETTINGS } from './guards/settings.ts';

const dsh = sharedWeb();
const COMMIT = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Work'];
let count = 0;

const folderIn = (request: Request | undefined): string =>
  /Your working directory is (\S+), whatever/.exec(request?.text ?? '')?.[1] ?? '';

/** Each step gets the folder that the agent was told of. */
async function runIsolated(...steps: ((folder: string) => Reply)[]) {
  const session = await dsh.open({
    '.claude/agents/a.md': markdown({ name: 'a', description: 'Helps', isolation: 'worktree', memory: 'project' }),
    '.claude/skills/inline/SKILL.md': markdown({ description: 'd' }, '!`touch by-skill`'),
    '.claude/skills/forked/SKILL.md': markdown({ description: 'd', context: 'fork' }, '[forked task]'),
    '.gitignore': 'reports/\n',
    [SETTINGS]: { permissions: { deny: ['Read(/secret.txt)'] } },
    'secret.txt': 'A_SECRET',
  });
  const git = (...args: string[]) =>
    execFileSync('git', args, { cwd: session.root, env: dsh.world.env, encoding: 'utf8' });
  for (const args of [['init', '-q'], ['add', '.'], COMMIT]) git(...args);
  git('config', 'status.showUntrackedFiles', 'no');
  const prompt = `[task ${++count}]`;
  const child = dsh.world.deepseek.on(prompt, ...steps.map((step) => (request: Request) => step(folderIn(request))));
  const parent = await session.prompt('go', callTool('claude_agent', { agent: 'a', description: 'd', prompt }));
  return { root: session.root, git, child, folder: folderIn(child[0]), result: parent[1]?.toolResults[0] };
}

const write = (path: string) => callTool('write', { file_path: path, content: 'new' });

test("an isolated agent's changes stay in its worktree, where the workspace's rules hold", async () => {
  const { root, git, child, folder, result } = await runIsolated(
    (own) => write(join(own, 'written')),
    (own) => bash('touch touched', { workdir: own }),
    () => write('relative'),
    () => bash('touch plain'),
    (own) => bash('touch ../../above', { workdir: own }),
    (own) => callTool('read', { file_path: join(own, 'secret.txt') }),
    (own) => callTool('grep', { pattern: 'A_SEC', path: own }),
  );

  expect(readFileSync(join(folder, 'written'), 'utf8')).toBe('new');
  expect(existsSync(join(folder, 'touched'))).toBe(true);
  expect(git('status', '--porcelain', '--untracked-files=all')).toBe('');
  expect(child.at(-1)?.toolResults.slice(2, 6)).toEqual(
    [join(root, 'relative'), 'Set workdir', join(root, 'above'), 'Read(/secret.txt)'].map((part) =>
      expect.stringContaining(part),
    ),
  );
  expect(child.at(-1)?.text).not.toContain('A_SECRET');
  expect(child[0]?.toolNames).not.toContain('subagent');
  expect(result).toContain(`Its changes are in the worktree ${folder}`);
});

test('what it commits stays on its branch, and the worktree goes', async () => {
  const { git, folder, result } = await runIsolated((own) =>
    bash(`touch made && git add made && git ${COMMIT.join(' ')}`, { workdir: own }),
  );

  const [, branch = ''] = /Its commits are on the branch (\S+),/.exec(result ?? '') ?? [];
  expect(git('diff', '--name-only', 'HEAD', branch)).toBe('made\n');
  expect(existsSync(join(folder, '..'))).toBe(false);
});

test.each([
  ['a file that git ignores', 'mkdir reports && touch reports/audit.md', 'reports/audit.md'],
  ["a file that the user's git config hides", 'touch made', 'made'],
  [
    'a commit on no branch',
    `git checkout -q --detach && touch made && git add made && git ${COMMIT.join(' ')}`,
    'made',
  ],
])('the worktree stays for %s', async (_, line, file) => {
  const { folder, result } = await runIsolated((own) => bash(line, { workdir: own }));

  expect(existsSync(join(folder, file))).toBe(true);
  expect(result).toContain(`Its changes are in the worktree ${folder}`);
});

test('a command cannot move to the main tree', async () => {
  const { root, child } = await runIsolated(
    (own) => bash(`cd ${join(own, '../..')} && git init -q by-cd`, { workdir: own }),
    (own) => bash('git -C ../.. init -q by-git', { workdir: own }),
    (own) => bash('cd .claude && git -C .. status --short && echo STAYED_$((1))', { workdir: own }),
  );

  expect(['by-cd', 'by-git'].filter((name) => existsSync(join(root, name)))).toEqual([]);
  expect(child.at(-1)?.toolResults[2]).toContain('STAYED_1');
});

test("a skill's commands and its fork work in the worktree too", async () => {
  const fork = dsh.world.deepseek.on('[forked task]', write('by-fork'), (request: Request) =>
    write(join(folderIn(request), 'by-fork')),
  );

  const { root, folder } = await runIsolated(
    () => callTool('skill', { name: 'inline' }),
    () => callTool('skill', { name: 'forked' }),
  );

  const madeIn = (place: string) => ['by-skill', 'by-fork'].filter((name) => existsSync(join(place, name)));
  expect(madeIn(root)).toEqual([]);
  expect(madeIn(folder)).toEqual(['by-skill', 'by-fork']);
  expect(fork[0]?.toolNames).not.toContain('subagent');
});

test('it can write to its memory, which lies in the main tree', async () => {
  const memory = '.claude/agent-memory/a/MEMORY.md';

  const { root } = await runIsolated(() => write(memory));

  expect(existsSync(join(root, memory))).toBe(true);
});
