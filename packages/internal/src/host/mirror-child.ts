// A mirror is an ordinary continuable child on our model route, so dsh lists it, stores it and takes messages for it.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ContentBlock, Message } from '@deepseek-ai/dsh-llm';
import type { SessionId } from '@deepseek-ai/dsh-session';
import { fileNameFor, toFields } from '../system/index.ts';
import { isMirrorChild, MIRROR_ID_PREFIX } from './agents.ts';
import { onInboxMessage, takeFromInbox } from './inbox.ts';
import type { Route } from './models.ts';
import { routeOptions } from './routes.ts';
import { demand, service } from './seams.ts';

export interface MirrorSpec {
  /** From `mirrorIdOf`. */
  readonly id: SessionId;
  readonly parent: Agent;
  readonly label: string;
  readonly route: Route;
  readonly prompt: readonly ContentBlock[];
  /** Whether the child may have earlier turns in storage. */
  readonly mayExist: boolean;
}

type Send = (parent: Agent, id: string, content: readonly ContentBlock[], options: object) => Promise<unknown>;

/** Each host has one of each pair. */
interface Subagents {
  startActivation?(spec: object): Promise<{ name?: string; result: Promise<unknown> }>;
  startContinuable(spec: object): Promise<unknown>;
  sendMessage?: Send;
  followup: Send;
}

/** The run has passed its own limit on depth, and showing it starts no further work. */
const ANY_DEPTH = 1000;

/**
 * The same parent and key always give the same child. The word keeps clear of the ids of one-shot children, which the
 * first releases stored and which take no message.
 */
export const mirrorIdOf = (parent: Agent, key: string): SessionId =>
  `${MIRROR_ID_PREFIX}${fileNameFor(`continuable ${parent.id} ${key}`)}` as SessionId;

/** 0 for an agent that is nobody's child. */
export const depthOf = ({ session, options }: Agent): number =>
  Math.max(session.header.delegationDepth ?? 0, (options as { subagentDepth?: number }).subagentDepth ?? 0);

/** Calls `setUp` for each mirror that is created or resumed. Only newer hosts wait for more than its synchronous part. */
export function onMirrorCreated(ctx: Context, setUp: (agent: Agent) => Promise<void>): () => void {
  // oxlint-disable-next-line typescript/no-misused-promises -- the types are those of a host that does not wait
  return ctx.on('agent/created', ({ agent }) => (isMirrorChild(agent) ? setUp(agent) : undefined));
}

function isSettlementOfMirror({ source }: Message): boolean {
  const { kind, senderSessionId } = toFields(source);
  return kind === 'subagent-settled' && String(senderSessionId).startsWith(MIRROR_ID_PREFIX);
}

const muted = new WeakSet<Agent>();

/** dsh sends a parent the last words of each child that settles. A mirror's would be a second copy of Claude's answer. */
export function muteSettlements(ctx: Context, parent: Agent): void {
  if (muted.has(parent)) return;
  muted.add(parent);
  onInboxMessage(parent.ctx, (agent, message) => {
    if (agent === parent && isSettlementOfMirror(message)) takeFromInbox(ctx, parent, message);
  });
  // Even a message that is taken out again wakes an idle parent, which then spends a request on whatever else waits.
  const sender = parent as { send?(message: Message, target: unknown, wakes: boolean): void };
  const send = sender.send?.bind(parent);
  if (send) sender.send = (message, target, wakes) => send(message, target, wakes && !isSettlementOfMirror(message));
}

const isTaken = (error: unknown): boolean => toFields(error)['code'] === 'DUPLICATE_CHILD';

async function start(subagents: Subagents, spec: MirrorSpec, signal: AbortSignal): Promise<string> {
  const { id: childId, parent, label, prompt, route } = spec;
  const request = { parent, prompt, agentOptions: routeOptions(route), maxDepth: ANY_DEPTH };
  const shared = { provider: 'spawn', label, childId, request, signal };
  if (!subagents.startActivation) return subagents.startContinuable(shared).then(() => childId);
  // 0.2.1 reads the task from `request`, and 0.2.2 from the top level.
  const { name, result } = await subagents.startActivation({ ...shared, ...request, delivery: 'caller' });
  result.catch(() => {});
  return name ?? childId;
}

async function resume(subagents: Subagents, { id, parent, prompt }: MirrorSpec, signal: AbortSignal): Promise<unknown> {
  if (subagents.sendMessage) return subagents.sendMessage(parent, id, prompt, { signal });
  return subagents.followup(parent, id, prompt, { source: { kind: 'user' }, signal });
}

/** Queues the child's next turn, and creates the child if need be. Gives what its parent passes to `send_message`. */
export function promptMirror(ctx: Context, spec: MirrorSpec): Promise<string> {
  const { signal } = new AbortController();
  const prompt = async (): Promise<string> => {
    const subagents = service<Subagents>(ctx, 'subagents');
    muteSettlements(ctx, spec.parent);
    if (!spec.mayExist) return start(subagents, spec, signal);
    // Hosts have no common way to tell a missing session from a damaged one, but none lets a new one overwrite it.
    return resume(subagents, spec, signal).then(
      () => spec.id,
      // A child that exists refuses the start too, and the first error then has the cause.
      (cause: unknown) =>
        start(subagents, spec, signal).catch((error: unknown) => Promise.reject(isTaken(error) ? cause : error)),
    );
  };
  return demand(ctx, 'live child', prompt, { subject: MIRROR_ID_PREFIX });
}
