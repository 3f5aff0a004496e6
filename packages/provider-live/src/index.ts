import type { Context } from '@deepseek-ai/cordis';
import { Delegator, ToolBuilder } from '@dsh-claude/core/dsh';
import { offerCommands } from '@dsh-claude/core/dsh/workspace';
import { registerProvider, registerTool } from '@dsh-claude/internal/host';
import { assertConfig, Config, ROW_ID } from './config.ts';
import { ModelList } from './model-list.ts';
import { modelsTool } from './models-tool.ts';
import { startRun } from './provider/run.ts';
import { showDelegations } from './route/delegations.ts';
import { Route } from './route/route.ts';
import { passOnSteers } from './route/steers.ts';
import { toolSpecs } from './tools.ts';

export { Config };

export const name = ROW_ID;
export const inject = ['agents', 'tools'];

export function apply(ctx: Context, config: Config): void {
  assertConfig(ctx, config);
  // The user can watch a run and stop it, so none is cut short unasked.
  const delegator = new Delegator(ctx, { rowId: ROW_ID, config, defaults: { runTimeoutMs: 0 } });
  const builder = new ToolBuilder(delegator);
  const models = new ModelList(delegator, config.modelsCacheMs);
  const route = Route.of(delegator);
  ctx.effect(() => route.hold());
  showDelegations(ctx, route);
  passOnSteers(delegator);
  if (config.modelPicker) ctx.effect(() => route.offer({ delegator, models }));
  for (const spec of toolSpecs(delegator, config)) registerTool(ctx, builder.define(spec));
  if (config.modelsToolName) registerTool(ctx, modelsTool(delegator, config.modelsToolName, models));
  offerCommands({ delegator });
  if (config.providerName) registerProvider(ctx, config.providerName, (request) => startRun(delegator, request));
}
