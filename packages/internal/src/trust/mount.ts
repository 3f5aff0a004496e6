import type { Context } from '@deepseek-ai/cordis';
import { claudeToolsOf, guardCalls, keepInBounds, setAsideProjectVariables, shareCommand } from '../host/index.ts';
import { commandMenu } from '../messages/slash-commands.ts';
import type { USUAL_FOLDERS } from '../project/index.ts';

/** What a plugin's row says about trust. */
export interface TrustRow {
  readonly id: string;
  readonly trustedWorkspaces: readonly string[];
  /** Where it differs from the usual. */
  readonly folders?: typeof USUAL_FOLDERS;
}

export const TRUST_COMMAND = 'claude-trust';

/** These write nothing themselves. A subagent's calls come here on their own, and a delegation sees to Claude's. */
const WRITES_NOTHING = /^(?:Read|Glob|Grep|Agent)$/;

/** Call it at mount, in every plugin that uses `requestTrust`. All else of trust loads on first use. */
export function mountTrust(ctx: Context, row: () => TrustRow): void {
  setAsideProjectVariables(ctx);
  shareCommand(ctx, row, (root, all) => ({
    name: TRUST_COMMAND,
    ...commandMenu.trust,
    handler: async (invocation) => (await import('./command.ts')).runTrustCommand(root, all(), invocation),
  }));
  guardCalls(
    ctx,
    async (exec, next) => {
      const tools = claudeToolsOf(exec.name);
      const mayWrite = tools.length === 0 || !tools.every((tool) => WRITES_NOTHING.test(tool));
      if (!exec.agent || !mayWrite) return next();
      (await import('./watch.ts')).watchAgent(ctx, exec.agent);
      return keepInBounds(ctx, exec, await next());
    },
    { prepend: true },
  );
}
