import { readProject, siteAt } from '@dsh-claude/internal/project';
import { createWorld } from '@dsh-claude/testkit';
import { expect, test } from 'vitest';
import { findUnbridged } from '../../src/report/unbridged.ts';

test("an organisation's managed settings are named as having no effect", async () => {
  await using world = await createWorld({
    'outside/managed-settings.json': { permissions: { deny: ['Bash(curl *)'] } },
    'outside/managed-settings.d/audit.json': { hooks: { Stop: [] } },
  });
  const project = readProject(siteAt(world.workspace, world.env));

  const named = findUnbridged(project, world.outside).map(({ path, reason }) => [path, reason.en]);

  expect(named).toEqual([[world.outside, "these settings do nothing for dsh's agent: permissions, hooks"]]);
  expect(findUnbridged(project, world.home)).toEqual([]);
});
