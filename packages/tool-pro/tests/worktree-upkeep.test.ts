import { existsSync, rmSync } from 'node:fs';
import { callTool, runHeadless, type World } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { bash, delegate, headless, never, row, sessionIdIn, write } from './driver.ts';
import {
  branches,
  branchIn,
  followUp,
  git,
  isolated,
  mergeAsTold,
  parentRuns,
  pathIn,
  read,
  repository,
  worktrees,
} from './worktree-driver.ts';

test('a merged worktree and its branch are gone when the turn ends', async () => {
  const world = await repository();
  world.anthropic.on('go', write('b.txt'));

  await headless(world, [isolated('go'), mergeAsTold]);

  expect(read(world, 'workspace/b.txt')).toBe('written');
  expect(worktrees(world)).toEqual([]);
  expect(branches(world)).toEqual([]);
  expect(git(world, 'worktree', 'list').split('\n')).toHaveLength(1);
});

test("a follow-up is committed after dsh's sandbox has stopped `git worktree remove` halfway", async () => {
  const world = await repository();
  world.anthropic.on('first', write('b.txt'));
  world.anthropic.on('second', write('c.txt'));
  const remove = parentRuns((receipt) => `git worktree remove ${pathIn(receipt)}`);

  const [first, removal] = await headless(world, [isolated('first'), remove, followUp('second')]);

  expect(removal).toContain('failed to delete');
  expect(git(world, 'diff', '--name-only', 'HEAD', branchIn(first))).toBe('b.txt\nc.txt');
});

/** Starts a dsh whose job has written `b.txt` in a worktree and then hangs. */
async function startJob(world: World) {
  const hasWritten = Promise.withResolvers<void>();
  world.anthropic.on('go', write('b.txt'), () => (hasWritten.resolve(), never));
  world.deepseek.on('start a job', isolated('go', { run_in_background: true }), () => never);
  const dsh = runHeadless(world, 'start a job');
  await hasWritten.promise;
  return { dsh };
}

test.each(['SIGTERM', 'SIGKILL'] as const)(
  'work that %s cut off is committed and reported by the next start, once',
  async (signal) => {
    const world = await repository();
    const { dsh } = await startJob(world);
    dsh.kill(signal);
    await dsh;
    const parent = world.deepseek.on('hello');

    const next = await runHeadless(world, 'hello');
    const later = await runHeadless(world, 'hello');

    const [branch] = branches(world);
    expect(git(world, 'show', `${branch}:b.txt`)).toBe('written');
    expect(next.stderr).toContain(`git merge ${branch}`);
    expect(parent[0]?.text).toContain(`git merge ${branch}`);
    expect(later.stderr).not.toContain('git merge');
  },
);

test('the work of a call that became a job is reported by the next start', async () => {
  const world = await repository();
  const isJob = Promise.withResolvers<string>();
  world.anthropic.on('long', write('b.txt'), () => isJob.promise);
  const wait = () => (isJob.resolve('Done.'), callTool('job_output', { job_id: 'claude-1', wait: true }));
  const [notice, output] = await headless(world, [isolated('long'), wait], { patch: [row({ jobAfterMs: 1 })] });

  const { stderr } = await runHeadless(world, 'hello');

  expect(notice).toContain('goes on as background job');
  expect(stderr).toContain(`git merge ${branchIn(output)}`);
});

test('a second dsh leaves the worktree of a running job alone, also while the first is paused', async () => {
  const world = await repository();
  const { dsh } = await startJob(world);
  dsh.kill('SIGSTOP');

  const { stderr } = await runHeadless(world, 'hello');
  const committed = git(world, 'diff', '--name-only', 'HEAD', ...branches(world));
  dsh.kill('SIGKILL');
  await dsh;

  expect(committed).toBe('');
  expect(stderr).not.toContain('worktree');
});

test('a follow-up whose record is gone is refused, and writes nothing in the workspace', async () => {
  const world = await repository();
  world.anthropic.on('first', write('b.txt'));
  world.anthropic.on('second', bash('touch c.txt'));
  const [first] = await headless(world, [isolated('first')]);
  rmSync(world.path('dsh/dsh-claude/sessions'), { recursive: true });

  const [second] = await headless(world, [delegate({ prompt: 'second', session_id: sessionIdIn(first) })]);

  expect(second).toMatch(/^Error: .*worktree.*record.*new session/);
  expect(existsSync(world.path('workspace/c.txt'))).toBe(false);
});

test('a follow-up whose worktree and unmerged branch are gone is refused', async () => {
  const world = await repository();
  world.anthropic.on('first', write('b.txt'));
  const discard = ({ toolResults: [first] }: { toolResults: readonly string[] }) => {
    git(world, 'worktree', 'remove', pathIn(first));
    git(world, 'branch', '-D', branchIn(first));
    return callTool('bash', { command: 'true', description: 'Wait' });
  };

  const results = await headless(world, [isolated('first'), discard, followUp('second')]);

  expect(results[2]).toMatch(/^Error: .*deleted before it was merged.*new session/);
});

test('a worktree that only its session record names, as earlier releases left them, is continued and cleaned up', async () => {
  const world = await repository();
  world.anthropic.on('first', write('b.txt'));
  world.anthropic.on('second', write('c.txt'));
  const [first] = await headless(world, [isolated('first')]);
  rmSync(world.path('dsh/dsh-claude/open-worktrees'), { recursive: true, force: true });

  await headless(world, [delegate({ prompt: 'second', session_id: sessionIdIn(first) }), mergeAsTold]);

  expect(git(world, 'ls-files')).toContain('b.txt\nc.txt');
  expect(worktrees(world)).toEqual([]);
});
