import type { Context } from '@deepseek-ai/cordis';
import { filterHiddenTools, hearPageLanguage } from '@dsh-claude/internal/host';
import { mountTrust } from '@dsh-claude/internal/trust';
import { assertValidConfig, Config } from './config.ts';
import { mountLimits } from './agents/limits.ts';
import { Bridge } from './bridge.ts';
import { mountPolicy } from './session/mount.ts';
import { mountWaitingPrompts } from './session/waiting-prompts.ts';
import { mountReportCommand } from './report/command.ts';
import { mountTouches } from './instructions/touches.ts';
import { mountSkillTool } from './skills/tool.ts';
import { mountSteps } from './steps.ts';

export { Config };

export const name = 'claude-asset-bridge';
export const inject = ['agents', 'llm', 'systemPrompt', 'tools'];

export function apply(ctx: Context, config: Config): void {
  assertValidConfig(ctx, config);
  if (!config.enabled) return;
  const bridge = new Bridge(ctx, config);
  mountTrust(ctx, () => ({ id: name, trustedWorkspaces: config.trustedWorkspaces, folders: config }));
  filterHiddenTools(ctx);
  hearPageLanguage(ctx);
  mountSteps(bridge);
  mountLimits(bridge);
  mountTouches(bridge);
  mountSkillTool(bridge);
  mountReportCommand(bridge);
  mountPolicy(bridge);
  mountWaitingPrompts(ctx);
}
