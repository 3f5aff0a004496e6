import type { Context } from '@deepseek-ai/cordis';
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import type { TurnEndReason } from '@deepseek-ai/dsh-session';
import type { Media, Outcome, RunEvent } from '@dsh-claude/core';
import type { Task } from '@dsh-claude/core/dsh';
import {
  demand,
  HostFault,
  MIRROR_ID_PREFIX,
  type MirrorChild,
  mirrorIdOf,
  type MirrorSpec,
  openMirror,
  storeImage,
  warn,
} from '@dsh-claude/internal/host';
import { Turns } from '@dsh-claude/internal/system';
import pLimit from 'p-limit';
import { Transcript } from './transcript.ts';

interface Child extends MirrorChild {
  readonly transcript: Transcript;
}

const STOPPED: TurnEndReason = { kind: 'aborted', reason: { kind: 'parent' } };

/** The code has a prefix because dsh would take `AUTH` for a fault of its own key, and hide the message. */
const failed = (code: string, message: string): TurnEndReason => ({
  kind: 'error',
  error: { code: `CLAUDE_${code.toUpperCase().replace('-', '_')}`, message },
});

function endingOf(outcome: Outcome | undefined): TurnEndReason {
  if (!outcome) return failed('error', 'The delegation ended without an outcome.');
  if (outcome.ok) return { kind: 'completed' };
  const { category, message, remedy } = outcome.error;
  return category === 'cancelled' ? STOPPED : failed(category, `${message} ${remedy}`);
}

/** By child. A follow-up can start while the turn before it is still being stored. */
const childTurns = new Turns();

/** Shows one run as a turn of its Claude session's child, and Claude's subagents as children of that. */
export class RunMirror {
  readonly #ctx: Context;
  readonly #task: Task;
  readonly #provider: string;
  /** By the call that started the subagent. Claude's main agent has none. */
  readonly #children = new Map<string | undefined, Child>();
  /** By tool call, any of which may turn out to start a subagent. */
  readonly #callers = new Map<string, Child>();
  /** Opening a child and storing an image take time, and later events must wait for them. */
  readonly #inOrder = pLimit(1);
  #leaveChild: (() => void) | undefined;
  #warned = false;

  constructor(ctx: Context, task: Task, provider: string) {
    this.#ctx = ctx;
    this.#task = task;
    this.#provider = provider;
  }

  add(event: RunEvent): void {
    this.#enqueue(() => this.#write(event));
  }

  /** Resolves when every child is stored. Never rejects. */
  async close(outcome: Outcome | undefined): Promise<void> {
    await this.#inOrder(() => {});
    for (const key of [...this.#children.keys()].reverse()) {
      this.#enqueue(() => this.#end(key, key === undefined ? endingOf(outcome) : STOPPED));
    }
    await this.#inOrder(() => {});
    this.#leaveChild?.();
  }

  #enqueue(work: () => Promise<void>): void {
    const queued = this.#inOrder(() => demand(this.#ctx, 'live child', work, { subject: MIRROR_ID_PREFIX }));
    queued.catch((error: unknown) => {
      if (this.#warned || error instanceof HostFault) return;
      this.#warned = true;
      warn(`the child session of ${JSON.stringify(this.#task.label)} is incomplete: ${String(error)}`);
    });
  }

  async #write(event: RunEvent): Promise<void> {
    if (event.type === 'start') return this.#openMain(event.sessionId);
    if (event.type === 'subagent-start') return this.#openSubagent(event);
    if (event.type === 'subagent-end') {
      const failure = this.#task.signal.aborted ? STOPPED : failed('subagent', event.summary || 'It failed.');
      return this.#end(event.callId, event.ok ? { kind: 'completed' } : failure);
    }
    const child = this.#children.get('parentCallId' in event ? event.parentCallId : undefined);
    if (!child) return;
    if (event.type === 'tool-call') this.#callers.set(event.id, child);
    child.transcript.write(event, event.type === 'tool-result' ? await this.#imageBlocks(event.images) : []);
  }

  async #openMain(claudeSessionId: string): Promise<void> {
    // A later listener may run the delegation again, and its turn would then wait for itself.
    if (this.#leaveChild) return;
    const { agent: parent, label, prompt, attachments = [], session } = this.#task;
    const id = mirrorIdOf(parent, claudeSessionId);
    const { reached, leave } = childTurns.join(id);
    this.#leaveChild = leave;
    await reached;
    const content = [{ type: 'text', text: prompt } as const, ...(await this.#imageBlocks(attachments))];
    await this.#open(undefined, { id, parent, label, mayExist: session.kind === 'resume' }, content);
  }

  async #openSubagent({ callId, agentId, description, prompt }: RunEvent & { type: 'subagent-start' }): Promise<void> {
    const parent = (this.#callers.get(callId) ?? this.#children.get(undefined))?.agent;
    if (!parent || this.#children.has(callId)) return;
    const spec = { id: mirrorIdOf(parent, agentId), parent, label: description || 'Subagent', mayExist: true };
    await this.#open(callId, spec, [{ type: 'text', text: prompt }]);
  }

  async #open(key: string | undefined, spec: Omit<MirrorSpec, 'provider'>, prompt: ContentBlock[]): Promise<void> {
    const child = await openMirror(this.#ctx, { ...spec, provider: this.#provider });
    try {
      this.#children.set(key, { ...child, transcript: new Transcript(child.log, this.#provider, prompt) });
    } catch (error) {
      await child.close();
      throw error;
    }
  }

  async #end(key: string | undefined, reason: TurnEndReason): Promise<void> {
    const child = this.#children.get(key);
    this.#children.delete(key);
    try {
      child?.transcript.end(reason);
    } finally {
      await child?.close();
    }
  }

  /** What the store refuses, such as a PDF or a very large image, leaves a line of text. */
  #imageBlocks(media: readonly Media[]): Promise<ContentBlock[]> {
    return Promise.all(
      media.map((item) =>
        storeImage(this.#ctx, item, 'image').then(
          (attachment) => ({ type: 'image', attachment }) as ContentBlock,
          (): ContentBlock => ({ type: 'text', text: `\n[${item.mediaType} attachment, which dsh cannot show]` }),
        ),
      ),
    );
  }
}
