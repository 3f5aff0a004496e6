import { runNotes } from '@dsh-claude/internal/messages/run-notes';
import { ClaudeError, toFailure } from '../errors.ts';
import type { Message } from '../options.ts';
import type { Delivery } from '../run/inbox.ts';
import type { Run } from '../run/run.ts';
import type { Delegator } from './delegator.ts';
import type { Journal } from './journal.ts';
import type { Task } from './task.ts';

/** A delegation that is under way. It may take several runs, as when the access is lowered. */
export class RunningDelegation {
  readonly task: Task;
  /** That of the plugin which runs it. */
  readonly delegator: Delegator;
  readonly journal: Journal;
  readonly startedAt = Date.now();
  /** Absent until Claude has one. */
  sessionId: string | undefined;
  /** What its caller passes to `send_message` to reach it. Absent unless a child session shows it. */
  address: string | undefined;
  readonly #stopping = new AbortController();
  #run: Run | undefined;
  /** Resolves without a run once the delegation is over. */
  #nextRun = Promise.withResolvers<Run | undefined>();

  constructor(task: Task, delegator: Delegator, journal: Journal) {
    this.delegator = delegator;
    this.journal = journal;
    this.task = { ...task, signal: AbortSignal.any([task.signal, this.#stopping.signal]) };
    this.sessionId = task.session.kind === 'resume' ? task.session.id : undefined;
  }

  /** As `Run.send`. A message that one run has not heard goes to the next. */
  async send(message: string | Message): Promise<Delivery> {
    const next = this.#nextRun.promise;
    const delivery = await this.sendToRun(message);
    if (delivery.ok || delivery.error.category !== 'ended') return delivery;
    return (await next) ? this.send(message) : delivery;
  }

  /** For a sender that has another use for a message which the latest run does not hear. */
  async sendToRun(message: string | Message): Promise<Delivery> {
    if (this.#run) return this.#run.send(message);
    return { ok: false, error: toFailure(new ClaudeError('ended', 'Claude was not started.')) };
  }

  /** Its caller gets a cancelled outcome. */
  stop({ isByUser = false } = {}): void {
    this.journal.note(isByUser && runNotes.stoppedByUser);
    this.#stopping.abort();
  }

  attach(run: Run): void {
    this.#run = run;
    this.#nextRun.resolve(run);
    this.#nextRun = Promise.withResolvers();
  }

  end(): void {
    this.#nextRun.resolve(undefined);
  }
}
