// What is known about Claude Code's own tools.
import { clip, startOf, toFields, visible } from '@dsh-claude/internal/system';

type Input = Readonly<Record<string, unknown>>;

const EDIT_TOOLS = new Set(['Write', 'Edit', 'MultiEdit', 'NotebookEdit']);
/** These run a `command` through the shell wrapper, which PowerShell does not. */
const WRAPPED_TOOLS = new Set(['Bash', 'Monitor']);
/** These load skills or agents, and with them their hooks and inline commands. */
export const ASSET_TOOLS = new Set(['Skill', 'Agent', 'Task', 'Workflow']);
const TARGET_KEYS = ['command', 'file_path', 'notebook_path', 'url', 'query', 'pattern', 'skill'];

/** The file that a call of an edit tool writes. */
export function editedPath(tool: string, input: Input): string | undefined {
  const path = input[tool === 'NotebookEdit' ? 'notebook_path' : 'file_path'];
  return EDIT_TOOLS.has(tool) ? String(path) : undefined;
}

export const runsCommand = (tool: string, input: Input): boolean => WRAPPED_TOOLS.has(tool) && 'command' in input;

/** Tools that run a command or a program, whose writes no argument names. A skill may have inline commands. */
export const mayWriteAnywhere = (tool: string): boolean =>
  WRAPPED_TOOLS.has(tool) || tool === 'PowerShell' || tool === 'Skill' || tool.startsWith('mcp__');

/** What a call acts on. An MCP tool's arguments mean whatever its server likes, so all of them are given. */
export function targetOf(tool: string, input: Input): string {
  const { questions } = input;
  if (tool === 'AskUserQuestion' && Array.isArray(questions))
    return questions.map((each) => toFields(each)['question']).join('\n');
  const target = tool.startsWith('mcp__') ? undefined : TARGET_KEYS.map((key) => input[key]).find(Boolean);
  return typeof target === 'string' ? target : JSON.stringify(input);
}

export function oneLine(text: string, maxChars: number): string {
  const line = startOf(text, 4 * maxChars)
    .replace(/\s+/g, ' ')
    // They would reorder the words that follow in our own line.
    .replace(/\p{Bidi_Control}/gu, visible)
    .trim();
  return clip(line, maxChars);
}

/** A call in one short line, such as `Bash npm test`. */
export const describeCall = (tool: string, input: Input): string => `${tool} ${oneLine(targetOf(tool, input), 200)}`;
