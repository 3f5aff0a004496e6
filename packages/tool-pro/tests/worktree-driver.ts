import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { callTool, type Files, type ModelRequest, type World } from '@dsh-claude/testkit';
import { execaSync } from 'execa';
import { delegate, headlessWorld, sessionIdIn } from './driver.ts';

export const git = (world: World, ...args: string[]): string =>
  execaSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.invalid', ...args], {
    cwd: world.workspace,
    env: world.env,
    extendEnv: false,
  }).stdout;

export function commitAll(world: World): void {
  git(world, 'add', '.');
  git(world, 'commit', '-qm', 'Work');
}

/** A world whose workspace is a repository that has `files` committed. */
export async function repository(files: Files = {}): Promise<World> {
  const world = await headlessWorld({ 'workspace/a.txt': 'base\n', 'workspace/.gitignore': 'out\n', ...files });
  git(world, 'init', '-q');
  commitAll(world);
  return world;
}

export const read = (world: World, path: string): string => readFileSync(world.path(path), 'utf8');

export const branchIn = (result = ''): string => /branch (\S+)/.exec(result)?.[1] ?? 'none';
export const pathIn = (result = ''): string => /worktree (\/\S+)/.exec(result)?.[1] ?? 'none';

export const branches = (world: World): string[] =>
  git(world, 'for-each-ref', '--format=%(refname:short)', 'refs/heads/dsh-claude').split('\n').filter(Boolean);

export function worktrees(world: World): string[] {
  const folder = world.path('dsh/dsh-claude/worktrees');
  return existsSync(folder) ? readdirSync(folder) : [];
}

export const isolated = (prompt: string, more = {}) => delegate({ prompt, isolation: 'worktree', ...more });

/** A step of the parent that continues the session of its first call. */
export const followUp =
  (prompt: string) =>
  ({ toolResults }: ModelRequest<unknown>) =>
    delegate({ prompt, session_id: sessionIdIn(toolResults[0]) });

/** A step of the parent that runs, in dsh's own shell, a command made from the first receipt. */
export const parentRuns =
  (command: (receipt: string) => string) =>
  ({ toolResults }: ModelRequest<unknown>) =>
    callTool('bash', { command: command(toolResults[0] ?? ''), description: 'Run git' });

export const mergeAsTold = parentRuns((receipt) => /git merge [\w/ -]+/.exec(receipt)?.[0] ?? 'true');
