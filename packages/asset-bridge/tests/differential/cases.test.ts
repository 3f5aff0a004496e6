import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { callTool, createWorld, repoRoot, runHeadless } from '@dsh-claude/testkit';
import { describe, expect, test } from 'vitest';
import { sharedWeb } from '../fixtures.ts';
import { group, on, RECORD, recordsIn, SETTINGS } from '../guards/settings.ts';
import { touch } from './case.ts';
import { everywhere, HOOKS } from './cases/hooks.ts';
import { KNOWN_DIFFERENCES } from './cases/known-differences.ts';
import { PERMISSIONS } from './cases/permissions.ts';
import { AGENTS } from './cases/agents.ts';
import { PLUGINS } from './cases/plugins.ts';
import { SERVERS } from './cases/servers.ts';
import { SKILLS } from './cases/skills.ts';
import { claude, inputsIn, observe, runOnBoth } from './run.ts';

const dsh = sharedWeb();

const TABLE = {
  hooks: HOOKS,
  permissions: PERMISSIONS,
  skills: SKILLS,
  agents: AGENTS,
  plugins: PLUGINS,
  servers: SERVERS,
};

describe.each(Object.entries(TABLE))('%s', (_topic, cases) => {
  test.each(Object.entries(cases))('%s', async (_name, each) => {
    const { theirs, ours, report } = await runOnBoth(dsh, each);

    expect(theirs, 'Claude Code').toMatchObject(each.expected);
    expect(ours, 'dsh').toEqual(theirs);
    expect(report).toContain(each.named ?? '');
  });
});

describe('known differences', () => {
  test.each(Object.entries(KNOWN_DIFFERENCES))('%s', async (_row, each) => {
    const { theirs, ours, report } = await runOnBoth(dsh, each);

    expect(theirs, 'Claude Code').toMatchObject(each.expected);
    expect(ours, 'dsh').toEqual({ ...theirs, ...each.inDsh });
    expect(ours, 'the difference is gone, so its row must go').not.toEqual(theirs);
    expect(report).toContain(each.named ?? '');
  });

  test('are the rows of the docs, which mark those that /claude-assets names', () => {
    const page = readFileSync(join(repoRoot, 'docs/differences.md'), 'utf8');
    const rows = [...page.matchAll(/^\| (?!Topic|---)(.+?) \|.*\| ?(yes)? \|$/gm)];

    expect(rows.map(([, topic, named]) => [topic, named === 'yes'])).toEqual(
      Object.entries(KNOWN_DIFFERENCES).map(([topic, { named }]) => [topic, named !== undefined]),
    );
  });
});

test('updatedInput: the replacement runs and the original never does, though dsh needs a step more', async () => {
  const rewrite = `node -e 'const { command } = JSON.parse(fs.readFileSync(0, "utf8")).tool_input;
    const updatedInput = { command: command.replace(" ", " new-") };
    console.log(JSON.stringify({ hookSpecificOutput: { hookEventName: "PreToolUse", updatedInput } }))'`;
  const settings = on('PreToolUse', 'Bash', rewrite);
  const { root, prompt } = await dsh.open({ [SETTINGS]: settings });

  const { theirs } = await runOnBoth(dsh, { settings, acts: [touch('a')], expected: {} });
  const requests = await prompt(
    'hello',
    callTool('bash', { command: 'touch a.made', description: 'Run it' }),
    ({ toolResults }) => callTool('bash', JSON.parse(toolResults[0]?.split('\n').at(-1) ?? '')),
  );

  expect(theirs).toMatchObject({ made: ['new-a'], requests: 2 });
  expect(observe({ root, requests, judged: [] })).toEqual({ ...theirs, requests: 3 });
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
