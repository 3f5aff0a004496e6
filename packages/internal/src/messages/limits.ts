import type { Text } from './text.ts';

const NAMES: Readonly<Record<string, Text>> = {
  five_hour: { en: 'five-hour limit', zh: '五小时额度' },
  seven_day: { en: 'weekly limit', zh: '每周额度' },
  seven_day_opus: { en: 'weekly Opus limit', zh: '每周 Opus 额度' },
  seven_day_sonnet: { en: 'weekly Sonnet limit', zh: '每周 Sonnet 额度' },
  overage: { en: 'limit on extra usage', zh: '额外用量额度' },
};

const ANY = { en: 'usage limit', zh: '用量额度' };

/** A limit of a subscription. `window` is the CLI's name for it. */
export const limitName = (window = ''): Text => NAMES[window] ?? ANY;
