// A follow-up on a child has no call of its own, and may come after a restart. So each call leaves its terms behind.
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Access, Delegator, Task } from '@dsh-claude/core/dsh';
import { asReadOnly, REQUESTABLE_MODES, type RunningDelegation } from '@dsh-claude/core/dsh/workspace';
import { childMessages } from '@dsh-claude/internal/messages/child';
import { TextError } from '@dsh-claude/internal/messages/text-error';
import { orElse, Records } from '@dsh-claude/internal/system';

const KEPT = [
  'label',
  'model',
  'effort',
  'tools',
  'disallowedTools',
  'appendSystemPrompt',
  'maxSubagentDepth',
] as const;

interface LastCall {
  readonly sessionId: string;
  readonly rowId: string;
  readonly configDigest: string;
  /** The plugin was mounted in other rows too. */
  readonly hadSiblings: boolean;
  readonly setup: Pick<Task, (typeof KEPT)[number]>;
  readonly cwd: string;
  /** Set if the call had another mode than its session would have given it. */
  readonly mode?: Access['mode'];
  /** Set if the call could change nothing although its session could, as in a review. */
  readonly readOnlyBecause?: string | undefined;
  readonly isIsolated?: boolean;
}

/** By child. */
const lastCalls = new Records<LastCall>('children', 1);

export function recordCall(childId: string, sessionId: string, { task, delegator: row }: RunningDelegation): void {
  const { mode, cwd, isIsolated } = task.access;
  const usual = orElse(() => row.access(task.agent), undefined);
  const readOnlyBecause =
    mode === 'plan' || usual?.readOnlyBecause === task.access.readOnlyBecause ? undefined : task.access.readOnlyBecause;
  const setup = Object.fromEntries(KEPT.map((key) => [key, task[key]])) as LastCall['setup'];
  const call = {
    sessionId,
    rowId: row.rowId,
    configDigest: row.configDigest,
    hadSiblings: row.delegatorsOf(row.rowId).some((other) => other.configDigest !== row.configDigest),
    setup,
    cwd,
    readOnlyBecause,
    ...(usual?.mode !== mode && { mode }),
    ...(isIsolated && { isIsolated }),
  };
  // The terms of an earlier call may be wider, so they must not stay.
  lastCalls.delete(childId);
  lastCalls.write(childId, call);
}

/** What the parent has now, or the call's mode where that is less. The child's own access is that of its first day. */
function narrowAccess(row: Delegator, parent: Agent, { cwd, mode, readOnlyBecause }: LastCall): Access {
  if (readOnlyBecause) return asReadOnly(row.access(parent, { cwd }), readOnlyBecause);
  if (mode === undefined) return row.access(parent, { cwd });
  // A mode that no call can ask for allows less than `acceptEdits`.
  const permissionMode = REQUESTABLE_MODES.find((each) => each === mode) ?? 'dontAsk';
  // Only a mode that grants more than the parent has is refused.
  return orElse(() => row.access(parent, { cwd, permissionMode }), undefined) ?? row.access(parent, { cwd });
}

/** Another row of the same plugin may allow more. So one with another config serves only if it is the one and only. */
function findRow(delegator: Delegator, { rowId, configDigest, hadSiblings }: LastCall): Delegator | undefined {
  const rows = delegator.delegatorsOf(rowId);
  const same = rows.find((row) => row.configDigest === configDigest);
  return same ?? (rows.length === 1 && !hadSiblings ? rows[0] : undefined);
}

/** How to continue the child's Claude session now, and the plugin whose config applies. Throws if nobody can. */
export function planFollowUp(delegator: Delegator, childId: string, parent: Agent) {
  const call = lastCalls.read(childId);
  if (!call) throw new TextError(childMessages.noSession);
  if (call.isIsolated) throw new TextError(childMessages.inWorktree(call.sessionId));
  const row = findRow(delegator, call);
  if (!row) throw new TextError(childMessages.pluginGone(call.rowId, call.sessionId));
  const session = { kind: 'resume', id: call.sessionId } as const;
  return { row, setup: { ...call.setup, agent: parent, session, access: narrowAccess(row, parent, call) } };
}
