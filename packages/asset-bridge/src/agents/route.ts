import type { Agent } from '@deepseek-ai/dsh-agent';
import {
  currentRouteOf,
  describeModel,
  listModels,
  listProviders,
  type Route,
  standardRouteFor,
} from '@dsh-claude/internal/host';
import { nearestEffort } from '@dsh-claude/internal/host/efforts';
import type { Bridge } from '../bridge.ts';
import { configuredModel, siblingOf, strengthOf } from './families.ts';
import type { AgentDefinition } from './load.ts';

/** The dsh model that a Claude model's name means: by `agentModels`, as an id, by its family, or else that of `own`. */
export async function findModel(
  { ctx, config }: Pick<Bridge, 'ctx' | 'config'>,
  own: Route,
  name: string,
): Promise<Route> {
  const configured = configuredModel(config.agentModels, name);
  const wanted = configured ?? name;
  const named = listProviders(ctx).find((id) => wanted.startsWith(`${id}/`));
  // Only the user's config may send a conversation to another provider.
  if (named && (configured || named === own.provider))
    return { provider: named, model: wanted.slice(named.length + 1) };
  const { provider } = own;
  if (configured) return { provider, model: configured };
  const ids = name === 'inherit' ? [] : (await listModels(ctx, provider)).map(({ id }) => id);
  // Whoever runs Claude Code on this provider writes its ids, perhaps with Claude's mark for a long context.
  const id = name.replace(/\[1m\]$/i, '');
  if (ids.includes(id)) return { provider, model: id };
  const strength = strengthOf(name);
  return { provider, model: (strength && siblingOf(own.model, strength, ids)) ?? own.model };
}

/** A child's model and effort. What its definition leaves open is as for any other subagent. */
export async function chooseRoute(
  bridge: Bridge,
  parent: Agent,
  { model: name, effort }: AgentDefinition,
): Promise<Route | undefined> {
  if (name === undefined && effort === undefined) return undefined;
  const { ctx } = bridge;
  const inherited = currentRouteOf(ctx, parent);
  const named = name === undefined ? undefined : await findModel(bridge, inherited, name);
  const standard = await standardRouteFor(parent, named ?? {});
  const { provider, model } = named ?? standard ?? inherited;
  const wanted = effort ?? (standard ?? inherited).reasoningEffort;
  const info = wanted && (await describeModel(ctx, provider, model));
  const reasoningEffort = info && nearestEffort(info.reasoning, wanted);
  return { provider, model, ...(reasoningEffort && { reasoningEffort }) };
}
