import { untilAborted } from '@dsh-claude/internal/system';
import type { FailedServer } from '../outcome.ts';
import type { CliProcess } from '../process/cli-process.ts';
import type { WireServer } from '../protocol/wire.ts';

const STATUS_TIMEOUT_MS = 1000;

function failuresAmong(servers: readonly WireServer[]): FailedServer[] {
  return servers.flatMap(({ name, status }): FailedServer[] => {
    if (status === 'failed') return [{ name, status }];
    // An account lists every connector of claude.ai, whether or not the user has ever wanted it.
    return status === 'needs-auth' && !name.startsWith('claude.ai ') ? [{ name, status }] : [];
  });
}

/** The MCP servers that Claude lacked. A turn does not wait long for them, so the CLI is asked about any that was late. */
export async function findFailedServers(cli: CliProcess, atStart: readonly WireServer[]): Promise<FailedServer[]> {
  if (!atStart.some(({ status }) => status === 'pending')) return failuresAmong(atStart);
  const request = cli.channel.request<{ mcpServers?: WireServer[] }>('mcp_status');
  const latest = await untilAborted(request, AbortSignal.timeout(STATUS_TIMEOUT_MS)).catch(() => undefined);
  return failuresAmong(latest?.mcpServers ?? atStart);
}
