// When the user has picked our route for a session. That must be known before a step's tools are fixed: newer hosts
// tell it beforehand, and rc.8 only in the assembled prompt, which it can be asked to assemble again.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { LlmCallConfig } from '@deepseek-ai/dsh-llm';
import { agentsOnClaude, findAgent, isMirrorChild } from './agents.ts';
import { isChild, parentIdOf } from './log-format.ts';
import { latestRouteOf, type Route } from './models.ts';
import { attempt, service } from './seams.ts';

/** Prepares the agent for our route and gives the way back, or gives nothing to leave it as it is. */
type TakeOver = (agent: Agent) => (() => void) | undefined;

const choiceOf = (ctx: Context, agent: Agent): Route | undefined =>
  attempt(ctx, 'model choice', () => (agent as { model?: { current(): Route } }).model?.current());

/** rc.8 starts a child on the model that its parent was created with, even if that has left our route since. */
function followParent(ctx: Context, agent: Agent, config: LlmCallConfig): LlmCallConfig {
  const parentId = parentIdOf(agent.session);
  const parent = parentId && findAgent(ctx, parentId);
  const route = parent && !isMirrorChild(agent) && !choiceOf(ctx, agent) && latestRouteOf(ctx, parent);
  return route ? { ...config, provider: route.provider, model: route.model } : config;
}

/**
 * Has `takeOver` prepare each session that is about to take a step on `routeId`. That is undone between steps, when
 * the turn ends or the route changes. A subagent is left out: Claude would not keep to its limits on tools.
 */
export function followPickedRoute(ctx: Context, routeId: string, takeOver: TakeOver): () => void {
  const taken = new Map<string, () => void>();
  /** Gives whether anything has changed. */
  const update = (agent: Agent, provider: string | undefined): boolean => {
    const giveBack = taken.get(agent.id);
    if ((provider === routeId) === (giveBack !== undefined) || isChild(agent)) return false;
    giveBack?.();
    const undo = giveBack ? undefined : takeOver(agent);
    if (!undo) return giveBack !== undefined;
    agentsOnClaude.add(agent);
    taken.set(agent.id, () => {
      taken.delete(agent.id);
      agentsOnClaude.delete(agent);
      undo();
    });
    return true;
  };

  const listeners = [
    ctx.on('session/event', (session, { type }) => {
      if (type === 'turn/end') return taken.get(session.id)?.();
      const agent = (type === 'turn/start' || type === 'step/end') && findAgent(ctx, session.id);
      const choice = agent && choiceOf(ctx, agent);
      if (agent && choice) update(agent, choice.provider);
    }),
    ctx.on(
      'system-prompt/assemble',
      async (_assembly, context, next) => {
        const assembly = await next();
        const { agent, signal } = context;
        if (!agent || !signal || choiceOf(ctx, agent) || !update(agent, assembly.variables['provider']))
          return assembly;
        const again = async () => service<Context['systemPrompt']>(ctx, 'systemPrompt').assemble(context);
        return (await attempt(ctx, 'first-step tools', again)) ?? assembly;
      },
      { prepend: true },
    ),
    ctx.on('agent/request', async ({ agent }, next) => {
      const config = await next();
      return config.provider === routeId ? followParent(ctx, agent, config) : config;
    }),
  ];
  return () => {
    for (const stopListening of listeners) stopListening();
  };
}
