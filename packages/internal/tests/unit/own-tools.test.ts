import { symlinkSync } from 'node:fs';
import { Context } from '@deepseek-ai/cordis';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import { createWorld } from '@dsh-claude/testkit';
import { afterEach, expect, test, vi } from 'vitest';
import { keepInBounds } from '../../src/host/index.ts';

afterEach(() => {
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test.each([
  ['dotfiles', 'ask'],
  ['dsh/profiles/web', 'ask'],
  ['workspace', 'allow'],
])("on Windows, whose sandbox can close nothing, a command of dsh's in %s gets: %s", async (folder, kind) => {
  await using world = await createWorld({ 'dotfiles/env': '', 'dsh/profiles/web/.keep': '' });
  symlinkSync(world.path('dotfiles/env'), world.path('dsh/.env'));
  vi.stubEnv('USERPROFILE', world.home);
  vi.stubEnv('DSH_HOME', world.dshHome);
  vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  const cwd = world.path(folder);
  const ctx = new Context();
  ctx.provide('sandboxPolicy', { resolve: () => ({ mode: 'workspace-write', workspaceRoot: cwd }) });
  ctx.provide('sandbox', { confine: () => ({ argv: [] }) });
  const exec = { agent: { session: { header: { cwd } } }, name: 'pwsh', arguments: { command: 'dir' } };

  expect(keepInBounds(ctx, exec as ToolExecution, { kind: 'allow' }).kind).toBe(kind);
});
