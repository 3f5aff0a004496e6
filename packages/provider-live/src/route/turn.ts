import { addAbortListener } from 'node:events';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import {
  type ContentBlock,
  createUserMessage,
  type GenerateOptions,
  type StreamChunk,
  type UserMessage,
} from '@deepseek-ai/dsh-llm';
import type { Media, RunEvent } from '@dsh-claude/core';
import {
  bodyOf,
  hasStandIn,
  inject,
  isChild,
  isFromPerson,
  isSteer,
  languageOf,
  messageSource,
  queueMessage,
  showNotice,
  showTodos,
  type StandInResult,
  stopTurn,
  takeFromInbox,
} from '@dsh-claude/internal/host';
import { childMessages } from '@dsh-claude/internal/messages/child';
import type { Text } from '@dsh-claude/internal/messages/text';
import { toFields } from '@dsh-claude/internal/system';
import { storeMedia, textIn } from '../content.ts';
import { Feed } from './feed.ts';
import { describeEvent } from './notices.ts';
import { toRowResult } from './rows.ts';
import { Step } from './step.ts';
import { trackTodos } from './todos.ts';

/** What became of a message to Claude. A hook may block it, and a run may end before it. */
export type Fate = 'heard' | 'blocked' | 'missed';

interface Sent {
  readonly message: UserMessage;
  /** It is `due` once it has been handed to dsh's next step, to be logged. */
  state: Fate | 'pending' | 'due';
}

/** How a turn acts on the run that it shows. */
export interface Controls {
  stop(isByUser: boolean): void;
  /** One of Claude's subagents takes no message. */
  send?(message: UserMessage): Promise<Fate>;
  /** Learns of a message that Claude will never get. */
  drop?(message: UserMessage): void;
}

const fromUser = (content: ContentBlock[]): UserMessage => createUserMessage({ content, source: { kind: 'user' } });

/** One turn of a dsh agent, which plays what one Claude agent does. Its feed may fill before the turn has begun. */
export class Turn {
  readonly feed = new Feed();
  readonly #ctx: Context;
  readonly #controls: Controls;
  readonly #ended = Promise.withResolvers<void>();
  readonly #request = Promise.withResolvers<GenerateOptions | undefined>();
  /** By id. They wait in the agent's inbox until Claude has heard them. */
  readonly #sent = new Map<string, Sent>();
  /** Of tool results. They follow as a message, because a tool's row shows only text. */
  readonly #images: Media[] = [];
  /** The calls whose rows are on the page, and wait for their results. */
  readonly awaitedCalls = new Set<string>();
  #agent: Agent | undefined;
  #isOver = false;
  /** From dsh's first request until someone stops the agent. */
  #isPlaying = false;

  constructor(ctx: Context, controls: Controls) {
    this.#ctx = ctx;
    this.#controls = controls;
  }

  /** Resolves when dsh has ended the turn, or will never take it. */
  get ended(): Promise<void> {
    return this.#ended.promise;
  }

  /** dsh's first request of the turn, if it comes to one. */
  get request(): Promise<GenerateOptions | undefined> {
    return this.#request.promise;
  }

  push(event: RunEvent): void {
    const heard = event.type === 'heard' && this.#sent.get(event.id ?? '');
    if (heard) this.#settle(heard, 'heard');
    if (this.#isOver) this.#showLate(event);
    else this.feed.push(event);
  }

  /** `signal` aborts when someone stops the agent. */
  begin(agent: Agent, signal: AbortSignal): void {
    this.#agent = agent;
    addAbortListener(signal, () => {
      if (this.#isOver) return;
      this.#isPlaying = false;
      const { ending } = this.feed;
      // dsh itself marks only a message or a call that is cut off.
      this.#tell(childMessages.stopped(ending?.kind === 'stopped' ? ending.reason : undefined));
      if (!ending) this.#controls.stop(toFields(signal.reason)['kind'] === 'user');
    });
  }

  end(): void {
    this.#isOver = true;
    this.#request.resolve(undefined);
    // A session takes no new event while it is announcing the end of a turn.
    queueMicrotask(() => {
      for (let event; (event = this.feed.next); this.feed.skip()) this.#showLate(event);
      // As when the user picks another model.
      if (this.#isPlaying && !this.feed.ending) this.#tell(childMessages.stopped(undefined));
      this.#ended.resolve();
    });
  }

  /** Passes a message from the agent's inbox on to Claude, once. Gives nothing if it cannot be sent now. */
  send(message: UserMessage): Promise<Fate> | undefined {
    if (this.feed.ending || this.#sent.has(message.id) || !this.#controls.send) return undefined;
    const sent: Sent = { message, state: 'pending' };
    this.#sent.set(message.id, sent);
    const fate = this.#controls.send(message);
    void fate.then((each) => this.#settle(sent, each));
    return fate;
  }

  stateOf({ id }: UserMessage): Sent['state'] | undefined {
    return this.#sent.get(id)?.state;
  }

  /** After a stop no turn follows by itself. The user sees their own messages in the queue, but the parent would wait. */
  dropParentsMessages(): void {
    for (const { message, state } of this.#sent.values()) {
      if ((state === 'pending' || state === 'missed') && !isFromPerson(message)) this.#drop(message);
    }
  }

  /** What enters the conversation before a step that is not the first. Waits until Claude shows what comes next. */
  async takeMessages(signal: AbortSignal): Promise<UserMessage[]> {
    const images = await storeMedia(this.#ctx, this.#images.splice(0));
    const shown = images.length > 0 ? [fromUser(images)] : [];
    for (let event; (event = await this.feed.awaitNext(signal)) && !('messageId' in event);) {
      if (event.type === 'heard') break;
      this.feed.skip();
      this.#announce(event);
    }
    return [...shown, ...(await this.#takeHeard())];
  }

  stream(agent: Agent, request: GenerateOptions): AsyncIterable<StreamChunk> {
    this.#request.resolve(request);
    this.#isPlaying = true;
    return new Step(this.feed, {
      mayChangeModel: !isChild(agent),
      signal: request.signal ?? new AbortController().signal,
      hasStandIn: (name) => hasStandIn(request, name),
      announce: (event) => this.#announce(event),
      goOn: () => this.#goOn(agent),
      stop: () => stopTurn(this.#ctx, agent),
    }).stream();
  }

  async awaitResult(agent: Agent, callId: string, signal: AbortSignal): Promise<StandInResult> {
    this.awaitedCalls.add(callId);
    const { call, result } = await this.feed.takeResult(callId, signal);
    this.awaitedCalls.delete(callId);
    const todos = call && !result.isError && trackTodos(agent.id, call, result.text);
    if (todos) showTodos(this.#ctx, agent, todos);
    // One image in its log bars a session from every model that takes only text.
    if (isChild(agent)) this.#images.push(...result.images);
    const hidden = isChild(agent) ? [] : result.images.map(({ mediaType }) => `[${mediaType}, which Claude has seen]`);
    return toRowResult(call, { ...result, text: [result.text, ...hidden].filter(Boolean).join('\n') });
  }

  async #takeHeard(): Promise<UserMessage[]> {
    const messages: UserMessage[] = [];
    for (let event; (event = this.feed.next)?.type === 'heard';) {
      this.feed.skip();
      const { id = '', text, attachments } = event;
      messages.push(
        this.#sent.get(id)?.message ??
          fromUser([{ type: 'text', text }, ...(await storeMedia(this.#ctx, attachments))]),
      );
    }
    return messages;
  }

  /** Only a message in its inbox keeps an agent going: those that Claude has heard, or else a word on its failure. */
  async #goOn(agent: Agent): Promise<void> {
    const messages = await this.#takeHeard();
    if (messages.length === 0) {
      const summary = childMessages.unfinished[languageOf(this.#ctx)];
      const source = messageSource(agent.session, 'dsh-claude', { form: 'notice', summary });
      messages.push(
        createUserMessage({ content: [{ type: 'text', text: `${childMessages.unfinished.en}.` }], source }),
      );
    }
    for (const message of messages) {
      this.#sent.set(message.id, { message, state: 'due' });
      inject(this.#ctx, agent, message);
    }
  }

  #settle(sent: Sent, fate: Fate): void {
    const [ctx, agent, { message }] = [this.#ctx, this.#agent, sent];
    if (sent.state !== 'pending' || !agent) return;
    sent.state = fate;
    if (fate === 'heard') takeFromInbox(ctx, agent, message);
    if (fate === 'missed' && isSteer(ctx, agent, message)) queueMessage(ctx, agent, message, 'last');
    if (fate !== 'blocked') return;
    this.#drop(message);
    this.#tell(childMessages.blocked(textIn(bodyOf(message))));
  }

  #drop(message: UserMessage): void {
    if (this.#agent) takeFromInbox(this.#ctx, this.#agent, message);
    this.#controls.drop?.(message);
  }

  #showLate(event: RunEvent): void {
    if (event.type === 'heard') this.#tell(childMessages.heardLate(event.text));
  }

  #announce(event: RunEvent): void {
    const text = describeEvent(event);
    if (text) this.#tell(text);
  }

  #tell(text: Text): void {
    if (this.#agent)
      showNotice(this.#agent.session, { topic: 'claude', kind: 'info', text: text[languageOf(this.#ctx)] });
  }
}
