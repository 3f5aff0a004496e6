import { resolve } from 'node:path';
import { writableRoots } from '@dsh-claude/internal/host';
import { expect, test } from 'vitest';
import { confinedTo } from '../../src/dsh/access/decide.ts';

test('folders that the host grants are writable, but not from a worktree', () => {
  const policy = { mode: 'workspace-write', workspaceRoot: '/project', additionalWritableRoots: ['/granted'] } as const;
  const access = {
    mode: 'acceptEdits',
    cwd: '/project',
    base: '/project',
    readOnlyBecause: undefined,
    policy,
  } as const;

  expect(writableRoots(policy, {})).toContain(resolve('/granted'));
  expect(confinedTo(access, '/tree', '/tree').policy).toEqual({ mode: 'workspace-write', workspaceRoot: '/tree' });
});
