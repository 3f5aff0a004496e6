import type { RunEvent } from '@dsh-claude/core';
import { childMessages } from '@dsh-claude/internal/messages/child';
import type { Text } from '@dsh-claude/internal/messages/text';

/** The line that tells the user of an event which is no part of a message, if it deserves one. */
export function describeEvent(event: RunEvent): Text | undefined {
  switch (event.type) {
    case 'start':
      return childMessages.answersOn(event.model);
    case 'retry':
      return childMessages.retry(event.attempt, event.status ?? event.reason, (event.delayMs / 1000).toFixed(1));
    case 'model-fallback':
      return childMessages.fallback(event.from, event.to);
    case 'compaction':
      return childMessages.compacted;
    case 'tool-result':
      return childMessages.lateResult(event.text);
    default:
      return undefined;
  }
}
