import type { Context } from '@deepseek-ai/cordis';
import { checkRow, routeChildren } from '@dsh-claude/internal/host';
import { Config, OTHER_NAMES } from './config.ts';
import { createRouter } from './router.ts';
import { mountSelectTool } from './select-tool.ts';
import { ROW_ID } from './selection.ts';

export { Config };
export const name = ROW_ID;
export const inject = ['agents', 'llm', 'tools'];

export function apply(ctx: Context, config: Config): void {
  checkRow(ctx, ROW_ID, Config, config, OTHER_NAMES);
  const router = createRouter(ctx, config);
  routeChildren(ctx, async (parent, requested) => (await router(parent, requested))?.route);
  if (config.toolName) mountSelectTool(ctx, config, router);
}
