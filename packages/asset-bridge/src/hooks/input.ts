import { isPlanning, latestRouteOf, sandboxPolicyOf } from '@dsh-claude/internal/host';
import type { Fields } from '@dsh-claude/internal/system';
import type { Call } from '../permissions/call.ts';
import type { HookEvent } from './compile.ts';
import type { BridgedAgent } from '../session/bridged-agent.ts';
import type { Transcript } from './transcript.ts';

export interface Occasion {
  /** What a matcher tests, where that is not the tool's name. */
  readonly subject?: string;
  readonly call?: Call;
  /** The event's own part of the input. */
  readonly fields?: Fields;
  readonly signal?: AbortSignal | undefined;
}

const WORK_EVENT = /ToolUse|PermissionRequest|Stop$/;

function permissionModeOf({ ctx, agent }: BridgedAgent): string {
  if (isPlanning(ctx, agent)) return 'plan';
  return sandboxPolicyOf(ctx, agent.session).mode === 'danger-full-access' ? 'bypassPermissions' : 'default';
}

/** What a hook reads, as one line of JSON. In a subagent too, the session and its transcript are the main agent's. */
export function inputOf(
  bridged: BridgedAgent,
  event: HookEvent,
  { call, fields }: Occasion,
  transcripts: { own: Transcript; main: Transcript },
): Fields {
  const { agent, root, isChild } = bridged;
  const route = latestRouteOf(bridged.ctx, agent);
  const isOpening = event === 'SessionStart' && fields?.['source'] !== 'compact';
  const isAtWork = WORK_EVENT.test(event);
  return {
    session_id: root.agent.id,
    transcript_path: transcripts.main.write(),
    cwd: call?.cwd ?? bridged.cwd,
    ...(!isOpening && { prompt_id: root.promptId }),
    ...((isAtWork || event === 'UserPromptSubmit') && { permission_mode: permissionModeOf(bridged) }),
    ...(isChild && { agent_id: agent.id, agent_type: bridged.agentType }),
    ...((isAtWork || (event === 'SessionStart' && !isOpening)) && { model: route?.model }),
    ...(isAtWork && route?.reasoningEffort && { effort: { level: route.reasoningEffort } }),
    hook_event_name: event,
    ...(call && { tool_name: call.tool, tool_input: call.input }),
    ...(event === 'SubagentStop' && { agent_transcript_path: transcripts.own.write() }),
    ...fields,
  };
}
