import { expect, test } from 'vitest';
import { runStorm } from '../parts/storm.ts';

test(
  'under random faults every call settles truly, no turn is lost and nothing is left',
  { timeout: 600_000 },
  async () => {
    const { faults, endings, merges } = await runStorm(1, 60, 8);

    expect(faults).toEqual([]);
    expect(merges).toBeGreaterThan(0);
    expect(Object.keys(endings)).toEqual(expect.arrayContaining(['answered', 'cancelled', 'billing']));
  },
);
