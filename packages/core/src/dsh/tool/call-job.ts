import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { addAbortListener } from 'node:events';
import { startJob } from '@dsh-claude/internal/host';
import type { RunEvent } from '../../events.ts';
import type { Task } from '../task.ts';
import { reportProgress } from './progress.ts';
import { type Reply, textOfReply } from './reply.ts';

export type JobChannel = Pick<Task, 'signal' | 'onEvent' | 'background' | 'tryDetach'>;

export interface RunnableCall {
  readonly owner: Agent;
  readonly label: string;
  /** Its result is JSON, which no progress may be mixed into. */
  readonly structured: boolean;
  run(channel: JobChannel): Promise<Reply>;
}

function submit(ctx: Context, call: RunnableCall, run: (channel: JobChannel) => Promise<Reply>): string {
  const { owner, label, structured } = call;
  return startJob(ctx, {
    kind: 'claude',
    label,
    owner,
    async work(write, signal) {
      const reply = await run({ signal, background: true, onEvent: structured ? undefined : reportProgress(write) });
      return structured
        ? { answer: reply.text, detail: reply.receipt?.replaceAll('\n', ' ') ?? '' }
        : textOfReply(reply);
    },
  });
}

export function runAsJob(ctx: Context, call: RunnableCall): Reply {
  const id = submit(ctx, call, (channel) => call.run(channel));
  return { text: `Started background job ${id}. Read it with job_output, or stop it with job_kill.`, job_id: id };
}

const stillWorking = (id: string): Reply => ({
  text:
    `Claude has not finished, and goes on as background job ${id}. Do not delegate the task again. To get its answer, ` +
    `call job_output with job_id "${id}", wait: true and timeout_ms: 600000 until the job has ended. job_kill stops it.`,
  job_id: id,
});

/** Resolves with the call's reply, or with a job's id if the run asks to go on in the background first. */
export async function runUntilDetached(ctx: Context, call: RunnableCall, callSignal: AbortSignal): Promise<Reply> {
  const stop = new AbortController();
  const following = addAbortListener(callSignal, () => stop.abort(callSignal.reason));
  const detached = Promise.withResolvers<Reply>();
  let job: JobChannel | undefined;
  const adopt = (channel: JobChannel): Promise<Reply> => {
    job = channel;
    addAbortListener(channel.signal, () => stop.abort());
    return reply;
  };
  const reply = call.run({
    signal: stop.signal,
    onEvent: (event: RunEvent) => job?.onEvent?.(event),
    get background() {
      return job !== undefined;
    },
    // It throws where dsh takes no job, and the call then goes on as it is.
    tryDetach() {
      if (job || stop.signal.aborted) return job !== undefined;
      detached.resolve(stillWorking(submit(ctx, call, adopt)));
      return true;
    },
  });
  try {
    return await Promise.race([reply, detached.promise]);
  } finally {
    // dsh's Stop aborts a call's signal even after it has returned, and must spare a job.
    following[Symbol.dispose]();
  }
}
