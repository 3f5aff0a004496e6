import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { CHANNEL } from '@dsh-claude/internal/client/protocol';
import {
  findAgent,
  hearPageLanguage,
  isPlanning,
  languageOf,
  rootOf,
  sandboxPolicyOf,
  servePage,
  tellUser,
  warn,
  workingDirectoryOf,
} from '@dsh-claude/internal/host';
import { readOnlyReason, runNotes } from '@dsh-claude/internal/messages/run-notes';
import { digestOf, messageOf, userEnv } from '@dsh-claude/internal/system';
import { mountTrust } from '@dsh-claude/internal/trust';
import type { Model } from '../client.ts';
import type { ErrorCategory } from '../errors.ts';
import type { RunEvent } from '../events.ts';
import type { RunOptions } from '../options.ts';
import type { Outcome } from '../outcome.ts';
import { type Access, decideAccess } from './access/decide.ts';
import { AccessWatch, narrowed, type SessionState } from './access/narrowing.ts';
import type { Changes, ChangeWatch } from './changes/change-watch.ts';
import { cliOptionsOf } from './cli-options.ts';
import { layerConfig, type RequestableMode, type SharedConfig } from './config.ts';
import { offerDoctor } from './doctor/command.ts';
import { claudeOf, holdHub, type Hub, markInUse, setCoreRow, useHub } from './hub.ts';
import { Journal } from './journal.ts';
import { recordLastRun } from './last-run.ts';
import { log, withoutValues } from './log.ts';
import { describeFailedServer } from './run-notes.ts';
import { RunningDelegation } from './running.ts';
import { guardPinnedWorkspaces } from './sandbox/pinned-workspace.ts';
import { recordSpend } from './spend.ts';
import type { Start } from './start-options.ts';
import type { Delegation, DelegationResult, Setup, Task } from './task.ts';

export interface DelegatorOptions {
  /** Names the plugin in the log. */
  readonly rowId: string;
  readonly config: Partial<SharedConfig>;
  /** Replaces built-in defaults. Core's row still outranks these. */
  readonly defaults?: Partial<SharedConfig>;
}

/** What the runs of one delegation share. */
interface Course {
  readonly hub: Hub;
  readonly running: RunningDelegation;
  readonly journal: Journal;
  /** The runs that a lowered access has ended. They count against the limits. */
  earlier?: DelegationResult;
  changeWatch?: ChangeWatch;
}

/** A budget of 0 would be none. */
const LEAST_BUDGET_USD = 0.0001;

const failedWith = (category: ErrorCategory, { outcome }: DelegationResult): boolean =>
  !outcome.ok && outcome.error.category === category;

/** Runs Claude for dsh agents, on the shared pool, within their access and the workspace's trust. One for each plugin. */
export class Delegator {
  readonly ctx: Context;
  readonly #hub: Hub;
  readonly #options: DelegatorOptions;
  readonly #announced = new Set<string>();
  #loggedCoreRow: object | undefined;

  constructor(ctx: Context, options: DelegatorOptions) {
    this.ctx = ctx;
    this.#hub = useHub(ctx);
    this.#options = options;
    this.#hub.delegators.add(this);
    ctx.effect(() => () => void this.#hub.delegators.delete(this));
    mountTrust(ctx, () => ({ id: options.rowId, trustedWorkspaces: this.config.trustedWorkspaces }));
    guardPinnedWorkspaces(ctx);
    const root = rootOf(ctx);
    servePage(ctx, CHANNEL, async (endpoint, query) =>
      (await import('./card/serve.ts')).answerPage(root, endpoint, query),
    );
    hearPageLanguage(ctx);
    offerDoctor(ctx, () => ({ id: options.rowId, config: this.config }));
  }

  get rowId(): string {
    return this.#options.rowId;
  }

  /** Tells the rows of one plugin apart, also after a restart. */
  get configDigest(): string {
    return digestOf(JSON.stringify(this.#options.config));
  }

  get config(): SharedConfig {
    return layerConfig(this.#options.defaults ?? {}, this.#hub.coreRow, this.#options.config);
  }

  /** The config of core's own row. It keeps its identity until that row changes. */
  get coreRow(): Hub['coreRow'] {
    return this.#hub.coreRow;
  }

  set coreRow(row: Hub['coreRow']) {
    setCoreRow(this.#hub, row);
  }

  /** Those of every package, oldest first. */
  get running(): RunningDelegation[] {
    return [...this.#hub.running];
  }

  /** Those of the mounted plugins with this `rowId`, each of which has its own config. */
  delegatorsOf(rowId: string): Delegator[] {
    return [...this.#hub.delegators].filter((delegator) => delegator.rowId === rowId);
  }

  /** Whether any package is using a Claude session, by its id or by a key that was given to `markInUse`. */
  isInUse(key: string): boolean {
    return this.#hub.sessionsInUse.has(key);
  }

  /** Counts one use of `key` until the returned function is called. */
  markInUse(key: string): () => void {
    return markInUse(this.#hub, key);
  }

  /** What `agent` may delegate right now. Throws when the call asks for more. */
  access(agent: Agent, call: { permissionMode?: RequestableMode | undefined; cwd?: string | undefined } = {}): Access {
    return decideAccess({
      ...this.#stateOf(agent),
      requested: call.permissionMode,
      base: workingDirectoryOf(this.ctx, agent.session),
      cwd: call.cwd,
    });
  }

  /** Resolves with the outcome, also a failed one. */
  async delegate(task: Task): Promise<DelegationResult> {
    // A job outlives a reload of its plugin.
    const held = holdHub(this.ctx);
    const unmark = task.session.kind === 'resume' ? [markInUse(held.hub, task.session.id)] : [];
    const { journal = new Journal() } = task;
    journal.isJob ||= task.background === true;
    journal.isEphemeral = task.session.kind === 'ephemeral';
    journal.onSession((sessionId) => unmark.push(markInUse(held.hub, sessionId)));
    const running = new RunningDelegation(task, this, journal);
    journal.onSession((sessionId) => (running.sessionId = sessionId));
    held.hub.running.add(running);
    const course: Course = { hub: held.hub, running, journal };
    try {
      return await this.#runWithinAccess(running.task, course);
    } finally {
      held.hub.running.delete(running);
      running.end();
      await course.changeWatch?.close();
      for (const each of unmark) each();
      void held.release();
    }
  }

  /** Starts the CLI for a call that is still being written. Asks the user nothing. */
  async prestart(setup: Setup, signal: AbortSignal): Promise<void> {
    const { options } = await this.#planStart(setup, signal, false);
    await (await claudeOf(this.#hub)).prestart({ ...options, signal });
  }

  async models(signal?: AbortSignal): Promise<Model[]> {
    const settingSources = this.config.settingSources.filter((source) => source === 'user');
    return (await claudeOf(this.#hub)).models({ ...cliOptionsOf(this.ctx, this.config), settingSources, signal });
  }

  log(event: string, fields: object): void {
    log(event, { row: this.#options.rowId, ...fields });
  }

  async #planStart(setup: Setup & Partial<Task>, signal: AbortSignal, mayAsk: boolean): Promise<Start> {
    const { planStart } = await import('./start-options.ts');
    return planStart(this.ctx, this.config, setup, { signal, mayAsk });
  }

  #stateOf(agent: Agent): SessionState {
    // A job outlives a reload of its plugin, and with it that plugin's context.
    const ctx = rootOf(this.ctx);
    return {
      policy: sandboxPolicyOf(ctx, agent.session),
      planning: isPlanning(ctx, agent),
      configured: this.config.permissionMode,
    };
  }

  /** Starts again if the project has changed while the call waited, and goes on with less if the access is lowered. */
  async #runWithinAccess(task: Task, course: Course): Promise<DelegationResult> {
    const { agent, access, signal } = task;
    const watch = new AccessWatch(access, {
      read: () => this.#stateOf(agent),
      isOpen: () => findAgent(rootOf(this.ctx), agent.id) !== undefined,
    });
    const attempt = () => this.#attempt(task, course, watch);
    const result = await attempt()
      .then((first) => (failedWith('outdated', first) ? attempt() : first))
      .finally(() => watch.end());
    const { earlier, journal } = course;
    const loweredTo = !signal.aborted && failedWith('cancelled', result) && watch.loweredTo;
    if (!earlier && !loweredTo) return result;

    const { continuationOf, failedByNarrowing, joinResults, noteOfNarrowing } = await import('./continuation.ts');
    const soFar = earlier ? joinResults(earlier, result) : result;
    if (!loweredTo) return soFar;
    let next: Task;
    try {
      next = continuationOf(task, result, narrowed(access, loweredTo));
    } catch (error) {
      return failedByNarrowing(soFar, messageOf(error));
    }
    journal.note(noteOfNarrowing(next.access));
    course.earlier = soFar;
    return this.#runWithinAccess(next, course);
  }

  async #attempt(task: Task, course: Course, watch: AccessWatch): Promise<DelegationResult> {
    const { hub, journal, earlier } = course;
    const { prompt, attachments, access } = task;
    const signal = AbortSignal.any([task.signal, watch.signal]);
    const { options, reach, notices, observe } = await this.#planStart({ ...task, journal }, signal, true);
    const tryDetach = task.tryDetach && (() => (journal.isJob = task.tryDetach?.() === true));
    const { timeoutMs, detach } = planTiming({ ...task, tryDetach }, this.config);
    const observers: ((event: RunEvent) => void)[] = [
      (event) => event.type === 'start' && journal.enterSession(event.sessionId),
      observe,
      (event) => announceQueue(rootOf(this.ctx), task, event),
      (event) => task.onEvent?.(event),
    ];
    const onEvent = (event: RunEvent) => notify(observers, event);
    const { durationMs = 0, queuedMs = 0, costUsd = 0 } = earlier?.outcome ?? {};
    const whole: RunOptions = {
      ...options,
      ...watch.guard(options),
      prompt,
      attachments,
      timeoutMs: timeoutMs && Math.max(1, timeoutMs - (durationMs - queuedMs)),
      maxBudgetUsd: options.maxBudgetUsd && Math.max(LEAST_BUDGET_USD, options.maxBudgetUsd - costUsd),
      detach,
      background: journal.isJob,
      signal,
      onEvent,
    };
    let changes: Changes | undefined;
    const run = async (): Promise<Outcome> => {
      const { runWatched, watchChanges } = await import('./watched-run.ts');
      course.changeWatch ??= watchChanges(access, { ...userEnv(), ...this.config.env });
      const ended = await runWatched(this.ctx, await claudeOf(hub), whole, {
        access,
        reach,
        watch: course.changeWatch,
        running: course.running,
      });
      void ended.cleanup.then((cleanup) => this.#logDelegation(task, options, ended.outcome, { timeoutMs, cleanup }));
      recordSpend(task, ended.outcome);
      recordLastRun(ended.outcome);
      changes = ended.changes;
      return ended.outcome;
    };
    for (const { en: notice } of notices) {
      if (!this.#announced.has(notice)) warn(notice);
      this.#announced.add(notice);
    }
    const delegation: Delegation = { task, running: course.running, observe: (each) => void observers.push(each) };
    const outcome = await rootOf(this.ctx).waterfall('claude-code/delegate', delegation, run);
    if (!earlier && access.readOnlyBecause) journal.note(runNotes.readOnly(readOnlyReason(access.readOnlyBecause)));
    for (const note of [...notices, ...reach.notes]) journal.note(note);
    for (const server of outcome.failedServers) journal.note(describeFailedServer(server));
    if (journal.isJob && !access.isIsolated && changes?.wasScanned && changes.files.length > 0)
      journal.note(runNotes.changesOfJob);
    return { outcome, changes, cwd: access.cwd, notes: journal.notes };
  }

  #logDelegation({ access, session }: Task, options: Start['options'], outcome: Outcome, more: object): void {
    if (this.#loggedCoreRow !== this.#hub.coreRow) this.log('config', withoutValues(this.config));
    this.#loggedCoreRow = this.#hub.coreRow;
    this.log('delegation', {
      model: options.model ?? null,
      answeredBy: outcome.model,
      effort: options.effort ?? null,
      session: session.kind,
      sessionId: outcome.sessionId,
      mode: access.mode,
      sandbox: access.policy.mode,
      cliVersion: outcome.cliVersion,
      outcome: outcome.ok ? 'success' : outcome.error.category,
      cacheReadTokens: outcome.usage.cacheReadTokens,
      costUsd: outcome.costUsd,
      durationMs: outcome.durationMs,
      ...more,
    });
  }
}

/** A limit that anyone set is hard. Without one, a call has the time until it becomes a job, and then that of a job. */
function planTiming(task: Task, config: SharedConfig): Pick<RunOptions, 'timeoutMs' | 'detach'> {
  const { jobAfterMs, backgroundTimeoutMs, runTimeoutMs } = config;
  const limitMs = task.timeoutMs ?? (task.background ? backgroundTimeoutMs : runTimeoutMs);
  if (limitMs !== undefined) return { timeoutMs: limitMs };
  const { tryDetach } = task;
  return {
    timeoutMs: backgroundTimeoutMs && jobAfterMs + backgroundTimeoutMs,
    detach: tryDetach && { afterMs: jobAfterMs, tryDetach },
  };
}

/** A job says it in its progress. */
function announceQueue(ctx: Context, { agent, label, background }: Task, event: RunEvent): void {
  if (event.type !== 'queued' || background) return;
  const text = runNotes.taskQueued(label, runNotes.queued[event.waitsFor])[languageOf(ctx)];
  tellUser(agent.session, { topic: 'claude', kind: 'info', text });
}

function notify(observers: readonly ((event: RunEvent) => void)[], event: RunEvent): void {
  for (const observer of observers) {
    try {
      observer(event);
    } catch {
      // One observer's fault is no reason to starve the others.
    }
  }
}
