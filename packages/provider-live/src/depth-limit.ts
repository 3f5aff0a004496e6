import type { RunEvent } from '@dsh-claude/core';
import type { DelegationResult, Delegator, Task } from '@dsh-claude/core/dsh';

const TOO_DEEP = {
  category: 'permission',
  message: 'Claude Code was stopped, because it started a forked skill beyond maxDepth.',
  remedy: 'Raise maxDepth, or deny "skill" in toolFilter.',
} as const;

/** Counts the levels of agents below Claude. The CLI's own limit holds for its subagents, but not for forked skills. */
class DepthLimit {
  readonly #levels: number;
  readonly #exceeded = new AbortController();
  /** By tool call: the level of a subagent that it starts. */
  readonly #byCall = new Map<string | undefined, number>();
  readonly #byAgent = new Map<string, number>();

  constructor(levels = Infinity) {
    this.#levels = levels;
  }

  /** Aborts when an agent starts below the last level. */
  get exceeded(): AbortSignal {
    return this.#exceeded.signal;
  }

  observe(event: RunEvent): void {
    if (event.type === 'tool-call') this.#byCall.set(event.id, (this.#byCall.get(event.parentCallId) ?? 0) + 1);
    if (event.type !== 'subagent-start') return;
    // A subagent stays on its level, whoever continues it.
    const level = this.#byAgent.get(event.agentId) ?? this.#byCall.get(event.callId) ?? 1;
    this.#byAgent.set(event.agentId, level);
    this.#byCall.set(event.callId, level);
    if (level > this.#levels) this.#exceeded.abort();
  }
}

/** Delegates, and fails the run if an agent starts below the task's last level. */
export async function delegateWithinDepth(row: Delegator, task: Task): Promise<DelegationResult> {
  const depth = new DepthLimit(task.maxSubagentDepth);
  const result = await row.delegate({
    ...task,
    signal: AbortSignal.any([task.signal, depth.exceeded]),
    onEvent(event) {
      depth.observe(event);
      task.onEvent?.(event);
    },
  });
  return depth.exceeded.aborted ? { ...result, outcome: { ...result.outcome, ok: false, error: TOO_DEEP } } : result;
}
