// The trust model, as one pure decision. docs/access-and-trust.md explains it to users.
//
// An entry that can run or grant something is in force if its folder is trusted and its digest is approved. A guard that
// was once in force is `known`, and goes on holding until its removal is approved: a rule stays in force, and the calls
// that a hook matches are asked about.
import {
  type Entry,
  type Guard,
  type HookEntry,
  isGuard,
  isOfAsset,
  needsApproval,
  ofKind,
  partsOf,
  type Script,
} from '../project/index.ts';
import { digestOf } from '../system/index.ts';

/** An entry as the user approves it: a guard hook together with its scripts, or the removal of a guard. */
export interface Item {
  readonly entry: Entry;
  readonly digest: string;
  readonly scripts: readonly Script[];
}

export type Standing = 'approved' | 'declined';

export interface Withheld extends Item {
  readonly reason: 'untrusted' | 'changed' | 'removed';
  /** The user was asked about it and said no. */
  readonly isDeclined: boolean;
  /** Those of its scripts that are not as they were approved. */
  readonly changedScripts: readonly string[];
}

export interface Facts {
  readonly items: readonly Item[];
  readonly known: readonly Guard[];
  standingOf(item: Item): Standing | undefined;
  isTrusted(entry: Entry): boolean;
  /** The user has said that its folder is not to be trusted. */
  isRevoked(entry: Entry): boolean;
  /** Whether the user once approved exactly this set of guards. */
  isApprovedVersion(version: string): boolean;
  /** The folder may have lost its trust through no choice of the user's, so its known hooks hold all the same. */
  readonly isTrustInDoubt: boolean;
}

export interface Decision {
  readonly inForce: readonly Entry[];
  readonly withheld: readonly Withheld[];
  /** The guard hooks of settings that the user counts on and that do not run. The calls that they match are asked about. */
  readonly suspended: readonly HookEntry[];
  /** The guards that are known from now on. */
  readonly known: readonly Guard[];
  /** The digests of the removals that have now taken effect. */
  readonly carriedOut: readonly string[];
}

const guardsAmong = (items: readonly Item[]): Guard[] => items.map(({ entry }) => entry).filter(isGuard);

/** With those of skills and agents. */
const allGuardsAmong = (items: readonly Item[]): Guard[] =>
  items.flatMap(({ entry }) => partsOf(entry)).filter(isGuard);

export const digestsOf = (guards: readonly Entry[]) => new Set(guards.map(({ digest }) => digest));

/** Stands for the set of guards among `items`. */
export function versionOf(items: readonly Item[]): string {
  const digests = guardsAmong(items).map(({ digest }) => digest);
  return digestOf('guards', ...digests.sort());
}

/** Under this digest a no is stored. A no to the folder says nothing about the content, which may be approved. */
export const refusalOf = ({ digest }: Item, reason: Withheld['reason']): string =>
  reason === 'untrusted' ? digestOf('untrusted', digest) : digest;

function obstacleTo(item: Item, facts: Facts): Withheld['reason'] | undefined {
  if (!needsApproval(item.entry)) return undefined;
  if (!facts.isTrusted(item.entry)) return 'untrusted';
  return item.entry.kind === 'link' || facts.standingOf(item) === 'approved' ? undefined : 'changed';
}

/** A removal is approved together with the guards that remain, so that it says nothing about a later one. */
function removalsIn(facts: Facts, wasKnown: ReadonlySet<string>): Item[] {
  const present = digestsOf(allGuardsAmong(facts.items));
  const missing = facts.known.filter(({ digest }) => !present.has(digest));
  if (missing.length === 0) return [];
  const version = versionOf(facts.items);
  // Going back to fewer guards is a removal. Going back to other guards, or to another text of a skill, is a return to
  // what was approved.
  const isReturn = (guard: Guard) =>
    isOfAsset(guard)
      ? facts.items.some((item) => item.entry.origin.path === guard.origin.path && !obstacleTo(item, facts))
      : guardsAmong(facts.items).some(({ digest }) => !wasKnown.has(digest)) && facts.isApprovedVersion(version);
  return missing
    .filter((guard) => !isReturn(guard))
    .map((entry) => ({ entry, digest: digestOf('removal', entry.digest, version), scripts: [] }));
}

export function decide(facts: Facts): Decision {
  const withhold = (item: Item, reason: Withheld['reason']): Withheld => ({
    ...item,
    reason,
    changedScripts:
      reason === 'changed'
        ? item.scripts
            .filter(({ digest }) => facts.standingOf({ ...item, digest }) !== 'approved')
            .map(({ path }) => path)
        : [],
    isDeclined:
      facts.standingOf({ ...item, digest: refusalOf(item, reason) }) === 'declined' || facts.isRevoked(item.entry),
  });
  const inForce: Entry[] = [];
  const withheld: Withheld[] = [];
  for (const item of facts.items) {
    const reason = obstacleTo(item, facts);
    if (reason) withheld.push(withhold(item, reason));
    else inForce.push(item.entry);
  }

  const stillCounts = ({ entry }: Item) =>
    entry.kind === 'rule' || facts.isTrusted(entry) || (facts.isTrustInDoubt && !facts.isRevoked(entry));
  const wasKnown = digestsOf(facts.known);
  const { approved = [], removals = [] } = Object.groupBy(removalsIn(facts, wasKnown), (removal) =>
    facts.standingOf(removal) === 'approved' ? 'approved' : 'removals',
  );
  const held = removals.filter(stillCounts);
  const knownAmong = (items: readonly Item[]) => allGuardsAmong(items).filter(({ digest }) => wasKnown.has(digest));
  const isApproved = (item: Item) => !needsApproval(item.entry) || facts.standingOf(item) === 'approved';
  const known = [...allGuardsAmong(facts.items.filter(isApproved)), ...knownAmong([...withheld, ...removals])];
  return {
    inForce: [...inForce, ...ofKind('rule', guardsAmong(held))],
    withheld: [...withheld, ...held.map((removal) => withhold(removal, 'removed'))],
    suspended: ofKind('hook', knownAmong([...withheld.filter(stillCounts), ...held])).filter(
      (hook) => !isOfAsset(hook),
    ),
    known: [...new Map(known.map((guard) => [guard.digest, guard])).values()],
    carriedOut: approved.map(({ digest }) => digest),
  };
}
