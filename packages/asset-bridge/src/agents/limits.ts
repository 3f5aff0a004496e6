import type { Agent } from '@deepseek-ai/dsh-agent';
import {
  callToolsNatively,
  CODE_TOOL,
  enforceRoutes,
  guardCalls,
  HiddenTools,
  onAgentCreated,
  setPersona,
  supplyTools,
  workingDirectoryOf,
} from '@dsh-claude/internal/host';
import { messageOf } from '@dsh-claude/internal/system';
import type { AgentDefinition } from './load.ts';
import { mayCall, mayUse } from './tool-access.ts';
import type { Bridge } from '../bridge.ts';
import { definitionOf, obstacleOf, refuseSteps } from './definitions.ts';

function refusalOf({ name, tools, disallowedTools }: AgentDefinition, tool: string): string {
  const allowed = tools && `Its tools: ${tools.join(', ') || 'none'}.`;
  const denied = disallowedTools.length > 0 && `Not allowed: ${disallowedTools.join(', ')}.`;
  return [`The agent ${name} may not make this ${tool} call.`, allowed, denied].filter(Boolean).join(' ');
}

function hideForbiddenTools(bridge: Bridge): void {
  const hiddenTools = new WeakMap<Agent, HiddenTools>();
  supplyTools(bridge.ctx, {
    offer(agent) {
      const definition = definitionOf(agent);
      if (!definition) return false;
      const isHidden = (name: string) => !mayUse(definition, bridge.wholeNameOf(name));
      const hidden = hiddenTools.get(agent) ?? new HiddenTools(bridge.ctx, agent, isHidden);
      hiddenTools.set(agent, hidden);
      return hidden.update();
    },
  });
}

/** Holds each child to its definition: its prompt, its model, its tools and its number of turns. */
export function mountLimits(bridge: Bridge): void {
  const { ctx } = bridge;
  enforceRoutes(ctx);

  onAgentCreated(ctx, async (agent) => {
    const definition = definitionOf(agent);
    if (!definition) return;
    try {
      if (definition.prompt) setPersona(ctx, agent, definition.prompt);
    } catch (error) {
      refuseSteps(agent, messageOf(error));
    }
    if (!mayUse(definition, CODE_TOOL)) await callToolsNatively(ctx, agent);
  });

  hideForbiddenTools(bridge);

  guardCalls(ctx, async ({ agent, name, arguments: args }, next) => {
    const definition = agent && definitionOf(agent);
    if (!definition) return next();
    const [tool, cwd] = [bridge.wholeNameOf(name), workingDirectoryOf(ctx, agent.session)];
    if (!mayCall(definition, tool, args, cwd)) return { kind: 'deny', reason: refusalOf(definition, name) };
    const { worktree } = definition;
    const reason = worktree && (await import('./worktree.ts')).escapeFrom(worktree, tool, args, cwd);
    return reason ? { kind: 'deny', reason } : next();
  });

  ctx.on('agent/pre-step', ({ agent, step }, next) => {
    const { name, maxTurns = Infinity } = definitionOf(agent) ?? {};
    const obstacle = obstacleOf(agent);
    if (obstacle) throw new Error(obstacle);
    if (step <= maxTurns) return next();
    throw Object.assign(new Error(`${name} used up its ${maxTurns} turns (maxTurns) before it had finished`), {
      code: 'MAX_TURNS',
    });
  });
}
