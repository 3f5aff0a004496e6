import type { Agent } from '@deepseek-ai/dsh-agent';
import { currentRouteOf, describeModel, listProviders, routeOptions } from '@dsh-claude/internal/host';
import { nearestEffort } from '@dsh-claude/internal/host/efforts';
import type { AgentDefinition } from './load.ts';
import type { Bridge } from '../bridge.ts';

/** A child's model and effort. With neither in its definition, it runs as any other subagent does. */
export async function routeOptionsFor(
  { ctx, config }: Bridge,
  parent: Agent,
  { model: name, effort }: AgentDefinition,
): Promise<Record<string, unknown>> {
  if (name === undefined && effort === undefined) return {};
  const inherited = currentRouteOf(ctx, parent);
  const mapped = name !== undefined && Object.hasOwn(config.agentModels, name) ? config.agentModels[name] : undefined;
  const named = listProviders(ctx).find((id) => mapped?.startsWith(`${id}/`));
  const provider = named ?? inherited.provider;
  const model = (named ? mapped?.slice(named.length + 1) : mapped) || inherited.model;
  const wanted = effort ?? inherited.reasoningEffort;
  const info = wanted && (await describeModel(ctx, provider, model));
  const reasoningEffort = info && nearestEffort(info.reasoning, wanted);
  return routeOptions({ provider, model, ...(reasoningEffort && { reasoningEffort }) });
}
