import { type Text, verbatim } from '../messages/text.ts';
import { entryMessages as labels } from '../messages/trust.ts';
import { type Fields, toFields, toStrings } from '../system/index.ts';
import type { Entry } from './entries.ts';

/** What a hook or a server runs or calls, and below that its other fields. */
function commandLineOf({ type: _type, command, args, url, ...more }: Fields): string {
  const options = Object.entries(more).filter(([, value]) => value !== undefined && value !== '');
  const lines = [
    [command, args, url].flatMap(toStrings).join(' '),
    ...options.map(([key, value]) => `${key}: ${JSON.stringify(value)}`),
  ];
  return lines.filter(Boolean).join('\n');
}

/** What an entry is called, and its content as people read it. */
export function describe(entry: Entry): { label: Text; text: string } {
  switch (entry.kind) {
    case 'hook':
      return { label: labels.hook(entry.event), text: commandLineOf({ matcher: entry.matcher, ...entry.handler }) };
    case 'server':
      return { label: labels.server(entry.name), text: commandLineOf(toFields(entry.server)) };
    case 'rule':
      return { label: labels.rule(entry.behavior), text: [String(entry.rule), ...entry.exceptions].join('\n') };
    case 'setting':
      return { label: verbatim(entry.key), text: JSON.stringify(entry.value) };
    case 'asset':
      return {
        label: entry.does === 'commands' ? labels.inlineCommands : labels.frontmatter,
        text: entry.parts.join('\n'),
      };
    case 'adaptation':
      return { label: labels.adaptation, text: JSON.stringify(entry.values) };
    case 'link':
      return { label: entry.borrower ? labels.borrowedScript : labels.link, text: entry.target };
  }
}
