import { expect, test } from 'vitest';
import { toExtraFlags } from '../../src/process/extra-args.ts';
import { planLaunch, sessionFlags, tuningFlags } from '../../src/process/launch.ts';

test.each([
  [
    ['--agent', 'reviewer', '--debug'],
    ['--agent=reviewer', '--debug'],
  ],
  [
    ['--betas', 'a', 'b'],
    ['--betas=a', '--betas=b'],
  ],
  [
    ['--system-prompt=--print', '--name', ''],
    ['--system-prompt=--print', '--name='],
  ],
])('%j is passed as %j', (args, flags) => {
  expect(toExtraFlags(args)).toEqual(flags);
});

test.each([
  [['--resume=abc'], '"--resume"', '`session`'],
  [['--output-format', 'text'], '"--output-format"', 'Leave it out'],
  [['--bare'], '"--bare"', '`beforeTool`'],
  [['-dp'], '"-dp"', 'long name'],
  [['--'], '"--"', 'long name'],
  [['--agent reviewer'], '"--agent reviewer"', '"--flag=value"'],
  [['update'], '"update"', 'long name'],
  [['--agent=a', 'update'], '"update"', 'long name'],
  [{ agent: 'a' }, 'not a list', '--fallback-model'],
  [['--max-thinking-tokens', 5], 'not a list', '--fallback-model'],
])('%j is refused', (args, cause, remedy) => {
  expect(() => toExtraFlags(args as string[])).toThrow(
    expect.objectContaining({
      category: 'input',
      message: expect.stringContaining(cause),
      remedy: expect.stringContaining(remedy),
    }),
  );
});

test('every flag that an option sets is refused', async () => {
  const options = { settingSources: [], tools: [], addDirs: ['a'], maxTurns: 1, maxBudgetUsd: 1 };
  const flags = [
    ...(await planLaunch(options)).flags,
    ...sessionFlags({ kind: 'fork', id: 'a' }, 'b'),
    ...sessionFlags({ kind: 'ephemeral' }, 'b'),
    ...tuningFlags({ model: 'opus', effort: 'low' }),
  ];

  for (const flag of flags) expect(() => toExtraFlags([flag]), flag).toThrow('extraArgs cannot have');
});
