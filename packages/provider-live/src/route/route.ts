// Claude Code as a provider of models. A run's events wait in a `Feed`, dsh's own loop asks for them one `Step` at a
// time and logs them as a `Turn` of a `Child`, and stand-ins hand in the results of the calls that Claude has run.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { GenerateOptions, StreamChunk, UserMessage } from '@deepseek-ai/dsh-llm';
import type { Delegator } from '@dsh-claude/core/dsh';
import {
  bodyOf,
  callToolsNatively,
  findAgent,
  type MirrorSpec,
  muteSettlements,
  onMirrorCreated,
  parentIdOf,
  promptMirror,
  registerModelRoute,
  rootOf,
  warn,
} from '@dsh-claude/internal/host';
import { messageOf, Turns } from '@dsh-claude/internal/system';
import { textIn } from '../content.ts';
import { Child } from './child.ts';
import type { Turn } from './turn.ts';

/** Stored sessions name it, so it cannot change. Other plugins have taken `claude-code`. */
export const ROUTE_ID = 'dsh-claude';

const routes = new WeakMap<Context, Route>();

/** One for each dsh process. It belongs to the root context, since a job outlives a reload of its plugin. */
export class Route {
  readonly ctx: Context;
  /** Of the row that was mounted last. */
  delegator: Delegator;
  readonly #registration: ReturnType<typeof registerModelRoute>;
  readonly #listeners: (() => unknown)[];
  readonly #children = new Map<string, { child: Child; left: Promise<void> }>();
  /** By child: the turn whose prompt is on its way. */
  readonly #expected = new Map<string, { text: string; turn: Turn }>();
  /** By child. A message that comes during a turn would stay in the queue if that turn were stopped. */
  readonly #order = new Turns();
  #holders = 0;

  static of(delegator: Delegator): Route {
    const root = rootOf(delegator.ctx);
    const route = routes.get(root) ?? new Route(root, delegator);
    routes.set(root, route);
    route.delegator = delegator;
    return route;
  }

  private constructor(ctx: Context, delegator: Delegator) {
    this.ctx = ctx;
    this.delegator = delegator;
    this.#registration = registerModelRoute(ctx, {
      id: ROUTE_ID,
      name: 'Claude Code',
      listModels: async () => [],
      describeModel: async (id) => ({ id, name: id, efforts: [] }),
      stream: (request) => this.#stream(request),
    });
    this.#listeners = [
      onMirrorCreated(ctx, (agent) => this.#adopt(agent).catch((error: unknown) => warn(messageOf(error)))),
      ctx.on('session/event', (session, { type }) => {
        if (type === 'turn/end') this.#children.get(session.id)?.child.endTurn();
      }),
    ];
  }

  get isServed(): boolean {
    return this.#registration.isServed();
  }

  /** Keeps the route until the returned function is called. */
  hold(): () => Promise<void> {
    this.#holders++;
    return async () => {
      if (--this.#holders > 0) return;
      routes.delete(this.ctx);
      for (const stopListening of this.#listeners) stopListening();
      await this.#registration.dispose();
    };
  }

  /** Has the child take `turn` after its earlier ones. Resolves once the child is in memory. */
  async open(spec: MirrorSpec, turn: Turn): Promise<{ agent: Agent; address: string; left: Promise<void> }> {
    await this.#join(spec.id, turn);
    this.#expected.set(spec.id, { text: textIn(spec.prompt), turn });
    try {
      const address = await promptMirror(this.ctx, spec);
      const live = this.#children.get(spec.id);
      if (!live || this.#expected.has(spec.id)) throw new Error('dsh did not announce its message.');
      return { agent: live.child.agent, address, left: live.left };
    } finally {
      this.#expected.delete(spec.id);
    }
  }

  #join(childId: string, turn: Turn): Promise<void> {
    const { reached, leave } = this.#order.join(childId);
    void turn.ended.then(leave);
    return reached;
  }

  async #adopt(agent: Agent): Promise<void> {
    const parentId = parentIdOf(agent.session);
    const parent = parentId && findAgent(this.ctx, parentId);
    if (parent) muteSettlements(this.ctx, parent);
    const child = new Child(this.ctx, agent, {
      claim: (message) => this.#claim(agent, message),
      followUp: async (messages) => {
        const turn = (await import('./follow-up.ts')).followUp(this, agent, messages);
        void this.#join(agent.id, turn);
        return turn;
      },
    });
    const left = Promise.withResolvers<void>();
    const release = this.hold();
    this.#children.set(agent.id, { child, left: left.promise });
    agent.ctx.effect(() => () => {
      this.#children.delete(agent.id);
      child.close();
      left.resolve();
      void release();
    });
    await callToolsNatively(this.ctx, agent);
  }

  /** By its text, because dsh gives a message's id only after the child has begun with it, or not at all. */
  #claim(agent: Agent, message: UserMessage): Turn | undefined {
    const expected = this.#expected.get(agent.id);
    if (expected?.text !== textIn(bodyOf(message))) return undefined;
    this.#expected.delete(agent.id);
    return expected.turn;
  }

  #stream(request: GenerateOptions): AsyncIterable<StreamChunk> {
    const child = request.purpose ? undefined : this.#children.get(request.sessionId ?? '')?.child;
    return child?.turn?.stream(child.agent, request) ?? refuse(request);
  }
}

async function* refuse({ purpose }: GenerateOptions): AsyncGenerator<StreamChunk> {
  const message = purpose
    ? `Claude Code takes no request for ${purpose}.`
    : 'Claude Code runs here only in the child session of a delegation. Choose another model.';
  yield { type: 'finish', reason: { kind: 'error', failure: { code: 'CLAUDE_UNAVAILABLE', message } } };
}
