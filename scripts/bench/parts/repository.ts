import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { World } from '@dsh-claude/testkit';
import { execaSync } from 'execa';

const IDENTITY = ['-c', 'user.name=bench', '-c', 'user.email=bench@example.invalid'];

/** The workspace as a git repository, into which the work from worktrees is merged. */
export class Repository {
  merges = 0;
  readonly #world: World;

  constructor(world: World) {
    this.#world = world;
    this.#git('init', '-b', 'main');
    this.#git('commit', '--allow-empty', '-m', 'Start');
  }

  mergeAsTold(receipt: string): void {
    const branch = /git merge (\S+)/.exec(receipt)?.[1];
    if (!branch) return;
    this.#git('merge', '--no-edit', branch);
    this.merges++;
  }

  has(file: string): boolean {
    return existsSync(join(this.#world.workspace, file));
  }

  /** The branches and worktrees that git knows besides the workspace's own. */
  listLeftBehind(): string[] {
    const [, ...worktrees] = this.#git('worktree', 'list').split('\n');
    return [...worktrees, ...this.#git('branch', '--list', 'dsh-claude/*').split('\n').filter(Boolean)];
  }

  // Synchronous, so that two merges never overlap.
  #git(...args: string[]): string {
    const { workspace: cwd, env } = this.#world;
    return execaSync('git', [...IDENTITY, ...args], { cwd, env, extendEnv: false }).stdout;
  }
}
