import { orElse, Records } from '@dsh-claude/internal/system';
import type { Outcome } from '../outcome.ts';

/** The failures that the next task may well meet too. The others are the task's own. */
const FAULTS = ['auth', 'billing', 'rate-limit', 'model', 'api', 'launch', 'crashed', 'protocol'] as const;

/** The latest run that showed whether Claude can be reached. It has no message, since an endpoint may quote the key. */
export interface LastRun {
  readonly endedAt: number;
  /** Absent if Claude answered. */
  readonly fault?: (typeof FAULTS)[number] | undefined;
}

const records = new Records<LastRun>('last-run', 1);

/** Never throws. A run that was cancelled before any answer shows nothing, and leaves the record as it is. */
export function recordLastRun(outcome: Outcome): void {
  const fault = FAULTS.find((category) => !outcome.ok && outcome.error.category === category);
  if (fault || outcome.usage.outputTokens > 0)
    orElse(() => records.write('latest', { endedAt: Date.now(), fault }), undefined);
}

export const readLastRun = (): LastRun | undefined => records.list()[0];
