// Which files the path in a rule's parentheses covers.
import { basename, dirname, join, resolve } from 'node:path';
import type { Origin, Places } from '@dsh-claude/internal/project';
import { fromGitBashPath, realPath, toPosixPath } from '@dsh-claude/internal/system';
import type { PathScope } from '../workspace/patterns.ts';
import { wildcard } from './wildcard.ts';

/** Claude Code wants `//c/work`. A rule can only restrict, so one with `C:\work` or `//C:/work` counts too. */
function inRuleSpelling(specifier: string): string {
  const path = /^\/{0,2}([a-z]:[\\/].*)$/is.exec(specifier)?.[1];
  return path ? `/${toPosixPath(path)}` : specifier;
}

export function scopeOf(specifier: string, origin: Origin, places: Places): PathScope {
  const settingsRoot = origin.scope === 'user' ? places.userDir : places.cwd;
  const [, anchor = '', rest = ''] = /^(\/\/|~\/|\/|(?:\.\.\/)+|\.\/)?(.*)$/s.exec(inRuleSpelling(specifier)) ?? [];
  // On Windows, `/` is above all drives.
  const bases: Record<string, string> = { '//': '/', '~/': resolve(places.home), '/': resolve(settingsRoot) };
  const pattern = rest.replace(/\/(?:\*\*)?$/, '') || '**';
  const isAnchored = anchor !== '' && anchor !== './';
  const whole = (isAnchored ? `/${pattern}` : pattern).replaceAll(/\/{2,}/g, '/').replace(/^#/, '\\#');
  return { base: bases[anchor] ?? resolve(places.cwd, anchor), patterns: [whole] };
}

/** In a hook's `if`, `src/**` is the workspace's own `src`. In a `deny` or `ask` rule it is any folder of that name. */
export const anchoredForCondition = (specifier: string): string =>
  specifier.replace(/^(?:\.\/)?(?=(?!~\/|\.\.?\/)[^/]+\/\*\*$)/, '/');

/** Claude Code also tries an `if` on the absolute path: as it stands or, if it begins with `*`, with that as any text. */
export function wholePathTest(specifier: string): (path: string) => boolean {
  const tests = specifier.startsWith('*') ? [specifier, specifier.replaceAll('/**/', '/')].map(wildcard) : [];
  return (path) => path === specifier || tests.some((test) => test(path));
}

/** The same files by their real path, where the folders that the rule begins with lead through a link. */
export function behindLinks({ base, patterns }: PathScope): PathScope | undefined {
  const [, folders = '', rest = ''] = /^((?:\/[^/*?[\\]+(?![^/]))*)(.*)$/s.exec(patterns[0] ?? '') ?? [];
  const written = resolve(base === '/' ? fromGitBashPath(folders || base) : join(base, folders));
  const real = realPath(written);
  if (real === written) return undefined;
  if (!folders) return { base: real, patterns };
  return { base: dirname(real), patterns: [`/${basename(real).replaceAll(/[*?[\\]/g, '\\$&')}${rest}`] };
}
