import { orElse, Records } from '@dsh-claude/internal/system';
import type { Outcome } from '../outcome.ts';
import type { RateLimit } from '../rate-limit.ts';
import type { Task } from './task.ts';

/** What the runs of one dsh session in one folder have cost. */
export interface Spend {
  readonly owner: string;
  readonly folder: string;
  readonly runs: number;
  readonly costUsd: number;
  /** Runs that ended without stating their cost. */
  readonly unpriced: number;
  /** Some of it is what the API would have charged. */
  readonly isSubscription: boolean;
}

export interface Quota {
  readonly limit: RateLimit;
  readonly seenAt: number;
}

const spends = new Records<Spend>('spend', 1);
const quotas = new Records<Quota>('quota', 1);

function addRun({ agent, access }: Task, outcome: Outcome): void {
  const [owner, folder] = [agent.session.id, access.base];
  const key = `${owner} ${folder}`;
  const { runs = 0, costUsd = 0, unpriced = 0, isSubscription = false } = spends.read(key) ?? {};
  spends.write(key, {
    owner,
    folder,
    runs: runs + 1,
    costUsd: costUsd + (outcome.costUsd ?? 0),
    unpriced: unpriced + Number(outcome.costUsd === undefined),
    isSubscription: isSubscription || outcome.isSubscription,
  });
}

/** Never throws: a run does not fail over its statistics. */
export function recordSpend(task: Task, outcome: Outcome): void {
  const { rateLimit: limit, model, costUsd } = outcome;
  if (model || costUsd) orElse(() => addRun(task, outcome), undefined);
  if (limit) orElse(() => quotas.write('latest', { limit, seenAt: Date.now() }), undefined);
}

export const listSpend = (folder: string): Spend[] => spends.list().filter((spend) => spend.folder === folder);

export const readQuota = (): Quota | undefined => quotas.list()[0];
