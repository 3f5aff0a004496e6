import { isDeepStrictEqual } from 'node:util';
import type { PreToolDecision, ToolExecution } from '@deepseek-ai/dsh-tools';
import { autoReviewReasonIn, claudeToolsOf, CODE_TOOL, toDshArguments } from '@dsh-claude/internal/host';
import { callMessages } from '@dsh-claude/internal/messages/policy';
import { joinTexts, type Text } from '@dsh-claude/internal/messages/text';
import type { Fields } from '@dsh-claude/internal/system';
import { whySuspended } from '@dsh-claude/internal/trust';
import type { HookedAgent } from '../hooks/runner.ts';
import type { Call } from './call.ts';
import { namesCovering } from './shell-tools.ts';
import { FILE_TOOLS } from '../agents/tool-access.ts';
import { isBanned } from './bans.ts';
import { toCalls } from './claude-calls.ts';
import type { Outcome } from '../hooks/output.ts';
import { objectionOfRules, type Question, refusalAfterAsking } from './asking.ts';

/** A hook's `updatedInput`, which the model has been told to send. */
interface Rewrite {
  readonly call: Call;
  readonly outcome: Outcome;
}

/** What the hooks and rules say to one of Claude's calls. */
interface Judgement extends Question {
  readonly refusal?: string | undefined;
  readonly contexts: readonly string[];
  /** The rewrite that this call carries out. */
  readonly retry?: Rewrite | undefined;
}

export interface Admission {
  readonly decision: PreToolDecision;
  /** For the model, after the result. */
  readonly contexts: readonly string[];
}

const MAX_REWRITES = 64;
const DIRECT_ACCESS = /\b(?:import|getBuiltinModule)\s*\(\s*["'`](?:node:)?(?:fs|fs\/promises|child_process)["'`]/;

const rewrites = new WeakMap<HookedAgent, Rewrite[]>();

export const forgetRewrites = (bridged: HookedAgent): boolean => rewrites.delete(bridged);

const essenceOf = ({ tool, cwd, input: { description: _description, ...input } }: Call) => ({ tool, cwd, input });
const isSameCall = (a: Call, b: Call): boolean => isDeepStrictEqual(essenceOf(a), essenceOf(b));

/** dsh lets nobody change a call's arguments, so the model is handed the new ones. Gives the refusal that says so. */
function handOver(bridged: HookedAgent, exec: ToolExecution, call: Call, outcome: Outcome, input: Fields) {
  const lead = "A PreToolUse hook replaced this call's input, so it did not run.";
  const args = toDshArguments(exec.name, exec.arguments, input);
  if (!args) {
    if (isDeepStrictEqual(input, call.input)) return undefined;
    return `${lead} ${exec.name} cannot take the replacement, so use the ${call.tool.toLowerCase()} tool for ${call.text('file_path')}.`;
  }
  const [replacement = call] = toCalls(bridged, exec.name, args) ?? [];
  if (isSameCall(replacement, call)) return undefined;
  const objection = objectionOfRules(bridged, replacement);
  if (objection?.kind === 'deny') return objection.reason.en;
  rewrites.set(bridged, [...(rewrites.get(bridged) ?? []), { call: replacement, outcome }].slice(-MAX_REWRITES));
  return `${lead} Call ${exec.name} again with exactly these arguments:\n${JSON.stringify(args)}`;
}

/** Whether any rule, or any hook for such an event, is about one of these tools. */
function guardsAny({ policy }: HookedAgent, tools: readonly string[], events: RegExp): boolean {
  const { hooks: running, suspended, rules } = policy.current;
  const hooks = [...running, ...suspended].filter(({ event }) => events.test(event));
  return tools
    .flatMap(namesCovering)
    .some((tool) => hooks.some((hook) => hook.matches(tool)) || rules.some((rule) => rule.names(tool)));
}

/** Reasons to ask that only a person can settle. */
function gapsInGuards(bridged: HookedAgent, call: Call): Text[] {
  const gaps = bridged.hooks.suspendedFor(call).map(whySuspended);
  // A program in code mode can reach Node's own modules, where no tool call tells us what it does.
  if (
    call.tool === CODE_TOOL &&
    DIRECT_ACCESS.test(call.text('code')) &&
    guardsAny(bridged, ['Bash', 'PowerShell', ...FILE_TOOLS], /PreToolUse/)
  ) {
    gaps.push(callMessages.directAccess);
  }
  return gaps;
}

async function judge(bridged: HookedAgent, exec: ToolExecution, call: Call): Promise<Judgement> {
  const retry = rewrites.get(bridged)?.find((rewrite) => isSameCall(rewrite.call, call));
  const fields = { tool_use_id: exec.callId };
  const outcome = retry?.outcome ?? (await bridged.hooks.fire('PreToolUse', { call, fields, signal: exec.signal }));
  const judgement = { call, retry, contexts: outcome.contexts, reasons: [], mayHookAllow: true };
  if (outcome.blocks.length > 0) return { ...judgement, refusal: joinTexts(outcome.blocks, '\n').en };
  const handedOver = !retry && outcome.updatedInput && handOver(bridged, exec, call, outcome, outcome.updatedInput);
  // The hook's context comes with the retry.
  if (handedOver) return { ...judgement, refusal: handedOver, contexts: [] };
  const objection = objectionOfRules(bridged, call, exec.name !== 'terminal_send');
  if (objection?.kind === 'deny') return { ...judgement, refusal: objection.reason.en };
  if (exec.name !== CODE_TOOL && isBanned(bridged, exec.name)) {
    return { ...judgement, refusal: `A rule denies ${claudeToolsOf(exec.name).join(', ')}, which this tool serves.` };
  }
  const gaps = gapsInGuards(bridged, call);
  const reasons = [...gaps, ...outcome.questions, ...(objection ? [objection.reason] : [])];
  return { ...judgement, reasons, mayHookAllow: gaps.length === 0 };
}

const refuse = (reason: string, judged: readonly Judgement[]): Admission => ({
  decision: { kind: 'deny', reason },
  contexts: judged.flatMap(({ contexts }) => contexts),
});

/** In Claude Code, PermissionDenied is for what its auto mode denies, and not for a rule, a hook or a person. */
function reportDenial({ hooks }: HookedAgent, exec: ToolExecution, calls: readonly Call[], reason: string | undefined) {
  if (reason === undefined) return;
  for (const call of calls) hooks.report('PermissionDenied', { call, fields: { tool_use_id: exec.callId, reason } });
}

/**
 * Decides a call as Claude Code does: hooks, then rules, then the user. An allow only means that we do not object.
 * A call that is several of Claude's runs only if all of them may.
 */
export async function admit(
  bridged: HookedAgent,
  exec: ToolExecution,
  calls: readonly Call[] | undefined,
  next: () => Promise<PreToolDecision>,
): Promise<Admission> {
  // A Read rule stops writes too.
  if (!calls && guardsAny(bridged, ['Read', ...claudeToolsOf(exec.name)], /ToolUse/)) {
    return refuse(
      "The user's guards cannot tell which files this call changes. Correct its syntax, or use the write and edit tools.",
      [],
    );
  }
  const judged: Judgement[] = [];
  for (const call of calls ?? []) {
    const judgement = await judge(bridged, exec, call);
    judged.push(judgement);
    const file = calls?.length === 1 ? '' : `${call.text('file_path')}: `;
    if (judgement.refusal) return refuse(file + judgement.refusal, judged);
  }

  const decision = await next();
  if (decision.kind === 'deny') {
    reportDenial(bridged, exec, calls ?? [], autoReviewReasonIn(decision));
    return { decision, contexts: judged.flatMap(({ retry, contexts }) => (retry ? [] : contexts)) };
  }
  for (const { retry } of judged) {
    if (retry) rewrites.set(bridged, rewrites.get(bridged)?.filter((other) => other !== retry) ?? []);
  }
  const refusal = await refusalAfterAsking(
    bridged,
    judged.filter(({ reasons }) => reasons.length > 0),
    exec,
  );
  return refusal ? refuse(refusal.en, judged) : { decision, contexts: judged.flatMap(({ contexts }) => contexts) };
}
