import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { nameChild } from './child-names.ts';
import { type ChildResult, type Continuations, firstRuns, imitateLocalChildren } from './local-children.ts';
import { addMembers, around, hideFromPlugins } from './members.ts';
import { replaceText, withPrototype } from './modules.ts';
import type { Agent, Context, Route, TextBlock } from './types.ts';

interface Task {
  readonly parent: Agent;
  readonly label: string;
  readonly prompt: readonly TextBlock[];
  readonly signal: AbortSignal;
  readonly agentOptions?: Partial<Route> | undefined;
  readonly outputSchema?: object;
  readonly maxDepth?: number | undefined;
}

interface ActivationSpec extends Task {
  readonly provider: string;
  readonly delivery: 'parent' | 'caller';
  readonly childId?: string;
  readonly name?: string | undefined;
}

interface Run {
  readonly id: string;
  readonly result: Promise<ChildResult>;
  dispose(): Promise<void>;
}

interface Provider {
  readonly prepareContinuable?: unknown;
  start(request: Task & { descriptor?: unknown; cwd?: string | undefined }): Promise<Run>;
}

export interface Subagents {
  readonly ctx: Context;
  getProvider(name: string): Provider | undefined;
  expectProvider(name: string): Provider;
  requireContinuations(): Continuations;
  start(provider: string, task: Task): Promise<Run>;
  startContinuable(spec: object): Promise<unknown>;
  startActivation(spec: ActivationSpec): Promise<Omit<Run, 'id'> & { childId: string; name: string }>;
  followup(parent: Agent, childId: string, content: readonly TextBlock[], options: object): Promise<string>;
  sendMessage(parent: Agent, childId: string, content: readonly TextBlock[], options: object): Promise<string>;
  resolveMaxDepth(configured: number | 'provider-managed' | undefined): number | undefined;
  waitForChildren(agent: Agent): Promise<void>;
}

const DEFAULT_MAX_DEPTH = 1;
const POLL_MS = 10;
const unsettled = new Set<string>();

/** Leaves out what 0.2 does not read, such as `persona` and `toolFilter`. */
function toTask({ parent, label, prompt, signal, agentOptions, outputSchema, maxDepth }: ActivationSpec): Task {
  return {
    parent,
    label,
    prompt,
    signal,
    maxDepth,
    ...(agentOptions && { agentOptions }),
    ...(outputSchema && { outputSchema }),
  };
}

/** A local child starts on its parent's current route, and keeps the effort unless the route changes. */
function inheritRoute(task: Task): Task {
  const { reasoningEffort, ...route } = task.parent.model.current();
  const options = { ...route, ...task.agentOptions };
  const sameRoute = options.provider === route.provider && options.model === route.model;
  return { ...task, agentOptions: { ...(sameRoute && reasoningEffort && { reasoningEffort }), ...options } };
}

async function startContinuable(subagents: Subagents, spec: ActivationSpec): Promise<Run> {
  const { provider, label, signal, childId = randomUUID() } = spec;
  if (firstRuns.has(childId)) throw new Error(`subagent "${childId}" already exists`);
  const { promise: result, resolve } = Promise.withResolvers<ChildResult>();
  firstRuns.set(childId, { notifiesParent: spec.delivery === 'parent', resolve });
  try {
    await subagents.startContinuable({ provider, label, signal, childId, request: inheritRoute(toTask(spec)) });
  } catch (error) {
    firstRuns.delete(childId);
    throw error;
  }
  const manager = subagents.requireContinuations();
  const residence = manager.activations.get(childId);
  return { id: childId, result, dispose: async () => residence && manager.dispose(residence) };
}

/** For an external provider, and for a local child with a schema, which rc.8 can run only once. */
async function startOnce(subagents: Subagents, start: Subagents['start'], spec: ActivationSpec): Promise<Run> {
  const isLocal = Boolean(subagents.expectProvider(spec.provider).prepareContinuable);
  const task = isLocal ? inheritRoute(toTask(spec)) : toTask(spec);
  const stop = new AbortController();
  const abort = () => stop.abort(spec.signal.reason);
  spec.signal.throwIfAborted();
  spec.signal.addEventListener('abort', abort);
  const starting = start.call(subagents, spec.provider, { ...task, signal: stop.signal });
  const run = await starting.finally(() => spec.signal.removeEventListener('abort', abort));

  const finish = async () => {
    const ending = await run.result.finally(() => run.dispose());
    const child = { childId: run.id, announced: spec.delivery === 'parent', parentSession: spec.parent.id };
    subagents.requireContinuations().notifySettlement(child, ending);
    return ending;
  };
  const dispose = () => {
    stop.abort();
    return run.dispose();
  };
  return { id: run.id, result: finish(), dispose };
}

/** An external provider is told where to work, gets no descriptor, and may not claim a live session as its run. */
function asExternal(ctx: Context, provider: Provider): Provider {
  const start: Provider['start'] = async ({ descriptor: _dropped, ...request }) => {
    const run = await provider.start({ ...request, cwd: request.parent.session.header.cwd });
    if (!ctx.get<Map<string, unknown>>('sessions').get(run.id)) return run;
    await run.dispose();
    throw new Error(`subagent "${run.id}" already exists`);
  };
  return Object.create(provider, { start: { value: start } });
}

/** dsh's own `workflow` and `ralph` start their children as activations too. */
async function startAsActivation(subagents: Subagents, provider: string, task: Task): Promise<Run> {
  const spec = { ...task, label: task.label ?? provider, provider, delivery: 'caller' } as const;
  const { childId, ...run } = await subagents.startActivation(spec);
  const cancel = () => void run.dispose().catch(() => undefined);
  if (task.signal.aborted) cancel();
  task.signal.addEventListener('abort', cancel);
  return { id: childId, ...run };
}

/** `startActivation` is the only way to start a child. */
export function imitateActivations(): void {
  imitateLocalChildren();
  // The headless profile stays until the children have reported.
  const flush = 'await sessions.flush(';
  replaceText('dsh-headless', flush, `await ctx.get("subagents")?.waitForChildren(agent); ${flush}`);

  withPrototype<Subagents>('dsh-subagent', 'SubagentRuntime', (subagents) => {
    const start = Reflect.get(subagents, 'start');
    around(subagents, 'start', function (_start, provider, task) {
      return startAsActivation(this, provider, task);
    });
    around(subagents, 'expectProvider', function (expect, name) {
      const provider = expect(name);
      return provider.prepareContinuable ? provider : asExternal(this.ctx, provider);
    });
    hideFromPlugins(subagents, 'start', 'startContinuable', 'followup');
    addMembers(subagents, {
      async startActivation(spec) {
        const continuable = this.expectProvider(spec.provider).prepareContinuable && !spec.outputSchema;
        const { id, ...run } = await (continuable ? startContinuable(this, spec) : startOnce(this, start, spec));
        unsettled.add(id);
        void Promise.allSettled([run.result]).then(() => unsettled.delete(id));
        return { childId: id, name: nameChild(spec.parent.id, id, spec.name), ...run };
      },
      sendMessage(parent, childId, content, options) {
        const source = { kind: 'coordinator', form: 'relay', senderSessionId: parent.id };
        return this.followup(parent, childId, content, { ...options, source });
      },
      resolveMaxDepth: (configured = DEFAULT_MAX_DEPTH) => (configured === 'provider-managed' ? undefined : configured),
      async waitForChildren(agent) {
        const { activations } = this.requireContinuations();
        do {
          await sleep(POLL_MS);
          await agent.whenIdle();
        } while (unsettled.size > 0 || activations.size > 0);
      },
    });
  });
}
