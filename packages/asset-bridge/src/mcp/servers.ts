import { existsSync, mkdirSync } from 'node:fs';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '@deepseek-ai/cordis';
import { McpClient } from '@dsh-claude/internal/host';
import { serverMessages } from '@dsh-claude/internal/messages/policy';
import { compose, joinTexts, type Text } from '@dsh-claude/internal/messages/text';
import { explainError, TextError } from '@dsh-claude/internal/messages/text-error';
import { findOnPath, locateCommand, newTreeTag, realPath, thisMachine } from '@dsh-claude/internal/system';
import { unconfineRemedy } from '@dsh-claude/internal/trust';
import { launchOf, settingsEnvFor } from '../session/launch.ts';
import { type Connection, locationVariables, type Server } from './connection.ts';
import { ambientEnvOf } from '../session/environment.ts';
import type { BridgedAgent } from '../session/bridged-agent.ts';
import { endTagged, type Processes } from '../hooks/processes.ts';
import { connectAndGreet, type Greeting } from './greeting.ts';
import { withoutSecrets } from './secrets.ts';

export const STARTUP_WAIT_MS = 10_000;
const CALL_TIMEOUT_MS = 600_000;
/** How long a server has to end by itself. */
const STOP_WAIT_MS = 1000;

/** One MCP server, run by dsh's own client. */
export class RunningServer {
  readonly server: Server;
  readonly users = new Set<object>();
  /** Resolves when the start has succeeded or failed, or has had its time. */
  readonly waited: Promise<unknown>;
  state: 'starting' | 'running' | 'failed' | 'lost' = 'starting';
  /** Why it did not start, and what to do. */
  failure: Text | undefined;
  greeting: Greeting | undefined;
  readonly client: McpClient;
  readonly #tag = newTreeTag();
  #isInSandbox = false;
  readonly #started: Promise<void>;

  constructor(ctx: Context, processes: Processes, bridged: BridgedAgent, server: Server) {
    this.client = new McpClient(ctx);
    this.server = server;
    this.#started = this.#start(processes, bridged).then(
      () => void (this.state = 'running'),
      (error: Error) => {
        this.state = 'failed';
        const cause = explainError(error.cause ?? error);
        const failure = serverMessages.failed(
          server.name,
          compose((language) => withoutSecrets(cause[language], server.secrets)),
        );
        const hint = serverMessages.perhapsSandbox(unconfineRemedy(realPath(bridged.cwd)));
        this.failure = this.#isInSandbox ? joinTexts([failure, hint], '\n') : failure;
      },
    );
    this.waited = Promise.race([this.#started, sleep(STARTUP_WAIT_MS, undefined, { ref: false })]);
  }

  async stop(): Promise<void> {
    const stopped = this.#started.then(() => this.client.dispose()).catch(() => undefined);
    // dsh's client cannot be stopped while it starts, and it stops only the process that it started.
    if (this.state !== 'starting') await Promise.race([stopped, sleep(STOP_WAIT_MS, undefined, { ref: false })]);
    await endTagged(this.#tag);
  }

  async #start(processes: Processes, bridged: BridgedAgent): Promise<void> {
    await processes.ready();
    const { connection, origin } = this.server;
    if (origin.plugin) mkdirSync(origin.plugin.dataDir, { recursive: true });
    const own = connection.transport === 'stdio' && this.#processOf(connection, processes, bridged);
    const connect = () => this.client.connect({ ...connection, ...own, toolCallTimeoutMs: CALL_TIMEOUT_MS });
    this.greeting = await connectAndGreet(connect);
  }

  #processOf(connection: Connection & { transport: 'stdio' }, processes: Processes, bridged: BridgedAgent) {
    const { server } = this;
    const { cwd } = bridged;
    const own = { ...locationVariables(cwd, server.origin), ...connection.env };
    const machine = thisMachine({ ...ambientEnvOf(bridged), ...settingsEnvFor(bridged, server), ...own });
    const program = locateCommand(connection.command, machine);
    const argv = [program, ...connection.args];
    const launch = launchOf(bridged, server, { argv, env: own }, JSON.stringify(server.entry));
    // Behind the sandbox, a missing program would only show as a closed connection.
    const exists = /[\\/]/.test(program) ? existsSync(resolve(cwd, program)) : findOnPath(program, machine);
    const holds = bridged.policy.sandbox.holds(server);
    if (holds && !exists) throw new TextError(serverMessages.noProgram(program));
    this.#isInSandbox = holds;
    const [command, ...args] = launch.argv;
    const env = { ...launch.env, [processes.tag]: '1', [this.#tag]: '1' };
    // A restart would skip the trust check, so we restart it ourselves.
    return { command, args, cwd, env, reconnect: { enabled: false } };
  }
}

/** The running servers. Sessions in one workspace share them, and the last to leave stops them. */
export class McpServers {
  /** Rises whenever any tool in dsh comes or goes. */
  revision = 0;
  readonly #ctx: Context;
  readonly #processes: Processes;
  readonly #running = new Map<string, RunningServer>();

  constructor(ctx: Context, processes: Processes) {
    this.#ctx = ctx;
    this.#processes = processes;
    ctx.on('tools/change', () => void (this.revision += 1));
  }

  /** Sessions with other access do not share a project's server. */
  static keyOf(bridged: BridgedAgent, server: Server): string {
    const { sandbox } = bridged.policy;
    const argv = sandbox.holds(server) ? sandbox.confinement?.argv : [];
    return JSON.stringify([bridged.cwd, server.name, server.connection, settingsEnvFor(bridged, server), argv]);
  }

  /** A server that failed gets another try with each new session; one that was lost, at once. */
  acquire(bridged: BridgedAgent, server: Server): RunningServer {
    const key = McpServers.keyOf(bridged, server);
    let running = this.#running.get(key);
    if (!running || running.state === 'lost' || (running.state === 'failed' && !bridged.isChild)) {
      running = new RunningServer(this.#ctx, this.#processes, bridged, server);
      this.#running.set(key, running);
    }
    running.users.add(bridged);
    return running;
  }

  async release(bridged: BridgedAgent, key: string, running: RunningServer): Promise<void> {
    running.users.delete(bridged);
    if (running.users.size > 0) return;
    if (this.#running.get(key) === running) this.#running.delete(key);
    await running.stop();
  }
}
