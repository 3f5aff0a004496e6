// Gathers the facts for `decide`, and stores what follows from it. The project's files are one side. The user's own are
// another, once a sandboxed session could write to them; until then they need no approval.
import { dirname } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import {
  type Entry,
  type Guard,
  inMainCheckout,
  isGuard,
  isOfAsset,
  needsApproval,
  type Places,
  type Project,
  rereadAsset,
  switchesGuardsOff,
} from '../project/index.ts';
import { ancestry, digestOf, isInside, messageOf, orElse, realPath, statOf } from '../system/index.ts';
import type { Answers } from './answers.ts';
import { decide, type Decision, type Item, versionOf } from './decide.ts';
import { readEarlierGuards, readEarlierStanding, wasWorkedInEarlier } from './earlier-format.ts';
import { readItems } from './items.ts';
import { guardsOn, readHead, withGuardsOn } from './known-guards.ts';
import { guardRecords, wasWorkedIn } from './records.ts';

interface Side {
  readonly owner: 'user' | 'project';
  readonly entries: readonly Entry[];
  /** `entries` has all of its skills, commands and agents. */
  readonly hasAllAssets: boolean;
}

export interface Judged extends Decision {
  /** Of its record of guards. */
  readonly key: string;
  /** Of its record of answers. */
  readonly repository: string;
  readonly version: string;
  /** Why its records could not be used. Nothing then counts as approved. */
  readonly fault?: string;
}

function keysOf({ owner }: Side, { cwd, claudeDir, checkout, userDir }: Places) {
  if (owner === 'user') return { key: userDir, repository: userDir };
  return { key: JSON.stringify([cwd, claudeDir]), repository: checkout.main };
}

export const areUsersFilesWatched = ({ userDir }: Places): boolean =>
  statOf(guardRecords.pathOf(userDir)) !== undefined;

/** Whether it is declared in a file of the user's Claude folder, or in `.claude.json`. */
export const isUsersOwn = ({ origin }: Entry, { userDir }: Places): boolean =>
  !origin.folder && (!origin.plugin || isInside(userDir, origin.path));

function couldAnAgentHaveWritten({ entry, scripts }: Item, answers: Answers): boolean {
  const { path, folder } = entry.origin;
  const paths = [path, ...scripts.map((script) => script.path)].flatMap((each) => [each, realPath(each)]);
  const inMain = folder ? [inMainCheckout(path, answers.checkoutOf(folder))] : [];
  const folders = new Set([...paths, ...inMain].flatMap((each) => ancestry(dirname(each))));
  return [...folders].some((each) => wasWorkedIn(each) || wasWorkedInEarlier(each));
}

/** A file that cannot be parsed keeps the guards that it had. A skill or an agent that had any is read, in use or not. */
function readSideItems({ entries }: Side, known: readonly Guard[], { broken, places }: Project): Item[] {
  const kept = known.filter(({ origin }) => broken.some(({ path }) => path === origin.path));
  const guarding = new Map(known.filter(isOfAsset).map(({ origin }) => [origin.path, origin]));
  const unread = [...guarding.values()]
    .flatMap((origin) => rereadAsset(origin, places))
    .filter((asset) => !entries.some(({ digest }) => digest === asset.digest));
  return readItems([...entries, ...kept, ...unread], places);
}

/** Takes over the answers that were given under the earlier format, once for each entry: they say nothing of later changes. */
function carryOver(unknown: readonly Item[], answers: Answers): void {
  const markOf = ({ entry }: Item): Item => ({ entry, digest: digestOf('carried over', entry.digest), scripts: [] });
  const earlier = unknown
    .filter((item) => !answers.standingOf(answers.repositoryOf(item.entry), markOf(item).digest))
    .flatMap((item) => readEarlierStanding(item, answers.project) ?? []);
  answers.approve([...earlier.filter(({ isApproved }) => isApproved), ...earlier.map(markOf)]);
  answers.decline(earlier.filter(({ isDeclined }) => isDeclined));
}

function judgeByRecords(side: Side, answers: Answers, isDryRun: boolean): Judged {
  const { project } = answers;
  const { key, repository } = keysOf(side, project.places);
  const isUsers = side.owner === 'user';
  const record = guardRecords.read(key);
  const head = isUsers ? '' : readHead(project.places.checkout);
  const earlier = () => (isUsers ? [] : readEarlierGuards(project));
  const known = record ? guardsOn(record, head) : earlier();
  const items = readSideItems(side, known, project);
  const version = versionOf(items);
  const standingOf = ({ entry, digest }: Item) => answers.standingOf(answers.repositoryOf(entry), digest);

  const isNew = ({ entry }: Item) => (entry.kind === 'asset' ? !record?.hasSeenAssets : !record);
  const isFirstSight = (item: Item) => isNew(item) && (isUsers || !couldAnAgentHaveWritten(item, answers));
  const unknown = items.filter((item) => needsApproval(item.entry) && !standingOf(item));
  carryOver(unknown.filter(isNew), answers);
  answers.approve(unknown.filter(isFirstSight));

  const gitDir = (!isUsers && project.places.checkout.gitDir) || '';
  const hasMoved = record !== undefined && record.gitDir !== gitDir;
  // A skill that is gone runs nothing unguarded. Its guards count again if it comes back.
  const { dormant = [], awake = [] } = Object.groupBy(
    // A plugin's hooks come and go with the project that switches it on.
    known.filter(({ origin }) => !origin.plugin),
    (guard) => (isOfAsset(guard) && !statOf(guard.origin.path) ? 'dormant' : 'awake'),
  );
  const decision = decide({
    items,
    known: awake,
    standingOf,
    isTrusted: ({ origin }) => !origin.folder || answers.trustIn(origin.folder) !== undefined,
    isRevoked: ({ origin }) => origin.folder !== undefined && answers.answerFor(origin.folder).isTrusted === false,
    isApprovedVersion: (digest) => answers.standingOf(repository, digest) === 'approved',
    // A `git init` makes a folder another repository, which nobody has trusted.
    isTrustInDoubt: hasMoved || project.broken.some(({ path }) => path === project.places.statePath),
  });
  if (isDryRun) return { ...decision, key, repository, version };

  const isSettled = decision.withheld.every(({ reason }) => reason === 'untrusted') && decision.suspended.length === 0;
  if (!record && isSettled && decision.known.length > 0) answers.mark(repository, [version], 'approved');
  // A yes to lifting a guard is for that one time, or an agent could lift it again once the user has brought it back.
  const switches = items.filter(({ entry }) => switchesGuardsOff(entry)).map(({ digest }) => digest);
  const gone = record?.branches.at(-1)?.head === head ? record.switches.filter((each) => !switches.includes(each)) : [];
  answers.mark(repository, [...decision.carriedOut, ...gone], undefined);
  answers.save();
  const next = {
    gitDir: hasMoved && !isSettled ? record.gitDir : gitDir,
    hasSeenAssets: side.hasAllAssets || record?.hasSeenAssets === true,
    switches,
    branches: withGuardsOn(record?.branches ?? [], head, [...decision.known, ...dormant]),
  };
  if (!isDeepStrictEqual(record, next)) guardRecords.write(key, next);
  return { ...decision, key, repository, version };
}

/** Without its records nothing is approved, and every guard that is there or is still known holds. */
function judgeWithoutRecords(side: Side, project: Project, fault: string): Judged {
  const keys = keysOf(side, project.places);
  const stored = orElse(() => guardRecords.read(keys.key)?.branches.at(-1)?.guards, undefined) ?? [];
  const items = readSideItems(side, stored, project);
  const known = new Map([...stored, ...side.entries.filter(isGuard)].map((guard) => [guard.digest, guard]));
  const decision = decide({
    items,
    known: [...known.values()],
    standingOf: () => undefined,
    isTrusted: ({ kind }) => kind !== 'link',
    isRevoked: () => false,
    isApprovedVersion: () => false,
    isTrustInDoubt: true,
  });
  return { ...decision, ...keys, version: versionOf(items), fault };
}

export function judge(side: Side, answers: Answers, isDryRun: boolean): Judged {
  try {
    return judgeByRecords(side, answers, isDryRun);
  } catch (error) {
    return judgeWithoutRecords(side, answers.project, messageOf(error));
  }
}
