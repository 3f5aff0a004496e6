// A call may have no card on record: an older release made it, it was refused before it ran, or it was ephemeral. What
// the parent model read is in the session's log, and is drawn instead.
import { cardMessages } from '../../messages/card.ts';
import { verbatim } from '../../messages/text.ts';
import type { Card } from './protocol.ts';

/** The last line of a receipt: the session, or else the cost and the time. */
const END_OF_RECEIPT = /(?:^|\n)\[(?:claude-code session \S+ [^\n]*|[^\n]* · \d+\.\d s[^\n]*)\]$/;
const HANDED_TO_JOB = /^(?:Started|Claude has not finished, and goes on as) background job /;
const STOPPED = /^(?:Error: )?(?:Claude Code failed \(cancelled\)|tool call aborted)/;
const WARNING = /^(?:(?:probably )?denied:|stopped while|model fallback:|subscription:)/;
const COST = / · \d+\.\d s/;

function splitReceipt(text: string): { body: string; lines: string[] } {
  const start = text.lastIndexOf('\n\n[');
  if (start < 0 || !END_OF_RECEIPT.test(text)) return { body: text, lines: [] };
  return { body: text.slice(0, start), lines: text.slice(start + '\n\n['.length, -1).split(']\n[') };
}

export const hasReceipt = (text: string): boolean => splitReceipt(text).lines.length > 0;

export function cardFromText(label: string, text: string, ending: 'done' | 'failed' | 'stopped'): Card {
  if (ending === 'done' && HANDED_TO_JOB.test(text))
    return { label, state: 'unknown', isJob: true, notes: [cardMessages.resultOfJob] };
  const { body, lines } = splitReceipt(text);
  const facts = lines.filter((line) => !line.startsWith('claude-code session '));
  const cost = facts.filter((line, index) => index === facts.length - 1 && COST.test(line));
  const receipt = {
    warnings: facts.filter((line) => WARNING.test(line)).map(verbatim),
    notes: facts.filter((line) => !WARNING.test(line) && !cost.includes(line)).map(verbatim),
    cost: cost.map(verbatim),
  };
  if (ending === 'done') return { label, state: 'done', answer: body, ...receipt };
  const state = STOPPED.test(body) ? 'stopped' : ending;
  return { label, state, failure: [cardMessages.states[state], verbatim(body.replace(/^Error: /, ''))], ...receipt };
}
