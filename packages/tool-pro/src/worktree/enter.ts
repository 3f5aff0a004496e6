// A worktree's life: `enter.ts` makes or reopens it for a call, `settle.ts` commits the call's work, and `tidy.ts`
// finishes what a stopped dsh left and removes what was merged. Each needs the worktree's claim (`claim.ts`).
import { existsSync } from 'node:fs';
import type { Worktree } from '@dsh-claude/core/dsh/workspace';
import type { Text } from '@dsh-claude/internal/messages/text';
import { worktreeNotices } from '@dsh-claude/internal/messages/worktrees';
import { messageOf } from '@dsh-claude/internal/system';
import { isTaken, readTip } from './branch.ts';
import { checkOut, dispose, type Place, reconnect } from './checkout.ts';
import { type Git, safeGit, STATUS } from './git.ts';
import { provideFiles } from './provide.ts';
import { type OpenWorktree, readRecord, saveRecord } from './records.ts';

export interface Visit {
  readonly label: string;
  /** From `worktree.symlinkDirectories`. */
  readonly linkedFolders: readonly string[];
}

export interface Entered {
  readonly worktree: OpenWorktree;
  /** For the receipt. */
  readonly notes: readonly Text[];
}

const NO_PATHS = { provided: [], linked: [], withheld: [] };
const START_ANEW = 'Leave session_id out to start a new session.';

async function make(main: Git, place: Place, commits: { base: string; tip: string }, visit: Visit): Promise<Entered> {
  const { label, linkedFolders } = visit;
  const planned = saveRecord({ ...place, ...commits, ...NO_PATHS, label, gitDir: '', state: 'disposable' });
  try {
    const made = { ...planned, gitDir: await checkOut(main, planned) };
    const { paths: provided, linked, notes } = await provideFiles(main, made, linkedFolders);
    const changes = await main.list([...STATUS, '--ignore-submodules=all']);
    if (changes.some((change) => !provided.includes(change.slice(3)))) {
      notes.push(worktreeNotices.lacksChanges);
    }
    return { worktree: saveRecord({ ...made, provided, linked, state: 'working' }), notes };
  } catch (cause) {
    // If this fails too, the record has it tried again later.
    await dispose(main, planned).catch(() => undefined);
    const why = /filter/.test(messageOf(cause)) ? " A filter in the repository's own config is never run for one." : '';
    throw new Error(`The worktree could not be made (${messageOf(cause)}).${why} Leave isolation out.`, { cause });
  }
}

async function makeFromHead(main: Git, place: Place, visit: Visit): Promise<Entered> {
  const head = await main(['rev-parse', 'HEAD']);
  return make(main, place, { base: head, tip: head }, visit);
}

export const enterNew = async (place: Place, visit: Visit): Promise<Entered> =>
  makeFromHead(await safeGit(place.repository), place, visit);

async function remake(main: Git, known: OpenWorktree, visit: Visit): Promise<Entered> {
  const { repository, path, branch, base, tip } = known;
  const place = { repository, path, branch };
  const withNote = ({ worktree, notes }: Entered, note: Text) => ({ worktree, notes: [note, ...notes] });
  if (!(await isTaken(main, known))) {
    return withNote(await make(main, place, { base, tip }, visit), worktreeNotices.remadeFromBranch);
  }
  await dispose(main, known);
  return withNote(await makeFromHead(main, place, visit), worktreeNotices.remadeFromHead);
}

/** For a follow-up. `previous` is from the session's record, which is all that an earlier release has written. */
export async function enterAgain(previous: Worktree, visit: Visit): Promise<Entered> {
  const { path, branch } = previous;
  const main = await safeGit(previous.repository);
  const record = readRecord(path);
  const tip = await readTip(main, branch);
  const last = record ?? { ...previous, tip: previous.base, ...NO_PATHS, state: 'idle' };
  const known = { ...last, tip: tip ?? last.tip, label: visit.label, unreadIn: undefined };
  if (known.state === 'disposable') await dispose(main, known);
  const hasFolder = existsSync(path);
  if (!tip && (!(await isTaken(main, known)) || (hasFolder && !record))) {
    const files = hasFolder ? ` Its files are still in ${path}.` : '';
    throw new Error(
      `The branch ${branch} of this session's worktree was deleted before it was merged.${files} ${START_ANEW}`,
    );
  }
  if (!hasFolder) return remake(main, known, visit);
  const { worktree } = await reconnect(main, known);
  return { worktree: saveRecord({ ...worktree, state: 'working' }), notes: [] };
}
