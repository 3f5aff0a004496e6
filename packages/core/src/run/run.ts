import { addAbortListener } from 'node:events';
import { resolve } from 'node:path';
import { orElse, untilAborted } from '@dsh-claude/internal/system';
import { ClaudeError, type Failure, toFailure } from '../errors.ts';
import type { RunEvent } from '../events.ts';
import { DEFAULTS, type Message, type RunOptions } from '../options.ts';
import type { Outcome } from '../outcome.ts';
import type { Claim } from '../pool/places.ts';
import type { Pool } from '../pool/pool.ts';
import { lockSession } from '../pool/session-lock.ts';
import { findTranscript } from '../pool/transcript.ts';
import type { CliProcess } from '../process/cli-process.ts';
import { type Launch, planLaunch } from '../process/launch.ts';
import { retune } from '../process/retune.ts';
import type { WireHandshake } from '../protocol/wire.ts';
import { Deadline } from './deadline.ts';
import { EventFeed } from './event-feed.ts';
import { assertHasAgent, callOfAgent, callsOfTyped } from './implied-calls.ts';
import { type Delivery, Inbox } from './inbox.ts';
import { Permissions } from './permissions.ts';
import { findFailedServers } from './servers.ts';
import { whyUnconfined } from './shell-check.ts';
import { Tally } from './tally.ts';
import { Turn } from './turn.ts';
import { Waits } from './waits.ts';

/** What became of a run's process: `survivors` means that something was still alive after SIGKILL. */
export type Cleanup = 'none' | 'kept' | 'ended' | 'survivors';

/** Iterate it for the events from that moment on, or just await `result`. */
export interface Run<Value = unknown> extends AsyncIterable<RunEvent> {
  /** Never rejects. After a timeout or a cancellation it resolves once the processes are gone. */
  readonly result: Promise<Outcome<Value>>;
  readonly cleanup: Promise<Cleanup>;
  /**
   * Tells Claude something at its next step. The run then lasts until Claude has answered that too. Resolves when Claude
   * has heard it or never will, at the latest with `result`, and never rejects.
   */
  send(message: string | Message): Promise<Delivery>;
}

type Verdict = { ok: true; text: string; structured?: unknown } | { ok: false; error: Failure };

/** One run, from waiting for its session and a process to handing both back. */
class Execution {
  readonly feed = new EventFeed();
  readonly inbox = new Inbox((event) => {
    this.#turn?.addEvent(event);
    this.#emit(event);
  });
  cleanup: Promise<Cleanup> = Promise.resolve('none');
  readonly #pool: Pool;
  readonly #options: RunOptions;
  readonly #stop = new AbortController();
  readonly #tally = new Tally();
  readonly #deadlines: readonly Deadline[];
  readonly #claim: Claim;
  readonly #waits: Waits;
  readonly #permissions: Permissions;
  readonly #locks: (() => void)[] = [];
  #launch: Launch | undefined;
  #cli: CliProcess | undefined;
  #handshake: WireHandshake | undefined;
  #turn: Turn | undefined;

  constructor(pool: Pool, options: RunOptions) {
    const { timeoutMs = DEFAULTS.timeoutMs, background = false, detach } = options;
    this.#pool = pool;
    this.#options = options;
    this.#claim = { isBackground: background, waitsForPerson: false };
    const updateClaim = (change: Partial<Claim>) => pool.updateClaim(this.#claim, change);
    this.#deadlines = [
      new Deadline(timeoutMs, () => {
        const stage = this.#turn ? 'finish' : 'start';
        this.#abort(new ClaudeError('timeout', `Claude did not ${stage} within ${timeoutMs} ms.`));
      }),
      new Deadline(detach?.afterMs ?? 0, () => {
        if (orElse(() => detach?.tryDetach(), false)) updateClaim({ isBackground: true });
      }),
    ];
    this.#waits = new Waits({ deadlines: this.#deadlines, emit: (event) => this.#emit(event), updateClaim });
    this.#permissions = new Permissions(options, this.#waits, this.#tally);
  }

  async execute(): Promise<Outcome> {
    const startedAt = performance.now();
    const cancel = () => this.#abort(new ClaudeError('cancelled', 'The run was cancelled.'));
    const signals = [this.#pool.closing, ...(this.#options.signal ? [this.#options.signal] : [])];
    const listeners = signals.map((signal) => addAbortListener(signal, cancel));
    const verdict = await this.#work().catch((error: unknown): Verdict => ({ ok: false, error: this.#explain(error) }));
    for (const deadline of this.#deadlines) deadline.clear();
    const failedServers = this.#cli ? await findFailedServers(this.#cli, this.#turn?.servers ?? []) : [];
    for (const listener of listeners) listener[Symbol.dispose]();
    for (const refusal of this.#cli?.spawned.shell?.takeRefusals() ?? []) this.#options.sandbox?.onRefusal?.(refusal);
    this.cleanup = this.#release();
    if (!verdict.ok || this.#options.keepProcess === false) await this.cleanup;
    await this.inbox.close(verdict.ok ? undefined : verdict.error, () => this.#findTranscript());
    this.feed.close();
    const report = this.#tally.report();
    const filesChanged = [...new Set(report.filesChanged.map((path) => resolve(this.#launch?.cwd ?? '.', path)))];
    const durationMs = Math.round(performance.now() - startedAt);
    return {
      ...report,
      ...this.#session(),
      filesChanged,
      unfinished: this.#turn?.unfinished ?? [],
      failedServers,
      isSubscription: Boolean(this.#handshake?.account?.subscriptionType ?? this.#turn?.rateLimit),
      rateLimit: this.#turn?.rateLimit,
      cliVersion: this.#handshake?.claude_code_version,
      durationMs,
      queuedMs: this.#waits.queuedMs,
      ...verdict,
    };
  }

  async #work(): Promise<Verdict> {
    const { signal } = this.#stop;
    if (!this.#options.prompt.trim())
      throw new ClaudeError('input', 'The prompt is empty.', { remedy: 'Describe the task.' });
    const launch = (this.#launch = await planLaunch(this.#options));
    const { session } = launch;
    signal.throwIfAborted();
    if ('id' in session) this.#locks.push(await this.#waits.inQueue('session', () => lockSession(session.id, signal)));
    // Before the process starts, and with it the agent's hooks and servers.
    if (launch.agent) await this.#permissions.admit(callOfAgent(launch.agent), signal);
    const cli = await this.#acquire(launch);
    return this.#prompt(cli, launch).catch(async (error: unknown) => {
      // A waiting process can die unnoticed just before it is claimed. One that has said nothing has done nothing.
      if (cli.lost?.category !== 'crashed' || this.#turn?.hasOutput) throw error;
      this.#turn = undefined;
      return this.#prompt(await this.#acquire(launch), launch);
    });
  }

  async #acquire(launch: Launch): Promise<CliProcess> {
    this.#cli = await this.#waits.inQueue('process', () => this.#pool.acquire(launch, this.#stop.signal, this.#claim));
    return this.#cli;
  }

  async #prompt(cli: CliProcess, launch: Launch): Promise<Verdict> {
    const { signal } = this.#stop;
    const { session } = launch;
    if (session.kind === 'new' || session.kind === 'fork') this.#locks.push(await lockSession(cli.sessionId, signal));
    this.#handshake = await untilAborted(cli.ready, signal);
    const shellFault = await untilAborted(Promise.resolve(cli.spawned.shellFault), signal);
    if (shellFault) throw shellFault;
    // The last run may have replaced it.
    cli.spawned.shell?.confine(launch.sandbox);
    // A fork has read its original by now.
    if (session.kind === 'fork') this.#locks.shift()?.();
    await untilAborted(retune(cli, launch.tuning), signal);
    await this.#admitPrompt(cli, launch, this.#handshake);
    signal.throwIfAborted();

    const { commandGraceMs = DEFAULTS.commandGraceMs } = this.#options;
    this.#turn = new Turn({
      cli,
      launch,
      permissions: this.#permissions,
      commandGraceMs,
      signal,
      inbox: this.inbox,
      tally: this.#tally,
      emit: (event) => this.#emit(event),
    });
    return { ok: true, ...(await this.#turn.run(this.#options)) };
  }

  async #admitPrompt(cli: CliProcess, { agent, cwd }: Launch, handshake: WireHandshake): Promise<void> {
    const { signal } = this.#stop;
    const { prompt, isTyped } = this.#options;
    if (agent) assertHasAgent(handshake, agent);
    // As before a Skill call, since inline commands may follow.
    if (agent || isTyped) await untilAborted(whyUnconfined(cli), signal);
    for (const call of isTyped ? callsOfTyped(prompt, handshake, cwd) : []) await this.#permissions.admit(call, signal);
  }

  #emit(event: RunEvent): void {
    this.#tally.add(event);
    this.feed.push(event);
    try {
      this.#options.onEvent?.(event);
    } catch {
      // An observer cannot fail the run.
    }
  }

  #abort(reason: ClaudeError): void {
    this.#stop.abort(reason);
    this.#turn?.stop(reason);
  }

  #explain(error: unknown): Failure {
    const failure = toFailure(error);
    const withheld = this.#launch?.withheld ?? [];
    if (failure.category !== 'auth' || withheld.length === 0) return failure;
    const hint = `Withheld from the CLI: ${withheld.join(', ')}. Name a variable in \`forwardEnv\` to pass it on.`;
    return { ...failure, remedy: `${failure.remedy} ${hint}` };
  }

  async #release(): Promise<Cleanup> {
    try {
      const isReusable = this.#turn?.reusable && this.#launch?.mayBeKept && this.#options.isReusable?.() !== false;
      return this.#cli ? await this.#pool.release(this.#cli, Boolean(isReusable), this.#options.isReusable) : 'none';
    } finally {
      for (const unlock of this.#locks) unlock();
    }
  }

  get #sessionId(): string | undefined {
    if (this.#turn) return this.#cli?.sessionId;
    return this.#launch?.session.kind === 'resume' ? this.#launch.session.id : undefined;
  }

  #findTranscript(): string | undefined {
    const [launch, id] = [this.#launch, this.#sessionId];
    return launch && id && launch.session.kind !== 'ephemeral' ? findTranscript(launch, id) : undefined;
  }

  #session(): Pick<Outcome, 'sessionId' | 'resumable'> {
    const resumable = this.#findTranscript() !== undefined;
    return { sessionId: this.#turn || resumable ? this.#sessionId : undefined, resumable };
  }
}

export function startRun(pool: Pool, options: RunOptions): Run {
  const execution = new Execution(pool, options);
  const result = execution.execute();
  return {
    result,
    cleanup: result.then(() => execution.cleanup),
    send: (message) => execution.inbox.add(typeof message === 'string' ? { prompt: message } : message),
    [Symbol.asyncIterator]: () => execution.feed[Symbol.asyncIterator](),
  };
}
