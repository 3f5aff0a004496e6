import { isPlanning, latestRouteOf, sandboxPolicyOf } from '@dsh-claude/internal/host';
import type { Fields } from '@dsh-claude/internal/system';
import type { Call } from '../permissions/call.ts';
import type { HookEvent } from './compile.ts';
import type { BridgedAgent } from '../session/bridged-agent.ts';
import type { Transcript } from './transcript.ts';
import { toolPrefixOf } from '../mcp/connection.ts';

export interface Occasion {
  /** What a matcher tests, where that is not the tool's name. */
  readonly subject?: string;
  readonly call?: Call;
  /** The event's own part of the input. */
  readonly fields?: Fields;
  readonly signal?: AbortSignal | undefined;
}

const WORK_EVENT = /ToolUse|Permission|Stop$/;

function permissionModeOf({ ctx, agent }: BridgedAgent): string {
  if (isPlanning(ctx, agent)) return 'plan';
  return sandboxPolicyOf(ctx, agent.session).mode === 'danger-full-access' ? 'bypassPermissions' : 'default';
}

const serverOf = ({ policy }: BridgedAgent, { tool }: Call) =>
  policy.current.servers.find((server) => tool.startsWith(toolPrefixOf(server)));

/** What a hook reads, as one line of JSON. In a subagent too, the session and its transcript are the main agent's. */
export function inputOf(
  bridged: BridgedAgent,
  event: HookEvent,
  { call, fields }: Occasion,
  transcripts: { own: Transcript; main: Transcript },
): Fields {
  const { agent, root, isChild } = bridged;
  const route = latestRouteOf(bridged.ctx, agent);
  const isTriggered = fields?.['trigger_file_path'] !== undefined;
  const isOpening =
    (event === 'SessionStart' && fields?.['source'] !== 'compact') || (event === 'InstructionsLoaded' && !isTriggered);
  const isAtWork = WORK_EVENT.test(event);
  const namesModel = isAtWork || isTriggered || event === 'StopFailure';
  const server = call && serverOf(bridged, call);
  return {
    session_id: root.agent.id,
    transcript_path: transcripts.main.write(),
    cwd: call?.cwd ?? bridged.cwd,
    ...(!isOpening && { prompt_id: root.promptId }),
    ...((isAtWork || event === 'UserPromptSubmit') && { permission_mode: permissionModeOf(bridged) }),
    ...(isChild && { agent_id: agent.id, agent_type: bridged.agentType }),
    ...((namesModel || (event === 'SessionStart' && !isOpening)) && { model: route?.model }),
    ...(namesModel && route?.reasoningEffort && { effort: { level: route.reasoningEffort } }),
    hook_event_name: event,
    ...(call && { tool_name: call.tool, tool_input: call.input }),
    ...(server && { mcp_server: { name: server.name, source: server.origin.scope } }),
    ...(event === 'SubagentStop' && { agent_transcript_path: transcripts.own.write() }),
    ...fields,
  };
}
