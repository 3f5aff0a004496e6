import { defineTool, type ToolDefinition } from '@deepseek-ai/dsh-tools';
import type { Model } from '@dsh-claude/core';
import type { Delegator, SharedConfig } from '@dsh-claude/core/dsh';
import type { ModelList } from './model-list.ts';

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

export function modelsTool(delegator: Delegator, name: string, models: ModelList): ToolDefinition {
  return defineTool({
    name,
    description: 'List the models and effort levels that Claude Code offers, with the presets and the default.',
    parameters: { refresh: { type: 'boolean', description: 'Ask Claude Code again instead of the cache.' } },
    output: { schema: { type: 'string' }, render: (_, text) => [{ type: 'text', text }] },
    isConcurrencySafe: () => true,
    execute: async ({ refresh = false }, { signal }) =>
      listingOf(await models.list({ refresh, signal }), delegator.config),
  });
}
