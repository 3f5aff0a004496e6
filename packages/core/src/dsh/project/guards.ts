// Guards always reach the CLI through `--settings`, also where it reads their file itself. It drops a whole file over one
// key of the wrong type, and it runs a hook that it is given twice only once.
import { join, relative } from 'node:path';
import { findHookSwitch, type HookEntry, isGuard, ofKind, type RuleEntry } from '@dsh-claude/internal/project';
import { type Fields, isShellName, quote } from '@dsh-claude/internal/system';
import type { Verdict } from '@dsh-claude/internal/trust';
import { inShellForm } from './confined.ts';
import { anchored, atAnyDepth } from './path-rules.ts';

const restrictionsIn = ({ inForce, watchesUsersFiles }: Verdict, behavior: string): RuleEntry[] =>
  ofKind('rule', inForce).filter(
    (entry) =>
      entry.behavior === behavior && typeof entry.rule === 'string' && (entry.origin.folder || watchesUsersFiles),
  );

/** In one list a `!pattern` narrows every rule before it. So only one file's exceptions are kept, and they stand first. */
function rulesAtCwd(here: Verdict, behavior: string): string[] {
  const { cwd, userDir } = here.project.places;
  const isRemoved = (entry: RuleEntry) => here.withheld.some((item) => item.entry === entry);
  const rules = restrictionsIn(here, behavior);
  const excepted = rules.filter((entry) => entry.exceptions.length > 0 && !isRemoved(entry));
  const narrowed = excepted.filter(({ origin }) => origin.path === excepted[0]?.origin.path);
  const textOf = ({ rule, origin }: RuleEntry) => anchored(String(rule), origin.folder ? cwd : userDir);
  // An exception stands after the last rule that it narrows.
  const lastOnly = (entry: RuleEntry, index: number) =>
    entry.exceptions.filter(
      (exception) => !narrowed.slice(index + 1).some((later) => later.exceptions.includes(exception)),
    );
  return [
    ...narrowed.flatMap((entry, index) => [textOf(entry), ...lastOnly(entry, index)]),
    ...rules.filter((entry) => !narrowed.includes(entry)).map(textOf),
  ];
}

/** The session folder's rules, for that folder and for its place in the worktree that Claude works in. */
function carriedRules(here: Verdict, base: Verdict, behavior: string): string[] {
  const [to, from] = [here.project.places.checkout, base.project.places.checkout];
  const { cwd } = base.project.places;
  const folders = to.main === from.main ? [cwd, join(to.root, relative(from.root, cwd))] : [cwd];
  const isAlreadyThere = ({ origin, digest }: RuleEntry) =>
    !origin.folder && here.inForce.some((entry) => entry.digest === digest);
  const rules = restrictionsIn(base, behavior).filter((entry) => !isAlreadyThere(entry));
  return folders.flatMap((folder) => rules.map(({ rule }) => atAnyDepth(anchored(String(rule), folder), folder)));
}

export function restrictionsOf(here: Verdict, base: Verdict | undefined): Record<'deny' | 'ask', string[]> {
  const listOf = (behavior: string) => [
    ...new Set([...rulesAtCwd(here, behavior), ...(base ? carriedRules(here, base, behavior) : [])]),
  ];
  return { deny: listOf('deny'), ask: listOf('ask') };
}

/** The session folder's guard hooks that the folder in which Claude works lacks. */
export function carriedHooks(here: Verdict, base: Verdict | undefined): HookEntry[] {
  if (!base || findHookSwitch(base.inForce)) return [];
  const isHere = ({ digest }: HookEntry) =>
    !findHookSwitch(here.inForce) && here.inForce.some((entry) => entry.digest === digest);
  return ofKind('hook', base.inForce).filter((hook) => isGuard(hook) && hook.origin.folder && !isHere(hook));
}

/** The session folder's `env`, under names that mean nothing to any other command. */
export const asCarried = (env: Fields): Fields =>
  Object.fromEntries(Object.entries(env).map(([name, value]) => [`CLAUDE_CARRIED_${name}`, value]));

/** A handler that finds its scripts in `folder` and has the variables of `asCarried`, wherever the CLI runs it. */
export function runningIn(folder: string, env: Fields, handler: Fields): Fields {
  if (handler['type'] !== 'command') return handler;
  const { command, ...rest } = inShellForm(handler);
  const variables = Object.keys(env)
    .filter(isShellName)
    .map((name) => `${name}="$CLAUDE_CARRIED_${name}"`);
  const exports = [...variables, `CLAUDE_PROJECT_DIR=${quote(folder)}`].join(' ');
  return { ...rest, command: `cd ${quote(folder)} || exit 2; command export ${exports}; ${String(command)}` };
}
