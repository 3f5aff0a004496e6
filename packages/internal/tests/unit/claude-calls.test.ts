import { resolve } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { claudeCallsOf, rowNameOf, toDshArguments } from '../../src/host/claude-calls.ts';
import { parsePatch } from '../../src/host/patch.ts';
import { declareDelegationTool } from '../../src/host/tool-table.ts';

const CWD = resolve('/project');

const callsOf = (name: string, args: object) =>
  claudeCallsOf(name, args, CWD)?.map(({ tool, input }) => [tool, input['file_path']].filter(Boolean));

test.each<[string, object, string, string?]>([
  ['pwsh', { command: 'ls' }, 'PowerShell'],
  ['read_image', { file_path: 'a' }, 'Read', 'a'],
  ['str_replace_editor', { command: 'view', path: 'a' }, 'Read', 'a'],
  ['str_replace_editor', { command: 'insert', path: 'a' }, 'Edit', 'a'],
  ['document_inspect', { input: 'a' }, 'Read', 'a'],
  ['subagent_codex', { prompt: 'Go' }, 'Agent'],
  ['workflow', { script: '' }, 'Agent'],
  ['constructor', {}, 'constructor'],
])('%s %j is a %s', (name, args, tool, file) => {
  expect(callsOf(name, args)).toEqual([file ? [tool, resolve(CWD, file)] : [tool]]);
});

test('a tool that we do not know, or whose files are under other keys, has all its arguments in doubt', () => {
  const args = { source: '.env' };

  expect(['zip', 'document_convert'].map((name) => claudeCallsOf(name, args, CWD)?.[0]?.loose)).toEqual([args, args]);
});

test("a guard sees a delegation's task under either name, and its agent", () => {
  declareDelegationTool({ effect: (start: () => unknown) => start() } as never, 'ask_claude', 'prompt');
  const args = { prompt: '', task: 'Go', agent: 'reviewer' };

  expect(claudeCallsOf('ask_claude', args, CWD)?.[0]?.input).toEqual({ prompt: 'Go', subagent_type: 'reviewer' });
  expect(toDshArguments('ask_claude', { task: 'Go' }, { prompt: 'Stop', subagent_type: 'general-purpose' })).toEqual({
    task: 'Stop',
  });
});

test("an unused argument that is null stays out of Claude's input", () => {
  const [call] = claudeCallsOf('bash', { command: 'ls', timeoutMs: null }, CWD) ?? [];

  expect(call?.input).toEqual({ command: 'ls' });
});

test("a hook's input goes back into dsh's arguments, unless the call is several in one", () => {
  expect(toDshArguments('bash', { command: 'a', workdir: 'sub' }, { command: 'b', timeout: 5 })).toEqual({
    command: 'b',
    workdir: 'sub',
    timeoutMs: 5,
  });
  expect(toDshArguments('apply_patch', { input: '' }, { file_path: 'a' })).toBeUndefined();
});

test("a live child's call is drawn as the dsh tool for the same job", () => {
  expect(['Bash', 'PowerShell', 'Edit', 'Agent'].map(rowNameOf)).toEqual(['bash', 'pwsh', 'edit', undefined]);
});

test('a patch names every file that has a heading in it, or is not read at all', async () => {
  const heading = fc.constantFrom('Add File', 'Update File', 'Delete File', 'Move to');
  const space = fc.constantFrom('', ' ', '\t', '\r', '\u0085');
  const other = fc.constantFrom('+a', '-a', '@@', '', 'a', '*** Begin Patch', '*** End Patch', '*** End of File');
  const file = fc.record({ heading, path: fc.constantFrom('a', 'b c', '../d'), space });
  let read = 0;
  const property = fc.property(fc.array(fc.oneof(file, other), { maxLength: 6 }), (lines) => {
    const text = lines.map((line) =>
      typeof line === 'string' ? line : `*** ${line.heading}: ${line.path}${line.space}`,
    );
    const named = lines.flatMap((line) => (typeof line === 'string' ? [] : [line.path]));

    const paths = parsePatch(text.join('\n'))?.flatMap(({ path, movedTo }) => (movedTo ? [path, movedTo] : [path]));

    if (paths?.length) read++;
    expect(paths ?? named).toEqual(named);
  });

  await fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(read).toBeGreaterThan(300);
});
