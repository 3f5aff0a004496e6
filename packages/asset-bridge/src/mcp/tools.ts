import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { ToolDefinition } from '@deepseek-ai/dsh-tools';
import { offerTool } from '@dsh-claude/internal/host';
import { policyMessages, serverMessages } from '@dsh-claude/internal/messages/policy';
import { messageOf, untilAborted } from '@dsh-claude/internal/system';
import { textOf } from '../hooks/claude-results.ts';
import type { BridgedAgent } from '../session/bridged-agent.ts';
import { McpServers, type RunningServer, STARTUP_WAIT_MS } from './servers.ts';
import { spelled, toolPrefixOf } from './connection.ts';
import { withoutSecrets } from './secrets.ts';

const MAX_NAME_CHARS = 64;
/** What dsh appends to a name in which it replaced a character. Claude Code only replaces. */
const DSH_DIGEST = /_[0-9a-f]{12}$/;
const CONNECTION_LOST = /^Not connected$|Connection closed/;

const shortened = (name: string): string =>
  name.length <= MAX_NAME_CHARS ? name : `${name.slice(0, MAX_NAME_CHARS - 9)}_${hash('sha256', name).slice(0, 8)}`;

/** The server's own name for a tool whose name dsh cut. dsh's client gives it away only where it words an empty result. */
function uncutNameOf({ output }: ToolDefinition): string | undefined {
  const name = /^\((.+) returned no /.exec(textOf(output.render({}, { content: [] })))?.[1];
  return name && spelled(name);
}

interface Source {
  readonly tool: ToolDefinition;
  readonly running: RunningServer;
}

interface Offer {
  source: Source;
  readonly withdraw: () => void;
}

const isSameTool = (a: ToolDefinition, b: ToolDefinition): boolean =>
  a === b ||
  isDeepStrictEqual([a.description, a.parameters, a.output.schema], [b.description, b.parameters, b.output.schema]);

/** A tool that calls whichever server stands behind it now. Newer hosts fail a step's calls to a replaced tool. */
function forwarding(name: string, current: () => Source): ToolDefinition {
  const forward =
    (key: string) =>
    (...args: unknown[]) =>
      Reflect.get(current().tool, key)(...args);
  const methods = Object.entries(current().tool).filter(([, member]) => typeof member === 'function');
  return {
    ...current().tool,
    ...Object.fromEntries(methods.map(([key]) => [key, forward(key)])),
    name,
    async execute(args, exec) {
      const { tool, running } = current();
      return tool.execute(args, exec).catch((error: unknown) => {
        const message = withoutSecrets(messageOf(error), running.server.secrets);
        if (!CONNECTION_LOST.test(message)) throw message === messageOf(error) ? error : new Error(message);
        running.state = 'lost';
        throw new Error(`The MCP server ${running.server.name} has stopped. It is started again for the next step.`);
      });
    },
  };
}

/** Gives one agent the tools of its workspace's servers, under Claude's names. */
export class McpTools {
  readonly #bridged: BridgedAgent;
  readonly #servers: McpServers;
  readonly #held = new Map<string, RunningServer>();
  readonly #offered = new Map<string, Offer>();
  #revision = -1;

  constructor(bridged: BridgedAgent, servers: McpServers) {
    this.#bridged = bridged;
    this.#servers = servers;
  }

  get servers(): RunningServer[] {
    return [...this.#held.values()];
  }

  /** Starts and stops servers to match the files. Without `signal` no turn is open, so failures are told later. */
  async startServers(signal: AbortSignal | undefined): Promise<void> {
    const bridged = this.#bridged;
    const wanted = new Map(bridged.policy.current.servers.map((server) => [McpServers.keyOf(bridged, server), server]));
    for (const [key, running] of this.#held) {
      if (wanted.has(key) && running.state !== 'lost') continue;
      this.#held.delete(key);
      this.#revision = -1;
      void this.#servers.release(bridged, key, running);
    }
    for (const [key, server] of wanted) {
      if (this.#held.has(key)) continue;
      this.#held.set(key, this.#servers.acquire(bridged, server));
      this.#revision = -1;
    }
    const starting = [...this.#held.values()].filter(({ state }) => state === 'starting');
    const waited = Promise.all(starting.map((running) => running.waited));
    await (signal ? untilAborted(waited, signal).catch(() => undefined) : waited);
    if (signal && !signal.aborted) this.#announceMissing();
  }

  /** Gives the agent the tools that its servers have now, and says whether that changed anything. */
  offer(): boolean {
    if (this.#revision === this.#servers.revision) return false;
    const available = this.#available();
    let hasChanged = false;
    for (const [name, offer] of this.#offered) {
      const source = available.get(name);
      if (source && isSameTool(source.tool, offer.source.tool)) {
        offer.source = source;
        continue;
      }
      offer.withdraw();
      this.#offered.delete(name);
      hasChanged = true;
    }
    for (const [name, source] of available) {
      if (this.#offered.has(name)) continue;
      const tool = forwarding(name, () => this.#offered.get(name)?.source ?? source);
      this.#offered.set(name, { source, withdraw: offerTool(this.#bridged.ctx, this.#bridged.agent, tool) });
      hasChanged = true;
    }
    this.#revision = this.#servers.revision;
    return hasChanged;
  }

  async dispose(): Promise<void> {
    const held = [...this.#held];
    this.#held.clear();
    for (const { withdraw } of this.#offered.values()) withdraw();
    this.#offered.clear();
    await Promise.all(held.map(([key, running]) => this.#servers.release(this.#bridged, key, running)));
  }

  #announceMissing(): void {
    for (const { server, state, failure } of this.#held.values()) {
      const text = state === 'starting' ? serverMessages.slow(server.name, STARTUP_WAIT_MS / 1000) : failure;
      if (text) this.#bridged.notices.announce(policyMessages.inFile(text, server.origin.path), 'claude-mcp');
    }
  }

  #available(): Map<string, Source> {
    const available = new Map<string, Source>();
    for (const running of this.#held.values()) {
      const prefix = toolPrefixOf(running.server);
      const tools = running.client.tools();
      for (const [own, tool] of tools) {
        const plain = tool.name.length < MAX_NAME_CHARS ? own.replace(DSH_DIGEST, '') : (uncutNameOf(tool) ?? own);
        const name =
          prefix + (plain !== own && (tools.has(plain) || available.has(shortened(prefix + plain))) ? own : plain);
        if (shortened(name) !== name) this.#bridged.bridge.longToolNames.set(shortened(name), name);
        available.set(shortened(name), { tool, running });
      }
    }
    return available;
  }
}
