import type { Card } from '@dsh-claude/internal/client/protocol';
import { cardMessages } from '@dsh-claude/internal/messages/card';
import { runNotes } from '@dsh-claude/internal/messages/run-notes';
import { type Text, verbatim } from '@dsh-claude/internal/messages/text';
import type { RunEvent } from '../../events.ts';
import { describeCall } from '../../tools.ts';

type Shown = NonNullable<Card['activity']>;

const working = (text: Text): Shown => ({ text, kind: 'work' });

/** Follows a run's events, to say in one line what Claude is doing. */
export class Activity {
  model: string | undefined;
  /** By id, oldest first. */
  readonly #openCalls = new Map<string, string>();
  #phase: Text = cardMessages.starting;
  #describeWait: (() => Text) | undefined;

  get current(): Shown {
    if (this.#describeWait) return { text: this.#describeWait(), kind: 'wait' };
    const call = [...this.#openCalls.values()].at(-1);
    return working(call ? verbatim(call) : this.#phase);
  }

  observe(event: RunEvent): void {
    switch (event.type) {
      case 'queued':
        this.#describeWait = () => runNotes.queued[event.waitsFor];
        return;
      case 'retry': {
        const due = Date.now() + event.delayMs;
        const cause = [event.status, event.reason].filter(Boolean).join(' ');
        this.#describeWait = () => cardMessages.retrying(cause, event.attempt, Math.ceil((due - Date.now()) / 1000));
        return;
      }
      case 'start':
        this.#openCalls.clear();
        return this.#enter(cardMessages.thinking, event.model);
      case 'message-start':
        return this.#enter(cardMessages.thinking, event.parentCallId ? undefined : event.model);
      case 'text-delta':
        return this.#enter(cardMessages.writing);
      case 'compaction':
        return this.#enter(cardMessages.compacted);
      case 'tool-call':
        return void this.#openCalls.set(event.id, describeCall(event.name, event.input));
      case 'tool-result':
        this.#openCalls.delete(event.id);
        return this.#enter(cardMessages.thinking);
      default:
    }
  }

  #enter(phase: Text, model?: string): void {
    this.#phase = phase;
    this.#describeWait = undefined;
    this.model = model || this.model;
  }
}
