// How Claude's tool calls look in dsh, which picks a row by the tool's name.
import { OTHER_TOOL, rowNameOf, type StandInResult } from '@dsh-claude/internal/host';
import type { CallResult, ToolCall } from './feed.ts';

/** To the CLI, our gate is a hook, and its no an error. A hook that really fails is named in brackets. */
const DENIAL_PREFIX = /^PreToolUse:\S+ hook error: (?!\[)/;

export function toRow({ name: tool, input }: ToolCall): { name: string; arguments: string } {
  const name = rowNameOf(tool);
  // The generic row shows the first argument on the first hosts, and `description` on newer ones.
  if (!name) return { name: OTHER_TOOL, arguments: JSON.stringify({ description: tool, input }) };
  // dsh draws no terminal for a command without a description.
  const args = name === 'bash' || name === 'pwsh' ? { description: input['command'], ...input } : input;
  return { name, arguments: JSON.stringify(args) };
}

/** Without the lines around a change, which dsh would draw as removed and added again. */
function toDiff(path: string, hunk: readonly string[]) {
  const side = (sign: string) => hunk.flatMap((line) => (line.startsWith(sign) ? `${line.slice(1)}\n` : [])).join('');
  return { path, oldText: side('-') || null, newText: side('+') };
}

export function toRowResult(call: ToolCall | undefined, result: CallResult): StandInResult {
  if (result.isError) return { ...result, text: result.text.replace(DENIAL_PREFIX, '') };
  if (call?.name === 'Write' && result.patch)
    return { ...result, meta: { diffs: result.patch.map((hunk) => toDiff(String(call.input['file_path']), hunk)) } };
  if (call?.name !== 'Edit') return result;
  const { file_path: path, old_string: oldText, new_string: newText } = call.input;
  if (typeof path !== 'string' || typeof oldText !== 'string' || typeof newText !== 'string') return result;
  return { ...result, meta: { diffs: [{ path, oldText: oldText || null, newText }] } };
}
