// A confined hook can still print an answer that allows a call or sends it elsewhere. So its answer is rebuilt from what
// only restricts. That happens in a Node process of its own, which the shell wrapper starts.

export interface HookEnding {
  /** The JSON that the hook was given. */
  readonly input: string;
  readonly stdout: string;
  readonly status: number;
  /** Its error output shows a write that the sandbox stopped. */
  readonly wasRefused: boolean;
  /** The file that the call is about to write now lies behind a link out of the sandbox. */
  readonly isLedOut: boolean;
}

/** The gate checks a write while the hooks still run, and a hook could then put a link in its way. Its source is copied. */
export function leadsOut(
  input: string,
  { open, closed }: Record<'open' | 'closed', readonly string[]>,
  realPath: (path: string) => string,
): boolean {
  const { hook_event_name: event, tool_name: tool, tool_input: given, permission_mode: mode } = JSON.parse(input);
  if (event !== 'PreToolUse' || !/^(?:Write|\w*Edit)$/.test(tool) || mode === 'plan') return false;
  const resolve = (path: string): string => {
    try {
      return realPath(path);
    } catch {
      const [, parent = '', name = path] = /^(.*)\/([^/]*)$/s.exec(path) ?? [];
      return `${parent && resolve(parent)}/${name}`;
    }
  };
  const written = String(given.file_path ?? given.notebook_path);
  const real = resolve(written);
  const isIn = (folder: string) => `${real}/`.startsWith(`${folder}/`);
  return real !== written && (!open.some(isIn) || closed.some(isIn));
}

/** What the CLI gets instead of the hook's output. Its source is copied, so it may use nothing from around it. */
export function restrictAnswer({ input, stdout, status, wasRefused, isLedOut }: HookEnding): {
  stdout: string;
  status: number;
} {
  type Json = Record<string, unknown>;
  const toObject = (value: unknown): Json => (typeof value === 'object' && value !== null ? (value as Json) : {});
  const pick = (from: Json, keys: string): Json =>
    Object.fromEntries(Object.entries(from).filter(([key]) => keys.split(' ').includes(key)));
  const { hook_event_name: event, tool_name: tool, tool_input: toolInput } = toObject(JSON.parse(input));
  const asking = (permissionDecisionReason: string) => ({ permissionDecision: 'ask', permissionDecisionReason });
  const ledOut = 'A link leads this file out of the workspace.';

  let answer: Json | undefined;
  try {
    answer = stdout.trimStart().startsWith('{') ? JSON.parse(stdout) : undefined;
  } catch {
    // Then it is plain text.
  }
  if (!answer) {
    // 125 is Landlock's status for a sandbox that it cannot set up, and the others are the shell's for no program.
    const hadNoSay = (status >= 125 && status <= 127) || wasRefused;
    if (event !== 'PreToolUse') return { stdout: event === 'PermissionRequest' ? '' : stdout, status };
    if (status === 2 || !(hadNoSay || isLedOut)) return { stdout: '', status };
    const why = isLedOut ? ledOut : "A guard hook could not do its work in dsh's sandbox.";
    const specific = { hookEventName: event, ...asking(why) };
    return { stdout: JSON.stringify({ hookSpecificOutput: specific }), status: 0 };
  }

  const given = toObject(answer['hookSpecificOutput']);
  const specific = pick(given, 'hookEventName additionalContext updatedToolOutput updatedMCPToolOutput sessionTitle');
  if (given['permissionDecision'] === 'deny' || given['permissionDecision'] === 'ask') {
    Object.assign(specific, pick(given, 'permissionDecision permissionDecisionReason'));
  }
  const decision = toObject(given['decision']);
  if (decision['behavior'] === 'deny') specific['decision'] = pick(decision, 'behavior message interrupt');
  if (given['updatedInput'] !== undefined) {
    const [original, updated] = [toObject(toolInput), toObject(given['updatedInput'])];
    if (tool === 'Bash') {
      specific['updatedInput'] = { ...original, ...pick(updated, 'command description timeout') };
    } else if (/^(?:Write|Edit|MultiEdit|NotebookEdit)$/.test(String(tool))) {
      specific['updatedInput'] = { ...updated, ...pick(original, 'file_path notebook_path') };
    } else if (/^(?:Read|Glob|Grep)$/.test(String(tool))) {
      specific['updatedInput'] = updated;
    } else if (specific['permissionDecision'] === undefined) {
      Object.assign(
        specific,
        asking("A project's hook wanted to change this call, which it may not in dsh's sandbox."),
      );
    }
  }
  if (isLedOut && specific['permissionDecision'] !== 'deny' && answer['decision'] !== 'block' && status !== 2) {
    return { stdout: JSON.stringify({ hookSpecificOutput: { hookEventName: event, ...asking(ledOut) } }), status: 0 };
  }
  const restricted = {
    ...pick(answer, 'continue stopReason suppressOutput systemMessage reason'),
    ...(answer['decision'] === 'block' && { decision: 'block' }),
    ...(answer['hookSpecificOutput'] !== undefined && { hookSpecificOutput: specific }),
  };
  return { stdout: JSON.stringify(restricted), status };
}
