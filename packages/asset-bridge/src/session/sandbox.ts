import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { type Confinement, confineProject, sandboxPolicyOf, writableRoots } from '@dsh-claude/internal/host';
import type { Origin } from '@dsh-claude/internal/project';
import { isInside, isWithin, realPath, userEnv } from '@dsh-claude/internal/system';
import type { Verdict } from '@dsh-claude/internal/trust';

/** What declares a hook or a server. */
export interface Source {
  readonly origin: Origin;
  readonly isSwapped?: boolean;
}

/**
 * Which of an agent's hooks and servers run in dsh's sandbox, and that sandbox. It is kept from the last update, since
 * dsh has closed its services by the time that a SessionEnd hook runs.
 */
export class SessionSandbox {
  /** At full access, and where the user has let the project out. */
  hasUsersRights = false;
  /** Absent where dsh has no sandbox. */
  confinement: Confinement | undefined;
  readonly #ctx: Context;
  readonly #agent: Agent;
  #access = '';
  #confinedFor = '';
  #writable: readonly string[] = [];
  #userDir = '';
  #home = '';

  constructor(ctx: Context, agent: Agent) {
    this.#ctx = ctx;
    this.#agent = agent;
  }

  async update({ project: { places }, isUnconfined }: Verdict, sources: readonly Source[]): Promise<void> {
    const policy = sandboxPolicyOf(this.#ctx, this.#agent.session);
    this.hasUsersRights = isUnconfined || policy.mode === 'danger-full-access';
    const access = JSON.stringify([policy, places.cwd]);
    if (access !== this.#access) {
      this.#writable = writableRoots({ ...policy, mode: 'workspace-write' }, userEnv());
      this.#userDir = realPath(places.userDir);
      this.#home = realPath(places.home);
      this.#access = access;
    }
    // At home the sandbox names the folders there, and these come and go.
    const isCurrent = access === this.#confinedFor && !isWithin(this.#writable, this.#home);
    if (isCurrent || !sources.some((source) => this.holds(source))) return;
    this.confinement = await confineProject(this.#ctx, policy, {
      cwd: places.cwd,
      repository: places.checkout.main,
      env: userEnv(),
    });
    this.#confinedFor = access;
  }

  /** A plugin counts as the project's if the agent can change its files. Those in the user's folder need approval instead. */
  holds({ origin, isSwapped }: Source): boolean {
    if (this.hasUsersRights) return false;
    if (origin.folder || isSwapped) return true;
    const root = origin.plugin && realPath(origin.plugin.root);
    return root !== undefined && isWithin(this.#writable, root) && !isInside(this.#userDir, root);
  }
}
