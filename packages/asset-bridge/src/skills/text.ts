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

const WORD = /(?:\\[^]|"(?:\\[^]|[^"\\])*"|'[^']*'|\S)+/g;
const QUOTED = /\\([^])|"((?:\\[^]|[^"\\])*)"|'([^']*)'/g;
const INLINE_COMMAND = /```!\s*?\n?([^]*?)```|(?<=^|\s)!`([^`]+)`/g;
const PLACEHOLDER =
  /(?<!\\)\\(?=\$)|\$(?:ARGUMENTS\[(\d+)\]|(ARGUMENTS)(?!\[\d+\])|(\d+)(?!\w|[.,]\d)|\{(CLAUDE_\w+)\}|([a-zA-Z_]\w*)(?![\w[]))/g;

/** Splits at white space outside quotes, as a shell does. Nothing is expanded, and a lone quote is a letter. */
export const splitWords = (text: string): string[] =>
  (text.match(WORD) ?? []).map((word) =>
    word.replaceAll(QUOTED, (_all, ...groups) => groups[0] ?? groups[1] ?? groups[2]),
  );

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
    const { args, argumentNames, variables } = this.#bindings;
    let escapedAt = -1;
    return text.replaceAll(PLACEHOLDER, (match, index, whole, shortIndex, variable, name, offset: number) => {
      if (match === '\\') {
        const next = /^\$(\w+)/.exec(text.slice(offset + 1, offset + 100))?.[1] ?? '';
        if (!/^(?:\d|ARGUMENTS)/.test(next) && !argumentNames.includes(next)) return match;
        escapedAt = offset + 1;
        return '';
      }
      if (offset === escapedAt || (name && !argumentNames.includes(name))) return match;
      const named = name ? (this.#words[argumentNames.indexOf(name)] ?? '') : undefined;
      const value = variable ? variables[variable] : whole ? args : (named ?? this.#words[Number(index ?? shortIndex)]);
      if (value === undefined) return match;
      this.usedArguments ||= !variable;
      return write(value, { offset, words: whole ? this.#words : undefined });
    });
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
