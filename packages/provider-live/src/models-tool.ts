import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools';
import type { Model } from '@dsh-claude/core';
import type { Delegator, SharedConfig } from '@dsh-claude/core/dsh';
import { withRemedy } from '@dsh-claude/core/dsh/workspace';
import type { Config } from './config.ts';

function lineOf({ id, resolvedId, description, efforts }: Model): string {
  const name = resolvedId === id ? id : `${id} (${resolvedId})`;
  return `- ${name}: ${description} · effort: ${efforts.join(', ') || 'none'}`;
}

function listingOf(models: readonly Model[], { modelPresets, model, reasoningEffort }: SharedConfig): string {
  const presets = Object.entries(modelPresets).map(([name, target]) => `- ${name}: ${target}`);
  return [
    'Claude Code offers these models. Any other full model id can be tried too.',
    ...models.map(lineOf),
    ...(presets.length > 0 ? ['Presets:', ...presets] : []),
    `Default model: ${model || "Claude Code's own"}. Default effort: ${reasoningEffort ?? "the model's own"}.`,
  ].join('\n');
}

export function modelsTool(delegator: Delegator, { modelsToolName, modelsCacheMs }: Config): ToolDefinition {
  let cached: { models: Model[]; expiresAt: number; coreRow: object } | undefined;

  async function currentModels(refresh: boolean, signal: AbortSignal): Promise<Model[]> {
    // A change to core's row may name another CLI or account.
    const { coreRow } = delegator;
    if (!refresh && cached?.coreRow === coreRow && Date.now() < cached.expiresAt) return cached.models;
    const models = await delegator.models(signal).catch(withRemedy);
    cached = { models, coreRow, expiresAt: Date.now() + modelsCacheMs };
    return models;
  }

  return defineTool({
    name: modelsToolName,
    description: 'List the models and effort levels that Claude Code offers, with the presets and the default.',
    parameters: { refresh: { type: 'boolean', description: 'Ask Claude Code again instead of the cache.' } },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    isConcurrencySafe: () => true,
    execute: async ({ refresh = false }, { signal }) =>
      listingOf(await currentModels(refresh, signal), delegator.config),
  });
}
