import type { Excerpt } from '@dsh-claude/internal/host';
import { approvalMessages } from '@dsh-claude/internal/messages/approvals';
import type { Text } from '@dsh-claude/internal/messages/text';
import type { ToolUse } from '../../options.ts';
import { editedPath } from '../../tools.ts';

/** dsh stores each request in the session's log. A command is never cut. */
const MAX_WRITTEN_CHARS = 20_000;

const countLines = (text: string): number => (text ? text.replace(/\n$/, '').split('\n').length : 0);

function excerptsFor(caption: (lines: number) => Text, value: unknown): Excerpt[] {
  const text = String(value);
  const shown = { caption: caption(countLines(text)), text: text.slice(0, MAX_WRITTEN_CHARS).toWellFormed() };
  const rest = text.length - MAX_WRITTEN_CHARS;
  return rest > 0 ? [shown, { caption: approvalMessages.cut(rest), text: '' }] : [shown];
}

function previewEdit({ name, input }: ToolUse): Excerpt[] {
  if (name === 'Write') return excerptsFor(approvalMessages.writes, input['content']);
  if (name !== 'Edit') return excerptsFor(() => approvalMessages.withArguments, JSON.stringify(input, null, 2));
  return [
    ...excerptsFor(
      input['replace_all'] === true ? approvalMessages.replacesAll : approvalMessages.replaces,
      input['old_string'],
    ),
    ...excerptsFor(approvalMessages.replacement, input['new_string']),
  ];
}

/** What a call will write or run. A longer command has its number of lines, since the last may lie below the fold. */
export function previewCall(use: ToolUse, target: string): { target: string; excerpts: Excerpt[] } {
  if (editedPath(use.name, use.input) !== undefined) return { target, excerpts: previewEdit(use) };
  if (target !== use.input['command'] || !target.includes('\n')) return { target, excerpts: [] };
  return { target: '', excerpts: [{ caption: approvalMessages.runs(countLines(target)), text: target }] };
}
