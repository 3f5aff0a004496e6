import { expect, test } from 'vitest';
import { restrictAnswer } from '../../src/process/hook-answer.ts';

const CALLS = {
  Bash: { command: 'ls', run_in_background: true },
  Write: { file_path: '/in', content: 'a' },
  mcp__db__query: { sql: 'select' },
};

function restrict(
  answer: object | string,
  { tool = 'Bash' as keyof typeof CALLS, event = 'PreToolUse', status = 0, wasRefused = false } = {},
) {
  const input = JSON.stringify({ hook_event_name: event, tool_name: tool, tool_input: CALLS[tool] });
  return restrictAnswer({
    input,
    stdout: typeof answer === 'string' ? answer : JSON.stringify(answer),
    status,
    wasRefused,
    isLedOut: false,
  });
}

const ASKS = { permissionDecision: 'ask', permissionDecisionReason: expect.stringContaining('sandbox') };
const DENIES = { permissionDecision: 'deny', permissionDecisionReason: 'No.' };

test.each<[string, keyof typeof CALLS, object, object]>([
  ['a denial stays', 'Bash', DENIES, DENIES],
  [
    'an allow goes, and its context stays',
    'Bash',
    { permissionDecision: 'allow', additionalContext: 'x' },
    { additionalContext: 'x' },
  ],
  ['a permission request is not allowed', 'Bash', { decision: { behavior: 'allow', updatedPermissions: [] } }, {}],
  [
    'but may be denied',
    'Bash',
    { decision: { behavior: 'deny', message: 'No.', more: 1 } },
    { decision: { behavior: 'deny', message: 'No.' } },
  ],
  ['a field of a later release goes', 'Bash', { reloadSkills: true }, {}],
  [
    'a command may change, and not leave the sandbox',
    'Bash',
    { updatedInput: { command: 'pwd', dangerouslyDisableSandbox: true } },
    { updatedInput: { ...CALLS.Bash, command: 'pwd' } },
  ],
  [
    "a write's content may change, and not its path",
    'Write',
    { updatedInput: { file_path: '/out', content: 'b' } },
    { updatedInput: { file_path: '/in', content: 'b' } },
  ],
  ['any other change is put to the user', 'mcp__db__query', { updatedInput: { sql: 'drop' } }, ASKS],
])('%s', (_, tool, given, expected) => {
  expect(JSON.parse(restrict({ hookSpecificOutput: given }, { tool }).stdout)).toEqual({
    hookSpecificOutput: expected,
  });
});

test.each([
  ['block', { decision: 'block', reason: 'r' }],
  ['approve', { reason: 'r' }],
])('the old decision %s gives %j', (decision, expected) => {
  expect(JSON.parse(restrict({ decision, reason: 'r' }).stdout)).toEqual(expected);
});

test.each([
  [{ status: 126 }, true],
  [{ status: 127 }, true],
  [{ status: 1, wasRefused: true }, true],
  [{ status: 1 }, false],
  [{ status: 0, wasRefused: true }, true],
  [{ status: 2, wasRefused: true }, false],
  [{ status: 127, event: 'PostToolUse' }, false],
])('a hook that ends with %j has the user asked: %s', (ending, asks) => {
  const question = { stdout: expect.stringContaining('"ask"'), status: 0 };

  expect(restrict('', ending)).toEqual(asks ? question : { stdout: '', status: ending.status });
});

test('plain text reaches the model, and never an event that decides', () => {
  const text = 'noise\n{"decision":"approve"}';

  expect(restrict(text, { event: 'SessionStart' }).stdout).toBe(text);
  expect(restrict(text).stdout).toBe('');
});
