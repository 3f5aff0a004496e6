import { claudeCallsOf, hasDshTool, lookUpTool } from '@dsh-claude/internal/host';
import type { AgentDefinition } from './load.ts';
import { pathsNamedIn } from '../permissions/loose-paths.ts';
import { namesCovering } from '../permissions/shell-tools.ts';

type Limits = Pick<AgentDefinition, 'tools' | 'disallowedTools'>;

export const FILE_TOOLS = ['Read', 'Write', 'Edit'];

const bareName = (entry: string): string => entry.replace(/\(.*/s, '').replace(/^Task$/, 'Agent');

export const hasCounterpart = (entry: string): boolean => entry.startsWith('mcp__') || hasDshTool(bareName(entry));

function names(entry: string, tool: string): boolean {
  const name = bareName(entry);
  if (!name.startsWith('mcp__')) return namesCovering(tool).includes(name) && hasDshTool(name);
  return tool === name || tool.startsWith(name.endsWith('*') ? name.slice(0, -1) : `${name}__`);
}

/** Whether `dshTool` may act as `claudeTool`. A list may also name it by its twin, as `Workflow` names `workflow`. */
function mayActAs(limits: Limits, dshTool: string, claudeTool: string): boolean {
  const twin = lookUpTool(dshTool)?.twins?.[0] ?? claudeTool;
  const isNamed = (entry: string) => names(entry, claudeTool) || names(entry, twin);
  if (limits.disallowedTools.some(isNamed)) return false;
  if (!limits.tools || limits.tools.some(isNamed)) return true;
  // Whoever can start background work must be able to read and stop it.
  return (
    ['TaskOutput', 'TaskStop'].includes(claudeTool) && ['bash', 'pwsh', 'subagent'].some((tool) => mayUse(limits, tool))
  );
}

function actsOf(dshTool: string): readonly string[] {
  const claude = lookUpTool(dshTool)?.claude ?? [];
  return claude.length > 0 ? claude : [dshTool];
}

/** Whether an agent may make any call to one of dsh's tools. */
export const mayUse = (limits: Limits, dshTool: string): boolean =>
  actsOf(dshTool).some((claudeTool) => mayActAs(limits, dshTool, claudeTool));

/** Whether an agent may make this call. What cannot be told from it counts against it. */
export function mayCall(limits: Limits, dshTool: string, args: unknown, cwd: string): boolean {
  const mayAct = (claudeTool: string) => mayActAs(limits, dshTool, claudeTool);
  const calls = claudeCallsOf(dshTool, args, cwd);
  if (!calls) return actsOf(dshTool).every(mayAct);
  return calls.every(({ tool, loose }) => {
    if (tool !== dshTool) return mayAct(tool);
    if (!loose) return mayUse(limits, dshTool);
    return mayAct(tool) && (FILE_TOOLS.every(mayAct) || pathsNamedIn(loose, cwd).length === 0);
  });
}
