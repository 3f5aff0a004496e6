import type { Effort } from '@dsh-claude/core';
import type { Delegator, Task } from '@dsh-claude/core/dsh';
import { depthOf, mayHaveTool, type ProviderRequest } from '@dsh-claude/internal/host';
import { readPrompt } from '../content.ts';
import { toolOptionsOf } from './tool-filter.ts';

function levelsBelowClaude({ parent, maxDepth }: ProviderRequest): number | undefined {
  if (maxDepth === undefined) return undefined;
  const depth = depthOf(parent) + 1;
  if (depth <= maxDepth) return maxDepth - depth;
  throw new Error(`Claude would run at subagent depth ${depth}, beyond maxDepth ${maxDepth}. Do the task yourself.`);
}

function routeOf({ agentOptions = {} }: ProviderRequest): Pick<Task, 'model' | 'effort'> {
  const refused = ['provider', 'maxTokens'].find((key) => agentOptions[key] !== undefined);
  if (refused) throw new Error(`Claude Code takes a model and a reasoningEffort, but no ${refused}. Leave it out.`);
  // The run checks both values.
  const { model, reasoningEffort: effort } = agentOptions as { model?: string; reasoningEffort?: Effort };
  return { model, effort };
}

/** A persona is a template, in which dsh's own children get these variables too. */
function expand(persona: string, variables: Readonly<Record<string, string>>): string {
  return persona.replaceAll(/\{\{([^{}]*)\}\}/g, (reference, name: string) => {
    if (Object.hasOwn(variables, name)) return String(variables[name]);
    throw new Error(
      `The persona has the unknown variable ${reference}. Use one of: ${Object.keys(variables).join(', ')}.`,
    );
  });
}

/** The task that a request asks for. Throws for any part that Claude could not be held to. */
export async function taskOf(delegator: Delegator, request: ProviderRequest): Promise<Task> {
  const { parent: agent, label, persona, toolFilter, outputSchema, cwd, signal } = request;
  const access = delegator.access(agent, { cwd });
  const route = routeOf(request);
  const variables = {
    cwd: access.cwd,
    model: route.model ?? delegator.config.model ?? 'Claude',
    provider: 'Anthropic',
  };
  const maxSubagentDepth = levelsBelowClaude(request);
  const filtered = toolOptionsOf(toolFilter ?? {}, (name) => mayHaveTool(delegator.ctx, name, agent));
  // Any skill may fork, and the CLI does not say which before it has.
  const forking = maxSubagentDepth === 0 ? ['Skill'] : [];
  return {
    agent,
    access,
    signal,
    outputSchema,
    label: label || 'Claude Code',
    session: { kind: 'new' },
    maxSubagentDepth,
    appendSystemPrompt: persona && expand(persona, variables),
    ...route,
    tools: filtered.tools,
    disallowedTools: [...(filtered.disallowedTools ?? []), ...forking],
    ...(await readPrompt(delegator.ctx, request.prompt)),
  };
}
