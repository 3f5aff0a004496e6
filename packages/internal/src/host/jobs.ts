import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { endOf, messageOf, startOf } from '../system/index.ts';
import { demand, service } from './seams.ts';

interface Jobs {
  readAt?: unknown;
  start(job: { kind: string; label: string; owner: unknown; run(job: { append(text: string): void }): object }): string;
}

export interface JobSpec {
  readonly kind: string;
  readonly label: string;
  readonly owner: Agent;
  /** Resolves with the answer, and optionally a detail for the status line, or throws. `write` adds progress to what `job_output` shows. */
  work(write: (text: string) => void, signal: AbortSignal): Promise<string | { answer: string; detail: string }>;
}

const MAX_UNREAD_PROGRESS_CHARS = 16_000;
const MAX_DETAIL_CHARS = 200;

function submit(jobs: Jobs, spec: JobSpec): string {
  // Newer hosts keep the output themselves; older ones pull it, and then show no separate result.
  const hostKeepsOutput = typeof jobs.readAt === 'function';
  return jobs.start({
    kind: spec.kind,
    label: spec.label,
    owner: hostKeepsOutput ? spec.owner.id : spec.owner,
    run(job) {
      const stop = new AbortController();
      let unread = '';
      const write = (text: string): void => {
        if (hostKeepsOutput) return job.append(text);
        unread += text;
        if (unread.length > 2 * MAX_UNREAD_PROGRESS_CHARS) {
          unread = `[earlier progress left out]\n${endOf(unread, MAX_UNREAD_PROGRESS_CHARS)}`;
        }
      };
      const finish = (status: string, result: string, detail?: string) => {
        unread += unread ? `\n${result}` : result;
        return { status, result, ...(detail && { detail }) };
      };
      const done = spec.work(write, stop.signal).then(
        (end) => (typeof end === 'string' ? finish('completed', end) : finish('completed', end.answer, end.detail)),
        (error: unknown) => {
          const message = messageOf(error);
          return finish(
            stop.signal.aborted ? 'killed' : 'failed',
            message,
            startOf(message.split('\n')[0] ?? '', MAX_DETAIL_CHARS),
          );
        },
      );
      const readOutput = (): string => {
        const text = unread;
        unread = '';
        return text;
      };
      return { cancel: () => stop.abort(), done, ...(!hostKeepsOutput && { readOutput }) };
    },
  });
}

/** Starts a dsh background job and returns its id. */
export function startJob(ctx: Context, spec: JobSpec): string {
  return demand(ctx, 'jobs', () => {
    try {
      return submit(service(ctx, 'jobs'), spec);
    } catch (error) {
      // dsh refuses a job too many, or one from an agent without job tools, with no code to tell that from a fault.
      throw error instanceof Error && error.message.startsWith('background job')
        ? Object.assign(error, { code: 'JOB_REFUSED' })
        : error;
    }
  });
}
