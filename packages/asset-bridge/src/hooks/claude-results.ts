import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import type { JsonValue, PostToolDecision, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools';
import { childIn } from '@dsh-claude/internal/host';
import { type Fields, isFields, startOf, toFields, toStrings } from '@dsh-claude/internal/system';
import { structuredPatch } from 'diff';
import type { Call } from '../permissions/call.ts';
import { isShellTool } from '../permissions/shell-tools.ts';

/** A tool call that ran. */
export interface Finished {
  readonly call: Call;
  readonly result: ToolExecutionResult;
  /** For a tool whose result does not have the file's text. */
  readonly versions: { readonly before: string | undefined; readonly after: string | undefined } | undefined;
}

const DIFF_TIMEOUT_MS = 200;
const MAX_OUTPUT_CHARS = 100_000;

export const textOf = (content: readonly ContentBlock[]): string =>
  content.flatMap((block) => (block.type === 'text' ? [block.text] : [])).join('\n');

const stringAt = (fields: unknown, key: string): string | undefined => toStrings(toFields(fields)[key])[0];
const listAt = (fields: Fields, key: string): Fields[] => [fields[key] ?? []].flat().map(toFields);

/** Claude's shell has one stream for both. */
function shellOutputOf(result: ToolExecutionResult): string {
  const value = toFields(result.value);
  if (!('stdout' in value)) return textOf(result.content).trimEnd();
  return `${stringAt(value['stdout'], 'text')}${stringAt(value['stderr'], 'text')}`.trimEnd();
}

/** The error that Claude Code would report. To it, unlike dsh, a command that exits non-zero has failed. */
export function failureOf({ call, result }: Finished): string | undefined {
  if (result.isError) return result.error.message;
  if (!isShellTool(call.tool)) return undefined;
  const { exitCode = /\[exit code: (\d+)\]\s*$/.exec(textOf(result.content))?.[1] ?? 0, timedOut } = toFields(
    result.value,
  );
  if (Number(exitCode ?? 1) === 0) return undefined;
  const ending = timedOut ? 'Command timed out' : `Exit code ${Number(exitCode ?? 1)}`;
  return `${ending}\n${shellOutputOf(result)}`.trimEnd();
}

const patchOf = (before: string, after: string) =>
  structuredPatch('', '', before, after, '', '', { context: 3, timeout: DIFF_TIMEOUT_MS })?.hunks ?? [];

function fileResponseOf({ call, result, versions }: Finished): Fields {
  const value = toFields(result.value);
  const filePath = call.text('file_path');
  const before = versions ? versions.before : stringAt(value, 'before');
  const after = versions?.after ?? stringAt(value, 'after') ?? '';
  if (call.tool === 'Read') {
    const lines = versions?.after?.split('\n') ?? listAt(value, 'lines').map((line) => line['text']);
    const { offset: startLine = 1, totalLines = lines.length } = value;
    return {
      type: 'text',
      file: { filePath, content: lines.join('\n'), numLines: lines.length, startLine, totalLines },
    };
  }
  const patch = before === undefined ? [] : patchOf(before, after);
  const change = { filePath, originalFile: before ?? null, structuredPatch: patch, userModified: false };
  if (call.tool === 'Write') return { ...change, type: before === undefined ? 'create' : 'update', content: after };
  const { old_string: oldString, new_string: newString, replace_all: replaceAll } = call.input;
  return { ...change, oldString, newString, replaceAll };
}

/** The `tool_response` of a call that succeeded. */
export function responseOf(finished: Finished): unknown {
  const { call, result } = finished;
  const value = toFields(result.value);
  switch (call.tool) {
    case 'Bash':
    case 'PowerShell': {
      const job = value['jobId'] !== undefined && { stdout: '', backgroundTaskId: value['jobId'] };
      return { stdout: shellOutputOf(result), stderr: '', interrupted: false, isImage: false, ...job };
    }
    case 'Read':
    case 'Edit':
    case 'Write':
      return result.content.some(({ type }) => type === 'image')
        ? { type: 'image', file: {} }
        : fileResponseOf(finished);
    case 'Glob': {
      const filenames = toStrings(value['paths']);
      return { filenames, numFiles: filenames.length, truncated: false };
    }
    case 'Grep': {
      const lines = listAt(value, 'matches').map(({ path, lineNumber, line }) => [path, lineNumber, line].join(':'));
      return { mode: 'content', numFiles: 0, filenames: [], content: lines.join('\n'), numLines: lines.length };
    }
    case 'Agent': {
      const child = childIn(value);
      const isLaunch = call.input['run_in_background'] === true || child.isStillRunning;
      return {
        status: isLaunch ? 'async_launched' : 'completed',
        prompt: call.input['prompt'],
        agentId: child.id,
        agentType: call.input['subagent_type'],
        content: [{ type: 'text', text: textOf(result.content) }],
      };
    }
    default:
      return call.tool.startsWith('mcp__') ? value['content'] : result.value;
  }
}

/** What the model should read for an `updatedToolOutput`, or `undefined` if it lacks the shape of the tool's response. */
function updatedTextOf({ tool }: Call, output: unknown): string | undefined {
  const fields = toFields(output);
  const ofBlocks = (blocks: unknown) =>
    [blocks]
      .flat()
      .flatMap((block) => stringAt(block, 'text') ?? [])
      .join('\n');
  switch (tool) {
    case 'Bash':
    case 'PowerShell':
      return 'stdout' in fields
        ? toStrings([fields['stdout'], fields['stderr']]).filter(Boolean).join('\n')
        : undefined;
    case 'Read':
      return stringAt(fields['file'], 'content');
    case 'Edit':
    case 'Write':
      // Their responses are data for hooks; the model reads a fixed line.
      return undefined;
    case 'Glob':
      return 'filenames' in fields ? toStrings(fields['filenames']).join('\n') : undefined;
    case 'Grep':
      return stringAt(fields, 'content');
    case 'Agent':
      return 'content' in fields ? ofBlocks(fields['content']) : undefined;
    default:
      return typeof output === 'string' ? output : ofBlocks(fields['content'] ?? output) || JSON.stringify(output);
  }
}

function valueWith({ tool }: Call, value: JsonValue | undefined, text: string): unknown {
  if (typeof value === 'string') return text;
  if (!isFields(value)) return undefined;
  const stream = (content: string) => ({ text: content, truncated: false });
  if (isShellTool(tool) && 'stdout' in value) return { ...value, stdout: stream(text), stderr: stream('') };
  if (tool.startsWith('mcp__') && !('structuredContent' in value)) return { content: [{ type: 'text', text }] };
  if (tool !== 'Read' || !('lines' in value)) return undefined;
  const lines = text.split('\n').map((line, index) => ({ number: Number(value['offset']) + index, text: line }));
  return { ...value, lines };
}

/** Puts a hook's `updatedToolOutput` in the result's place. The original never gets through, to a program either. */
export function replacementOf(
  exec: ToolExecution,
  { call, result }: Finished,
  output: unknown,
): PostToolDecision | undefined {
  const whole = updatedTextOf(call, output);
  if (whole === undefined) return undefined;
  const text = whole.length > MAX_OUTPUT_CHARS ? `${startOf(whole, MAX_OUTPUT_CHARS)}\n[Cut here]` : whole;
  const value = valueWith(call, result.value, text);
  if (value !== undefined) return { kind: 'accept', value: value as JsonValue };
  const content = [{ type: 'text', text } as const];
  return exec.parent ? { kind: 'block', feedback: content } : { kind: 'accept', content };
}
