import { frontmatterFaults } from '../messages/assets.ts';
import type { Text } from '../messages/text.ts';
import { type Fields, isFields, lazyParser, messageOf } from '../system/index.ts';

export interface Markdown {
  readonly fields: Fields;
  readonly body: string;
  /** Why the frontmatter could not be read. All of its keys are then lost, as in Claude Code. */
  readonly fault?: Text;
}

const yaml = lazyParser<typeof import('js-yaml')>('js-yaml', import.meta.url);

export const toYaml = (value: unknown): string => yaml().dump(value);

/** Aliases of aliases multiply the work of whoever walks the result. */
const MAX_ALIASES = 24;

/** Text copied from a web page has no-break spaces. `json` lets a repeated key win over the earlier one. */
export const parseYaml = (text: string): unknown => {
  const { CORE_SCHEMA, loadAll } = yaml();
  return loadAll(text.replaceAll('\u00A0', ' '), { schema: CORE_SCHEMA, json: true, maxAliases: MAX_ALIASES })[0];
};

function isList(value: string): boolean {
  try {
    return value.startsWith('[') && value.endsWith(']') && Array.isArray(parseYaml(value));
  } catch {
    return false;
  }
}

/** Claude Code's second attempt: quote the top-level values that hold YAML punctuation, and indent with spaces. */
function repairLine(line: string): string {
  const [, key, value] = /^([a-zA-Z_-]+):\s+(\S.*)$/.exec(line) ?? [];
  if (value === undefined) return line.replace(/^\t+/, (tabs) => '  '.repeat(tabs.length));
  const isQuoted = /^(["']).*\1$/.test(value);
  return !isQuoted && /[{}[\]*&#!|>%@`]|: /.test(value) && !isList(value) ? `${key}: ${JSON.stringify(value)}` : line;
}

function parseFields(block: string): Fields {
  const value = parseYaml(block) ?? {};
  if (!isFields(value)) throw new Error('expected lines of "key: value"');
  return value;
}

/** Splits a Markdown asset as Claude Code does: the block ends at the next `---`, even in the middle of a line. */
export function parseMarkdown(text: string): Markdown {
  const start = /^---[^\S\n]*\n/.exec(text)?.[0].length;
  const end = start === undefined ? -1 : text.indexOf('---', start);
  if (end < 0) {
    const wasMeant = /^\s*(?:```\w*\n)?---[^\S\n]*\n[\w-]+:/.test(text);
    return {
      fields: {},
      body: text,
      ...(wasMeant && { fault: frontmatterFaults.unclosed }),
    };
  }
  const block = text.slice(start, end);
  const body = text.slice(end + 3).trimStart();
  // An opening line that was typed twice closes an empty block.
  if (block === '' && /^[\w-]+:[^]*\n---/.test(body)) return { fields: {}, body, fault: frontmatterFaults.unclosed };
  try {
    return { fields: parseFields(block), body };
  } catch {
    try {
      // The leading line makes the parser's line numbers those of the file.
      return { fields: parseFields(`\n${block.split('\n').map(repairLine).join('\n')}`), body };
    } catch (error) {
      return { fields: {}, body, fault: frontmatterFaults.notYaml(messageOf(error).replace(/\n.*/s, '')) };
    }
  }
}
