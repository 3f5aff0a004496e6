import { limitName } from '@dsh-claude/internal/messages/limits';
import type { WireRateLimit } from './protocol/wire.ts';

/** Where a subscription stands against the limit that is nearest. */
export interface RateLimit {
  readonly status: 'ok' | 'warning' | 'reached';
  /** The CLI's name for the limit, such as `five_hour`, `seven_day` or `seven_day_opus`. */
  readonly window: string | undefined;
  /** The share that is used, from 0 to 1. */
  readonly used: number | undefined;
  /** In milliseconds since 1970. */
  readonly resetsAt: number | undefined;
  /** The limit is used up, and work goes on as paid extra usage. */
  readonly isOverage: boolean;
}

const STATUSES: Readonly<Record<string, RateLimit['status']>> = { allowed_warning: 'warning', rejected: 'reached' };

/** The limits that hold for one family of models. */
const FAMILIES: Readonly<Record<string, string>> = { seven_day_opus: 'Opus', seven_day_sonnet: 'Sonnet' };

export function toRateLimit({ rate_limit_info: info }: WireRateLimit): RateLimit {
  return {
    status: STATUSES[info.status] ?? 'ok',
    window: info.rateLimitType,
    used: info.utilization ?? info.unifiedWindows?.[info.rateLimitType ?? '']?.utilization,
    resetsAt: info.resetsAt && info.resetsAt * 1000,
    isOverage: info.isUsingOverage === true || info.overageInUse === true,
  };
}

/** Such as `2027-01-02 13:30 UTC`. */
export const resetTime = ({ resetsAt }: RateLimit): string | undefined =>
  resetsAt ? new Date(resetsAt).toJSON()?.replace(/T(\d+:\d+).*/, ' $1 UTC') : undefined;

/** What helps once `limit` is reached. */
export function limitRemedy(limit: RateLimit): string {
  const { window = '' } = limit;
  const until = `until ${resetTime(limit) ?? 'the limit resets'}`;
  if (FAMILIES[window]) return `Choose a model other than ${FAMILIES[window]}, or wait ${until}.`;
  if (window === 'overage') return `Raise the account's limit on extra usage, or wait ${until}.`;
  if (window !== 'five_hour' && window !== 'seven_day') return `Wait ${until}, or choose another model.`;
  return `Wait ${until}, or turn on extra usage for the account. Another model would not help: all share the ${limitName(window).en}.`;
}
