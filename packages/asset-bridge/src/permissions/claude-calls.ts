import { type ClaudeCall, claudeCallsOf } from '@dsh-claude/internal/host';
import type { Fields } from '@dsh-claude/internal/system';
import { Call, folderOf } from './call.ts';
import type { View } from '../workspace/view.ts';
import { AGENT_TOOL } from '../bridge.ts';
import type { BridgedAgent } from '../session/bridged-agent.ts';
import { definitionOf } from '../agents/definitions.ts';

/** dsh lists skills and agents under names of its own, which must not slip past a rule. */
function withClaudeNames({ tool, input }: ClaudeCall, dshTool: string, view: View | undefined): Fields {
  const { skill, subagent_type: agent } = input;
  if (tool === 'Skill' && typeof skill === 'string') {
    return { ...input, skill: view?.find(skill.trim().replace(/^\//, ''))?.name ?? skill };
  }
  if (dshTool !== AGENT_TOOL || typeof agent !== 'string') return input;
  if (view?.workspace.catalog().agents.some(({ name }) => name === agent)) return input;
  return { ...input, subagent_type: view?.find(agent)?.definition?.name ?? agent };
}

/** A call to one of dsh's tools as the calls that Claude Code would make, or `undefined` if it cannot be read. */
export function toCalls(bridged: BridgedAgent, name: string, args: unknown): Call[] | undefined {
  const { cwd, policy } = bridged;
  const { worktree } = definitionOf(bridged.agent) ?? {};
  return claudeCallsOf(bridged.bridge.wholeNameOf(name), args, cwd)?.map((call) => {
    const input = withClaudeNames(call, name, policy.view);
    return new Call(call.tool, input, folderOf(call.tool, args, cwd), call.loose, worktree);
  });
}
