import { relative } from 'node:path';
import { compose, distinctTexts, joinTexts, SPACE, type Text } from '../messages/text.ts';
import { entryMessages, trustNotices } from '../messages/trust.ts';
import { describe, type HookEntry } from '../project/index.ts';
import { clip, digestOf, isInside, visible } from '../system/index.ts';
import type { Withheld } from './decide.ts';

export const APPROVAL_VARIABLE = 'DSH_CLAUDE_APPROVE';

const MAX_NAMED = 8;
const MAX_NAME_CHARS = 200;

export const shortPath = (cwd: string, path: string): string => (isInside(cwd, path) ? relative(cwd, path) : path);

/** The first `count` of `texts`, and how many there are besides. */
export const firstOf = (texts: readonly Text[], count: number): readonly Text[] =>
  texts.length > count + 1 ? [...texts.slice(0, count), entryMessages.more(texts.length - count)] : texts;

export type Named = Pick<Withheld, 'entry'> & Partial<Withheld>;

export function nameOf(cwd: string, { entry, reason, changedScripts = [] }: Named, { withFile = true } = {}): Text {
  const scripts = changedScripts.slice(0, MAX_NAMED).map((path) => shortPath(cwd, path));
  let name = describe(entry).label;
  if (withFile) name = entryMessages.inFile(name, shortPath(cwd, entry.origin.path));
  if (scripts.length > 0) name = entryMessages.withScripts(name, scripts.join(', '));
  if (reason === 'removed') name = entryMessages.removal(name);
  return compose((language) => clip(visible(name[language]).replaceAll('\n', ' '), MAX_NAME_CHARS));
}

export const namesOf = (cwd: string, items: readonly Named[]): readonly Text[] =>
  firstOf(distinctTexts(items.map((item) => nameOf(cwd, item))), MAX_NAMED);

export function noticeOf(cwd: string, withheld: readonly Withheld[], code: string, fault: string | undefined): Text {
  const { untrusted, changed, removed } = Object.groupBy(withheld, ({ reason }) => reason);
  const folders = [...new Set(untrusted?.flatMap(({ entry }) => entry.origin.folder ?? []))];
  const sentences = [
    fault !== undefined && trustNotices.damagedRecord(fault),
    untrusted && trustNotices.untrusted(folders, namesOf(cwd, untrusted)),
    changed && trustNotices.changed(namesOf(cwd, changed)),
    removed && trustNotices.removed(namesOf(cwd, removed)),
    ((changed ?? removed) ? trustNotices.howToApprove : trustNotices.howToTrust)(`${APPROVAL_VARIABLE}=${code}`),
  ];
  return joinTexts(distinctTexts(sentences), SPACE);
}

/** Why a call that `hook` matches is asked about. */
export const whySuspended = ({ origin }: Pick<HookEntry, 'origin'>): Text => trustNotices.suspended(origin.path);

export const unconfineCodeOf = (cwd: string): string => digestOf('unconfine', cwd).slice(0, 20);

/** For a project's hook or server that the sandbox has stopped. */
export const unconfineRemedy = (cwd: string): Text =>
  trustNotices.howToUnconfine(`${APPROVAL_VARIABLE}=${unconfineCodeOf(cwd)}`);
