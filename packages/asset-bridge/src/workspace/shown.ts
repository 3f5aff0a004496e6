import type { Agent } from '@deepseek-ai/dsh-agent';
import { createUserMessage, type Message, type UserMessage } from '@deepseek-ai/dsh-llm';
import { isSourceOf, messageSource } from '@dsh-claude/internal/host';
import { toFields } from '@dsh-claude/internal/system';
import { ROW_ID } from '../config.ts';

/** Records in a message's source what it showed. The log keeps it, so it survives a resume and goes with a compaction. */
export interface Mark {
  readonly id: string;
  /** Empty once the item was withdrawn. */
  readonly digest: string;
  readonly trigger?: string;
}

type Topic = 'rules' | 'agents' | 'links' | 'standing';

/** The latest mark of each item that the model can still see. */
export function shownIn(context: readonly Message[], topic: Topic): Map<string, Mark> {
  const shown = new Map<string, Mark>();
  for (const { source } of context) {
    const marks = isSourceOf(source, ROW_ID) && toFields(source)[topic];
    if (Array.isArray(marks)) for (const mark of marks as Mark[]) shown.set(mark.id, mark);
  }
  return shown;
}

/** A message that records `marks`. With a `summary`, the web UI shows it as a notice. */
export function markedMessage(
  agent: Agent,
  { topic, marks, text, summary }: { topic: Topic; marks: readonly Mark[]; text: string; summary?: string },
): UserMessage {
  const body = text.replaceAll('</system-reminder>', '<\\/system-reminder>');
  const form = summary ? { form: 'notice', summary } : { form: 'instructions' };
  return createUserMessage({
    content: [{ type: 'text', text: `<system-reminder>\n${body}\n</system-reminder>` }],
    source: messageSource(agent.session, ROW_ID, { ...form, [topic]: marks }),
  });
}
