import { resolve } from 'node:path';
import { type ClaudeCall, claudeCallsOf } from '@dsh-claude/internal/host';
import { type Fields, toFields } from '@dsh-claude/internal/system';
import { Call } from './call.ts';
import { isShellTool } from './shell-tools.ts';
import type { View } from '../workspace/view.ts';
import { AGENT_TOOL } from '../bridge.ts';
import type { BridgedAgent } from '../session/bridged-agent.ts';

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
  const { workdir } = toFields(args);
  return claudeCallsOf(bridged.bridge.wholeNameOf(name), args, cwd)?.map((call) => {
    const runsIn = isShellTool(call.tool) && typeof workdir === 'string' ? resolve(cwd, workdir) : cwd;
    return new Call(call.tool, withClaudeNames(call, name, policy.view), runsIn, call.loose);
  });
}
