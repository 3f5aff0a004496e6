import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Session } from '@deepseek-ai/dsh-session';
import { findAgent, HiddenTools, isMirror, parentIdOf, type ToolSupplier } from '@dsh-claude/internal/host';
import type { Bridge } from '../bridge.ts';
import { type HookedAgent, HookRunner } from '../hooks/runner.ts';
import { bansOf, isBanned } from '../permissions/bans.ts';
import { BridgedAgent } from './bridged-agent.ts';
import { Processes } from '../hooks/processes.ts';
import { mountCompaction, mountTurns, sessionEnder } from '../hooks/lifecycle.ts';
import { McpServers } from '../mcp/servers.ts';
import { McpTools } from '../mcp/tools.ts';
import { mountApprovals, refusalOfAccess } from '../permissions/asking.ts';
import { mountToolCalls } from './tool-calls.ts';

interface Parts {
  readonly bridged: HookedAgent;
  readonly mcpTools: McpTools;
  /** Made when a rule first bans a tool. */
  banned?: HiddenTools;
}

/** Ties the policy of each agent to dsh's events. */
export class Engine implements ToolSupplier {
  readonly #bridge: Bridge;
  readonly #sources: WeakMap<Agent, string>;
  readonly #processes = new Processes();
  readonly #servers: McpServers;
  readonly #parts = new WeakMap<Agent, Parts>();
  readonly #live = new Map<Session['id'], Agent>();
  readonly #end = sessionEnder();

  constructor(bridge: Bridge, sources: WeakMap<Agent, string>) {
    const { ctx } = bridge;
    this.#bridge = bridge;
    this.#sources = sources;
    this.#servers = new McpServers(ctx, this.#processes);
    const hookedOf = (agent: Agent | undefined) =>
      agent && !isMirror(agent) ? this.#partsOf(agent).bridged : undefined;
    const hookedIn = (id: Session['id']) => hookedOf(this.#agentIn(id));

    mountTurns(ctx, hookedOf, hookedIn);
    mountCompaction(ctx, hookedIn);
    mountApprovals(ctx, hookedOf, mountToolCalls(ctx, hookedOf));
    bridge.skillListeners.add(({ agent, skill }) => hookedOf(agent)?.policy.useSkill(skill));
    bridge.accessChecks.add((agent, access, signal) => refusalOfAccess(this.#partsOf(agent).bridged, access, signal));
    bridge.healthOf = (agent) => {
      const { bridged, mcpTools } = this.#partsOf(agent);
      return { servers: mcpTools.servers, hookFaults: bridged.hooks.main.faults };
    };
    ctx.effect(() => async () => {
      await Promise.all([...this.#live.values()].map((agent) => this.#release(agent)));
      await this.#processes.dispose();
    });
  }

  /** Brings the agent's policy and servers up to date with the files. */
  async prepare(agent: Agent, signal?: AbortSignal): Promise<void> {
    const { bridged, mcpTools } = this.#partsOf(agent);
    await (signal ? bridged.policy.refresh(signal) : bridged.policy.preload());
    await mcpTools.startServers(signal);
  }

  offer(agent: Agent): boolean {
    const parts = this.#partsOf(agent);
    const { bridged, mcpTools } = parts;
    if (bansOf(bridged).length > 0)
      parts.banned ??= new HiddenTools(bridged.ctx, agent, (name) => isBanned(bridged, name));
    return [mcpTools.offer(), parts.banned?.update()].includes(true);
  }

  #agentIn(id: Session['id']): Agent | undefined {
    return this.#live.get(id) ?? findAgent(this.#bridge.ctx, id);
  }

  #partsOf(agent: Agent): Parts {
    const known = this.#parts.get(agent);
    if (known) return known;
    const parentId = parentIdOf(agent.session);
    const parent = parentId && this.#agentIn(parentId);
    const ofParent = parent ? this.#partsOf(parent).bridged : undefined;
    const plain = new BridgedAgent(this.#bridge, agent, ofParent);
    const bridged = Object.assign(plain, { hooks: new HookRunner(plain, this.#processes, ofParent?.hooks.main) });
    bridged.hooks.startSource = this.#sources.get(agent) ?? 'startup';
    const parts = { bridged, mcpTools: new McpTools(bridged, this.#servers) };
    this.#parts.set(agent, parts);
    this.#live.set(agent.id, agent);
    agent.ctx.effect(() => () => this.#release(agent));
    return parts;
  }

  async #release(agent: Agent): Promise<void> {
    const { bridged, mcpTools } = this.#partsOf(agent);
    await Promise.all([this.#end(bridged), mcpTools.dispose()]);
    if (this.#live.get(agent.id) === agent) this.#live.delete(agent.id);
  }
}
