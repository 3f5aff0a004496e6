import { expect, test } from 'vitest';
import { type Entry, EntryMaker, type Guard, isGuard } from '../../src/project/index.ts';
import { decide, type Facts, type Item, versionOf } from '../../src/trust/decide.ts';
import { guardsOn, withGuardsOn } from '../../src/trust/known-guards.ts';

const checkout = { root: '/p', main: '/p', gitDir: undefined };
const file = (scope: 'project' | 'local') =>
  new EntryMaker({ path: `/p/${scope}.json`, scope, folder: '/p' }, checkout);
const hook = (event: string, command: string) =>
  file('project').make({ kind: 'hook', event, matcher: '', handler: { command } });
const rule = (behavior: 'deny' | 'allow', text: string, scope: 'project' | 'local' = 'project') =>
  file(scope).make({ kind: 'rule', behavior, rule: text, exceptions: [] });

const ENTRIES = {
  guard: hook('PreToolUse', 'guard'),
  otherGuard: hook('PreToolUse', 'other'),
  formatter: hook('PostToolUse', 'format'),
  deny: rule('deny', 'Read(.env)'),
  localDeny: rule('deny', 'Read(.key)', 'local'),
  allowBash: rule('allow', 'Bash(npm test)'),
  allowMcp: rule('allow', 'mcp__db'),
  model: file('project').make({ kind: 'setting', key: 'model', value: 'opus' }),
  newKey: file('project').make({ kind: 'setting', key: 'fromALaterRelease', value: 1 }),
} satisfies Record<string, Entry>;

type Name = keyof typeof ENTRIES;

const toItems = (names: Name[]): Item[] =>
  names.map((name) => ({ entry: ENTRIES[name], digest: ENTRIES[name].digest, scripts: [] }));
const guards = (...names: Name[]): Guard[] => names.map((name): Entry => ENTRIES[name]).filter(isGuard);
const nameOf = (entry: Entry) => Object.entries(ENTRIES).find(([, each]) => each === entry)?.[0];

interface Situation extends Partial<Pick<Facts, 'isTrustInDoubt'>> {
  present: Name[];
  approved?: Name[];
  known?: Name[];
  trust?: 'none' | 'revoked';
  approvedVersion?: Name[];
}

function factsOf({
  present,
  approved = [],
  known = [],
  trust,
  approvedVersion,
  isTrustInDoubt = false,
}: Situation): Facts {
  return {
    items: toItems(present),
    known: guards(...known),
    standingOf: ({ digest }) => (approved.some((name) => ENTRIES[name].digest === digest) ? 'approved' : undefined),
    isTrusted: () => trust === undefined,
    isRevoked: () => trust === 'revoked',
    isApprovedVersion: (version) => approvedVersion !== undefined && version === versionOf(toItems(approvedVersion)),
    isTrustInDoubt,
  };
}

const NOTHING = { inForce: [], withheld: [], suspended: [] };

test.each<[string, Situation, Partial<Record<keyof typeof NOTHING, string[]>>]>([
  [
    'what is approved is in force',
    { present: ['guard', 'allowMcp'], approved: ['guard', 'allowMcp'] },
    { inForce: ['guard', 'allowMcp'] },
  ],
  [
    'what only restricts, or stays within the cap, needs no trust',
    { present: ['deny', 'allowBash', 'model'], trust: 'none' },
    { inForce: ['deny', 'allowBash', 'model'] },
  ],
  [
    'approval does not stand in for trust',
    { present: ['guard'], approved: ['guard'], known: ['guard'], trust: 'none' },
    { withheld: ['guard untrusted'] },
  ],
  [
    'trust does not stand in for approval',
    { present: ['formatter', 'allowMcp', 'newKey'] },
    { withheld: ['formatter changed', 'allowMcp changed', 'newKey changed'] },
  ],
  [
    'a new guard is left out, and nothing is asked for its sake',
    { present: ['guard'] },
    { withheld: ['guard changed'] },
  ],
  [
    'a known guard that has changed is suspended',
    { present: ['guard'], known: ['guard'] },
    { withheld: ['guard changed'], suspended: ['guard'] },
  ],
  [
    'a removed rule stays in force, without trust too',
    { present: [], known: ['deny'], trust: 'none' },
    { inForce: ['deny'], withheld: ['deny removed'] },
  ],
  [
    'a removed hook is suspended',
    { present: [], known: ['guard'] },
    { withheld: ['guard removed'], suspended: ['guard'] },
  ],
  ['a removed hook that never ran is not', { present: [], known: ['guard'], trust: 'none' }, {}],
  [
    'a hook holds when trust was lost by accident',
    { present: ['guard'], known: ['guard'], trust: 'none', isTrustInDoubt: true },
    { withheld: ['guard untrusted'], suspended: ['guard'] },
  ],
  [
    'but not when it was revoked',
    { present: ['guard'], known: ['guard'], trust: 'revoked', isTrustInDoubt: true },
    { withheld: ['guard untrusted'] },
  ],
  [
    'a return to other approved guards asks nothing',
    { present: ['guard'], approved: ['guard'], known: ['otherGuard'], approvedVersion: ['guard'] },
    { inForce: ['guard'] },
  ],
  [
    'a return to fewer guards does',
    { present: ['guard'], approved: ['guard'], known: ['guard', 'deny'], approvedVersion: ['guard'] },
    { inForce: ['guard', 'deny'], withheld: ['deny removed'] },
  ],
])('%s', (_, situation, expected) => {
  const { inForce, withheld, suspended } = decide(factsOf(situation));

  expect({
    inForce: inForce.map(nameOf),
    withheld: withheld.map(({ entry, reason }) => `${nameOf(entry)} ${reason}`),
    suspended: suspended.map(nameOf),
  }).toEqual({ ...NOTHING, ...expected });
});

test('a removal is approved for the guards that then remained, and for no others', () => {
  const removing = factsOf({ present: ['localDeny'], known: ['deny', 'localDeny'] });
  const [removal] = decide(removing).withheld;
  const standingOf = ({ digest }: Item) => (digest === removal?.digest ? 'approved' : undefined);

  expect(decide({ ...removing, standingOf })).toMatchObject({ withheld: [], known: guards('localDeny') });
  expect(decide({ ...removing, standingOf, items: [] }).withheld).toHaveLength(2);
});

test('a branch has the guards that it had last, a new one those of the last, and all of them the local ones', () => {
  const branches = withGuardsOn(withGuardsOn([], 'main', guards('guard')), 'feature', guards('deny', 'localDeny'));
  const namesOn = (head: string) => guardsOn({ gitDir: '', hasSeenAssets: true, branches }, head).map(nameOf);

  expect(namesOn('main')).toEqual(['guard', 'localDeny']);
  expect(namesOn('new')).toEqual(['deny', 'localDeny']);
});
