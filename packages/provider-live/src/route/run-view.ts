import { setTimeout as sleep } from 'node:timers/promises';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Media, RunEvent } from '@dsh-claude/core';
import type { Journal, UserRequest } from '@dsh-claude/core/dsh/workspace';
import { REQUEST_NOTICE } from '@dsh-claude/internal/client/protocol';
import { HostFault, languageOf, mirrorIdOf, showNotice, warn } from '@dsh-claude/internal/host';
import { childMessages } from '@dsh-claude/internal/messages/child';
import { clip } from '@dsh-claude/internal/system';
import { storeMedia } from '../content.ts';
import { type Ending, failed } from './ending.ts';
import { type Route, ROUTE_ID } from './route.ts';
import { type Controls, Turn } from './turn.ts';

export interface ChildSpec {
  /** Names the child among those of its parent. */
  readonly key: string;
  readonly label: string;
  readonly prompt: string;
  readonly attachments?: readonly Media[] | undefined;
  readonly mayExist: boolean;
}

/** dsh has one thread. A child opens and closes this much later, so that Claude's request and the parent's go first. */
export const VIEW_LAG_MS = 50;
/** dsh copies a message many times over, and a page could not draw a longer one. */
const MAX_PROMPT_CHARS = 100_000;

const POLL_MS = 200;
/** A call that has no stand-in never gets a row. */
const MAX_POLLS = 10;

/** One of the run's agents, and the child that shows it. */
interface Shown {
  readonly turn: Turn;
  /** Gives nothing if the child could not be opened. */
  readonly agent: Promise<Agent | undefined>;
  /** Those of its subagents. Each needs this child in memory until it is there itself. */
  readonly openings: Promise<unknown>[];
}

/** Deals a run's events out to turns: one for Claude's main agent, and one in a nested child for each subagent. */
export class RunView {
  readonly turn: Turn;
  readonly #route: Route;
  readonly #controls: Controls;
  readonly #signal: AbortSignal;
  /** By the call that started the subagent. Claude's main agent has none. */
  readonly #shown = new Map<string | undefined, Shown>();
  /** By tool call, any of which may turn out to start a subagent. */
  readonly #callers = new Map<string, Shown>();
  readonly #stored: Promise<unknown>[] = [];
  #model = 'unknown';
  #hasText = false;
  #hasWarned = false;

  /** `signal` is the run's. */
  constructor(route: Route, controls: Controls, signal: AbortSignal) {
    this.#route = route;
    this.#controls = controls;
    this.#signal = signal;
    this.turn = new Turn(route.ctx, controls);
  }

  /** Shows Claude's main agent in a turn that `agent` is about to take. */
  showIn(agent: Agent): void {
    this.#shown.set(undefined, { turn: this.turn, agent: Promise.resolve(agent), openings: [] });
  }

  /** Shows it in a child of `parent`. Gives the child's address for `send_message`. */
  async showBelow(parent: Agent, spec: ChildSpec, model: string): Promise<string | undefined> {
    this.#model = model || this.#model;
    return this.#open(undefined, this.turn, Promise.resolve(parent), spec);
  }

  /** dsh lets nobody answer on a child's page, so that page says what Claude waits for, and where. */
  showRequests(journal: Journal): void {
    journal.onRequest((request) => void this.#showRequest(request, () => journal.requests.has(request)));
  }

  add(event: RunEvent): void {
    if (event.type === 'start') this.#model = event.model || this.#model;
    if (event.type === 'text' && !event.parentCallId) this.#hasText = true;
    if (event.type === 'subagent-start') return this.#openSubagent(event);
    if (event.type === 'subagent-end') {
      const failure = this.#signal.aborted
        ? ({ kind: 'stopped' } as const)
        : failed('subagent', event.summary || childMessages.subagentFailed[languageOf(this.#route.ctx)]);
      return this.#end(event.callId, event.ok ? { kind: 'completed' } : failure);
    }
    const shown = this.#shown.get('parentCallId' in event ? event.parentCallId : undefined);
    if (shown && event.type === 'tool-call') this.#callers.set(event.id, shown);
    shown?.turn.push(event);
  }

  /** Resolves when every child is stored, or has gone on to another turn. Never rejects. */
  async close(ending: Ending): Promise<void> {
    if (ending.kind === 'stopped') this.turn.dropParentsMessages();
    // A command such as `/context` answers without the model.
    if (ending.kind === 'completed' && ending.text && !this.#hasText)
      this.turn.push({ type: 'text', messageId: 'command', text: ending.text });
    for (const key of this.#shown.keys()) this.#end(key, key === undefined ? ending : { kind: 'stopped' });
    await Promise.all(this.#stored);
  }

  async #showRequest({ id, callId, sessionId, summary }: UserRequest, isOpen: () => boolean): Promise<void> {
    // The notice belongs below the row of its call, and a request that needs no person is over by then.
    for (let polls = 0; polls < MAX_POLLS; polls++) {
      await sleep(POLL_MS, undefined, { ref: false });
      if (!isOpen() || this.#callers.get(callId)?.turn.awaitedCalls.has(callId)) break;
    }
    for (const shown of new Set([this.#shown.get(undefined), this.#callers.get(callId)])) {
      const agent = await shown?.agent;
      if (!agent || agent.session.id === sessionId || !isOpen()) continue;
      const text = childMessages.askedInParent(summary)[languageOf(this.#route.ctx)];
      showNotice(agent.session, { id: REQUEST_NOTICE + id, topic: 'claude', kind: 'info', text });
    }
  }

  #openSubagent({ callId, agentId, description, prompt }: RunEvent & { type: 'subagent-start' }): void {
    const caller = this.#callers.get(callId) ?? this.#shown.get(undefined);
    if (!caller || this.#shown.has(callId)) return;
    // The CLI cannot stop one subagent, so Stop on its page ends the run.
    const turn = new Turn(this.#route.ctx, { stop: (isByUser) => this.#controls.stop(isByUser) });
    const spec = {
      key: agentId,
      label: description || childMessages.subagent[languageOf(this.#route.ctx)],
      prompt,
      mayExist: true,
    };
    caller.openings.push(this.#open(callId, turn, caller.agent, spec));
  }

  async #open(callId: string | undefined, turn: Turn, parent: Shown['agent'], spec: ChildSpec) {
    const opening = this.#prompt(turn, parent, spec).catch((error: unknown) => this.#warn(spec.label, error));
    this.#shown.set(callId, { turn, agent: opening.then((opened) => opened?.agent), openings: [] });
    this.#stored.push(
      opening.then(async (opened) => {
        if (!opened) return turn.end();
        await turn.ended;
        await this.#route.whenStored(opened.agent);
      }),
    );
    return (await opening)?.address;
  }

  async #prompt(
    turn: Turn,
    caller: Shown['agent'],
    { key, label, prompt: text, attachments = [], mayExist }: ChildSpec,
  ) {
    const parent = await caller;
    if (!parent) return undefined;
    const prompt = sleep(VIEW_LAG_MS)
      .then(() => storeMedia(this.#route.ctx, attachments))
      .then((media) => [{ type: 'text', text: this.#shorten(text) } as const, ...media]);
    const route = { provider: ROUTE_ID, model: this.#model };
    return this.#route.open({ id: mirrorIdOf(parent, key), parent, label, route, mayExist }, prompt, turn);
  }

  #shorten(prompt: string): string {
    if (prompt.length <= MAX_PROMPT_CHARS) return prompt;
    return `${clip(prompt, MAX_PROMPT_CHARS)}\n\n${childMessages.promptIsCut[languageOf(this.#route.ctx)]}`;
  }

  #end(callId: string | undefined, ending: Ending): void {
    const shown = this.#shown.get(callId);
    this.#shown.delete(callId);
    if (shown) void Promise.all(shown.openings).then(() => shown.turn.feed.end(ending));
  }

  #warn(label: string, error: unknown): undefined {
    if (this.#hasWarned || error instanceof HostFault) return;
    this.#hasWarned = true;
    warn(`the child session of ${JSON.stringify(label)} is incomplete: ${String(error)}`);
  }
}
