import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { createWorld, runHeadless } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import { sharedWeb } from '../fixtures.ts';
import { group, on, RECORD, recordsIn, SETTINGS } from '../guards/settings.ts';
import { everywhere, HOOKS } from './cases/hooks.ts';
import { PERMISSIONS } from './cases/permissions.ts';
import { claude, inputsIn, observe, runOnBoth } from './run.ts';

const dsh = sharedWeb();

const TABLE = { hooks: HOOKS, permissions: PERMISSIONS };

describe.each(Object.entries(TABLE))('%s', (_topic, cases) => {
  test.each(Object.entries(cases))('%s', async (_name, each) => {
    const { theirs, ours, report } = await runOnBoth(dsh, each);

    expect(theirs, 'Claude Code').toMatchObject(each.expected);
    expect(ours, 'dsh').toEqual({ ...theirs, ...each.differs?.inDsh });
    expect(isDeepStrictEqual(ours, theirs), 'they are the same').toBe(!each.differs);
    expect(report).toContain(each.named ?? '');
  });
});

test('a compaction', async () => {
  const settings = {
    hooks: {
      ...everywhere('PreCompact', 'PostCompact').hooks,
      SessionStart: [group('compact', RECORD, 'echo MK_AGAIN')],
    },
  };
  const long = 'Words. '.repeat(2000);
  const ours = await dsh.open({ [SETTINGS]: settings });
  const root = dsh.world.path('claude/compaction');
  dsh.world.write({ [join(root, SETTINGS)]: settings });
  const theirRequests = dsh.world.anthropic.on('[after]');

  for (const args of [[long], ['/compact', '--continue'], ['[after]', '--continue']])
    await claude(dsh.world, root, ...args);
  await ours.prompt(long);
  await dsh.web.command(ours.id, '/compact');
  const ourRequests = await ours.prompt('after');

  const theirs = observe({ root, requests: theirRequests, judged: [] });
  expect(theirs).toMatchObject({
    markers: ['MK_AGAIN'],
    inputs: [{ trigger: 'manual' }, { source: 'compact' }, { compact_summary: 'done' }],
  });
  expect(observe({ root: ours.root, requests: ourRequests, judged: [] })).toEqual(theirs);
});

test('the end of a session', async () => {
  const settings = on('SessionEnd', 'other', RECORD);
  await using world = await createWorld({ [`workspace/${SETTINGS}`]: settings, [`outside/${SETTINGS}`]: settings });
  await world.install('headless', 'asset-bridge');
  const patch = [{ id: 'claude-asset-bridge', config: { trustedWorkspaces: [world.workspace] } }];

  await Promise.all([claude(world, world.outside, 'hello'), runHeadless(world, 'hello', { patch })]);

  expect(recordsIn(world.outside)).toMatchObject([{ reason: 'other' }]);
  expect(inputsIn(world.workspace)).toEqual(inputsIn(world.outside));
});
