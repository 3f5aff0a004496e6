import type { RunEvent } from '../events.ts';
import type { FailedServer } from '../outcome.ts';
import { oneLine } from '../tools.ts';

export const CHANGES_OF_A_JOB = 'files changed also has whatever you or the user changed while this job ran';

export function describeQueue({ waitsFor }: RunEvent & { type: 'queued' }): string {
  if (waitsFor === 'session')
    return 'queued: waiting for another call or another dsh to finish with its Claude session';
  return "queued: waiting for a free process (maxProcesses on core's row sets how many there are)";
}

export function describeFailedServer({ name, status }: FailedServer): string {
  const server = `Claude's MCP server ${JSON.stringify(oneLine(name, 100))}`;
  if (status === 'needs-auth')
    return `${server} needs a login, so its tools were missing. The user can log in with /mcp in Claude Code.`;
  return `${server} did not start, so its tools were missing. The user can check it with \`claude mcp list\`.`;
}
