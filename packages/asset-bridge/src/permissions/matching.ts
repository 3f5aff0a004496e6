import { spellingsOf } from '@dsh-claude/internal/system';
import { covers, type PathScope } from '../workspace/patterns.ts';
import { isShellTool } from './shell-tools.ts';
import { FILE_TOOLS } from '../agents/tool-access.ts';
import type { Call } from './call.ts';
import type { PermissionRule, Rule } from './rules.ts';
import type { TouchedFile } from './shell.ts';

const coversPath = ({ scopes }: PermissionRule, path: string): boolean => scopes.some((scope) => covers(scope, path));

function matchesSubject(rule: Rule, call: Call): boolean {
  if (rule.specifier === undefined) return true;
  return call.subjects.some(call.tool === 'PowerShell' ? rule.matchesPowerShell : rule.matches);
}

/** A condition that goes beyond a command's name cannot be told from words that the shell has yet to compute. */
function mayMatchCommand({ specifier = '' }: Rule, { script }: Call): boolean {
  const namesArguments = /\s/.test(specifier.replace(/[ :]\*$/, '').trim());
  return script.isBroken || script.isDynamic || (namesArguments && script.hasComputedWords);
}

/** For a hook's `if`. The tool's name is literal, and a command that cannot be analysed runs the hook. */
export function meetsCondition(rule: Rule, call: Call): boolean {
  const { scope } = rule;
  if (!rule.names(call.tool)) return false;
  if (scope) return call.files.some(({ path }) => covers(scope, path) || rule.matches(path));
  return matchesSubject(rule, call) || (isShellTool(call.tool) && mayMatchCommand(rule, call));
}

const scopesOfRules = new WeakMap<readonly PermissionRule[], PathScope[]>();

/** Whether any rule may cover the path. One test for each base folder spares most calls a test for each rule. */
function isNamedBy(rules: readonly PermissionRule[], path: string): boolean {
  let scopes = scopesOfRules.get(rules);
  if (!scopes) {
    const byBase = Map.groupBy(
      rules.flatMap((rule) => rule.scopes),
      ({ base }) => base,
    );
    scopes = [...byBase].map(([base, all]) => ({
      base,
      patterns: all.flatMap(({ patterns }) => patterns.slice(0, 1)),
    }));
    scopesOfRules.set(rules, scopes);
  }
  return scopes.some((scope) => covers(scope, path));
}

/** A file that may not be read may not be written either. */
const concerns = ({ tool, behavior }: PermissionRule, { writes }: TouchedFile): boolean =>
  tool === 'Read' ? !writes || behavior === 'deny' : writes;

const coversFile = (rule: PermissionRule, file: TouchedFile): boolean =>
  concerns(rule, file) && coversPath(rule, file.path);

/** The rule that stops this call, or else one that has it asked about. */
export function ruleAgainst(rules: readonly PermissionRule[], call: Call): PermissionRule | undefined {
  const files = rules.some(({ scope }) => scope) ? call.files.filter(({ path }) => isNamedBy(rules, path)) : [];
  const against = rules.filter((rule) => {
    if (rule.names(call.tool) && rule.matchesInput?.(call.input)) return true;
    return rule.scope
      ? files.some((file) => coversFile(rule, file))
      : rule.names(call.tool) && matchesSubject(rule, call);
  });
  return against.find((rule) => rule.behavior === 'deny') ?? against[0];
}

/** A rule that covers a file which the call names, though we cannot tell what the call does with it. */
export function ruleInDoubt(
  rules: readonly PermissionRule[],
  call: Call,
): { rule: PermissionRule; path: string } | undefined {
  const fileRules = rules.filter(
    ({ tool, scope, specifier }) => FILE_TOOLS.includes(tool) && (scope || specifier === undefined),
  );
  for (const file of fileRules.length > 0 ? call.looseFiles : []) {
    const rule = fileRules.find((each) => (each.scope ? coversFile(each, file) : concerns(each, file)));
    if (rule) return { rule, path: file.path };
  }
  return undefined;
}

/** A test for the files that searches must not show, or `undefined` if there are none. */
export function hiddenFiles(rules: readonly PermissionRule[]): ((path: string) => boolean) | undefined {
  const hiding = rules.filter(({ behavior, tool, scope }) => behavior === 'deny' && tool === 'Read' && scope);
  if (hiding.length === 0) return undefined;
  const isHidden = (path: string) => isNamedBy(rules, path) && hiding.some((rule) => coversPath(rule, path));
  return (path) => spellingsOf(path).some(isHidden);
}
