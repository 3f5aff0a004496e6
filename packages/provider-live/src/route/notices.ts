import type { RunEvent } from '@dsh-claude/core';

/** The line that tells the user of an event which is no part of a message, if it deserves one. */
export function describeEvent(event: RunEvent): string | undefined {
  switch (event.type) {
    case 'start':
      return `Claude Code answers, on ${event.model}.`;
    case 'retry': {
      const delay = (event.delayMs / 1000).toFixed(1);
      return `Retry ${event.attempt} after ${event.status ?? event.reason}. Claude Code tries again in ${delay} s.`;
    }
    case 'model-fallback':
      return `${event.to} answers instead of ${event.from}.`;
    case 'compaction':
      return 'Context compacted. Claude Code replaced its earlier messages with a summary.';
    case 'tool-result':
      return `Result of an earlier tool call: ${event.text || '(no text)'}`;
    default:
      return undefined;
  }
}
