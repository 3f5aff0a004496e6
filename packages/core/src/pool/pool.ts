import { addAbortListener, setMaxListeners } from 'node:events';
import { orElse, untilAborted } from '@dsh-claude/internal/system';
import type { execa } from 'execa';
import { ClaudeError } from '../errors.ts';
import { MAX_TIMER_MS, type PoolLimits } from '../options.ts';
import { CliProcess } from '../process/cli-process.ts';
import type { Launch } from '../process/launch.ts';
import { Freshness } from './freshness.ts';
import { type Claim, hasPlace, type Holder } from './places.ts';

interface Member {
  /** A `displaced` process is ending, and has given up its place. So has an `exited` one, whose descendants may be left. */
  state: 'busy' | 'idle' | 'ending' | 'displaced' | 'exited';
  readonly freshness: Freshness;
  /** Of the run that has the process, or had it last. */
  claim: Claim;
  idleTimer?: NodeJS.Timeout;
}

const IDLE_CHECK_MS = 500;
const FOREGROUND: Claim = { isBackground: false, waitsForPerson: false };
const PRESTART: Claim = { ...FOREGROUND };

/** The live CLI processes, those that are still ending included. `hasPlace` says when there may be another. */
export class Pool {
  #limits: PoolLimits;
  /** In order of last use. */
  readonly #members = new Map<CliProcess, Member>();
  readonly #queue = new Map<() => void, Claim>();
  readonly #prestarting = new Map<string, Promise<void>>();
  readonly #closing = new AbortController();

  constructor(limits: PoolLimits) {
    this.#limits = limits;
    setMaxListeners(0, this.#closing.signal);
  }

  get closing(): AbortSignal {
    return this.#closing.signal;
  }

  get limits(): PoolLimits {
    return this.#limits;
  }

  setLimits(limits: PoolLimits): void {
    this.#limits = limits;
    this.#serveQueue();
  }

  updateClaim(claim: Claim, change: Partial<Claim>): void {
    Object.assign(claim, change);
    this.#serveQueue();
  }

  /** A process that serves `launch`, for the caller alone until `release`. The caller holds the session's lock. */
  async acquire(launch: Launch, signal: AbortSignal, claim = FOREGROUND): Promise<CliProcess> {
    const prestarting = this.#prestarting.get(launch.key);
    if (prestarting) await untilAborted(prestarting, signal);
    const waiting = this.#idleFor(launch);
    const member = waiting && this.#members.get(waiting);
    if (waiting && member?.freshness.holds) {
      member.state = 'busy';
      member.claim = claim;
      clearTimeout(member.idleTimer);
      waiting.spawned.keepHostAlive(true);
      this.#serveQueue();
      return waiting;
    }
    void waiting?.end();
    // An ending process still writes to its session's file.
    await untilAborted(Promise.all(this.#ofSession(launch).map((cli) => cli.end())), signal);
    return this.#startInTurn(launch, signal, claim);
  }

  /** A process that is kept is ended as soon as `mayStay` says no. */
  async release(cli: CliProcess, reusable: boolean, mayStay?: () => boolean): Promise<'kept' | 'ended' | 'survivors'> {
    const worthKeeping = reusable && this.#limits.idleMs > 0;
    if (worthKeeping && !cli.lost) {
      this.#members.get(cli)?.freshness.noteHistory(cli.sessionId);
      this.#park(cli, this.#limits.idleMs);
      if (mayStay) this.#checkWhileIdle(cli, mayStay);
    }
    if (worthKeeping && !cli.lost) return 'kept';
    return (await cli.end()) ? 'ended' : 'survivors';
  }

  /**
   * Starts a process that a later `acquire` can claim, unless one is waiting already or work would be displaced. It is
   * given up when `signal` aborts.
   */
  async prestart(launch: Launch, signal: AbortSignal): Promise<void> {
    const spares = this.#inState('idle').filter((cli) => !cli.prompted);
    const taken = this.#inState('busy').length + spares.length + this.#queue.size + this.#prestarting.size;
    if (taken >= this.#limits.maxProcesses || this.#prestarting.has(launch.key) || this.#ofSession(launch).length > 0)
      return;
    const parked = this.#startInTurn(launch, signal, PRESTART).then((cli) => {
      this.#park(cli, MAX_TIMER_MS);
      addAbortListener(signal, () => void (this.#members.get(cli)?.state === 'idle' && !cli.prompted && cli.end()));
    });
    this.#prestarting.set(
      launch.key,
      parked.catch(() => {}),
    );
    await parked.finally(() => this.#prestarting.delete(launch.key));
  }

  async close(): Promise<void> {
    this.#closing.abort();
    const closed = new ClaudeError('cancelled', 'The run was cancelled.');
    await Promise.all([...this.#members.keys()].map((cli) => cli.end(closed)));
  }

  #ofSession({ session }: Launch): CliProcess[] {
    return session.kind === 'resume' ? [...this.#members.keys()].filter((cli) => cli.sessionId === session.id) : [];
  }

  #idleFor({ key, session }: Launch): CliProcess | undefined {
    const fits = (cli: CliProcess) =>
      session.kind === 'resume'
        ? cli.sessionId === session.id && cli.launch.session.kind !== 'ephemeral'
        : !cli.prompted && JSON.stringify(cli.launch.session) === JSON.stringify(session);
    return this.#inState('idle').find((cli) => fits(cli) && cli.launch.key === key);
  }

  #inState(state: Member['state']): CliProcess[] {
    return [...this.#members].filter(([, member]) => member.state === state).map(([cli]) => cli);
  }

  #checkWhileIdle(cli: CliProcess, mayStay: () => boolean): void {
    const claim = this.#members.get(cli)?.claim;
    const timer = setInterval(() => {
      const member = this.#members.get(cli);
      if (member?.state !== 'idle' || member.claim !== claim) clearInterval(timer);
      else if (!orElse(mayStay, false)) void cli.end();
    }, IDLE_CHECK_MS).unref();
  }

  async #startInTurn(launch: Launch, signal: AbortSignal, claim: Claim): Promise<CliProcess> {
    const { execa: spawn } = await import('execa');
    const granted = Promise.withResolvers<CliProcess>();
    const start = () => {
      try {
        signal.throwIfAborted();
        if (this.closing.aborted) throw new ClaudeError('cancelled', 'The client is closed.');
        launch.beforeLaunch?.();
        granted.resolve(this.#start(spawn, launch, claim));
      } catch (error) {
        granted.reject(error);
      }
    };
    this.#queue.set(start, claim);
    // A run that finds an idle process in its place does not wait for that to exit.
    for (const member of this.#endSurplus()) member.state = 'displaced';
    this.#serveQueue();
    return untilAborted(granted.promise, signal).catch((error: unknown) => {
      // If its turn has come already, the caller has to get the process in order to release it.
      if (this.#queue.delete(start)) throw error;
      return granted.promise;
    });
  }

  #start(spawn: typeof execa, launch: Launch, claim: Claim): CliProcess {
    const cli: CliProcess = new CliProcess(spawn, launch, (gone) => {
      member.state = 'ending';
      clearTimeout(member.idleTimer);
      cli.spawned.keepHostAlive(true);
      const vacate = () => {
        member.state = 'exited';
        this.#serveQueue();
      };
      cli.spawned.exit.then(vacate, vacate);
      void gone.then(() => {
        this.#members.delete(cli);
        this.#serveQueue();
      });
    });
    const member: Member = { state: 'busy', claim, freshness: new Freshness(launch) };
    this.#members.set(cli, member);
    return cli;
  }

  #park(cli: CliProcess, forMs: number): void {
    const member = this.#members.get(cli);
    if (member?.state !== 'busy') return;
    member.state = 'idle';
    member.idleTimer = setTimeout(() => void cli.end(), Math.min(forMs, MAX_TIMER_MS)).unref();
    cli.spawned.keepHostAlive(false);
    this.#members.delete(cli);
    this.#members.set(cli, member);
    this.#serveQueue();
  }

  #holders(): Holder[] {
    const live = [...this.#members.values()].filter(({ state }) => state !== 'exited');
    return live.map(({ state, claim }) => (state === 'busy' ? claim : state === 'displaced' ? state : 'unused'));
  }

  /** Ends the idle processes whose places the queue needs. */
  #endSurplus(): Member[] {
    const staying = this.#inState('busy').length + this.#inState('idle').length;
    const excess = staying + this.#queue.size - this.#limits.maxProcesses;
    // A run that needs a place has shown a spare to be a wrong guess. Several calls of one step each need theirs.
    const sparesGoFirst = [...this.#queue.values()].some((claim) => claim !== PRESTART);
    const staysLonger = (cli: CliProcess) => Number(cli.prompted === sparesGoFirst);
    const idle = this.#inState('idle').sort((a, b) => staysLonger(a) - staysLonger(b));
    const surplus = idle.slice(0, Math.max(0, excess));
    for (const cli of surplus) void cli.end();
    return surplus.flatMap((cli) => this.#members.get(cli) ?? []);
  }

  #serveQueue(): void {
    for (const [start, claim] of this.#queue) {
      if (!hasPlace(claim, this.#holders(), this.#limits.maxProcesses)) continue;
      this.#queue.delete(start);
      start();
    }
    this.#endSurplus();
  }
}
