import { toPosixPath } from '@dsh-claude/internal/system';

/** A folder as it stands in a rule: in POSIX form, also on Windows, and matching nothing but itself. */
const asPattern = (folder: string): string => toPosixPath(folder).replace(/[[\]*]/g, '\\$&');

/** `Read(/x)` is relative to the project only while it stands in the project's own file. */
export const anchored = (rule: string, folder: string): string =>
  rule.replace(/^(Read|Edit)\(\/(?!\/)/, (_, tool: string) => `${tool}(/${asPattern(folder)}/`);

/** `Read(.env)` covers the folder that the CLI starts in, which need not be the one that the rule is about. */
export const atAnyDepth = (rule: string, folder: string): string =>
  rule.replace(/^(Read|Edit)\((?![/~])(?:\.\/)?/, (_, tool: string) => `${tool}(/${asPattern(folder)}/**/`);
