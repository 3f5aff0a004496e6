import type { Agent } from '@deepseek-ai/dsh-agent';
import { guardCalls, onSessionStart, supplyTools, warn } from '@dsh-claude/internal/host';
import { messageOf } from '@dsh-claude/internal/system';
import type { Bridge } from '../bridge.ts';
import type { Engine } from './engine.ts';

/** Hooks, permission rules and MCP servers. All but this file loads with the first session, so that boot stays free. */
export function mountPolicy(bridge: Bridge): void {
  const { ctx, config } = bridge;
  if (!config.loadHooks && !config.loadPermissions && !config.loadMcp) return;
  const sources = new WeakMap<Agent, string>();
  let engine: Engine | undefined;
  let loading: Promise<void> | undefined;

  async function start(): Promise<void> {
    try {
      engine = new (await import('./engine.ts')).Engine(bridge, sources);
    } catch (error) {
      const reason = `No tool runs, because the hooks and permission rules could not be loaded: ${messageOf(error)}. Restart dsh, or disable asset-bridge.`;
      warn(reason);
      guardCalls(ctx, async () => ({ kind: 'deny', reason }));
    }
  }
  const load = () => (loading ??= start());

  onSessionStart(ctx, (agent, source) => {
    sources.set(agent, source);
    // A resumed session can be compacted before it takes a step. This fails only if the plugin is unloaded meanwhile.
    load().catch(() => undefined);
  });

  supplyTools(ctx, {
    prepare: (agent, signal) => load().then(() => engine?.prepare(agent, signal)),
    offer: (agent) => engine?.offer(agent) ?? false,
  });
}
