// Translates between dsh's tool calls and Claude's, by the table in tool-table.ts.
import { resolve } from 'node:path';
import { type Fields, toFields, toStrings } from '../system/index.ts';
import { type ClaudeCall, lookUpTool, type Shape, STOCK_TOOLS } from './tool-table.ts';

const PATH_KEYS = ['file_path', 'path'];

function renamed(fields: Fields, names: readonly (readonly [from: string, to: string])[]): Record<string, unknown> {
  // Newer hosts let a model pass `null` for an argument that it does not use.
  return Object.fromEntries(names.flatMap(([from, to]) => (fields[from] == null ? [] : [[to, fields[from]]])));
}

function withMultiSelect(args: Fields): Fields {
  const questions = [args['questions']].flat().map((question) => {
    const { id: _id, multi_select: multiSelect = false, ...rest } = toFields(question);
    return { ...rest, multiSelect };
  });
  return { questions };
}

function inShape({ tool, keys, defaults, loose = [] }: Shape, args: Fields): ClaudeCall {
  const call = { tool, loose: loose.map((key) => args[key]) };
  if (!keys) return { ...call, input: tool === 'AskUserQuestion' ? withMultiSelect(args) : args };
  const input = { ...defaults, ...renamed(args, Object.entries(keys)) };
  if (tool === 'WebSearch') input['query'] = toStrings(input['query']).join('\n');
  return { ...call, input };
}

function withAbsolutePaths(call: ClaudeCall, cwd: string): ClaudeCall {
  const paths = PATH_KEYS.flatMap((key) => toStrings(call.input[key]).map((path) => [key, resolve(cwd, path)]));
  return { ...call, input: { ...call.input, ...Object.fromEntries(paths) } };
}

/**
 * The calls that Claude Code would make for a call to one of dsh's tools: at least one, with absolute paths. A tool
 * that Claude lacks keeps its name. `undefined` means that the call changes files, and does not show which.
 */
export function claudeCallsOf(name: string, dshArguments: unknown, cwd: string): ClaudeCall[] | undefined {
  const args = toFields(dshArguments);
  const tool = lookUpTool(name);
  if (tool && !tool.shape && !tool.split) return [{ tool: name, input: args }];
  const calls = tool?.shape ? [inShape(tool.shape(args), args)] : tool?.split?.(args);
  if (tool && !calls) return undefined;
  if (!calls?.length) return [{ tool: name, input: args, loose: args }];
  return calls.map((call) => withAbsolutePaths(call, cwd));
}

/** The arguments with which dsh's tool does what Claude's would do with `input`, unless it is several calls in one. */
export function toDshArguments(name: string, original: unknown, input: Fields): Fields | undefined {
  const args = toFields(original);
  const tool = lookUpTool(name);
  if (tool?.split) return undefined;
  const { tool: claudeTool, keys } = tool?.shape?.(args) ?? {};
  if (!keys) return input;
  // dsh requires a description where Claude does not.
  const own = Object.entries(args).filter(([key]) => !Object.hasOwn(keys, key) || key === 'description');
  const given = renamed(
    input,
    Object.entries(keys).map(([dsh, claude]) => [claude, dsh] as const),
  );
  if (claudeTool === 'WebSearch') given['queries'] = toStrings(input['query']).flatMap((query) => query.split('\n'));
  return { ...Object.fromEntries(own), ...given };
}

/** The Claude tools that one of dsh's can amount to or serves. None for a tool that Claude lacks. */
export const claudeToolsOf = (name: string): readonly string[] => lookUpTool(name)?.claude ?? [];

/** Those of Claude's tools that one of dsh's can amount to, and `Task`, the earlier name of `Agent`. */
export const CLAUDE_TOOLS: readonly string[] = [...new Set(STOCK_TOOLS.flatMap(([, { claude }]) => claude)), 'Task'];

/** Whether dsh has a tool for this one of Claude's. */
export const hasDshTool = (claudeTool: string): boolean =>
  STOCK_TOOLS.some(([, { claude, twins = [] }]) => claude.includes(claudeTool) || twins[0] === claudeTool);

/** The dsh tool whose row can draw a call to this one of Claude's. */
export const rowNameOf = (claudeTool: string): string | undefined =>
  STOCK_TOOLS.find(([, { hasRow, twins }]) => hasRow && twins?.[0] === claudeTool)?.[0];

export const ROW_NAMES: readonly string[] = STOCK_TOOLS.flatMap(([name, { hasRow }]) => (hasRow ? name : []));

/** The jobs that both have tools for, each under dsh's name and all of Claude's. */
export const TWINS: ReadonlyMap<string, readonly string[]> = new Map(
  STOCK_TOOLS.flatMap(([name, { twins }]) => (twins ? [[name, twins] as const] : [])),
);
