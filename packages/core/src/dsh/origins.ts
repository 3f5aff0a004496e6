import { existsSync } from 'node:fs';
import { isInside, Records } from '@dsh-claude/internal/system';
import type { Access } from './access/decide.ts';
import type { Journal } from './journal.ts';

export interface Worktree {
  /** The root of the checkout that it was made from. */
  readonly repository: string;
  readonly path: string;
  readonly branch: string;
  /** The commit that it started from. */
  readonly base: string;
  /** Its part of the repository's `.git`, recorded because Claude can rewrite the worktree's own pointer to it. */
  readonly gitDir: string;
}

/** Where a Claude session began, so that a call which only names the session works in the same place. */
export interface Origin {
  /** For a session in a worktree, the matching folder of the main tree. */
  readonly cwd: string;
  readonly worktree?: Worktree;
}

const origins = new Records<Origin>('sessions', 1);

export const originOf = (sessionId: string): Origin | undefined => origins.read(sessionId);

/** The folder in which a session began, if that still belongs to the workspace. */
export const folderToResume = (origin: Origin | undefined, { policy }: Access): string | undefined =>
  origin && isInside(policy.workspaceRoot, origin.cwd) && existsSync(origin.cwd) ? origin.cwd : undefined;

/** Records `origin` for the journal's session as soon as that starts. */
export function recordOrigin(journal: Journal, origin: Origin): void {
  journal.onSession((sessionId) => {
    try {
      origins.write(sessionId, origin);
    } catch (error) {
      journal.note(
        `This session's folder could not be recorded, so a follow-up would work in the workspace: ${String(error)}`,
      );
    }
  });
}
