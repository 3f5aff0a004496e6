import { toStrings } from '../system/index.ts';
import type { Entry } from './entries.ts';

/** What an entry is called, and its content as people read it. */
export function describe(entry: Entry): { label: string; text: string } {
  switch (entry.kind) {
    case 'hook': {
      const { type: _type, command, args, ...more } = entry.handler;
      const options = Object.entries({ matcher: entry.matcher, ...more }).filter(([, value]) => value !== undefined);
      const lines = [
        [command, args].flatMap(toStrings).join(' '),
        ...options.map(([key, value]) => `${key}: ${JSON.stringify(value)}`),
      ];
      return { label: `${entry.event} hook`, text: lines.filter(Boolean).join('\n') };
    }
    case 'server':
      return { label: `MCP server ${entry.name}`, text: JSON.stringify(entry.server) };
    case 'rule':
      return { label: `${entry.behavior} rule`, text: [String(entry.rule), ...entry.exceptions].join('\n') };
    case 'setting':
      return { label: entry.key, text: JSON.stringify(entry.value) };
    case 'asset':
      return {
        label: entry.does === 'commands' ? 'inline commands' : 'hooks, servers or permissions',
        text: entry.parts.join('\n'),
      };
    case 'adaptation':
      return { label: 'changes for dsh', text: JSON.stringify(entry.values) };
    case 'link':
      return {
        label: entry.borrower ? 'script that a hook or server of yours runs' : 'link or import',
        text: entry.target,
      };
  }
}
