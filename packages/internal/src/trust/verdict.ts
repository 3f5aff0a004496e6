import type { Text } from '../messages/text.ts';
import {
  type Entry,
  guardHooksIn,
  type HookEntry,
  readPluginAssets,
  type Project,
  readBorrowedScripts,
  readProject,
  readProjectAssets,
  readUserAssets,
  type Site,
} from '../project/index.ts';
import { digestOf, isInside, orElse } from '../system/index.ts';
import { Answers, type TrustSource } from './answers.ts';
import { digestsOf, type Withheld } from './decide.ts';
import { areUsersFilesWatched, isUsersOwn, judge, type Judged } from './sides.ts';
import { noticeOf } from './wording.ts';

export interface TrustQuery {
  readonly site: Site;
  readonly trustedWorkspaces: readonly string[];
  /** Takes in all skills, commands and agents. The cost then grows with them. */
  readonly withAssets?: boolean;
  /** Entries that the caller found itself, such as the skill that it is about to use. */
  readonly further?: readonly Entry[];
  /** Which entries the caller acts on. The verdict leaves the others out, so nobody is asked about them alone. */
  readonly uses?: (entry: Entry) => boolean;
}

export interface Verdict {
  readonly project: Project;
  /** Who trusts the folder, if anyone does. A change in it, or a parent folder's file, may be withheld all the same. */
  readonly trustedBy: TrustSource | undefined;
  /** The user has let the project's hooks and servers out of the sandbox. */
  readonly isUnconfined: boolean;
  /** A sandboxed session could write to the user's own files, so these need approval too. */
  readonly watchesUsersFiles: boolean;
  /** The user's and the project's, with the rules that hold although their file has lost them. */
  readonly inForce: readonly Entry[];
  readonly withheld: readonly Withheld[];
  /** Guard hooks that do not run for now. The calls that they match are asked about. */
  readonly suspended: readonly HookEntry[];
  /** What is left out and how to allow it, for the user and the model alike. */
  readonly notice: Text | undefined;
  /** All that is withheld, whoever uses it, so that one answer serves every package. */
  readonly pending: readonly Withheld[];
  /** Approves `pending` without the web UI. */
  readonly approvalCode: string;
  readonly sides: readonly Judged[];
}

interface AssessOptions {
  /** Stores nothing, neither what is seen for the first time nor the guards that are known. */
  readonly isDryRun?: boolean;
  /** From now on the user's own files need approval too. */
  readonly startsWatching?: boolean;
}

const usersAssetsOf = (project: Project): Entry[] => [...readUserAssets(project.places), ...readPluginAssets(project)];

function readEntries(project: Project, query: TrustQuery, further: readonly Entry[], watchesUsersFiles: boolean) {
  const { entries, places } = project;
  const assets = query.withAssets
    ? [...readProjectAssets(places), ...(watchesUsersFiles ? usersAssetsOf(project) : [])]
    : [];
  const furtherDigests = digestsOf(further);
  const all = [...entries, ...assets.filter(({ digest }) => !furtherDigests.has(digest)), ...further];
  return Object.groupBy(all, (entry) => {
    if (entry.origin.folder) return 'project';
    return watchesUsersFiles && isUsersOwn(entry, places) ? 'user' : 'unwatched';
  });
}

function readBorrowed(project: Project, { withAssets, further = [] }: TrustQuery): Entry[] {
  const { entries, places } = project;
  // At home, the project's scripts are the user's.
  if (isInside(places.cwd, places.userDir)) return [];
  return readBorrowedScripts([...entries, ...(withAssets ? usersAssetsOf(project) : []), ...further], places);
}

/** The user's entries that would run a withheld script of the project. */
export const borrowersOf = (pending: readonly Withheld[]): Entry[] =>
  pending.flatMap(({ entry }) => (entry.kind === 'link' && entry.borrower) || []);

/** Never throws: what cannot be judged is withheld. */
export function assess(query: TrustQuery, { isDryRun = false, startsWatching = false }: AssessOptions = {}): Verdict {
  const project = readProject(query.site);
  const { cwd } = project.places;
  const answers = new Answers(project, query.trustedWorkspaces);
  const trustedBy = orElse(() => answers.trustIn(cwd), undefined);
  const further = [...(query.further ?? []), ...(trustedBy ? [] : readBorrowed(project, query))];
  const watchesUsersFiles = startsWatching || areUsersFilesWatched(project.places);
  const { unwatched = [], ...entries } = readEntries(project, query, further, watchesUsersFiles);
  const judgeSide = (owner: 'user' | 'project') =>
    judge({ owner, entries: entries[owner] ?? [], hasAllAssets: query.withAssets === true }, answers, isDryRun);
  const sides = watchesUsersFiles ? [judgeSide('user'), judgeSide('project')] : [judgeSide('project')];
  const { uses = () => true } = query;
  const pending = sides.flatMap(({ withheld }) => withheld);
  const withheld = pending.filter(({ entry }) => uses(entry));
  const approvalCode = digestOf(cwd, ...pending.map(({ digest }) => digest)).slice(0, 20);
  const fault = sides.find((side) => side.fault)?.fault;
  const waiting = digestsOf(borrowersOf(pending));
  // The guards of a skill or an agent count only while it is in use, which the caller alone knows.
  const inUse = digestsOf(further);
  const awaited = [
    ...borrowersOf(pending.filter(({ isDeclined }) => !isDeclined)),
    ...pending.flatMap(({ entry, reason }) => (reason === 'changed' && entry.kind === 'asset' ? entry : [])),
  ].filter(({ kind, digest }) => kind !== 'asset' || inUse.has(digest));
  const allowed = new Set(
    [...unwatched, ...sides.flatMap(({ inForce }) => inForce)].filter(({ digest }) => !waiting.has(digest)),
  );
  // In the order of the files, which is that of precedence.
  const inForce = new Set([...project.entries.filter((entry) => allowed.has(entry)), ...allowed]);
  return {
    project,
    trustedBy,
    isUnconfined: orElse(() => answers.answerFor(cwd).isUnconfined === true, false),
    watchesUsersFiles,
    inForce: [...inForce].filter(uses),
    withheld,
    suspended: [...sides.flatMap(({ suspended }) => suspended), ...guardHooksIn(awaited)].filter(uses),
    notice: withheld.length > 0 ? noticeOf(cwd, withheld, approvalCode, fault) : undefined,
    pending,
    approvalCode,
    sides,
  };
}

/** The verdict as it stands. It needs no dsh, asks nobody and writes nothing. */
export const readTrust = (query: TrustQuery): Verdict => assess(query, { isDryRun: true });
