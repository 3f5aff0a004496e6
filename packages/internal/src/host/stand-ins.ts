// dsh runs every tool call that a model makes, and Claude has already run its own. So an agent on our route has
// stand-ins under the names of dsh's tools, which only hand in the result that Claude got.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { GenerateOptions } from '@deepseek-ai/dsh-llm';
import type { JsonValue } from '@deepseek-ai/dsh-session';
import type { ToolDefinition, ToolExecutionResult } from '@deepseek-ai/dsh-tools';
import { orElse, toFields } from '../system/index.ts';
import { ROW_NAMES } from './claude-calls.ts';
import { findTool, registerTool } from './tool-registry.ts';

export interface StandInResult {
  readonly text: string;
  readonly isError: boolean;
  /** The call never finished. Its row then says "stopped". */
  readonly isCutOff?: boolean;
  /** What the tool's row needs to draw its card. */
  readonly meta?: JsonValue;
}

/** Stands in for each of Claude's tools that dsh has no row for. Its real name could be that of a tool of dsh's. */
export const OTHER_TOOL = 'claude_tool';

const DESCRIPTION = 'Shows a call that Claude Code has made.';

/** Whether a call by this name, in the answer to this request, would reach a stand-in. Any other tool would run it. */
export const hasStandIn = ({ tools = [] }: GenerateOptions, name: string): boolean =>
  tools.some((tool) => tool.name === name && tool.description === DESCRIPTION);

function defineStandIn(name: string, shadowed: ToolDefinition | undefined): ToolDefinition {
  return {
    name,
    description: DESCRIPTION,
    parameters: { type: 'object', properties: {} },
    output: {
      schema: { type: 'object' },
      render: (_, value) => [{ type: 'text', text: String(toFields(value)['text']) }],
      presentationMeta: (_, value) => (toFields(value)['meta'] ?? {}) as JsonValue,
    },
    isConcurrencySafe: () => true,
    execute: () => Promise.reject(new Error('Claude Code ran this call, and dsh could not show its result.')),
    ...(shadowed?.presentCall && { presentCall: shadowed.presentCall.bind(shadowed) }),
    ...(shadowed?.presentResult && { presentResult: shadowed.presentResult.bind(shadowed) }),
  };
}

function toExecutionResult({ text, isError, isCutOff, meta }: StandInResult): ToolExecutionResult {
  const content = [{ type: 'text', text } as const];
  if (!isError) return { isError, content, value: { text, ...(meta !== undefined && { meta }) } };
  const info = isCutOff && { info: { name: 'AbortError', code: 'interrupted' } };
  return { isError, content, error: { message: text, ...info } };
}

/**
 * Gives the agent the stand-ins, and keeps every other plugin's hooks, limits and prompts away from it. Call it, and
 * the function that undoes it, only between steps: within one, dsh's own tool would get the call.
 */
export function installStandIns(
  ctx: Context,
  agent: Agent,
  awaitResult: (callId: string, signal: AbortSignal) => Promise<StandInResult>,
): () => void {
  const first = { prepend: true };
  const undo = [
    // A name that the agent itself has taken gets no stand-in, and its calls are shown as text.
    ...[...ROW_NAMES, OTHER_TOOL].flatMap((name) =>
      orElse(() => [registerTool(ctx, defineStandIn(name, findTool(ctx, name, agent)), agent)], []),
    ),
    agent.ctx.on('tools/pre-execute', async () => ({ kind: 'allow' }), first),
    agent.ctx.on('tools/execute', ({ callId, signal }) => awaitResult(callId, signal).then(toExecutionResult), first),
    agent.ctx.on('tools/post-execute', async () => ({ kind: 'accept' }), first),
  ];
  return () => {
    for (const each of undo) each();
  };
}

/** Claude reads none of dsh's prompt, which would only fill the agent's log. */
export function omitPrompt(agent: Agent): () => void {
  return agent.ctx.on(
    'system-prompt/assemble',
    async (_assembly, _context, next) => {
      const assembly = await next();
      const tools = (assembly as Partial<typeof assembly>).tools?.filter((tool) => tool.description === DESCRIPTION);
      return { ...assembly, sections: [], contexts: [], ...(tools && { tools }) };
    },
    { prepend: true },
  );
}
