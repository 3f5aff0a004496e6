// The card of a delegation is drawn by the page (internal/src/client/card), which asks this process what to show. While
// the call runs, that comes from memory. Afterwards it comes from a record, because a session's log has no place for the
// facts of a call that failed or went on as a job.
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Card } from '@dsh-claude/internal/client/protocol';
import { cardMessages } from '@dsh-claude/internal/messages/card';
import { verbatim } from '@dsh-claude/internal/messages/text';
import { messageOf, orElse } from '@dsh-claude/internal/system';
import { isClaudeError } from '../../errors.ts';
import type { RunEvent } from '../../events.ts';
import type { Journal } from '../journal.ts';
import type { ToolResult } from '../tool/reply.ts';
import { Activity } from './activity.ts';
import { describeFailure, describeResult } from './result.ts';
import { inMemory, keyOfCard, storeCard } from './store.ts';

export interface CardSpec {
  readonly agent: Agent;
  /** Of the tool call or the command. */
  readonly id: string;
  readonly label: string;
  readonly journal: Journal;
  /** A command's result gets a row of its own, unless its session closes first. */
  readonly isCommand?: boolean;
}

export class LiveCard {
  readonly #spec: CardSpec;
  readonly #key: string;
  readonly #activity = new Activity();
  readonly #startedAt = Date.now();
  #storedStart: string | undefined;

  constructor(spec: CardSpec) {
    this.#spec = spec;
    this.#key = keyOfCard(spec.agent.session.id, spec.id);
  }

  observe(event: RunEvent): void {
    this.#activity.observe(event);
    if (['queued', 'start', 'message-start'].includes(event.type)) this.#storeStart();
  }

  /** Shows `work` until it ends, and then how it ended. */
  async follow(signal: AbortSignal, work: () => Promise<ToolResult>): Promise<ToolResult> {
    inMemory.cards.set(this.#key, () => this.#running());
    try {
      const result = await work();
      this.#finish(describeResult(result, this.#spec.journal), signal);
      return result;
    } catch (error) {
      const cause = isClaudeError(error)
        ? describeFailure(error)
        : [cardMessages.states.failed, verbatim(messageOf(error))];
      const notes = this.#spec.journal.notes.map((note) => this.#spec.journal.translate(note));
      const [state, failure] = signal.aborted
        ? (['stopped', [cardMessages.states.stopped]] as const)
        : (['failed', cause] as const);
      this.#finish({ state, failure, notes }, signal);
      throw error;
    }
  }

  #running(): Card {
    const { agent, label, journal, isCommand } = this.#spec;
    const [request] = journal.requests;
    return {
      label,
      state: 'running',
      model: this.#activity.model,
      elapsedMs: Date.now() - this.#startedAt,
      isJob: journal.isJob && !isCommand,
      child: journal.childId ? { parentSessionId: agent.session.id, childSessionId: journal.childId } : undefined,
      branch: journal.branch,
      activity: request
        ? { text: cardMessages.waitingForYou(request.summary), kind: 'request' }
        : this.#activity.current,
    };
  }

  /** So that the card can say what became of the call if dsh is killed. */
  #storeStart(): void {
    const { childId = '', isEphemeral } = this.#spec.journal;
    if (isEphemeral || this.#storedStart === childId) return;
    this.#storedStart = childId;
    storeCard(this.#key, this.#running());
  }

  #finish(ending: Omit<Card, 'label'>, signal: AbortSignal): void {
    const { agent, journal, isCommand = false } = this.#spec;
    const card = { ...this.#running(), activity: undefined, ...ending, hasResultRow: isCommand && !signal.aborted };
    const forget = () => void inMemory.cards.delete(this.#key);
    if (!journal.isEphemeral && storeCard(this.#key, card)) return forget();
    inMemory.cards.set(this.#key, () => card);
    const isKept = orElse(() => agent.ctx.effect(() => forget), undefined);
    if (!isKept) forget();
  }
}
