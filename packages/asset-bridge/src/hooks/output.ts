import { type Fields, isFields, toFields } from '@dsh-claude/internal/system';
import type { HookEvent } from './compile.ts';

/** How a hook ended. An http or prompt hook's answer counts as the stdout of a command that exited with 0. */
export type Ending =
  | { readonly kind: 'exit'; readonly code: number; readonly stdout: string; readonly stderr: string }
  | { readonly kind: 'failure'; readonly why: string };

/** What one hook, or all of an event's hooks together, ask for. */
export interface Outcome {
  /** Reasons to block, worded for the model. */
  readonly blocks: readonly string[];
  /** Reasons to ask the user. */
  readonly questions: readonly string[];
  readonly contexts: readonly string[];
  readonly permission?: 'allow' | undefined;
  readonly updatedInput?: Fields | undefined;
  readonly updatedOutput?: unknown;
  /** Present for `continue: false`. */
  readonly stopReason?: string | undefined;
}

export interface Answer extends Outcome {
  readonly systemMessage?: string | undefined;
  /** What went wrong with the hook itself. */
  readonly fault?: string | undefined;
}

export const SILENCE: Outcome = { blocks: [], questions: [], contexts: [] };

const TAKES_PLAIN_TEXT = /^(?:SessionStart|UserPromptSubmit)$/;
const TAKES_CONTEXT = /^(?:SessionStart|UserPromptSubmit|P\w+ToolUse\w*|Stop|Subagent\w+)$/;
const CAN_BLOCK = /^(?:UserPromptSubmit|P\w+ToolUse\w*|Stop|SubagentStop|PreCompact)$/;
const CAN_HALT = /^(?:UserPromptSubmit|P\w+ToolUse\w*|PermissionRequest|Stop|SubagentStop)$/;

const textIn = (value: unknown): string | undefined => (typeof value === 'string' && value.trim()) || undefined;
const listed = (text: string | false | undefined): string[] => (text ? [text] : []);

function jsonIn(stdout: string): Fields | undefined {
  if (!stdout.trimStart().startsWith('{')) return undefined;
  try {
    return JSON.parse(stdout.trim());
  } catch {
    return undefined;
  }
}

function readJson(event: HookEvent, json: Fields): Answer {
  const specific = toFields(json['hookSpecificOutput']);
  if (isFields(json['hookSpecificOutput']) && specific['hookEventName'] !== event) {
    return { ...SILENCE, fault: `was ignored: its hookSpecificOutput needs "hookEventName": "${event}"` };
  }
  const answer = event === 'PermissionRequest' ? toFields(specific['decision']) : undefined;
  const permission = answer ? answer['behavior'] : event === 'PreToolUse' && specific['permissionDecision'];
  if (permission && !['allow', 'deny', 'ask'].some((known) => known === permission)) {
    return {
      ...SILENCE,
      fault: `was ignored: its decision must be allow, deny or ask, not ${JSON.stringify(permission)}`,
    };
  }
  const reasons = [specific['permissionDecisionReason'], answer?.['message'], json['reason']];
  const reason = reasons.map(textIn).find(Boolean) ?? 'No reason was given.';
  const isBlock = permission ? permission === 'deny' : json['decision'] === 'block' && CAN_BLOCK.test(event);
  const input = (answer ?? specific)['updatedInput'];
  const stops = (json['continue'] === false && CAN_HALT.test(event)) || (isBlock && answer?.['interrupt'] === true);
  return {
    blocks: listed(isBlock && reason),
    questions: listed(permission === 'ask' && reason),
    contexts: listed(TAKES_CONTEXT.test(event) && textIn(specific['additionalContext'])),
    permission: permission === 'allow' ? permission : undefined,
    updatedInput: isFields(input) ? input : undefined,
    updatedOutput:
      event === 'PostToolUse' ? (specific['updatedToolOutput'] ?? specific['updatedMCPToolOutput']) : undefined,
    stopReason: stops ? (textIn(json['stopReason']) ?? 'No reason was given.') : undefined,
    systemMessage: textIn(json['systemMessage']),
  };
}

function readExit(event: HookEvent, { code, stdout, stderr }: Extract<Ending, { kind: 'exit' }>): Answer {
  const json = jsonIn(stdout);
  const answer = json ? readJson(event, json) : SILENCE;
  if (code === 2 && CAN_BLOCK.test(event)) {
    return answer.blocks.length > 0 ? answer : { ...answer, blocks: [stderr.trim() || 'No reason was given.'] };
  }
  if (json) return answer;
  if (code === 0) return { ...SILENCE, contexts: listed(TAKES_PLAIN_TEXT.test(event) && stdout.trim()) };
  const what = code === 126 || code === 127 ? 'could not start' : `failed with exit code ${code}`;
  return { ...SILENCE, fault: [what, ...listed(stderr.trim())].join(': ') };
}

/** Reads a hook's ending by Claude Code's rules. A hook that fails blocks nothing, unless it says `onFailure: "block"`. */
export function answerOf(event: HookEvent, ending: Ending, blocksOnFailure: boolean): Answer {
  const answer = ending.kind === 'exit' ? readExit(event, ending) : { ...SILENCE, fault: ending.why };
  return answer.fault && blocksOnFailure && CAN_BLOCK.test(event)
    ? { ...answer, blocks: [`It ${answer.fault}`] }
    : answer;
}

/** `answers` are in the order of their hooks. Of several replacements the last to arrive wins, as in Claude Code. */
export function merged(answers: readonly Outcome[], byArrival: readonly Outcome[]): Outcome {
  const last = <Key extends keyof Outcome>(key: Key) =>
    byArrival.findLast((answer) => answer[key] !== undefined)?.[key];
  return {
    blocks: answers.flatMap(({ blocks }) => blocks),
    questions: answers.flatMap(({ questions }) => questions),
    contexts: answers.flatMap(({ contexts }) => contexts),
    permission: last('permission'),
    updatedInput: last('updatedInput'),
    updatedOutput: last('updatedOutput'),
    stopReason: last('stopReason'),
  };
}
