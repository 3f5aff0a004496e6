import type { Context } from '@deepseek-ai/cordis';
import { Delegator, ToolBuilder } from '@dsh-claude/core/dsh';
import { offerCommands } from '@dsh-claude/core/dsh/workspace';
import { registerProvider, registerTool } from '@dsh-claude/internal/host';
import { assertConfig, Config, DEFAULT_PROVIDER, ROW_ID } from './config.ts';
import { mirrorDelegations } from './mirror/delegations.ts';
import { modelsTool } from './models-tool.ts';
import { startRun } from './provider/run.ts';
import { toolSpecs } from './tools.ts';

export { Config };

export const name = ROW_ID;
export const inject = ['agents', 'tools'];

export function apply(ctx: Context, config: Config): void {
  assertConfig(config);
  // The user can watch a run and stop it, so none is cut short unasked.
  const delegator = new Delegator(ctx, { rowId: ROW_ID, config, defaults: { runTimeoutMs: 0 } });
  const builder = new ToolBuilder(delegator);
  mirrorDelegations(ctx, config.providerName || DEFAULT_PROVIDER);
  for (const spec of toolSpecs(delegator, config)) registerTool(ctx, builder.define(spec));
  offerCommands({ delegator });
  if (config.modelsToolName) registerTool(ctx, modelsTool(delegator, config));
  if (config.providerName) registerProvider(ctx, config.providerName, (request) => startRun(delegator, request));
}
