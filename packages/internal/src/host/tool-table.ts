// The one table of which of Claude's tools each of dsh's is. Hooks, permission rules, agent limits, tool filters and
// the rows of a live child all read it, so a new dsh tool is added here alone.
import type { Context } from '@deepseek-ai/cordis';
import { type Fields, toFields, toStrings } from '../system/index.ts';
import { type FileChange, parsePatch } from './patch.ts';

/** A call as Claude Code would present it. */
export interface ClaudeCall {
  readonly tool: string;
  readonly input: Fields;
  /** Arguments that may name files which Claude's tool would not touch, or whose use we do not know. */
  readonly loose?: unknown;
}

/** How a call to one of dsh's tools is one call to Claude's. */
export interface Shape {
  readonly tool: string;
  /** dsh's argument → Claude's. Any other argument is dsh's own business, unless there is no such list. */
  readonly keys?: Readonly<Record<string, string>>;
  /** What Claude's tool always has. */
  readonly defaults?: Fields;
  /** The arguments that are `loose`. */
  readonly loose?: readonly string[];
}

export interface DshTool {
  /** The Claude tools that its calls can amount to, or whose work it only reads, steers or stops. */
  readonly claude: readonly string[];
  /** A tool that has neither this nor `split` keeps dsh's name and arguments for hooks and rules. */
  readonly shape?: (args: Fields) => Shape;
  /** For a tool that touches several files: a call for each. `undefined` means that the arguments cannot be read. */
  readonly split?: (args: Fields) => ClaudeCall[] | undefined;
  /** Claude's tools for the very same job. */
  readonly twins?: readonly string[];
  /** dsh's row for this tool can draw the calls of its first twin. */
  readonly hasRow?: boolean;
}

const same = (...keys: string[]) => Object.fromEntries(keys.map((key) => [key, key]));
const one = (tool: string, rest: Omit<Shape, 'tool'> = {}): DshTool => ({
  claude: [tool],
  shape: () => ({ tool, ...rest }),
});
const serving = (tool: string): DshTool => ({ claude: [tool] });
const twin = (tool: DshTool, twins = tool.claude): DshTool => ({ ...tool, twins });
const withRow = (tool: DshTool, twins = tool.claude): DshTool => ({ ...tool, twins, hasRow: true });

/** It touches no file, whatever its arguments say. */
const INERT: DshTool = { claude: [] };

const SHELL_KEYS = { ...same('command', 'description', 'run_in_background'), timeoutMs: 'timeout' };
/** A terminal's calls do not say which shell it runs. */
const TERMINAL = process.platform === 'win32' ? 'PowerShell' : 'Bash';
const READ = one('Read', { keys: same('file_path', 'offset', 'limit') });
const EDIT_DEFAULTS = { old_string: '', new_string: '', replace_all: false };

const agentShape = (keys: Record<string, string>): Shape => ({
  tool: 'Agent',
  keys: { ...same('description', 'run_in_background', 'model', 'isolation'), ...keys },
  defaults: { subagent_type: 'general-purpose' },
  loose: ['images', 'documents'],
});
const agentTool = (keys: Record<string, string>): DshTool => one('Agent', agentShape(keys));

const isGiven = (value: unknown): boolean => typeof value === 'string' && value.trim() !== '';

/** It takes its task under either name, and a guard must see it under both. */
const delegationTool = (taskArgument: string): DshTool => ({
  claude: ['Agent'],
  shape(args) {
    const task = [taskArgument, 'prompt', 'task'].find((key) => isGiven(args[key])) ?? taskArgument;
    return agentShape({ [task]: 'prompt', ...(isGiven(args['agent']) && { agent: 'subagent_type' }) });
  },
});

function editorShape({ command }: Fields): Shape {
  if (command === 'view') return { tool: 'Read', keys: { path: 'file_path' } };
  if (command === 'create') return { tool: 'Write', keys: { path: 'file_path', file_text: 'content' } };
  const keys = { path: 'file_path', old_str: 'old_string', new_str: 'new_string' };
  return { tool: 'Edit', keys, defaults: EDIT_DEFAULTS };
}

/** A file that is made is a Write, and one that is changed, moved or deleted an Edit. */
function callsOfChange({ kind, path, movedTo, oldLines, newLines }: FileChange): ClaudeCall[] {
  const content = newLines.map((line) => `${line}\n`).join('');
  const write = (file_path: string) => ({ tool: 'Write', input: { file_path, content } });
  if (kind === 'Add') return [write(path)];
  const input = { ...EDIT_DEFAULTS, file_path: path, old_string: oldLines.join('\n'), new_string: newLines.join('\n') };
  return [{ tool: 'Edit', input }, ...(movedTo ? [write(movedTo)] : [])];
}

function splitPatch({ input }: Fields): ClaudeCall[] | undefined {
  return typeof input === 'string' ? parsePatch(input)?.flatMap(callsOfChange) : undefined;
}

const reading = (pathsIn: (args: Fields) => unknown): DshTool => ({
  claude: ['Read'],
  split: (args) => toStrings(pathsIn(args)).map((path) => ({ tool: 'Read', input: { file_path: path } })),
});

const DOCUMENT = reading(({ input }) => input);

/** `name_*` covers every tool that begins so and has no entry of its own. */
const TOOLS: Readonly<Record<string, DshTool>> = {
  bash: withRow(one('Bash', { keys: SHELL_KEYS }), ['Bash', 'PowerShell', 'Monitor']),
  pwsh: withRow(one('PowerShell', { keys: SHELL_KEYS }), ['PowerShell', 'Bash', 'Monitor']),
  terminal_send: one(TERMINAL, { keys: { text: 'command' } }),
  'terminal_*': serving(TERMINAL),
  // A program can do what a shell can. Its calls to tools are each checked as well.
  run_code: serving('Bash'),

  read: withRow(READ),
  read_image: twin(READ),
  present: reading(({ files }) => [files].flat().map((file) => toFields(file)['path'])),
  'document_*': DOCUMENT,
  'office_*': DOCUMENT,
  im_send_file: reading(({ path }) => path),
  glob: withRow(one('Glob', { keys: same('pattern', 'path') })),
  grep: withRow(
    one('Grep', { keys: { ...same('pattern', 'path'), include: 'glob' }, defaults: { output_mode: 'content' } }),
  ),
  lsp: one('LSP', { loose: ['file_path'] }),

  write: withRow(one('Write', { keys: same('file_path', 'content') })),
  edit: withRow(
    one('Edit', {
      keys: same('file_path', 'old_string', 'new_string', 'replace_all'),
      defaults: { replace_all: false },
    }),
    ['Edit', 'NotebookEdit'],
  ),
  str_replace_editor: { claude: ['Read', 'Write', 'Edit'], shape: editorShape },
  apply_patch: { claude: ['Write', 'Edit'], split: splitPatch },
  enter_worktree: one('EnterWorktree'),
  exit_worktree: one('ExitWorktree'),

  subagent: twin(agentTool(same('prompt'))),
  'subagent_*': agentTool(same('prompt')),
  claude_agent: agentTool({ prompt: 'prompt', agent: 'subagent_type' }),
  claude_code: delegationTool('task'),
  workflow: twin(agentTool({ script: 'prompt' }), ['Workflow']),
  ralph: agentTool({ objective: 'prompt' }),
  send_message: serving('Agent'),
  interrupt_agent: serving('Agent'),
  session_send_message: serving('Agent'),
  schedule_create: serving('Agent'),
  list_agents: serving('Agent'),
  wait_agent: serving('Agent'),
  list_subagent_models: serving('Agent'),

  job_output: one('TaskOutput', { keys: { job_id: 'task_id' } }),
  job_list: serving('TaskOutput'),
  job_kill: one('TaskStop', { keys: { job_id: 'task_id' } }),

  web_fetch: withRow(one('WebFetch')),
  web_search: withRow(one('WebSearch', { keys: { queries: 'query' } })),
  read_mcp_resource: one('ReadMcpResourceTool'),
  list_mcp_resources: one('ListMcpResourcesTool'),
  list_mcp_resource_templates: serving('ListMcpResourcesTool'),

  skill: twin(one('Skill', { keys: { name: 'skill', args: 'args' } })),
  todo_write: withRow(one('TodoWrite'), ['TodoWrite', 'TaskCreate', 'TaskGet', 'TaskList', 'TaskUpdate']),
  ask_user_question: twin(one('AskUserQuestion')),
  exit_plan_mode: one('ExitPlanMode'),

  // Claude Code holds no MCP tool to its path rules either.
  'mcp_*': INERT,
  'session_*': INERT,
  'schedule_*': INERT,
  create_goal: INERT,
  update_goal: INERT,
  im_send: INERT,
  im_reply: INERT,
  report: INERT,
  structured_output: INERT,
};

export const STOCK_TOOLS: readonly (readonly [name: string, tool: DshTool])[] = Object.entries(TOOLS).filter(
  ([name]) => !name.endsWith('*'),
);

/** The delegation tools whose names are configured, by the argument that holds their task. All packages share it. */
const DECLARED = Symbol.for('dsh-claude.delegation-tools.1');
const declared = ((globalThis as { [DECLARED]?: Map<string, string> })[DECLARED] ??= new Map<string, string>());

/** Makes a tool an `Agent` to every guard, whatever it is called, for as long as the plugin lives. */
export function declareDelegationTool(ctx: Context, name: string, taskArgument: string): void {
  ctx.effect(() => {
    declared.set(name, taskArgument);
    return () => declared.delete(name);
  });
}

export const delegationToolNames = (): string[] => [...declared.keys()];

/** `undefined` for a tool that we do not know. */
export function lookUpTool(name: string): DshTool | undefined {
  const taskArgument = declared.get(name);
  if (taskArgument !== undefined) return delegationTool(taskArgument);
  if (Object.hasOwn(TOOLS, name)) return TOOLS[name];
  const family = name.replace(/_.+/s, '_*');
  return Object.hasOwn(TOOLS, family) ? TOOLS[family] : undefined;
}
