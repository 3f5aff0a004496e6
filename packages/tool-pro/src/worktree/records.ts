import type { Worktree } from '@dsh-claude/core/dsh/workspace';
import { Records } from '@dsh-claude/internal/system';
import type { GitPath } from './paths.ts';

/** A worktree that has not been removed yet. Its state is written before each step, so that a kill loses nothing. */
export interface OpenWorktree extends Worktree {
  /**
   * `disposable` while it is being made or removed, when its folder is incomplete and holds no work. `working` until a
   * call's changes are committed. `discarded` once someone has deleted its branch without a merge.
   */
  readonly state: 'disposable' | 'working' | 'idle' | 'discarded';
  /** The latest commit that its branch is known to have had. */
  readonly tip: string;
  /** What was copied or linked from the main checkout. */
  readonly provided: readonly GitPath[];
  /** The folders among those that were linked. */
  readonly linked: readonly GitPath[];
  /** The changes that were kept out of the latest commit. */
  readonly withheld: readonly GitPath[];
  /** What Claude's edit tools wrote, which is work even inside an install or a cache. */
  readonly edited?: readonly GitPath[];
  /** When each of Claude's commands ended. What one installs is complete by then, so a later write is a change. */
  readonly commandEnds?: readonly number[];
  /** Of the latest call. */
  readonly label: string;
  readonly sessionId?: string | undefined;
  /** The dsh process whose model may never read the receipt, because the call was a job or was cancelled. */
  readonly unreadIn?: string | undefined;
}

const records = new Records<OpenWorktree>('open-worktrees', 1);

export const readRecord = (path: string): OpenWorktree | undefined => records.read(path);

export function saveRecord(worktree: OpenWorktree): OpenWorktree {
  records.write(worktree.path, worktree);
  return worktree;
}

export const deleteRecord = (path: string): void => records.delete(path);

/** Leaves out a record that cannot be read. A follow-up in that worktree reports it. */
export const listRecords = (): OpenWorktree[] => records.list();
