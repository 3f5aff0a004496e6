// The CLI names one reason for a question, which may hide that a rule or a hook of the user's asked too.
import { compileMatcher } from '@dsh-claude/internal/project';
import type { CliProcess } from '../process/cli-process.ts';
import type { WireRequest } from '../protocol/wire.ts';

/** The earliest release that is known to send `hook_asked`. */
const TELLS_OF_HOOKS = '2.1.358';

async function hasAskRule({ channel }: CliProcess, tool: string): Promise<boolean> {
  type Rules = { state: { rules: { behavior: string; rule: string }[] } };
  const { state } = await channel.request<Rules>('list_permission_rules');
  return state.rules.some(
    ({ behavior, rule }) => behavior === 'ask' && (rule.startsWith('Bash') || rule.startsWith(tool)),
  );
}

async function mayHookHaveAsked({ channel, ready }: CliProcess, tool: string): Promise<boolean> {
  const { claude_code_version: version = '' } = await ready;
  if (version.localeCompare(TELLS_OF_HOOKS, 'en', { numeric: true }) >= 0) return false;
  type Settings = { effective?: { hooks?: { PreToolUse?: { matcher?: string }[] } } };
  const { effective } = await channel.request<Settings>('get_settings');
  return effective?.hooks?.PreToolUse?.some(({ matcher = '' }) => compileMatcher(matcher)?.(tool)) ?? false;
}

/** In doubt, yes. */
export async function isAskedByUser(
  cli: CliProcess,
  request: WireRequest & { subtype: 'can_use_tool' },
): Promise<boolean> {
  if (request.hook_asked || request.matched_ask_rule) return true;
  switch (request.decision_reason_type) {
    case 'subcommandResults':
      return hasAskRule(cli, request.tool_name).catch(() => true);
    case 'safetyCheck':
      return mayHookHaveAsked(cli, request.tool_name).catch(() => true);
    default:
      return request.decision_reason_type === 'rule' || request.decision_reason_type === 'hook';
  }
}
