import type { Context } from '@deepseek-ai/cordis';
import { Delegator, ToolBuilder } from '@dsh-claude/core/dsh';
import { offerCommands, OTHER_NAMES } from '@dsh-claude/core/dsh/workspace';
import { checkRow, followPreset, forEachAgent, offerTool } from '@dsh-claude/internal/host';
import { commandRow } from './commands.ts';
import { Config } from './config.ts';
import { toolSpec } from './tool.ts';
import { guardMerges } from './worktree/merge-guard.ts';
import { keepUpWorktrees } from './worktree/upkeep.ts';

export { Config };

export const name = 'claude-tool-pro';
export const inject = ['agents', 'tools'];

export function apply(ctx: Context, config: Config): void {
  checkRow(ctx, name, Config, config, OTHER_NAMES);
  if (!config.toolName) return;
  const delegator = new Delegator(ctx, { rowId: name, config });
  const tool = new ToolBuilder(delegator).define(toolSpec(delegator, config));
  offerCommands(commandRow(delegator, config));
  keepUpWorktrees(ctx);
  guardMerges(ctx);
  // An agent's own tool shadows the stock one, whereas a second global of that name would stop the boot.
  forEachAgent(ctx, (agent) =>
    followPreset(ctx, agent, (preset) => {
      const isLeftOut = config.presets.length > 0 && preset !== undefined && !config.presets.includes(preset);
      return isLeftOut ? undefined : offerTool(ctx, agent, tool);
    }),
  );
}
