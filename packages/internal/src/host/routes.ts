import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { LlmCallConfig } from '@deepseek-ai/dsh-llm';
import { onAgentCreated, optionOf } from './agents.ts';
import type { Route } from './models.ts';
import { attempt, whenMounted } from './seams.ts';
import { isInProcess } from './subagents.ts';

/** Picks a child's route from what its caller asked for. `undefined` leaves the start as it is; a throw refuses it. */
export type ChooseRoute = (parent: Agent, requested: Partial<Route>) => Promise<Route | undefined>;

interface Task {
  readonly parent: Agent;
  readonly agentOptions?: Partial<Route>;
}

type Methods = Record<string, ((...args: unknown[]) => unknown) | undefined>;
type Spec = Task & { provider: string; request?: Task };

const ROUTE_OPTION = 'dshClaudeRoute';

/** The `agentOptions` that start a child on `route`, for as long as `routeChildren` is mounted. */
export const routeOptions = (route: Route): Record<string, unknown> => ({ ...route, [ROUTE_OPTION]: route });

/** The `choose` of `routeChildren`, which another package may have mounted. */
const CHOOSER = Symbol.for('dsh-claude.choose-route.1');
const shared = globalThis as { [CHOOSER]?: ChooseRoute | undefined };

/** The route that a child would get for this request, where the user's defaults have a say and know the model. */
export const standardRouteFor: ChooseRoute = async (parent, requested) =>
  shared[CHOOSER]?.(parent, requested).catch(() => undefined);

/** Passes a method's arguments through `rewrite` until `ctx` is disposed. A later plugin's wrapper stays in place. */
function rewriteCalls<Args extends unknown[]>(
  ctx: Context,
  service: Methods,
  name: string,
  rewrite: (...args: Args) => Promise<Args>,
): void {
  const original = service[name];
  if (!original) return;
  ctx.effect(() => {
    let mounted = true;
    const wrapper = async function (this: unknown, ...args: unknown[]) {
      return original.apply(this, mounted ? await rewrite(...(args as Args)) : args);
    };
    service[name] = wrapper;
    return () => {
      mounted = false;
      if (service[name] === wrapper) service[name] = original;
    };
  });
}

/** From 0.2.1 `agent/request` may not change the route, and a forked log outranks the options. False on earlier hosts. */
function select(ctx: Context, agent: Agent, route: Route): boolean {
  const isOldHost = attempt(ctx, 'model choice', () => {
    const { model } = agent as { model?: { select(route: Route): void } };
    model?.select(route);
    return !model;
  });
  return !isOldHost;
}

/** Enforces the parts of a route that a host does not take from a child's options. */
export function enforceRoutes(ctx: Context): void {
  // rc.8 ignores an effort in the options, but repeats a logged one. Until then it is kept here, by id, since a child
  // that is interrupted before its first request resumes without its options.
  const unlogged = new Map<string, string>();
  onAgentCreated(ctx, (agent) => {
    const route = optionOf(agent, ROUTE_OPTION) as Route | undefined;
    if (route && !select(ctx, agent, route) && route.reasoningEffort) unlogged.set(agent.id, route.reasoningEffort);
  });
  ctx.on('session/event', (session, event) => {
    if (event.type === 'request/header') unlogged.delete(session.id);
  });
  ctx.on('agent/request', async ({ agent }, next) => {
    const config = await next();
    const reasoningEffort = unlogged.get(agent.id);
    return reasoningEffort ? ({ ...config, reasoningEffort } as LlmCallConfig) : config;
  });
}

/**
 * Lets `choose` pick the route of every in-process child, whoever starts it. The route goes into the child's options,
 * so dsh itself names it in the system prompt and restores it for follow-ups.
 *
 * This wraps the start methods because no event carries the request: on the created agent, a caller's choice of the
 * parent's model looks the same as no choice.
 */
export function routeChildren(ctx: Context, choose: ChooseRoute): void {
  async function routed<Request extends Task>(provider: string, task: Request): Promise<Request> {
    const requested = task.agentOptions ?? {};
    if (ROUTE_OPTION in requested || !isInProcess(ctx, provider)) return task;
    const route = await choose(task.parent, requested);
    if (!route) return task;
    const { reasoningEffort: _replaced, ...kept } = requested;
    return { ...task, agentOptions: { ...kept, ...routeOptions(route) } };
  }

  // 0.2.2 has the task at the top level, earlier hosts in `request`, and portable callers in both.
  async function routedSpec(spec: Spec): Promise<Spec> {
    if (!spec.request) return routed(spec.provider, spec);
    const request = await routed(spec.provider, spec.request);
    if (request === spec.request) return spec;
    return { ...spec, ...(spec.parent && request), request };
  }

  ctx.effect(() => {
    shared[CHOOSER] = choose;
    return () => {
      if (shared[CHOOSER] === choose) shared[CHOOSER] = undefined;
    };
  });
  whenMounted<Methods & Record<symbol, Methods>>(ctx, 'subagents', 'subagents', (proxy, scope) => {
    // cordis hands out a proxy, whose methods are bound to the context that read them.
    const subagents = proxy[Symbol.for('cordis.original')] ?? proxy;
    rewriteCalls<[string, Task]>(scope, subagents, 'start', async (name, task) => [name, await routed(name, task)]);
    rewriteCalls<[Spec]>(scope, subagents, 'startContinuable', async (spec) => [await routedSpec(spec)]);
    rewriteCalls<[Spec]>(scope, subagents, 'startActivation', async (spec) => [await routedSpec(spec)]);
  });
  enforceRoutes(ctx);
}
