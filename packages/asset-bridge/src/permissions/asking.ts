import type { Context } from '@deepseek-ai/cordis';
import type { ToolExecution } from '@deepseek-ai/dsh-tools';
import type {} from '@deepseek-ai/dsh-user-approval';
import { approveInTurn, rowNameOf } from '@dsh-claude/internal/host';
import type { HookedAgent, HookedOf } from '../hooks/runner.ts';
import { Call } from './call.ts';
import { ruleAgainst, ruleInDoubt } from './matching.ts';
import { isShellTool } from './shell-tools.ts';
import type { SkillAccess } from '../bridge.ts';

export interface Objection {
  readonly kind: 'deny' | 'ask';
  readonly reason: string;
}

/** Finds a running call by its id. */
export type RunningCalls = (callId: string) => { exec: ToolExecution; calls: readonly Call[] } | undefined;

/** Why a call needs an approval. */
export interface Question {
  readonly call: Call;
  readonly reasons: readonly string[];
  /** Whether a PermissionRequest hook may give it. */
  readonly mayHookAllow: boolean;
}

/** Without a person to ask, the answer comes sooner than this, and nobody needs to be notified. */
const NOTIFY_AFTER_MS = 200;

const ownRequests = new WeakSet<object>();

/** Why a command's text does not tell what it runs. */
function obstacleIn({ tool, script }: Call): string | undefined {
  if (script.isBroken) return 'The command does not parse';
  return tool === 'PowerShell' && script.isDynamic ? 'The command computes what it runs' : undefined;
}

/** What the permission rules say to a call. What is typed into a terminal need not be a whole command line. */
export function objectionOfRules({ policy }: HookedAgent, call: Call, isCommandLine = true): Objection | undefined {
  const { rules } = policy.current;
  const rule = ruleAgainst(rules, call);
  if (rule) {
    const verb = rule.behavior === 'deny' ? 'denies' : 'asks for approval of';
    return { kind: rule.behavior, reason: `The rule ${rule.text} in ${rule.path} ${verb} this call.` };
  }
  const isRuled = isShellTool(call.tool) && rules.some((each) => each.names(call.tool) || each.scope);
  const obstacle = isCommandLine && isRuled && obstacleIn(call);
  if (obstacle) return { kind: 'ask', reason: `${obstacle}, so the permission rules cannot be checked against it.` };
  const doubt = ruleInDoubt(rules, call);
  if (!doubt) return undefined;
  const reason = `This call names ${doubt.path}, which the rule ${doubt.rule.text} in ${doubt.rule.path} covers, and may read or change it.`;
  return { kind: 'ask', reason };
}

const askHooks = (bridged: HookedAgent, call: Call, signal: AbortSignal) =>
  bridged.hooks.fire('PermissionRequest', { call, signal });

/** Has PermissionRequest hooks settle what they can, and the user the rest at once. Gives the reason for a refusal. */
export async function refusalAfterAsking(
  bridged: HookedAgent,
  questions: readonly Question[],
  target: Pick<ToolExecution, 'name' | 'signal'> & Partial<Pick<ToolExecution, 'callId'>>,
): Promise<string | undefined> {
  const { name: toolName, callId, signal } = target;
  const open = new Set<string>();
  for (const { call, reasons, mayHookAllow } of questions) {
    const answer = await askHooks(bridged, call, signal);
    if (answer.blocks.length > 0) return answer.blocks.join('\n');
    // An allow that comes with another input is no yes to this one.
    if (answer.permission === 'allow' && !answer.updatedInput && mayHookAllow) continue;
    for (const reason of reasons) open.add(reason);
  }
  if (open.size === 0) return undefined;
  const reason = [...open].join(' ');
  const request = { agent: bridged.agent, toolName, reason, signal, ...(callId && { callId }) };
  ownRequests.add(request);
  if ((await approveInTurn(bridged.ctx, request)) === 'allowed') return undefined;
  return `${reason} It was not approved: the user said no, or this session has no way to ask.`;
}

/** Holds a skill's inline commands and attached files to the rules. As in Claude Code, no PreToolUse hook sees them. */
export async function refusalOfAccess(bridged: HookedAgent, { tool, input }: SkillAccess, signal: AbortSignal) {
  const call = new Call(tool, input, bridged.cwd);
  const objection = objectionOfRules(bridged, call);
  if (objection?.kind !== 'ask') return objection?.reason;
  const reason = `${objection.reason} A skill wants: ${Object.values(input).join(' ')}`;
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
          bridged.notices.pass(blocks);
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
