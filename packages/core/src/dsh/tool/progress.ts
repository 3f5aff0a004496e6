import { runNotes } from '@dsh-claude/internal/messages/run-notes';
import type { RunEvent } from '../../events.ts';
import { describeCall, oneLine } from '../../tools.ts';

/** Writes a job's progress. Text is held until a tool call follows it, since the last text is the answer and comes by itself. */
export function reportProgress(write: (text: string) => void): (event: RunEvent) => void {
  let narration = '';
  return (event) => {
    const indent = 'parentCallId' in event && event.parentCallId ? '  ' : '';
    switch (event.type) {
      case 'queued':
        return write(`· ${runNotes.queued[event.waitsFor].en}\n`);
      case 'start':
        return write(`· started on ${event.model}, session ${event.sessionId}\n`);
      case 'text':
        if (!indent) narration += `${event.text}\n`;
        return;
      case 'tool-call':
        if (!indent && narration) write(narration);
        if (!indent) narration = '';
        return write(`${indent}· ${describeCall(event.name, event.input)}\n`);
      case 'tool-result':
        return write(`${indent}  ${event.isError && !event.isCutOff ? 'failed' : '→'} ${oneLine(event.text, 200)}\n`);
      case 'retry':
        return write(`· retry ${event.attempt} after ${event.status ?? event.reason}\n`);
      default:
    }
  };
}
