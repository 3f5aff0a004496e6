import { relative } from 'node:path';
import { codeBlock, type Question } from '../host/index.ts';
import { describe, type HookEntry } from '../project/index.ts';
import { digestOf, Disk, isInside } from '../system/index.ts';
import type { Withheld } from './decide.ts';
import type { Assessment } from './verdict.ts';

export const APPROVAL_VARIABLE = 'DSH_CLAUDE_APPROVE';
export const YES = 'Trust and run';
export const NO = 'Leave them out';

const MAX_NAMED = 8;
const MAX_NAME_CHARS = 200;
const MAX_SCRIPT_BYTES = 4000;

/** Control and direction marks could make a command look like another. */
export const visible = (text: string): string =>
  text.replaceAll(/(?![\n\t])[\p{Cc}\p{Cf}]/gu, (mark) => `\\u{${mark.codePointAt(0)?.toString(16)}}`);

const shortPath = (cwd: string, path: string): string => (isInside(cwd, path) ? relative(cwd, path) : path);

export function nameOf(
  cwd: string,
  { entry, reason, changedScripts = [] }: Pick<Withheld, 'entry'> & Partial<Withheld>,
): string {
  const scripts = changedScripts.slice(0, MAX_NAMED).map((path) => shortPath(cwd, path));
  const name = `${describe(entry).label} in ${shortPath(cwd, entry.origin.path)}${scripts.length > 0 ? ` with ${scripts.join(', ')}` : ''}`;
  return visible(reason === 'removed' ? `removal of the ${name}` : name).replaceAll('\n', ' ');
}

function listOf(cwd: string, items: readonly Withheld[]): string {
  const names = [...new Set(items.map((item) => nameOf(cwd, item).slice(0, MAX_NAME_CHARS).toWellFormed()))];
  const rest = names.length - MAX_NAMED;
  return names.slice(0, MAX_NAMED).join('; ') + (rest > 0 ? `; and ${rest} more` : '');
}

export function noticeOf(cwd: string, withheld: readonly Withheld[], code: string, fault: string | undefined): string {
  const { untrusted = [], changed = [], removed = [] } = Object.groupBy(withheld, ({ reason }) => reason);
  const folders = [...new Set(untrusted.map(({ entry }) => entry.origin.folder))].join(' and ');
  const byCode = `start dsh once with ${APPROVAL_VARIABLE}=${code}`;
  return [
    fault && `Nothing counts as approved, because the record of approvals cannot be used: ${fault}`,
    untrusted.length > 0 && `Left out, because ${folders} is not trusted: ${listOf(cwd, untrusted)}.`,
    changed.length > 0 && `Left out, because it is new or changed, and not approved: ${listOf(cwd, changed)}.`,
    removed.length > 0 && `A guard holds until its removal is approved: ${listOf(cwd, removed)}.`,
    untrusted.length < withheld.length
      ? `The user can review and approve this with /claude-trust, or ${byCode}.`
      : `The user can allow it with /claude-trust, add the folder to trustedWorkspaces, or ${byCode}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** Why a call that `hook` matches is asked about. */
export const whySuspended = ({ origin }: Pick<HookEntry, 'origin'>): string =>
  `A PreToolUse hook in ${origin.path} guards this call, and cannot run as the user approved it. They can settle that with /claude-trust.`;

export const unconfineCodeOf = (cwd: string): string => digestOf('unconfine', cwd).slice(0, 20);

/** For a project's hook or server that the sandbox has stopped. */
export const unconfineRemedy = (cwd: string): string =>
  `The user can let this project's hooks and servers out of the sandbox with /claude-trust unconfine, or by starting dsh once with ${APPROVAL_VARIABLE}=${unconfineCodeOf(cwd)}.`;

/** All that is withheld, with the scripts that have changed. A new project's scripts would bury its commands. */
export function detailsOf({ verdict, pending }: Assessment): string {
  const { cwd } = verdict.project.places;
  const scripts = pending.flatMap(({ changedScripts }) => changedScripts);
  const textOf = (path: string) => new Disk().text(path, MAX_SCRIPT_BYTES) ?? '(Too long to show. Read the file.)';
  const blocks = [
    ...pending.map((item) => `# ${nameOf(cwd, item)}\n${describe(item.entry).text}`),
    ...[...new Set(scripts)].map((path) => `# script ${shortPath(cwd, path)}\n${textOf(path) || '(It is empty.)'}`),
  ];
  return visible(blocks.map((block) => block.trimEnd()).join('\n\n'));
}

export function questionOf(assessment: Assessment): Question {
  const { verdict, pending } = assessment;
  const { cwd } = verdict.project.places;
  const ask = pending.some(({ reason }) => reason === 'untrusted')
    ? `Do you trust the Claude Code set-up of ${cwd}?`
    : `The Claude Code set-up of ${cwd} has changed. Use it as it is now?`;
  const isConfined = !verdict.isUnconfined && pending.every(({ entry }) => entry.origin.folder);
  const rights = isConfined
    ? "Its hooks and servers run in dsh's sandbox, except at full access."
    : 'Hooks and servers run with your own rights.';
  return {
    id: 'workspace-trust',
    header: 'Workspace trust',
    question: `${ask} ${rights}`,
    detail: codeBlock(detailsOf(assessment)),
    options: [
      { label: YES, description: 'Remembered. You are asked again when any of it changes.' },
      { label: NO, description: 'Instructions and deny rules still apply. /claude-trust changes this later.' },
    ],
  };
}
