import type { Agent } from '@deepseek-ai/dsh-agent';
import { guardCalls, languageOf, onSessionStart, supplyTools, warn } from '@dsh-claude/internal/host';
import { bridgeMessages } from '@dsh-claude/internal/messages/bridge';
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
      const reason = bridgeMessages.guardsNotLoaded(messageOf(error));
      warn(reason[languageOf(ctx)]);
      guardCalls(ctx, async () => ({ kind: 'deny', reason: reason.en }));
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
