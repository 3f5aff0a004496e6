import { resolve } from 'node:path';
import { policyMessages, ruleFaults } from '@dsh-claude/internal/messages/policy';
import type { Text } from '@dsh-claude/internal/messages/text';
import { type Entry, ofKind, type Origin, type Places, type RuleEntry } from '@dsh-claude/internal/project';
import { type Skipped, toPosixPath } from '@dsh-claude/internal/system';
import type { PathScope } from '../workspace/patterns.ts';
import { namesCovering } from './shell-tools.ts';
import { canonicalPattern } from './powershell/names.ts';
import { wildcard } from './wildcard.ts';

/** `Tool` or `Tool(specifier)`, as in a permission list or a hook's `if`. */
export interface Rule {
  readonly text: string;
  readonly tool: string;
  readonly specifier: string | undefined;
  /** The specifier, for a tool that takes a path. */
  readonly scope: PathScope | undefined;
  readonly names: (tool: string) => boolean;
  /** Tests a command, or what else the tool's specifier is about. */
  readonly matches: (subject: string) => boolean;
  /** Likewise, whatever the case and the alias. */
  readonly matchesPowerShell: (command: string) => boolean;
}

export interface PermissionRule extends Rule {
  readonly behavior: 'deny' | 'ask';
  readonly path: string;
}

const FILE_TOOL = /^(?:Read|Edit|Write|MultiEdit|NotebookEdit|Glob|Grep)$/;
const ENFORCED_SPECIFIERS = /^(?:Bash|PowerShell|Read|Edit|Agent|Skill|WebFetch)$/;

/** Claude Code wants `//c/work`. A rule can only restrict, so one with `C:\work` or `//C:/work` counts too. */
function inRuleSpelling(specifier: string): string {
  const path = /^\/{0,2}([a-z]:[\\/].*)$/is.exec(specifier)?.[1];
  return path ? `/${toPosixPath(path)}` : specifier;
}

function scopeOf(specifier: string, origin: Origin, places: Places): PathScope {
  const settingsRoot = origin.scope === 'user' ? places.userDir : places.cwd;
  const [, anchor = '', rest = ''] = /^(\/\/|~\/|\/|(?:\.\.\/)+|\.\/)?(.*)$/s.exec(inRuleSpelling(specifier)) ?? [];
  // On Windows, `/` is above all drives.
  const bases: Record<string, string> = { '//': '/', '~/': resolve(places.home), '/': resolve(settingsRoot) };
  const pattern = rest.replace(/\/(?:\*\*)?$/, '') || '**';
  const isAnchored = anchor !== '' && anchor !== './';
  return { base: bases[anchor] ?? resolve(places.cwd, anchor), patterns: [isAnchored ? `/${pattern}` : pattern] };
}

function anyOf(patterns: readonly string[]): (text: string) => boolean {
  const tests = [...new Set(patterns)].map(wildcard);
  return (text) => tests.some((test) => test(text));
}

/** `git *` and `git:*` both mean `git` alone or with arguments. A command's words are compared without their quotes. */
function patternsOf(tool: string, specifier: string): string[] {
  if (tool === 'WebFetch') return [specifier.toLowerCase()];
  const spaced = specifier.replace(/:\*$/, ' *');
  const patterns = [specifier, spaced, spaced.replace(/ \*$/, '')];
  return [...patterns, ...patterns.map((pattern) => pattern.replaceAll(/["']/g, ''))];
}

export function parseRule(text: unknown, origin: Origin, places: Places): Rule | undefined {
  if (typeof text !== 'string') return undefined;
  const [, name, inner] = /^([\w*.-]+)(?:\((.*)\))?$/s.exec(text.trim()) ?? [];
  if (name === undefined) return undefined;
  const specifier = inner === '' || inner === '*' ? undefined : inner?.replaceAll(/\\([()])/g, '$1');
  const scope = specifier !== undefined && FILE_TOOL.test(name) ? scopeOf(specifier, origin, places) : undefined;
  const tool = name === 'Task' ? 'Agent' : name;
  const isNamed = anyOf(tool.startsWith('mcp__') ? [tool, `${tool}__*`] : [tool]);
  const patterns = patternsOf(tool, specifier ?? '*');
  const matchesLowerCase = anyOf(patterns.flatMap((pattern) => [pattern.toLowerCase(), canonicalPattern(pattern)]));
  return {
    text,
    tool,
    specifier,
    scope,
    names: (called) => namesCovering(called).some(isNamed),
    matches: anyOf(patterns),
    matchesPowerShell: (command) => matchesLowerCase(command.toLowerCase()),
  };
}

function faultOf({ tool, specifier }: Rule): Text | undefined {
  if (/^[a-z]/.test(tool) && !tool.startsWith('mcp__')) return ruleFaults.dshName;
  if (specifier === undefined || ENFORCED_SPECIFIERS.test(tool)) return undefined;
  if (!FILE_TOOL.test(tool)) return ruleFaults.takesNoArgument(tool);
  return ruleFaults.neverConsulted(`${tool.startsWith('G') ? 'Read' : 'Edit'}(${specifier})`);
}

/** A `!pattern` makes an exception to the earlier path rules of its list. */
function withExceptions(rule: Rule, { exceptions, origin }: RuleEntry, places: Places): Rule {
  if (!rule.scope) return rule;
  const { base, patterns } = rule.scope;
  const scopes = exceptions.flatMap((text) => parseRule(text, origin, places)?.scope ?? []);
  const excepted = scopes.flatMap((scope) => (scope.base === base ? scope.patterns : []));
  return { ...rule, scope: { base, patterns: [...patterns, ...excepted] } };
}

/** The `deny` and `ask` rules among `entries`. */
export function compileRules(entries: readonly Entry[], places: Places, faults: Skipped[]): PermissionRule[] {
  return ofKind('rule', entries).flatMap((entry) => {
    const { behavior, origin } = entry;
    if (behavior === 'allow') return [];
    const rule = parseRule(entry.rule, origin, places);
    const fault = rule && faultOf(rule);
    if (rule && !fault) return [{ ...withExceptions(rule, entry, places), behavior, path: origin.path }];
    const reason = policyMessages.ruleUnused(behavior, JSON.stringify(entry.rule), fault ?? ruleFaults.malformed);
    faults.push({ path: origin.path, reason });
    return [];
  });
}
