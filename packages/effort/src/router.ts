import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import {
  currentRouteOf,
  describeModel,
  languageOf,
  listModels,
  listProviders,
  liveSettings,
  warn,
} from '@dsh-claude/internal/host';
import { routeFaults } from '@dsh-claude/internal/messages/subagent-route';
import type { Text } from '@dsh-claude/internal/messages/text';
import type { Config } from './config.ts';
import { type Catalog, decideRoute, type Decision, type Levels } from './route.ts';
import { ROW_ID, textOf } from './selection.ts';

export type Router = (
  parent: Agent,
  call: Levels['call'],
  allowed?: Levels['allowed'],
) => Promise<Decision | undefined>;

/** Decides routes from the settings of the moment, and tells dsh's owner once about each wrong default. */
export function createRouter(ctx: Context, config: Config): Router {
  const settings = liveSettings(ctx, ROW_ID, { model: config.model, reasoningEffort: config.reasoningEffort });
  const catalog: Catalog = {
    listProviders: () => listProviders(ctx),
    listModels: (provider) => listModels(ctx, provider),
    describeModel: (provider, model) => describeModel(ctx, provider, model),
  };
  const reported = new Set<string>();
  const report = (fault: Text): void => {
    if (!reported.has(fault.en)) warn(`${ROW_ID}: ${fault[languageOf(ctx)]}`);
    reported.add(fault.en);
  };

  return async (parent, call, allowed) => {
    const { model, reasoningEffort, ...strays } = settings();
    for (const key of Object.keys(strays)) report(routeFaults.unknownSetting(key));
    const decision = await decideRoute(catalog, {
      call: {
        provider: textOf(call.provider),
        model: textOf(call.model),
        reasoningEffort: textOf(call.reasoningEffort),
      },
      defaults: { model: textOf(model), reasoningEffort: textOf(reasoningEffort) },
      parent: currentRouteOf(ctx, parent),
      allowed,
    });
    decision?.faults.forEach(report);
    return decision;
  };
}
