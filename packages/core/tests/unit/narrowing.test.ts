import { tmpdir } from 'node:os';
import { expect, test } from 'vitest';
import { confinedTo, decideAccess } from '../../src/dsh/access/decide.ts';
import { exceeds, narrowed, type SessionState } from '../../src/dsh/access/narrowing.ts';

const workspaceRoot = import.meta.dirname;
type Mode = SessionState['policy']['mode'];

const state = (mode: Mode, more: Partial<SessionState> = {}, additionalWritableRoots: string[] = []): SessionState => ({
  policy: { mode, workspaceRoot, additionalWritableRoots },
  planning: false,
  configured: 'inherit',
  ...more,
});
const accessIn = (start: SessionState, cwd?: string) =>
  decideAccess({ ...start, requested: undefined, base: workspaceRoot, cwd });
const BYPASS = { configured: 'bypassPermissions' } as const;

test.each<[string, SessionState, SessionState, Mode | undefined]>([
  ['no change', state('workspace-write'), state('workspace-write'), undefined],
  ['more access', state('read-only'), state('danger-full-access'), undefined],
  ['read-only', state('workspace-write'), state('read-only'), 'read-only'],
  ['plan mode', state('danger-full-access'), state('danger-full-access', { planning: true }), 'read-only'],
  ['the end of full access', state('danger-full-access'), state('workspace-write'), 'workspace-write'],
  [
    'a folder that is closed again',
    state('workspace-write', {}, ['/data']),
    state('workspace-write'),
    'workspace-write',
  ],
  ['a configured bypass', state('danger-full-access', BYPASS), state('workspace-write', BYPASS), undefined],
  ['read-only with that', state('workspace-write', BYPASS), state('read-only', BYPASS), 'read-only'],
])('after %s', (_, start, now, left) => {
  const access = accessIn(start);

  expect(exceeds(access, now) ? narrowed(access, now).policy.mode : undefined).toBe(left);
  expect(exceeds(narrowed(access, now), now)).toBe(false);
});

test('a worktree stays the place of work, and a folder outside the workspace cannot', () => {
  const full = state('danger-full-access');
  const isolated = confinedTo(accessIn(full), '/tree', '/tree/app');

  expect(exceeds(isolated, state('workspace-write'))).toBe(false);
  expect(narrowed(isolated, state('read-only'))).toMatchObject({ cwd: '/tree/app', policy: { mode: 'read-only' } });
  expect(() => narrowed(accessIn(full, tmpdir()), state('workspace-write'))).toThrow('outside the workspace');
});
