import { policyMessages, ruleFaults } from '@dsh-claude/internal/messages/policy';
import type { Text } from '@dsh-claude/internal/messages/text';
import { type Entry, ofKind, type Origin, type Places, type RuleEntry } from '@dsh-claude/internal/project';
import type { Fields, Skipped } from '@dsh-claude/internal/system';
import type { PathScope } from '../workspace/patterns.ts';
import { anchoredForCondition, behindLinks, scopeOf, wholePathTest } from './rule-paths.ts';
import { namesCovering } from './shell-tools.ts';
import {
  commandTest,
  domainTest,
  namesMainArgument,
  nameTest,
  parameterTest,
  powerShellTest,
  skillTest,
} from './specifiers.ts';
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
  /** `scope`, and the same files by their real path. */
  readonly scopes: readonly PathScope[];
  /** For `Tool(name:value)`. */
  readonly matchesInput: ((input: Fields) => boolean) | undefined;
}

const FILE_TOOL = /^(?:Read|Edit|Write|MultiEdit|NotebookEdit|Glob|Grep)$/;
const ENFORCED_SPECIFIERS = /^(?:Bash|PowerShell|Read|Edit|Agent|Skill|WebFetch)$/;

const SUBJECT_TESTS = new Map([
  ['Bash', commandTest],
  ['Skill', skillTest],
  ['WebFetch', domainTest],
]);

export function parseRule(text: unknown, origin: Origin, places: Places): Rule | undefined {
  if (typeof text !== 'string') return undefined;
  const [, name, inner] = /^([\w*.-]+)(?:\((.+)\))?$/s.exec(text.trim()) ?? [];
  if (name === undefined) return undefined;
  const isPath = FILE_TOOL.test(name);
  // A path keeps `\\`, which its own syntax reads.
  const specifier = inner === '*' ? undefined : inner?.replaceAll(isPath ? /\\([()])/g : /\\([()\\])/g, '$1');
  const tool = name === 'Task' ? 'Agent' : name;
  const nameTests = (tool.startsWith('mcp__') ? [tool, `${tool}__*`] : [tool]).map(wildcard);
  return {
    text,
    tool,
    specifier,
    scope: specifier !== undefined && isPath ? scopeOf(specifier, origin, places) : undefined,
    names: (called) => namesCovering(called).some((each) => nameTests.some((test) => test(each))),
    matches: (SUBJECT_TESTS.get(tool) ?? nameTest)(specifier ?? '*'),
    matchesPowerShell: powerShellTest(specifier ?? '*'),
  };
}

/** A hook's `if`. */
export function parseCondition(text: unknown, origin: Origin, places: Places): Rule | undefined {
  const rule = parseRule(text, origin, places);
  if (!rule?.scope || rule.specifier === undefined) return rule;
  const scope = scopeOf(anchoredForCondition(rule.specifier), origin, places);
  return { ...rule, scope, matches: wholePathTest(rule.specifier) };
}

function faultOf({ tool, specifier }: Rule): Text | undefined {
  if (/^[a-z]/.test(tool) && !tool.startsWith('mcp__')) return ruleFaults.dshName;
  // `Bash(command:*)` is about the shell's own `command`.
  if (specifier && specifier !== 'command:*' && namesMainArgument(tool, specifier)) {
    return ruleFaults.neverConsulted(
      `${tool === 'Grep' ? 'Read' : tool}(${tool === 'WebFetch' ? 'domain:<host>' : specifier.replace(/^.*?:\s*/, '')})`,
    );
  }
  if (specifier === undefined || ENFORCED_SPECIFIERS.test(tool) || parameterTest(tool, specifier)) return undefined;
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

function toPermissionRule(rule: Rule, behavior: PermissionRule['behavior'], { path }: Origin): PermissionRule {
  const { tool, specifier } = rule;
  // `Grep(pattern:*)` names an argument, and no path.
  const scope = ENFORCED_SPECIFIERS.test(tool) ? rule.scope : undefined;
  const scopes = scope ? [scope, behindLinks(scope) ?? []].flat() : [];
  const matchesInput = specifier === undefined ? undefined : parameterTest(tool, specifier);
  return { ...rule, behavior, path, scope, scopes, matchesInput };
}

/** The `deny` and `ask` rules among `entries`. */
export function compileRules(entries: readonly Entry[], places: Places, faults: Skipped[]): PermissionRule[] {
  return ofKind('rule', entries).flatMap((entry) => {
    const { behavior, origin } = entry;
    if (behavior === 'allow') return [];
    const rule = parseRule(entry.rule, origin, places);
    const fault = rule && faultOf(rule);
    if (rule && !fault) return [toPermissionRule(withExceptions(rule, entry, places), behavior, origin)];
    const reason = policyMessages.ruleUnused(behavior, JSON.stringify(entry.rule), fault ?? ruleFaults.malformed);
    faults.push({ path: origin.path, reason });
    return [];
  });
}
