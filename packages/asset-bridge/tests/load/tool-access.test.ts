import { expect, test } from 'vitest';
import { mayCall, mayUse } from '../../src/agents/tool-access.ts';

test.each<[string[] | undefined, string[], string, boolean]>([
  [['Task'], [], 'claude_agent', true],
  [['Read'], [], 'create_goal', false],
  [undefined, ['Write'], 'create_goal', true],
  [['Bash(git *)'], [], 'job_output', true],
  [['Read'], [], 'job_output', false],
  [['mcp__db'], [], 'mcp__db__query', true],
  [['mcp__db'], [], 'mcp__db2__query', false],
  [['mcp__db__*'], ['mcp__db__drop'], 'mcp__db__drop', false],
  [['Read'], [], 'present', true],
  [undefined, ['Read'], 'document_render', false],
  [['Edit'], [], 'apply_patch', true],
  [undefined, ['Write', 'Edit'], 'apply_patch', false],
  [undefined, ['Agent'], 'workflow', false],
  [['Workflow'], [], 'workflow', true],
  [['PowerShell'], [], 'pwsh', true],
  [['PowerShell'], [], 'bash', false],
  [['constructor'], [], 'read', false],
])('tools %j without %j allows %s: %s', (tools, disallowedTools, tool, expected) => {
  expect(mayUse({ tools, disallowedTools }, tool)).toBe(expected);
});

test("each command of dsh's second editor counts as the tool that it amounts to", () => {
  const allowed = ['view', 'create', 'str_replace', 'insert', 'constructor'].filter((command) =>
    mayCall({ tools: undefined, disallowedTools: ['Edit'] }, 'str_replace_editor', { command }, '/project'),
  );
  expect(allowed).toEqual(['view', 'create']);
});

const patch = (...lines: string[]) => ({ input: ['*** Begin Patch', ...lines, '*** End Patch'].join('\n') });

test.each<[string, string, object, boolean]>([
  ['a patch that only changes a file', 'apply_patch', patch('*** Update File: a', '-x', '+y'), true],
  ['a patch that also makes one', 'apply_patch', patch('*** Delete File: a', '*** Add File: b', '+y'), false],
  ['a patch that moves one', 'apply_patch', patch('*** Update File: a', '*** Move to: b', ' x'), false],
  ['a patch that cannot be read', 'apply_patch', patch('*** Create File: b'), false],
  ['an unknown tool that names a file', 'save_note', { target: 'notes/today.md' }, false],
  ['an unknown tool that names none', 'roll_dice', { sides: 'six' }, true],
])('without Write, %s is judged by what it may write', (_, tool, args, expected) => {
  expect(mayCall({ tools: undefined, disallowedTools: ['Write'] }, tool, args, '/project')).toBe(expected);
});
