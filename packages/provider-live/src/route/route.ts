// Claude Code as a provider of models. A run's events wait in a `Feed`, dsh's own loop asks for them one `Step` at a
// time and logs them as a `Turn` in an agent's `Seat`, and stand-ins hand in the results of the calls that Claude has run.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ContentBlock, GenerateOptions, StreamChunk, UserMessage } from '@deepseek-ai/dsh-llm';
import type { Delegator } from '@dsh-claude/core/dsh';
import { EFFORTS } from '@dsh-claude/core/dsh/workspace';
import {
  bodyOf,
  callToolsNatively,
  findAgent,
  followPickedRoute,
  languageOf,
  type MirrorSpec,
  muteSettlements,
  onMirrorCreated,
  parentIdOf,
  promptMirror,
  queuedMessages,
  registerModelRoute,
  rootOf,
  warn,
} from '@dsh-claude/internal/host';
import { childMessages } from '@dsh-claude/internal/messages/child';
import type { Language } from '@dsh-claude/internal/messages/text';
import { messageOf, Turns } from '@dsh-claude/internal/system';
import { textIn } from '../content.ts';
import type { ModelList } from '../model-list.ts';
import { failure } from './ending.ts';
import { Seat, type TurnSource } from './seat.ts';
import type { Turn } from './turn.ts';

/** Stored sessions name it, so it cannot change. Other plugins have taken `claude-code`. */
export const ROUTE_ID = 'dsh-claude';

interface Picker {
  /** Its config applies to a session that runs on Claude. */
  readonly delegator: Delegator;
  readonly models: ModelList;
}

const routes = new WeakMap<Context, Route>();

/** One for each dsh process. It belongs to the root context, since a job outlives a reload of its plugin. */
export class Route {
  readonly ctx: Context;
  /** Of the row that was mounted last. */
  delegator: Delegator;
  readonly #registration: ReturnType<typeof registerModelRoute>;
  readonly #listeners: (() => unknown)[];
  readonly #seats = new Map<string, Seat>();
  /** By child: called when it leaves memory or begins a turn. */
  readonly #watchers = new Map<string, (() => void)[]>();
  /** By child: the turn whose prompt is on its way. */
  readonly #expected = new Map<string, { text: string; turn: Turn }>();
  /** By child. A message that comes during a turn would stay in the queue if that turn were stopped. */
  readonly #order = new Turns();
  #picker: Picker | undefined;
  #stopFollowing: (() => void) | undefined;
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
      listModels: async () => (await this.#picker?.models.list()) ?? [],
      // This is asked before each step, and must not start the CLI.
      describeModel: (id) =>
        this.#picker?.models.known.find((model) => model.id === id) ?? { id, name: id, efforts: EFFORTS },
      stream: (request) => this.#stream(request),
    });
    this.#listeners = [
      onMirrorCreated(ctx, (agent) => this.#adopt(agent).catch((error: unknown) => warn(messageOf(error)))),
      ctx.on('session/event', (session, { type }) => {
        if (type === 'turn/end') this.#seats.get(session.id)?.endTurn();
        if (type === 'turn/start') this.#notify(session.id);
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
      this.#stopFollowing?.();
      await this.#registration.dispose();
    };
  }

  /** Lists Claude's models in dsh's picker, until the returned function is called. A turn that has begun goes on. */
  offer(picker: Picker): () => void {
    this.#picker = picker;
    this.#stopFollowing ??= followPickedRoute(this.ctx, ROUTE_ID, (agent) => this.#takeOver(agent));
    return () => {
      if (this.#picker === picker) this.#picker = undefined;
    };
  }

  /** Has the child take `turn` after its earlier ones. Resolves once the child is in memory. */
  async open(
    child: Omit<MirrorSpec, 'prompt'>,
    prompt: Promise<ContentBlock[]>,
    turn: Turn,
  ): Promise<{ agent: Agent; address: string }> {
    // The place is taken first: while an image is being stored, the next call may already have begun.
    await this.#join(child.id, turn);
    const spec = { ...child, prompt: await prompt };
    this.#expected.set(spec.id, { text: textIn(spec.prompt), turn });
    try {
      const address = await promptMirror(this.ctx, spec);
      const live = this.#seats.get(spec.id);
      if (!live || this.#expected.has(spec.id)) throw new Error('dsh did not announce its message.');
      return { agent: live.agent, address };
    } finally {
      this.#expected.delete(spec.id);
    }
  }

  /** For a child whose turn has ended. Resolves when dsh has stored it, unless it has more to do. */
  async whenStored(agent: Agent): Promise<void> {
    if (this.#seats.get(agent.id)?.agent !== agent) return;
    if (agent.status === 'running' || queuedMessages(this.ctx, agent).length > 0) return;
    await new Promise<void>((resolve) =>
      this.#watchers.set(agent.id, [...(this.#watchers.get(agent.id) ?? []), resolve]),
    );
  }

  #notify(childId: string): void {
    for (const resolve of this.#watchers.get(childId) ?? []) resolve();
    this.#watchers.delete(childId);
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
    const leave = this.#seat(agent, {
      claim: (message) => this.#claim(agent, message),
      followUp: async (messages) => {
        const turn = (await import('./follow-up.ts')).followUp(this, agent, messages);
        void this.#join(agent.id, turn);
        return turn;
      },
    });
    agent.ctx.effect(() => leave);
    await callToolsNatively(this.ctx, agent);
  }

  #takeOver(agent: Agent): (() => void) | undefined {
    const delegator = this.#picker?.delegator;
    if (!delegator) return undefined;
    return this.#seat(agent, {
      followUp: async (messages) => (await import('./picked.ts')).answerUser(this, delegator, agent, messages),
    });
  }

  /** Gives the function that ends the seat. */
  #seat(agent: Agent, source: TurnSource): () => void {
    const seat = new Seat(this.ctx, agent, source);
    const release = this.hold();
    this.#seats.set(agent.id, seat);
    return () => {
      this.#seats.delete(agent.id);
      seat.close();
      this.#notify(agent.id);
      void release();
    };
  }

  /** By its text, because dsh gives a message's id only after the child has begun with it, or not at all. */
  #claim(agent: Agent, message: UserMessage): Turn | undefined {
    const expected = this.#expected.get(agent.id);
    if (expected?.text !== textIn(bodyOf(message))) return undefined;
    this.#expected.delete(agent.id);
    return expected.turn;
  }

  #stream(request: GenerateOptions): AsyncIterable<StreamChunk> {
    const seat = request.purpose ? undefined : this.#seats.get(request.sessionId ?? '');
    return seat?.turn?.stream(seat.agent, request) ?? refuse(request, languageOf(this.ctx));
  }
}

async function* refuse({ purpose }: GenerateOptions, language: Language): AsyncGenerator<StreamChunk> {
  const message = purpose ? `Claude Code takes no request for ${purpose}.` : childMessages.notAModel[language];
  yield failure('CLAUDE_UNAVAILABLE', message);
}
