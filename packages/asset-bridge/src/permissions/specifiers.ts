// What the text in a rule's parentheses means, for each kind of tool that takes no path.
import type { Fields } from '@dsh-claude/internal/system';
import { canonicalPattern } from './powershell/names.ts';
import { joinedByAnyText, wildcard } from './wildcard.ts';

type Test = (subject: string) => boolean;

const anyOf =
  (tests: readonly Test[]): Test =>
  (subject) =>
    tests.some((test) => test(subject));

/** A command's words are compared without their quotes, so a rule's are too. */
const withAndWithoutQuotes = (text: string): string[] => [...new Set([text, text.replaceAll(/["']/g, '')])];

const collapsed = (text: string): string => text.replaceAll(/[ \t]+/g, ' ');

const WILDCARD = /(?<=(?<!\\)(?:\\\\)*)\*/;

/**
 * A rule has one of three forms. Before a final `:*` stand whole words, among which `*` is a letter. Elsewhere `*` is
 * any text, and a rule without one is exact.
 */
function commandForm(specifier: string): Test {
  const prefix = /^(.+):\*$/s.exec(specifier)?.[1];
  if (prefix !== undefined) {
    const words = collapsed(prefix);
    return (command) => `${collapsed(command)} `.startsWith(`${words} `);
  }
  const pieces = collapsed(specifier.trim()).split(WILDCARD);
  if (pieces.length === 1) return (command) => command === specifier;
  const literals = pieces.map((piece) => piece.replaceAll(/\\([*\\])/g, '$1'));
  const matches = joinedByAnyText(literals);
  // `git *` also means `git` alone, unless the rule has another `*`.
  const alone = literals.length === 2 && literals[1] === '' ? /^(.*) $/s.exec(literals[0] ?? '')?.[1] : undefined;
  return (command) => command === alone || matches(collapsed(command));
}

export const commandTest = (specifier: string): Test => anyOf(withAndWithoutQuotes(specifier).map(commandForm));

/** `git *` and `git:*` both mean `git` alone or with arguments. */
function withOptionalEnd(specifier: string): string[] {
  const spaced = specifier.replace(/:\*$/, ' *');
  return [specifier, spaced, spaced.replace(/ \*$/, '')];
}

/** For PowerShell, where neither case nor an alias makes a difference. */
export function powerShellTest(specifier: string): Test {
  const patterns = withOptionalEnd(specifier)
    .flatMap(withAndWithoutQuotes)
    .flatMap((pattern) => [pattern.toLowerCase(), canonicalPattern(pattern)]);
  const matches = anyOf([...new Set(patterns)].map(wildcard));
  return (command) => matches(command.toLowerCase());
}

/** For a skill, what stands before a final ` *` or `:*` is the start of a name, and need not be a whole word. */
export const skillTest = (specifier: string): Test => wildcard(specifier.replace(/^\//, '').replace(/[ :]\*$/, '*'));

export const domainTest = (specifier: string): Test => wildcard(specifier.toLowerCase().replace(/\.$/, ''));

export const nameTest = (specifier: string): Test => anyOf(withOptionalEnd(specifier).map(wildcard));

/** The argument that a tool's own kind of rule is about. A compound command or a link would defeat a test of its text. */
const MAIN_ARGUMENTS: Readonly<Record<string, string>> = {
  Bash: 'command',
  PowerShell: 'command',
  Grep: 'path',
  WebFetch: 'url',
};

/** Claude Code reads whatever stands in their parentheses as a path. */
const PATH_ONLY = /^(?:Read|Write|Glob|\w*Edit)$/;

/** A single letter before the colon is a drive. */
const PARAMETER = /^\s*([a-z_]\w+)\s*:(.*)$/is;

export const namesMainArgument = (tool: string, specifier: string): boolean =>
  Object.hasOwn(MAIN_ARGUMENTS, tool) && PARAMETER.exec(specifier)?.[1] === MAIN_ARGUMENTS[tool];

/** For `Tool(name:value)`, a test of a call's input. An argument that the call leaves out matches nothing. */
export function parameterTest(tool: string, specifier: string): ((input: Fields) => boolean) | undefined {
  const [, name, value = ''] = PARAMETER.exec(specifier) ?? [];
  if (name === undefined || PATH_ONLY.test(tool) || namesMainArgument(tool, specifier)) return undefined;
  const matches = wildcard(value.trim());
  return (input) => ['string', 'number', 'boolean'].includes(typeof input[name]) && matches(String(input[name]));
}
