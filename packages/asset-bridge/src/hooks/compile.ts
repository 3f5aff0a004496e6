import { verbatim } from '@dsh-claude/internal/messages/text';
import { compileMatcher, type Entry, type HookEntry, type Origin, type Places } from '@dsh-claude/internal/project';
import { type Fields, type Skipped, toFields, toStrings } from '@dsh-claude/internal/system';
import { parseRule, type Rule } from '../permissions/rules.ts';

const TOOL_EVENTS = ['PreToolUse', 'PostToolUse', 'PostToolUseFailure', 'PermissionRequest'] as const;
const EVENTS = [
  ...TOOL_EVENTS,
  'SessionStart',
  'UserPromptSubmit',
  'Stop',
  'SubagentStart',
  'SubagentStop',
  'PreCompact',
  'PostCompact',
  'SessionEnd',
  'Notification',
] as const;

export type HookEvent = (typeof EVENTS)[number];

export type Action =
  | { readonly type: 'command'; readonly command: string; readonly args: readonly string[] | undefined }
  | { readonly type: 'http'; readonly url: string; readonly headers: Fields; readonly allowedEnvVars: string[] }
  | { readonly type: 'prompt'; readonly prompt: string; readonly model: unknown; readonly continueOnBlock: boolean };

export interface Hook {
  /** The same for as long as its file holds it unchanged. */
  readonly id: string;
  readonly origin: Origin;
  readonly event: HookEvent;
  readonly matcher: string;
  readonly matches: (subject: string) => boolean;
  readonly condition: Rule | undefined;
  readonly action: Action;
  readonly timeoutMs: number | undefined;
  /** What `${CLAUDE_PLUGIN_ROOT}` means to it. */
  readonly root: string | undefined;
  /** A project has swapped its command, so it is that project's. */
  readonly isSwapped?: boolean;
  /** It is spent after its first success. Only a skill's hook can be. */
  readonly once?: boolean;
  /** The entry as written, with the flags `async`, `asyncRewake` and `onFailure`. */
  readonly handler: Fields;
}

export interface Unused {
  /** Mistakes, and guards that are not bridged: the user expects these to work. */
  readonly faults: Skipped[];
  readonly notes: Skipped[];
}

export function nameOf(action: Action): string {
  if (action.type === 'command') return [action.command, ...(action.args ?? [])].join(' ');
  return action.type === 'http' ? action.url : action.prompt;
}

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

function actionOf(handler: Fields): Action | string {
  const { type, command, args, url, prompt, model } = handler;
  switch (type) {
    case 'command':
      if (!isText(command)) return 'it has no "command"';
      if (args !== undefined && !Array.isArray(args)) return 'its "args" must be a list';
      if (args?.some((word) => typeof word === 'object')) return 'its "args" must be text';
      return { type, command, args: args?.map(String) };
    case 'http':
      if (!isText(url) || !/^https?:$/.test(URL.parse(url)?.protocol ?? '')) return 'it has no http or https "url"';
      return { type, url, headers: toFields(handler['headers']), allowedEnvVars: toStrings(handler['allowedEnvVars']) };
    case 'prompt':
      if (!isText(prompt)) return 'it has no "prompt"';
      return { type, prompt, model, continueOnBlock: handler['continueOnBlock'] === true };
    case undefined:
      return 'it has no "type"';
    default:
      return `its type ${JSON.stringify(type)} is not bridged; command, http and prompt are`;
  }
}

function toHook(entry: HookEntry, event: HookEvent, root: string | undefined, places: Places): Hook | string {
  const { origin, handler, digest: id } = entry;
  const matcher = entry.matcher ?? '';
  const { timeout, if: rule } = handler;
  const action = actionOf(handler);
  if (typeof action === 'string') return action;
  if (timeout !== undefined && !(typeof timeout === 'number' && timeout > 0)) {
    return 'its "timeout" must be a number of seconds';
  }
  if (typeof matcher !== 'string') return 'its "matcher" must be text';
  const matches = compileMatcher(event === 'Stop' || event === 'UserPromptSubmit' ? '' : matcher);
  if (!matches) return `its matcher "${matcher}" is not a valid regular expression`;
  const condition = rule ? parseRule(rule, origin, places) : undefined;
  if (rule && !condition) return 'its "if" must be one permission rule, such as Bash(git *)';
  if (rule && !TOOL_EVENTS.some((name) => name === event)) return '"if" works on tool events only';
  if (!root && action.type === 'command' && nameOf(action).includes('${CLAUDE_PLUGIN_ROOT}')) {
    return '${CLAUDE_PLUGIN_ROOT} is set for plugins only, unless extensions is on';
  }
  const timeoutMs = timeout && timeout * 1000;
  return { id, origin, event, matcher, matches, condition, action, timeoutMs, root, handler };
}

/**
 * Nothing for an entry that is no hook. A bad entry costs that entry alone, and its reason never quotes a command, since
 * the model may be shown it.
 */
export function compileHook(entry: Entry, root: string | undefined, places: Places, unused: Unused): Hook[] {
  const isMisshapen = entry.kind === 'setting' && entry.key.startsWith('hooks.');
  if (entry.kind !== 'hook' && !isMisshapen) return [];
  const name = entry.kind === 'hook' ? entry.event : entry.key.slice('hooks.'.length);
  const skip = (why: string, list = unused.faults): [] => {
    list.push({ path: entry.origin.path, name, reason: verbatim(`a ${name} hook does not run: ${why}`) });
    return [];
  };
  const event = EVENTS.find((known) => known === name);
  if (!event) return skip('the event is not bridged', unused.notes);
  if (entry.kind === 'setting') {
    return skip(Array.isArray(entry.value) ? 'it must stand inside { "hooks": [ ] }' : 'the event must hold a list');
  }
  const hook = toHook(entry, event, root, places);
  return typeof hook === 'string' ? skip(hook) : [hook];
}
