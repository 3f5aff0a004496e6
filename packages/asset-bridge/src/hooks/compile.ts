import { entryFaults, policyMessages } from '@dsh-claude/internal/messages/policy';
import type { Text } from '@dsh-claude/internal/messages/text';
import {
  compileMatcher,
  type Entry,
  type HookEntry,
  type Origin,
  type Places,
  type PluginOption,
} from '@dsh-claude/internal/project';
import { type Fields, type Skipped, toFields, toStrings } from '@dsh-claude/internal/system';
import { differenceMessages } from '@dsh-claude/internal/messages/differences';
import { parseCondition, type Rule } from '../permissions/rules.ts';
import { idleNamesIn } from './idle-matchers.ts';

const TOOL_EVENTS = [
  'PreToolUse',
  'PostToolUse',
  'PostToolUseFailure',
  'PermissionRequest',
  'PermissionDenied',
] as const;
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
  'StopFailure',
  'InstructionsLoaded',
  'ConfigChange',
] as const;

export type HookEvent = (typeof EVENTS)[number];

const isToolEvent = (event: string): boolean => TOOL_EVENTS.some((name) => name === event);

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
  /** Those of its plugin. */
  readonly options?: readonly PluginOption[];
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

function actionOf(handler: Fields): Action | Text {
  const { type, command, args, url, prompt, model } = handler;
  switch (type) {
    case 'command':
      if (!isText(command)) return entryFaults.lacks('command');
      if (args !== undefined && !Array.isArray(args)) return entryFaults.notAList('args');
      if (args?.some((word) => typeof word === 'object')) return entryFaults.notText('args');
      return { type, command, args: args?.map(String) };
    case 'http':
      if (!isText(url) || !/^https?:$/.test(URL.parse(url)?.protocol ?? '')) return entryFaults.noHttpUrl;
      return { type, url, headers: toFields(handler['headers']), allowedEnvVars: toStrings(handler['allowedEnvVars']) };
    case 'prompt':
      if (!isText(prompt)) return entryFaults.lacks('prompt');
      return { type, prompt, model, continueOnBlock: handler['continueOnBlock'] === true };
    case undefined:
      return entryFaults.lacks('type');
    default:
      return entryFaults.unknownType(JSON.stringify(type));
  }
}

function toHook(entry: HookEntry, event: HookEvent, root: string | undefined, places: Places): Hook | Text {
  const { origin, handler, digest: id } = entry;
  const matcher = entry.matcher ?? '';
  const { timeout, if: rule } = handler;
  const action = actionOf(handler);
  if ('en' in action) return action;
  if (timeout !== undefined && !(typeof timeout === 'number' && timeout > 0)) {
    return entryFaults.badTimeout;
  }
  if (typeof matcher !== 'string') return entryFaults.notText('matcher');
  const matches = compileMatcher(event === 'Stop' || event === 'UserPromptSubmit' ? '' : matcher);
  if (!matches) return entryFaults.badMatcher(matcher);
  const condition = rule ? parseCondition(rule, origin, places) : undefined;
  if (rule && !condition) return entryFaults.badCondition;
  if (rule && !isToolEvent(event)) return entryFaults.misplacedCondition;
  if (!root && action.type === 'command' && nameOf(action).includes('${CLAUDE_PLUGIN_ROOT}')) {
    return entryFaults.noPluginRoot;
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
  const skip = (why: Text, list = unused.faults): [] => {
    list.push({ path: entry.origin.path, name, reason: policyMessages.hookUnused(name, why) });
    return [];
  };
  const event = EVENTS.find((known) => known === name);
  if (!event) return skip(entryFaults.unknownEvent, unused.notes);
  if (entry.kind === 'setting') {
    return skip(Array.isArray(entry.value) ? entryFaults.outsideGroup : entryFaults.eventNotAList);
  }
  const hook = toHook(entry, event, root, places);
  if ('en' in hook) return skip(hook);
  const { path } = entry.origin;
  for (const idle of idleNamesIn(hook.matcher, event, isToolEvent(event))) {
    unused.faults.push({ path, name, reason: differenceMessages.idleMatcher(name, idle.name, idle.instead) });
  }
  if (event === 'ConfigChange') unused.notes.push({ path, name, reason: differenceMessages.configChange });
  if (event === 'PermissionDenied') unused.notes.push({ path, name, reason: differenceMessages.permissionDenied });
  return [hook];
}
