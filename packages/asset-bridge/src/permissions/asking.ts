import type { Context } from '@deepseek-ai/cordis';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import type {} from '@deepseek-ai/dsh-user-approval';
import { approveInTurn, languageOf, mayAskUser, rowNameOf } from '@dsh-claude/internal/host';
import { callMessages } from '@dsh-claude/internal/messages/policy';
import { joinTexts, SPACE, type Text } from '@dsh-claude/internal/messages/text';
import type { HookedAgent, HookedOf } from '../hooks/runner.ts';
import { Call } from './call.ts';
import { ruleAgainst, ruleInDoubt } from './matching.ts';
import { isShellTool } from './shell-tools.ts';
import type { SkillAccess } from '../bridge.ts';

export interface Objection {
  readonly kind: 'deny' | 'ask';
  readonly reason: Text;
}

/** Finds a running call by its id. */
export type RunningCalls = (callId: string) => { exec: ToolExecution; calls: readonly Call[] } | undefined;

/** Why a call needs an approval. */
export interface Question {
  readonly call: Call;
  readonly reasons: readonly Text[];
  /** Whether a PermissionRequest hook may give it. */
  readonly mayHookAllow: boolean;
}

/** Without a person to ask, the answer comes sooner than this, and nobody needs to be notified. */
const NOTIFY_AFTER_MS = 200;

const ownRequests = new WeakSet<object>();

/** Why a command's text does not tell what it runs. */
function obstacleIn({ tool, script }: Call): Text | undefined {
  if (script.isBroken) return callMessages.unparsed;
  return tool === 'PowerShell' && script.isDynamic ? callMessages.computed : undefined;
}

/** What the permission rules say to a call. What is typed into a terminal need not be a whole command line. */
export function objectionOfRules({ policy }: HookedAgent, call: Call, isCommandLine = true): Objection | undefined {
  const { rules } = policy.current;
  const rule = ruleAgainst(rules, call);
  if (rule) return { kind: rule.behavior, reason: callMessages[rule.behavior](rule.text, rule.path) };
  const isRuled = isShellTool(call.tool) && rules.some((each) => each.names(call.tool) || each.scope);
  const obstacle = isCommandLine && isRuled && obstacleIn(call);
  if (obstacle) return { kind: 'ask', reason: obstacle };
  const doubt = ruleInDoubt(rules, call);
  if (!doubt) return undefined;
  return { kind: 'ask', reason: callMessages.namesCoveredPath(doubt.path, doubt.rule.text, doubt.rule.path) };
}

const askHooks = (bridged: HookedAgent, call: Call, signal: AbortSignal) =>
  bridged.hooks.fire('PermissionRequest', { call, signal });

/** Has PermissionRequest hooks settle what they can, and the user the rest at once. Gives the reason for a refusal. */
export async function refusalAfterAsking(
  bridged: HookedAgent,
  questions: readonly Question[],
  target: Pick<ToolExecution, 'name' | 'signal'> & Partial<Pick<ToolExecution, 'callId'>>,
): Promise<Text | undefined> {
  const { name: toolName, callId, signal } = target;
  const open = new Map<string, Text>();
  for (const { call, reasons, mayHookAllow } of questions) {
    const answer = await askHooks(bridged, call, signal);
    if (answer.blocks.length > 0) return joinTexts(answer.blocks, '\n');
    // An allow that comes with another input is no yes to this one.
    if (answer.permission === 'allow' && !answer.updatedInput && mayHookAllow) continue;
    for (const reason of reasons) open.set(reason.en, reason);
  }
  if (open.size === 0) return undefined;
  const { ctx, agent } = bridged;
  const reason = joinTexts([...open.values()], SPACE);
  const request = { agent, toolName, reason: reason[languageOf(ctx)], signal, ...(callId && { callId }) };
  ownRequests.add(request);
  const approval = await approveInTurn(ctx, request);
  if (approval === 'allowed') return undefined;
  // Where its policy lets nobody be asked, dsh answers as if the user had said no.
  const ending = approval === 'rejected' && mayAskUser(ctx, agent) ? callMessages.rejected : callMessages.nobodyAsked;
  // First, since a call's row shows only the start of its error.
  return joinTexts([signal.aborted ? callMessages.unanswered : ending, reason], SPACE);
}

/** Holds a skill's inline commands and attached files to the rules. As in Claude Code, no PreToolUse hook sees them. */
export async function refusalOfAccess(bridged: HookedAgent, { tool, input }: SkillAccess, signal: AbortSignal) {
  const call = new Call(tool, input, bridged.cwd);
  const objection = objectionOfRules(bridged, call);
  if (objection?.kind !== 'ask') return objection?.reason;
  const reason = joinTexts([objection.reason, callMessages.skillWants(Object.values(input).join(' '))], SPACE);
  return refusalAfterAsking(bridged, [{ call, reasons: [reason], mayHookAllow: true }], {
    name: rowNameOf(tool) ?? tool,
    signal,
  });
}

/** Runs PermissionRequest and Notification hooks where dsh asks for approval. */
export function mountApprovals(ctx: Context, hookedOf: HookedOf, running: RunningCalls): void {
  ctx.on(
    'approval/request',
    async (request, next) => {
      const bridged = hookedOf(request.agent);
      if (!bridged) return next();
      const found = request.callId ? running(request.callId) : undefined;
      // dsh's own question, such as leaving the sandbox: a hook may refuse, but only the user can allow.
      if (found?.exec.name === request.toolName && !ownRequests.has(request)) {
        for (const call of found.calls) {
          const { blocks } = await askHooks(bridged, call, found.exec.signal);
          bridged.notices.pass(blocks.map(({ en }) => en));
          if (blocks.length > 0) return 'rejected';
        }
      }
      const message = `dsh needs your permission to use ${found?.calls[0]?.tool ?? request.toolName}`;
      const fields = { message, notification_type: 'permission_prompt' };
      const notify = () => void bridged.hooks.fire('Notification', { subject: fields.notification_type, fields });
      const timer = setTimeout(notify, NOTIFY_AFTER_MS);
      return next().finally(() => clearTimeout(timer));
    },
    { prepend: true },
  );
}
