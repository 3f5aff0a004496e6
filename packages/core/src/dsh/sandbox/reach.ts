import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import {
  confine,
  confineProject,
  forToolchains,
  workingDirectoryOf,
  workspaceRootsOf,
  writableRoots,
} from '@dsh-claude/internal/host';
import { runNotes } from '@dsh-claude/internal/messages/run-notes';
import type { Text } from '@dsh-claude/internal/messages/text';
import { type Checkout, findCheckout } from '@dsh-claude/internal/project';
import {
  type Bounds,
  boundsOf,
  cacheFolderOf,
  type Env,
  isInBounds,
  isInside,
  isWithin,
  makeCacheFolder,
  messageOf,
  pnpmStoreIn,
  realTarget,
  REFUSAL,
} from '@dsh-claude/internal/system';
import { noteSandboxedWork } from '@dsh-claude/internal/trust';
import type { RunEvent } from '../../events.ts';
import type { Confinement, ToolUse } from '../../options.ts';
import type { Access } from '../access/decide.ts';
import { findMove, pinWorkspace } from './pinned-workspace.ts';
import { PnpmStores } from './pnpm-stores.ts';
import { type Ask, RestOfRepository } from './repository.ts';
import { configuredRoots } from './roots.ts';

export interface ReachQuery {
  readonly access: Access;
  /** The config's `writableRoots`. */
  readonly configured: readonly string[];
  readonly env: Env;
  /** Absent where no run follows, as for the doctor. */
  readonly agent?: Agent;
}

/** Where one delegation may write, with the shell and the edit tools alike, and the sandbox that holds it to that. */
export class Reach {
  /** For the caller, once the run is over. */
  readonly notes: Text[] = [];
  /** The folder of the private package caches, if there is one. */
  readonly caches: string[] = [];
  /** What the user has opened besides the workspace. */
  readonly furtherRoots: string[] = [];
  readonly #ctx: Context;
  readonly #query: ReachQuery;
  /** As they were at the start, since a command may later swap one for a link. */
  readonly #hostRoots: readonly string[];
  readonly #checkout: Checkout;
  #hostArgv: readonly string[] | undefined;
  #ungranted: RestOfRepository | undefined;
  #wasRefusedThere = false;
  #pnpm: PnpmStores | undefined;
  readonly #commands = new Map<string, ToolUse['input']>();

  private constructor(ctx: Context, query: ReachQuery) {
    this.#ctx = ctx;
    this.#query = query;
    this.#checkout = findCheckout(query.access.cwd);
    this.#hostRoots = writableRoots(query.access.policy, query.env);
  }

  static async of(ctx: Context, query: ReachQuery): Promise<Reach> {
    const reach = new Reach(ctx, query);
    const { policy } = query.access;
    const isConfined = policy.mode !== 'danger-full-access' && process.platform !== 'win32';
    reach.#hostArgv = isConfined ? await confine(ctx, [], policy) : undefined;
    if (policy.mode === 'workspace-write') reach.#addFurtherRoots();
    return reach;
  }

  get roots(): string[] {
    return [...this.#hostRoots, ...this.furtherRoots, ...this.caches];
  }

  /** The folders of the repository that the user is yet to be asked about. */
  get ungrantedFolders(): readonly string[] {
    return this.#ungranted?.folders ?? [];
  }

  /** `undefined` at full access, and where the host has no sandbox. */
  get confinement(): Confinement | undefined {
    const { access, env } = this.#query;
    if (!this.#hostArgv || access.policy.mode !== 'workspace-write') return this.#hostArgv && { argv: this.#hostArgv };
    const widening = { hostRoots: this.#hostRoots, furtherRoots: this.furtherRoots, cache: this.caches[0] };
    return forToolchains(this.#hostArgv, { ...widening, cwd: access.cwd, env });
  }

  /** The sandbox of the project's hooks and servers, where there is one. */
  async confineProject(): Promise<Confinement | undefined> {
    const { access, env } = this.#query;
    if (!this.#hostArgv || access.policy.mode === 'workspace-write') return this.confinement;
    return confineProject(this.#ctx, access.policy, { cwd: access.cwd, repository: this.#checkout.main, env });
  }

  get bounds(): Bounds {
    return boundsOf(this.roots, this.#query.env);
  }

  /** Whether the real `path` may be written. */
  covers(path: string): boolean {
    return isInBounds(this.bounds, path);
  }

  /** Call it before Claude can first write, so that what it writes does not pass for the user's. */
  noteWork(): void {
    const { access, agent } = this.#query;
    if (!agent || access.policy.mode !== 'workspace-write') return;
    noteSandboxedWork(agent, access.base, [...workspaceRootsOf(access.policy), ...this.furtherRoots]);
  }

  /**
   * Readies the sandbox for a command that is to run in it. `confinement` may change. Gives what the user has typed in
   * place of allowing that, and the command is then not to run.
   */
  async prepareFor({ id, input }: ToolUse, ask: Ask): Promise<string | undefined> {
    const command = String(input['command']);
    const typed = await this.#askForRepository(command, ask);
    if (typed) return typed;
    this.#searchStores(command);
    this.#pnpm?.lend(id);
    this.#commands.set(id, input);
    return undefined;
  }

  observe(event: RunEvent): void {
    const input = event.type === 'tool-result' && this.#commands.get(event.id);
    if (!input) return;
    if (REFUSAL.test(event.text) && this.ungrantedFolders.some((folder) => event.text.includes(folder))) {
      this.#wasRefusedThere = true;
    }
    if (input['run_in_background']) return;
    this.#pnpm?.giveBack(event.id);
    this.#searchStores(String(input['command']));
  }

  /** Call it when the run is over. */
  settle(): void {
    const { agent } = this.#query;
    const move = agent && findMove(workingDirectoryOf(this.#ctx, agent.session));
    if (move) this.notes.push(move);
    this.#pnpm?.giveBack();
    if (this.#commands.size > 0)
      this.#searchStores([...this.#commands.values()].map(({ command }) => String(command)).join());
    if (this.#wasRefusedThere && this.#ungranted) this.notes.push(runNotes.repositoryShut(this.ungrantedFolders));
  }

  #searchStores(command: string): void {
    const { cwd } = this.#query.access;
    const folders = [cwd, ...this.#hostRoots.slice(0, 1), this.#checkout.root];
    this.#pnpm?.search(
      folders.filter((folder) => isWithin(this.roots, folder)),
      command.includes('pnpm'),
    );
  }

  #addFurtherRoots(): void {
    const { access, configured, env } = this.#query;
    const workspace = realTarget(access.policy.workspaceRoot);
    // A worktree is there to keep Claude out of the session's own folder.
    const isKeptOut = (root: string) =>
      access.isIsolated && (isInside(root, access.base) || isInside(access.base, root));
    this.#grant(configuredRoots(configured, access.base, env).filter((root) => !isKeptOut(root)));
    if (!access.isIsolated) {
      const rest = new RestOfRepository(workspace, this.roots, env);
      if (rest.isGranted) this.#grant(rest.folders);
      else this.#ungranted = rest;
    }
    if (this.#hostArgv) this.#addCaches(cacheFolderOf(findCheckout(workspace).main, env));
  }

  #addCaches(folder: string): void {
    const { env } = this.#query;
    try {
      makeCacheFolder(folder, env);
      this.caches.push(folder);
      this.#pnpm = new PnpmStores(pnpmStoreIn(folder), env);
    } catch (error) {
      this.notes.push(runNotes.noCache(messageOf(error)));
    }
  }

  #grant(roots: readonly string[]): void {
    const { access, agent } = this.#query;
    const holdsWorkspace = roots.some((root) => root !== access.base && isInside(root, access.base));
    if (agent && holdsWorkspace) pinWorkspace(workingDirectoryOf(this.#ctx, agent.session));
    this.furtherRoots.push(...roots);
  }

  async #askForRepository(command: string, ask: Ask): Promise<string | undefined> {
    const { access, agent } = this.#query;
    const rest = this.#ungranted;
    if (!agent || !rest || !(this.#wasRefusedThere || rest.isNeededBy(command))) return undefined;
    const reply = rest.isGranted || (access.mode !== 'dontAsk' && (await rest.request(this.#ctx, agent, ask)));
    // A call beside this one may have been answered first.
    if (reply === true && this.#ungranted) {
      this.#grant(rest.folders);
      this.noteWork();
      this.#ungranted = undefined;
    }
    return typeof reply === 'string' ? reply : undefined;
  }
}
