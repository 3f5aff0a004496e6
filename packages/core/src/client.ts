import { untilAborted } from '@dsh-claude/internal/system';
import { ClaudeError } from './errors.ts';
import { DEFAULTS, type LaunchOptions, type PoolLimits, type RunOptions, type StartOptions } from './options.ts';
import { Pool } from './pool/pool.ts';
import { planLaunch } from './process/launch.ts';
import { type Run, startRun } from './run/run.ts';
import { listSessions, type Session, type SessionQuery } from './sessions/list.ts';

const MODELS_TIMEOUT_MS = 60_000;

export interface Model {
  /** What to pass as `model`. */
  readonly id: string;
  readonly resolvedId: string;
  readonly name: string;
  readonly description: string;
  readonly efforts: readonly string[];
}

/** Pool limits, and defaults for every run. */
export type ClaudeOptions = Partial<PoolLimits> & Omit<RunOptions, 'prompt' | 'attachments' | 'session' | 'signal'>;

export interface Claude extends AsyncDisposable {
  /** `Value` is the type of `structured`. It follows from a library's schema; name it yourself for a JSON Schema. */
  run<Value = unknown>(options: RunOptions<Value>): Run<NoInfer<Value>>;
  /**
   * Starts the CLI for a run that is about to come, if the pool has room. A run with the same launch options and
   * session claims it; otherwise it is ended when `signal` aborts. Never rejects: the run will report any fault.
   * It does nothing for an `agent`, whose hooks would start before `beforeTool` is asked.
   */
  prestart(options: StartOptions & { readonly signal: AbortSignal }): Promise<void>;
  /** What the installed CLI offers. Sends no model request. Rejects with a `ClaudeError`. */
  models(options?: LaunchOptions & { readonly signal?: AbortSignal | undefined }): Promise<Model[]>;
  /** The sessions that began in `cwd`, in a terminal too, newest first. Starts no process. Rejects with a `ClaudeError`. */
  sessions(query?: SessionQuery): Promise<Session[]>;
  /** Changes the limits that are named, and keeps the others. */
  setLimits(limits: Partial<PoolLimits>): void;
  /** Cancels all runs and resolves when every process is gone. */
  close(): Promise<void>;
}

function changedLimits(current: PoolLimits, change: Partial<PoolLimits>): PoolLimits {
  const { maxProcesses = current.maxProcesses, idleMs = current.idleMs } = change;
  if (maxProcesses >= 1 && idleMs >= 0) return { maxProcesses, idleMs };
  throw new ClaudeError('input', 'maxProcesses must be at least 1, and idleMs at least 0.');
}

async function listModels(pool: Pool, options: LaunchOptions, signal: AbortSignal): Promise<Model[]> {
  const settings = { ...options.settings, disableAllHooks: true };
  // These may name an agent or a server, which the safe mode below leaves out.
  const unused = { localTools: undefined, extraArgs: undefined, agent: undefined };
  const session = { kind: 'ephemeral' } as const;
  const launch = await planLaunch({ settingSources: ['user'], ...options, ...unused, settings, session });
  // Starts no MCP server. `--strict-mcp-config` would be refused on a machine with a managed-mcp.json.
  const cli = await pool.acquire({ ...launch, flags: [...launch.flags, '--safe-mode'] }, signal);
  try {
    const { models = [] } = await untilAborted(cli.ready, signal);
    return models.map((model) => ({
      id: model.value,
      resolvedId: model.resolvedModel ?? model.value,
      name: model.displayName,
      description: model.description,
      efforts: model.supportedEffortLevels ?? [],
    }));
  } finally {
    void pool.release(cli, false);
  }
}

/** Creates a client. No process starts before the first call. */
export function createClaude(defaults: ClaudeOptions = {}): Claude {
  const pool = new Pool(changedLimits(DEFAULTS, defaults));
  const withDefaults = <Options extends object>(options: Options): Options => {
    const given = Object.entries(options).filter(([, value]) => value !== undefined);
    return { ...defaults, ...Object.fromEntries(given) } as Options;
  };
  return {
    run: <Value>(options: RunOptions<Value>) => startRun(pool, withDefaults(options)) as Run<Value>,
    prestart: (options) =>
      planLaunch(withDefaults(options))
        .then((launch) => (launch.agent ? undefined : pool.prestart(launch, options.signal)))
        .catch(() => {}),
    async models(options = {}) {
      const signal = AbortSignal.any([
        pool.closing,
        AbortSignal.timeout(MODELS_TIMEOUT_MS),
        ...(options.signal ? [options.signal] : []),
      ]);
      return listModels(pool, withDefaults(options), signal).catch((cause: unknown) => {
        if (cause !== signal.reason) throw cause;
        const category = pool.closing.aborted || options.signal?.aborted ? 'cancelled' : 'timeout';
        throw new ClaudeError(category, 'The CLI had not listed its models yet.', { cause, remedy: 'Try again.' });
      });
    },
    sessions: (query = {}) => listSessions(withDefaults(query)),
    setLimits: (limits) => pool.setLimits(changedLimits(pool.limits, limits)),
    close: () => pool.close(),
    [Symbol.asyncDispose]: () => pool.close(),
  };
}
