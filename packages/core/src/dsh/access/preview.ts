import type { Excerpt } from '@dsh-claude/internal/host';
import { approvalMessages } from '@dsh-claude/internal/messages/approvals';
import { distinctTexts, joinTexts, SPACE, type Text } from '@dsh-claude/internal/messages/text';
import { startOf } from '@dsh-claude/internal/system';
import type { ToolUse } from '../../options.ts';
import { editedPath } from '../../tools.ts';

/** dsh stores each request in the session's log. A command is never cut. */
const MAX_WRITTEN_CHARS = 20_000;

/** More may not fit into the form's box. */
const SHORT_CHARS = 200;

const countLines = (text: string): number => (text ? text.replace(/\n$/, '').split('\n').length : 0);

function excerptsFor(caption: (lines: number) => Text, value: unknown, sign = ''): Excerpt[] {
  const text = String(value);
  // With a sign before each line, none can pass for the caption of the next part.
  const start = startOf(text, MAX_WRITTEN_CHARS).replaceAll(/^(?=[^])/gm, sign);
  const shown = { caption: caption(countLines(text)), text: start };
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
      '- ',
    ),
    ...excerptsFor(approvalMessages.replacement, input['new_string'], '+ '),
  ];
}

/** What a call will write or run. A longer command has its size, since its end may lie below the fold. */
export function previewCall(use: ToolUse, target: string): { target: string; excerpts: Excerpt[] } {
  if (editedPath(use.name, use.input) !== undefined) return { target, excerpts: previewEdit(use) };
  const isScript = target === use.input['command'] && target.includes('\n');
  const captions = [
    isScript && approvalMessages.runs(countLines(target)),
    target.length > SHORT_CHARS && approvalMessages.long(target.length),
  ];
  const caption = joinTexts(distinctTexts(captions), SPACE);
  return caption.en ? { target: '', excerpts: [{ caption, text: target }] } : { target, excerpts: [] };
}
