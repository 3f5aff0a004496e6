import { hookFaults, hookMessages } from '@dsh-claude/internal/messages/hooks';
import { type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { type Fields, isFields, toFields } from '@dsh-claude/internal/system';
import type { HookEvent } from './compile.ts';

/** How a hook ended. An http or prompt hook's answer counts as the stdout of a command that exited with 0. */
export type Ending =
  | { readonly kind: 'exit'; readonly code: number; readonly stdout: string; readonly stderr: string }
  | { readonly kind: 'failure'; readonly why: Text };

/** What one hook, or all of an event's hooks together, ask for. */
export interface Outcome {
  /** Reasons to block. */
  readonly blocks: readonly Text[];
  /** Reasons to ask the user. */
  readonly questions: readonly Text[];
  readonly contexts: readonly string[];
  readonly permission?: 'allow' | undefined;
  readonly updatedInput?: Fields | undefined;
  readonly updatedOutput?: unknown;
  /** Present for `continue: false`. */
  readonly stopReason?: Text | undefined;
}

export interface Answer extends Outcome {
  readonly systemMessage?: string | undefined;
  /** What went wrong with the hook itself. */
  readonly fault?: Text | undefined;
}

export const SILENCE: Outcome = { blocks: [], questions: [], contexts: [] };

const TAKES_PLAIN_TEXT = /^(?:SessionStart|UserPromptSubmit)$/;
const TAKES_CONTEXT = /^(?:SessionStart|UserPromptSubmit|P\w+ToolUse\w*|Stop|Subagent\w+)$/;
const CAN_BLOCK = /^(?:UserPromptSubmit|P\w+ToolUse\w*|Stop|SubagentStop|PreCompact)$/;
const DECISION_KEY = /\b(?:hookSpecificOutput|decision|continue)["']\s*:/;
const CAN_HALT = /^(?:UserPromptSubmit|P\w+ToolUse\w*|PermissionRequest|Stop|SubagentStop)$/;

const textIn = (value: unknown): string | undefined => (typeof value === 'string' && value.trim()) || undefined;
const listed = <Item>(item: Item | false | undefined): Item[] => (item ? [item] : []);
const reasonOf = (words: string | undefined): Text => (words ? verbatim(words) : hookMessages.noReason);

/** Output that does not parse is plain text to Claude Code, and a guard that meant to refuse lets the call through. */
function wasMeantAsJson(event: HookEvent, stdout: string): boolean {
  const [opensObject, namesDecision] = [stdout.trimStart().startsWith('{'), DECISION_KEY.test(stdout)];
  return TAKES_PLAIN_TEXT.test(event) ? opensObject && namesDecision : opensObject || namesDecision;
}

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
    return { ...SILENCE, fault: hookFaults.wrongEvent(event) };
  }
  const answer = event === 'PermissionRequest' ? toFields(specific['decision']) : undefined;
  const permission = answer ? answer['behavior'] : event === 'PreToolUse' && specific['permissionDecision'];
  if (permission && !['allow', 'deny', 'ask'].some((known) => known === permission)) {
    return { ...SILENCE, fault: hookFaults.unknownDecision(JSON.stringify(permission)) };
  }
  const reasons = [specific['permissionDecisionReason'], answer?.['message'], json['reason']];
  const reason = reasonOf(reasons.map(textIn).find(Boolean));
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
    stopReason: stops ? reasonOf(textIn(json['stopReason'])) : undefined,
    systemMessage: textIn(json['systemMessage']),
  };
}

function readExit(event: HookEvent, { code, stdout, stderr }: Extract<Ending, { kind: 'exit' }>): Answer {
  const json = jsonIn(stdout);
  const answer = json ? readJson(event, json) : SILENCE;
  if (code === 2 && CAN_BLOCK.test(event)) {
    return answer.blocks.length > 0 ? answer : { ...answer, blocks: [reasonOf(stderr.trim())] };
  }
  if (json) return answer;
  if (code === 0) {
    const fault = wasMeantAsJson(event, stdout) ? hookFaults.brokenJson(stdout.trim()) : undefined;
    return { ...SILENCE, contexts: listed(TAKES_PLAIN_TEXT.test(event) && stdout.trim()), ...(fault && { fault }) };
  }
  if (isFailedStart(code)) return { ...SILENCE, fault: hookFaults.notStarted(verbatim(stderr.trim())) };
  return { ...SILENCE, fault: hookFaults.failed(code, stderr.trim()) };
}

/** Reads a hook's ending by Claude Code's rules. A hook that fails blocks nothing, unless it says `onFailure: "block"`. */
export function answerOf(event: HookEvent, ending: Ending, blocksOnFailure: boolean): Answer {
  const answer = ending.kind === 'exit' ? readExit(event, ending) : { ...SILENCE, fault: ending.why };
  return answer.fault && blocksOnFailure && CAN_BLOCK.test(event) ? { ...answer, blocks: [answer.fault] } : answer;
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

/** The shell's codes for a program that it cannot run or find, and Landlock's for a sandbox that it cannot set up. */
export const isFailedStart = (code: number | null): boolean => code === 125 || code === 126 || code === 127;
