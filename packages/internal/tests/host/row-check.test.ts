import { createWorld, PACKAGES, runHeadless, type World } from '@dsh-claude/testkit';
import { afterAll, beforeAll, expect, test } from 'vitest';

let world: World;
beforeAll(async () => {
  world = await createWorld();
  await world.install('headless', ...PACKAGES);
});
afterAll(() => world[Symbol.asyncDispose]());

const boot = (...patch: object[]) => runHeadless(world, 'hi', { patch });

test.each([
  [{ id: 'claude-core', maxProcesses: 2 }, '"maxProcesses" must stand under "config:"'],
  [{ id: 'claude-tool-pro', Config: { permissionMode: 'plan' } }, '"permissionMode" must stand under "config:"'],
  [{ id: 'subagent-effort', toolName: 'pick' }, '"toolName" must stand under "config:"'],
  [{ id: 'claude-provider-live', config: { trustedWorkspaces: ['%USERPROFILE%'] } }, 'is no folder'],
])('the patch %j stops dsh with its remedy', async (patch, message) => {
  const { stderr, failed } = await boot(patch);

  expect(stderr).toContain(message);
  expect(failed).toBe(true);
});

test('patches that have no effect are named, and dsh goes on', async () => {
  const { stdout, stderr } = await boot(
    { id: '@dsh-claude/asset-bridge', config: { loadHooks: false } },
    { id: 'claude-effort', disabled: true },
    { id: 'claude-provder-live', disabled: true },
    { id: 'claude-tool-pro', config: { model: 'haiku', maxTurns: 3 } },
    { id: 'claude-tool-pro', config: { model: 'opus' } },
  );

  expect(stdout).toBe('done');
  expect(stderr.match(/^dsh-claude: .*/gm)?.toSorted()).toEqual([
    expect.stringMatching(/claude-tool-pro: .* drops maxTurns\./),
    expect.stringMatching(/"id: @dsh-claude\/asset-bridge".* "claude-asset-bridge"/),
    expect.stringMatching(/"id: claude-effort".* "subagent-effort"/),
    expect.stringMatching(/"id: claude-provder-live".* "claude-provider-live"/),
  ]);
});

test('a second row of a package, and a patch that only switches a row on, are no mistakes', async () => {
  const { stdout, stderr } = await boot(
    { insert: [{ id: 'second-tool-pro', name: '@dsh-claude/tool-pro' }] },
    { id: 'second-tool-pro', config: { toolName: 'second' } },
    { id: 'claude-tool-pro', config: { model: 'haiku' } },
    { id: 'claude-tool-pro', disabled: false },
  );

  expect([stdout, stderr]).toEqual(['done', expect.not.stringContaining('dsh-claude:')]);
});
