import type { Context } from '@deepseek-ai/cordis';
import type { PreToolDecision, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools';
import { reportLoss } from './seams.ts';

export type CallGuard = (exec: ToolExecution, next: () => Promise<PreToolDecision>) => Promise<PreToolDecision>;

export const errorResult = (message: string): ToolExecutionResult => ({
  isError: true,
  error: { message },
  content: [{ type: 'text', text: `Error: ${message}` }],
});

/**
 * Has `guard` decide every tool call; a throw refuses it. A listener for an event that the host has dropped is just
 * never called, so a call that reaches its execution unjudged is judged there.
 */
export function guardCalls(ctx: Context, guard: CallGuard, order: { prepend?: boolean } = {}): void {
  const judged = new WeakSet<ToolExecution['token']>();
  ctx.on(
    'tools/pre-execute',
    (exec, next) => {
      judged.add(exec.token);
      return guard(exec, next);
    },
    order,
  );
  ctx.on(
    'tools/execute',
    async (exec, next) => {
      if (judged.has(exec.token)) return next();
      reportLoss(ctx, 'call events', 'a call skipped tools/pre-execute');
      const decision = await guard(exec, async () => ({ kind: 'allow' }));
      // It is too late to have dsh ask.
      return decision.kind === 'allow' ? next() : errorResult(decision.reason ?? 'The call needs an approval.');
    },
    order,
  );
}
