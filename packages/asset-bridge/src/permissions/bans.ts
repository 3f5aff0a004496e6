import { claudeToolsOf } from '@dsh-claude/internal/host';
import type { BridgedAgent } from '../session/bridged-agent.ts';

/** The rules that deny a whole tool. */
export const bansOf = ({ policy }: BridgedAgent) =>
  policy.current.rules.filter((rule) => rule.behavior === 'deny' && rule.specifier === undefined);

/** Whether rules deny every call that the tool can make, or the tool whose work it serves. */
export function isBanned(bridged: BridgedAgent, name: string): boolean {
  const bans = bansOf(bridged);
  const claudeTools = claudeToolsOf(name);
  const tools = claudeTools.length > 0 ? claudeTools : [bridged.bridge.wholeNameOf(name)];
  return tools.every((tool) => bans.some((rule) => rule.names(tool)));
}
