import { ClaudeError, toFailure } from '../errors.ts';
import type { Message } from '../options.ts';
import type { Delivery } from '../run/inbox.ts';
import type { Run } from '../run/run.ts';
import type { Task } from './task.ts';

/** A delegation that is under way. It may take several runs, as when the access is lowered. */
export class RunningDelegation {
  readonly task: Task;
  readonly startedAt = Date.now();
  /** Absent until Claude has one. */
  sessionId: string | undefined;
  readonly #stopping = new AbortController();
  #run: Run | undefined;
  /** Resolves without a run once the delegation is over. */
  #nextRun = Promise.withResolvers<Run | undefined>();

  constructor(task: Task) {
    this.task = { ...task, signal: AbortSignal.any([task.signal, this.#stopping.signal]) };
    this.sessionId = task.session.kind === 'resume' ? task.session.id : undefined;
  }

  /** As `Run.send`. A message that one run has not heard goes to the next. */
  async send(message: string | Message): Promise<Delivery> {
    const next = this.#nextRun.promise;
    const delivery = await this.#run?.send(message);
    if (delivery && (delivery.ok || delivery.error.category !== 'ended')) return delivery;
    if (await next) return this.send(message);
    return delivery ?? { ok: false, error: toFailure(new ClaudeError('ended', 'Claude was not started.')) };
  }

  /** Its caller gets a cancelled outcome. */
  stop(): void {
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
