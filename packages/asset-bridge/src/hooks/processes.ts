import { type ChildProcess, spawn } from 'node:child_process';
import { hookFaults } from '@dsh-claude/internal/messages/hooks';
import { guardTree, inSystem32, newTreeTag, thisMachine } from '@dsh-claude/internal/system';
import { Capture, FLOODED } from './capture.ts';
import type { Ending } from './output.ts';

interface Launch {
  readonly argv: readonly string[];
  readonly cwd: string;
  readonly env: NodeJS.ProcessEnv;
  readonly input: string;
  readonly signal: AbortSignal;
  readonly timeoutMs: number;
}

type Sweep = () => Promise<unknown>;

const IS_POSIX = process.platform !== 'win32';
const TASKKILL = IS_POSIX ? '' : inSystem32('taskkill.exe', thisMachine());
const GRACE_MS = 300;
/** What a hook left running may hold its pipes open, so they get only this long after it has exited. */
const DRAIN_MS = 100;
/** Hooks whose limits fall in the same second share one search for what they left running. */
const SWEEP_STEP_MS = 1000;

const watch = async (tag: string): Promise<Sweep> =>
  IS_POSIX ? guardTree({ tag, graceMs: GRACE_MS }) : async () => {};

/** Ends every process that has `tag` in its environment. Never rejects. */
export const endTagged = (tag: string): Promise<unknown> =>
  watch(tag).then(
    (end) => end(),
    () => undefined,
  );

function killGroup({ pid }: ChildProcess): void {
  if (pid === undefined) return;
  try {
    if (IS_POSIX) process.kill(-pid, 'SIGKILL');
    else spawn(TASKKILL, ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' }).on('error', () => {});
  } catch {
    // It has ended already.
  }
}

function endingOf(child: ChildProcess, signal: AbortSignal): Promise<Ending> {
  const { promise, resolve, reject } = Promise.withResolvers<Ending>();
  const stop = () => {
    killGroup(child);
    reject(signal.reason);
  };
  const [stdout, stderr] = [child.stdout, child.stderr].map((stream) => {
    const capture = new Capture();
    stream?.on('data', (chunk: Buffer) => {
      if (capture.add(chunk)) return;
      resolve({ kind: 'failure', why: FLOODED });
      if (child.exitCode === null) killGroup(child);
      stream.destroy();
    });
    return capture;
  }) as [Capture, Capture];
  let draining: NodeJS.Timeout | undefined;
  const finish = () => {
    const { exitCode: code, signalCode } = child;
    clearTimeout(draining);
    if (code === null) resolve({ kind: 'failure', why: hookFaults.killed(String(signalCode)) });
    else resolve({ kind: 'exit', code, stdout: stdout.text, stderr: stderr.text });
  };
  child.once('error', reject).once('close', finish);
  // `setImmediate` lets a busy event loop read the pipes once more.
  child.once('exit', () => (draining = setTimeout(() => setImmediate(finish), DRAIN_MS)));
  signal.addEventListener('abort', stop, { once: true });
  return promise.finally(() => signal.removeEventListener('abort', stop));
}

/** Starts hook processes, and sees to it that nothing they start outlives their time limit or dsh. */
export class Processes {
  /** In the environment of every hook and server. One watchdog ends them all with dsh, however dsh ends. */
  readonly tag = newTreeTag();
  readonly #disposal = new AbortController();
  readonly #deadlines = new Map<number, { tag: string; timer: NodeJS.Timeout }>();
  #watchdog: Promise<Sweep> | undefined;

  get signal(): AbortSignal {
    return this.#disposal.signal;
  }

  /** Starts the watchdog, on first use. */
  async ready(): Promise<void> {
    this.signal.throwIfAborted();
    await (this.#watchdog ??= watch(this.tag));
  }

  /** Rejects when the process cannot start or `signal` stops it. */
  run({ argv: [file = '', ...args], cwd, env, input, signal, timeoutMs }: Launch): Promise<Ending> {
    signal.throwIfAborted();
    const tags = { [this.tag]: '1', [this.#tagUntil(Date.now() + timeoutMs)]: '1' };
    // Not execa: this is on the path of every guarded tool call, and needs none of its streams.
    const child = spawn(file, args, { cwd, env: { ...env, ...tags }, detached: IS_POSIX, windowsHide: true });
    // Many hooks never read their input.
    child.stdin?.on('error', () => {}).end(input);
    return endingOf(child, signal);
  }

  async dispose(): Promise<void> {
    this.#disposal.abort();
    for (const { timer } of this.#deadlines.values()) clearTimeout(timer);
    await (
      await this.#watchdog
    )?.();
  }

  #tagUntil(deadline: number): string {
    const due = Math.ceil(deadline / SWEEP_STEP_MS) * SWEEP_STEP_MS;
    const known = this.#deadlines.get(due);
    if (known) return known.tag;
    const tag = newTreeTag();
    const sweep = () => {
      this.#deadlines.delete(due);
      void endTagged(tag);
    };
    this.#deadlines.set(due, { tag, timer: setTimeout(sweep, due - Date.now()).unref() });
    return tag;
  }
}
