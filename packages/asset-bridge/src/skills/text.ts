import type { ShellTool } from '../permissions/shell-tools.ts';
import { toScript, type Write } from './scripts.ts';

/** What the placeholders of a skill's body stand for. */
export interface Bindings {
  /** The arguments as they were typed. */
  readonly args: string;
  /** The frontmatter's `arguments`. */
  readonly argumentNames: readonly string[];
  /** Such as `CLAUDE_SKILL_DIR`. */
  readonly variables: Readonly<Record<string, string | undefined>>;
}

/** A `` !`command` ``. */
export interface InlineCommand {
  readonly tool: ShellTool;
  /** With the values written out, for people and for permission rules. */
  readonly shown: string;
  /** What runs. Values that a shell would interpret are in `env`, so they stay text. */
  readonly script: string;
  readonly env: Readonly<Record<string, string>>;
}

const INLINE_COMMAND = /```!\s*?\n?([^]*?)```|(?<=^|\s)!`([^`]+)`/g;

const pattern = (...parts: readonly RegExp[]) => new RegExp(parts.map(({ source }) => source).join('|'), 'g');

/** A backslash before a letter or a digit is itself, so that `C:\work` stays whole. */
const QUOTED = pattern(/\\(\W)/, /"((?:\\[^]|[^"\\])*)"/, /'([^']*)'/);
const WORD = pattern(/\\\n/, new RegExp(`((?=["'])(?!${QUOTED.source})[^]+)|(?:${QUOTED.source}|[^ \\t\\r\\n])+`));

/** The simplest use of awk, whose fields look like placeholders. */
const AWK_PRINT = /\b[gmn]?awk +(?:-F *(?:'[^'$]*'|"[^"$]*"|[^\s'"$]+) +)?'\{ *print *\$\d+(?:[ ,]*\$\d+)* *\}'/;
/** Not a price, such as `$1.50`, `$1,000` or `US$1`. */
const POSITION = /(?<!(?<!\w|(?<!\S)-)[A-Z]{1,2})\$(?<position>0|[1-9]\d*)(?!\w|\.\d|,\d{3}(?!\d))/;
const PLACEHOLDER = pattern(
  AWK_PRINT,
  /(?<backslashes>\\+)(?=\$)/,
  /\$ARGUMENTS\[(?<index>\d+)\]/,
  /\$(?<whole>ARGUMENTS)/,
  POSITION,
  /\$\{(?<variable>CLAUDE_\w+|user_config\.\w+)\}/,
  /\$(?<name>[a-zA-Z_]\w*)(?![\w[])/,
);

/**
 * Splits at white space outside quotes, much as a shell does. Nothing is expanded. A quote that is never closed is a
 * letter, and at the start of a word it takes the rest of the text along.
 */
export function splitWords(text: string): string[] {
  return [...text.matchAll(WORD)].flatMap(([word, unclosed]) => {
    if (word === '\\\n') return [];
    return (
      unclosed ?? word.replaceAll(QUOTED, (_all, ...groups) => groups[0]?.replace('\n', '') ?? groups[1] ?? groups[2])
    );
  });
}

type Placeholder = Partial<Record<'backslashes' | 'index' | 'whole' | 'position' | 'variable' | 'name', string>>;

/** Replaces placeholders in one pass, so that a value is never read as another placeholder. */
class Substitution {
  usedArguments = false;
  readonly #bindings: Bindings;
  readonly #words: readonly string[];

  constructor(bindings: Bindings) {
    this.#bindings = bindings;
    this.#words = splitWords(bindings.args);
  }

  apply(text: string, write: Write = (value) => value): string {
    let escapedAt = -1;
    return text.replaceAll(PLACEHOLDER, (match: string, ...rest) => {
      const [offset, , placeholder] = rest.slice(-3) as [number, string, Placeholder];
      if (placeholder.backslashes) {
        const end = offset + match.length;
        if (match.length % 2 === 0 || !this.#canBeEscaped(text.slice(end, end + 100))) return match;
        escapedAt = end;
        return match.length === 1 ? '' : match;
      }
      const value = offset === escapedAt ? undefined : this.#valueOf(placeholder);
      if (value === undefined) return match;
      this.usedArguments ||= !placeholder.variable;
      return write(value, { offset, words: placeholder.whole ? this.#words : undefined });
    });
  }

  #canBeEscaped(text: string): boolean {
    const name = /^\$(\w+)(?![\w[])/.exec(text)?.[1] ?? '';
    return /^\$(?:\d|ARGUMENTS)/.test(text) || this.#bindings.argumentNames.includes(name);
  }

  #valueOf({ index, whole, position = index, variable, name }: Placeholder): string | undefined {
    const { args, argumentNames, variables } = this.#bindings;
    if (whole) return args;
    if (variable) return variables[variable];
    if (position) return this.#words[Number(position)];
    return name && argumentNames.includes(name) ? (this.#words[argumentNames.indexOf(name)] ?? '') : undefined;
  }
}

function toCommand(source: string, substitution: Substitution, tool: ShellTool): InlineCommand {
  return {
    tool,
    shown: substitution.apply(source),
    ...toScript(tool, source, (write) => substitution.apply(source, write)),
  };
}

/** A skill's body as text and commands, in order. Only the body's own text can open a command; arguments cannot. */
export function expandBody(body: string, bindings: Bindings, tool: ShellTool = 'Bash'): (string | InlineCommand)[] {
  const substitution = new Substitution(bindings);
  const parts: (string | InlineCommand)[] = [];
  let end = 0;
  for (const { 0: match, 1: fenced, 2: inline, index } of body.matchAll(INLINE_COMMAND)) {
    parts.push(
      substitution.apply(body.slice(end, index)),
      toCommand((fenced ?? inline ?? '').trim(), substitution, tool),
    );
    end = index + match.length;
  }
  parts.push(substitution.apply(body.slice(end).trimEnd()));
  return bindings.args && !substitution.usedArguments ? [...parts, `\n\nARGUMENTS: ${bindings.args}`] : parts;
}
