// Puts the values of placeholders into an inline command so that they stay text. A value that the shell would interpret
// never enters the script: the script reads it from a variable.
import type { ShellTool } from '../permissions/shell-tools.ts';

/** `words` are those of `$ARGUMENTS`, which outside quotes stands for several. */
export type Write = (value: string, place: { offset: number; words: readonly string[] | undefined }) => string;

/** Gives the command with each placeholder replaced by what `write` makes of its value. */
type Fill = (write: Write) => string;

/** Stores a value, and gives the name of its variable. */
type Store = (value: string) => string;

function openQuoteAt(script: string, offset: number): string | undefined {
  const closed = script.slice(0, offset).replaceAll(/\\[^]|"(?:\\[^]|[^"\\])*"|'[^']*'|(["'])[^]*/g, '$1');
  return /["']/.exec(closed)?.[0];
}

function forBash(source: string, fill: Fill, store: Store): string {
  const reference = (value: string) => `\${${store(value)}}`;
  return fill((value, { offset, words }) => {
    if ((words ? /^[\w@%+=:,./ -]*$/ : /^[\w@%+=:,./-]*$/).test(value)) return value;
    const quote = openQuoteAt(source, offset);
    if (quote) return quote === '"' ? reference(value) : `'"${reference(value)}"'`;
    return (words ?? [value]).map((word) => `"${reference(word)}"`).join(' ');
  });
}

/** Stands for a value until its surroundings are known. No skill has a NUL in a command. */
const MARK = /\0(\d+)\0/g;
const POWERSHELL_PART = /`[^]|(?<=^|\s)#.*|"(?:`[^]|[^"`])*"|'(?:''|[^'])*'|\0\d+\0[.[]?/g;

function forPowerShell(fill: Fill, store: Store): string {
  const values: { value: string; words: readonly string[] }[] = [];
  const marked = fill((value, { words }) => {
    if ((words ? /^[\w:./ -]*$/ : /^[\w:./-]*$/).test(value)) return value;
    return `\0${values.push({ value, words: words ?? [value] }) - 1}\0`;
  });
  const reference = (value = '') => `\${env:${store(value)}}`;
  const inString = (text: string) => text.replaceAll(MARK, (_, at: string) => reference(values[Number(at)]?.value));
  return marked.replaceAll(POWERSHELL_PART, (part) => {
    if (!part.includes('\0')) return part;
    // Arguments cannot be joined from several strings, so the whole string becomes one that expands.
    if (part.startsWith("'"))
      return inString(`"${part.slice(1, -1).replaceAll("''", "'").replaceAll(/[`"$]/g, '`$&')}"`);
    if (!part.startsWith('\0')) return inString(part);
    const [, at, after] = part.split('\0');
    // Unescaped, the `.` of `$0.txt` would ask for a property.
    return `${values[Number(at)]?.words.map(reference).join(' ')}${after && `\`${after}`}`;
  });
}

export function toScript(tool: ShellTool, source: string, fill: Fill): { script: string; env: Record<string, string> } {
  const env: Record<string, string> = {};
  const store = (value: string): string => {
    const name = `CLAUDE_VALUE_${Object.keys(env).length}`;
    env[name] = value;
    return name;
  };
  return { script: tool === 'Bash' ? forBash(source, fill, store) : forPowerShell(fill, store), env };
}
