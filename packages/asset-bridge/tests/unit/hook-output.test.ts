import { expect, test } from 'vitest';
import type { HookEvent } from '../../src/hooks/compile.ts';
import { answerOf } from '../../src/hooks/output.ts';
import { withShortPaths } from '../../src/workspace/short-paths.ts';

const answerTo = (event: HookEvent, stdout: string, blocksOnFailure = false) =>
  answerOf(event, { kind: 'exit', code: 0, stdout, stderr: '' }, blocksOnFailure);

test.each([
  ['a trailing comma', '{"decision": "block",}'],
  ["Python's quotes", "{'decision': 'block'}"],
  ["a shell profile's greeting", 'Welcome!\n{"decision": "block"}'],
  ['a cut', '{"hookSpec'],
])('a decision that is broken by %s is a fault, and blocks only under onFailure', (_, stdout) => {
  expect(answerTo('PreToolUse', stdout).fault?.en).toContain('not valid JSON');
  expect(answerTo('PreToolUse', stdout).blocks).toEqual([]);
  expect(answerTo('PreToolUse', stdout, true).blocks).toHaveLength(1);
});

test.each([
  ['PreToolUse', 'checked 3 files'],
  ['SessionStart', '{"a": 1}\n{"a": 2}'],
  ['SessionStart', 'To block, print {"decision": "block"}'],
] as const)('the plain output of a %s hook is no fault: %j', (event, stdout) => {
  expect(answerTo(event, stdout).fault).toBeUndefined();
});

test.skipIf(process.platform === 'win32')('only a path that starts at the workspace or at home is shortened', () => {
  const text = '/me/app/a.sh: see "/me/.claude/b", /me/apple/c and /mnt/me/app/d';
  expect(withShortPaths(text, { cwd: '/me/app', home: '/me' })).toBe(
    'a.sh: see "~/.claude/b", ~/apple/c and /mnt/me/app/d',
  );
});
