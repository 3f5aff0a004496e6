// Carries over what releases before `approvals/` stored under `trust/`. That folder is only read, since an older
// package in the same profile may still use it.
import { join, relative } from 'node:path';
import {
  type Entry,
  EntryMaker,
  findCheckout,
  type Guard,
  isGuard,
  ofKind,
  type Project,
  scriptFinder,
} from '../project/index.ts';
import { digestOf, Disk, fileNameFor, orElse, statOf, storePath, toFields } from '../system/index.ts';
import type { Item, Withheld } from './decide.ts';
import { type AnswerRecord, CachedRecords } from './records.ts';

interface Ledger {
  readonly trusted: readonly string[];
  /** `held` appeared during a session and was not approved. */
  readonly standing: Readonly<Record<string, 'clean' | 'held'>>;
  readonly declined: readonly string[];
}

type EarlierGuard = {
  readonly file: string;
  readonly kind: string;
  readonly text: string;
  readonly exceptions?: string;
};

const ledgers = new CachedRecords<Ledger>('trust', 1);
const guardLists = new CachedRecords<{ readonly guards: readonly EarlierGuard[] }>(join('trust', 'guards'), 1);

const UNRECORDED_SETTINGS = ['claudeMdExcludes', 'skillOverrides'];
const UNRECORDED_FILE = /\.(?:ya?ml|toml|ini|conf|env|json|txt)$/i;

/** A damaged one approves nothing. */
const readLedger = (repository: string): Ledger | undefined => orElse(() => ledgers.read(repository), undefined);

const readGuardList = ({ places }: Project): readonly EarlierGuard[] =>
  orElse(() => guardLists.read(join(places.cwd, places.claudeDir))?.guards, undefined) ?? [];

export const wasWorkedInEarlier = (folder: string): boolean =>
  statOf(storePath('trust', 'sessions', fileNameFor(folder))) !== undefined;

export function readEarlierAnswers(repository: string): AnswerRecord {
  const trusted = readLedger(repository)?.trusted ?? [];
  return { folders: Object.fromEntries(trusted.map((folder) => [folder, { isTrusted: true }])), standing: {} };
}

/** The label and the content under which an entry was stored: for each of its parts, the forms that it may have had. */
function earlierForms(entry: Entry, { settings }: Project): (readonly [string, string])[][] {
  const json = JSON.stringify;
  switch (entry.kind) {
    case 'hook':
      return [[[`${entry.event} hook`, json([entry.matcher, entry.handler])]]];
    case 'server':
      return [[[`MCP server ${entry.name}`, json(entry.server)]]];
    case 'setting':
      return UNRECORDED_SETTINGS.includes(entry.key) ? [] : [[[entry.key, json(entry.value)]]];
    case 'rule': {
      const { permissions } = settings.find(({ path }) => path === entry.origin.path)?.values ?? {};
      return [[['permissions.allow', json(toFields(permissions)['allow'])]]];
    }
    case 'asset': {
      const grants = entry.parts.filter((part) => /^(?:allowed-tools|permissionMode)/.test(part)).join('\n');
      const spellings = (part: string) => [
        part,
        part.replaceAll('\n', '\r\n'),
        ...(grants.includes(part) ? [grants] : []),
      ];
      const labels = ['inline command', 'hooks or MCP servers', 'permissions'];
      return entry.parts.map((part) =>
        spellings(part).flatMap((text) => labels.map((label) => [label, text] as const)),
      );
    }
    case 'adaptation': {
      const text = new Disk().bytes(entry.origin.path)?.toString() ?? '';
      return Object.keys(entry.values).some((key) => /hooks|enabled/i.test(key)) ? [[['hook changes', text]]] : [];
    }
    case 'link':
      return [[]];
  }
}

type EarlierStanding = Item & Pick<Withheld, 'reason' | 'isDeclined'> & { readonly isApproved: boolean };

/** What the user had said about an entry. Its scripts were judged apart from it, and none of them may have been held. */
export function readEarlierStanding(item: Item, project: Project): EarlierStanding | undefined {
  const { entry, scripts } = item;
  const { path, folder } = entry.origin;
  const checkout = folder === undefined ? undefined : findCheckout(folder);
  const ledger = checkout && readLedger(checkout.main);
  if (!checkout || !ledger) return undefined;
  const earlierDigest = (file: string, label: string, content: string) =>
    digestOf(relative(checkout.root, file), label, content);
  const parts = earlierForms(entry, project).map((forms) => forms.map((form) => earlierDigest(path, ...form)));

  const disk = new Disk();
  const isClean = ({ path: file }: { path: string }) => {
    const mode = (statOf(file)?.mode ?? 0) & 0o111 ? 'x' : '-';
    const standing = ledger.standing[earlierDigest(file, 'script', digestOf(mode, disk.bytes(file) ?? ''))];
    return standing ? standing === 'clean' : !isGuard(entry) || UNRECORDED_FILE.test(file);
  };
  const hasLostScript = readGuardList(project).some(({ kind, file }) => kind === "guard's script" && !statOf(file));
  const isApproved =
    parts.every((digests) => digests.some((digest) => ledger.standing[digest] === 'clean')) &&
    (entry.kind === 'hook' ? scriptFinder(disk, project.places)(entry) : scripts).every(isClean) &&
    !(isGuard(entry) && hasLostScript);
  const isDeclined = parts.flat().some((digest) => ledger.declined.includes(digest));
  return { ...item, isApproved, isDeclined, reason: isApproved ? 'untrusted' : 'changed' };
}

/** The guards that were known in a working directory, and so still hold if they have been removed. */
export function readEarlierGuards(project: Project): Guard[] {
  const { places, entries } = project;
  const { checkout } = places;
  return readGuardList(project).flatMap(({ file, kind, text, exceptions }): Guard[] => {
    const scope = file.endsWith('settings.local.json') ? 'local' : 'project';
    const origin = { path: file, scope, folder: join(file, '..', '..') } as const;
    if (join(file, '..') === places.userDir && scope === 'project') return [];
    const maker = new EntryMaker(file.endsWith('hooks.json') ? { ...origin, isExtension: true } : origin, checkout);
    if (kind === 'PreToolUse hook') return ofKind('hook', maker.hooks({ PreToolUse: [JSON.parse(text)] }));
    if (kind !== 'deny rule' && kind !== 'ask rule') return [];
    // Only a digest of a rule's exceptions was stored, so such a rule counts as it stands now.
    const isPresent = entries.some(
      (entry) => entry.kind === 'rule' && entry.origin.path === file && entry.rule === text,
    );
    return exceptions && isPresent ? [] : maker.rules(kind === 'deny rule' ? 'deny' : 'ask', [text]);
  });
}
