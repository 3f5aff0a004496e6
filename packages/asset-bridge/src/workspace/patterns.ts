import { comparablePath, toStrings } from '@dsh-claude/internal/system';
import { expand } from 'brace-expansion';
import ignore, { type Ignore } from 'ignore';

/** Gitignore patterns, relative to `base`. */
export interface PathScope {
  readonly base: string;
  readonly patterns: readonly string[];
}

const MAX_EXPANSIONS = 1000;

function splitOutsideBraces(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    if (character === '{') depth++;
    if (character === '}') depth--;
    if (character === ',' && depth <= 0) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts;
}

/** Reads a `paths` value. Gives `undefined` for one that limits nothing. */
export function toPathScope(value: unknown, base: string): PathScope | undefined {
  const patterns = toStrings(value)
    .flatMap(splitOutsideBraces)
    .map((pattern) => pattern.trim())
    .flatMap((pattern) => (pattern.includes('{') ? expand(pattern, { max: MAX_EXPANSIONS }) : [pattern]))
    .map((pattern) => pattern.replace(/\/\*\*$/, ''))
    .filter(Boolean);
  return patterns.every((pattern) => pattern === '**') ? undefined : { base, patterns };
}

/** A pattern such as `src/api` can only match below `src`. That rules out most scopes without compiling them. */
const topFolderOf = (pattern: string): string => /^\/?([\w-]+)\/[\w*]/.exec(pattern)?.[1]?.toLowerCase() ?? '';

const matchers = new WeakMap<PathScope, Ignore>();

export function covers(scope: PathScope, file: string, platform = process.platform): boolean {
  const [base, whole] = [comparablePath(scope.base, platform), comparablePath(file, platform)];
  const prefix = base.endsWith('/') ? base : `${base}/`;
  if (!whole.startsWith(prefix)) return false;
  // A network path begins with two slashes.
  const path = whole.slice(prefix.length).replace(/^\//, '');
  if (!scope.patterns.some((pattern) => path.toLowerCase().startsWith(topFolderOf(pattern)))) return false;
  const matcher = matchers.get(scope) ?? ignore({ allowRelativePaths: true }).add(scope.patterns);
  matchers.set(scope, matcher);
  return matcher.ignores(path);
}
