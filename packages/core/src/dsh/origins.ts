import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runNotes } from '@dsh-claude/internal/messages/run-notes';
import {
  claudeConfigDir,
  type Env,
  isInside,
  orElse,
  realTarget,
  Records,
  storePath,
  userEnv,
} from '@dsh-claude/internal/system';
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
  /** The dsh session that it belongs to. */
  readonly owner?: string;
}

const origins = new Records<Origin>('sessions', 1);

/** The CLI cuts the name of a project's folder short after this many characters. */
const MAX_PROJECT_NAME = 200;

/** The CLI files a session under the name of the folder in which it began. */
function beganInWorktree(sessionId: string, env: Env): boolean {
  const projects = join(claudeConfigDir(env), 'projects');
  const worktrees = `${realTarget(storePath('worktrees'))}/`.replaceAll(/[^a-zA-Z0-9]/g, '-');
  return orElse(() => readdirSync(projects), [])
    .filter((name) => name.startsWith(worktrees.slice(0, MAX_PROJECT_NAME)))
    .some((name) => existsSync(join(projects, name, `${sessionId}.jsonl`)));
}

/**
 * `undefined` for a session that began elsewhere, as in a terminal. Throws for a worktree's session whose record is gone,
 * which must not go on in the workspace. `env` is what the config adds to the CLI's environment.
 */
export function originOf(sessionId: string, env: Env): Origin | undefined {
  const origin = origins.read(sessionId);
  if (origin || !beganInWorktree(sessionId, { ...userEnv(), ...env })) return origin;
  throw new Error(
    `This session worked in a git worktree, and its record ${origins.pathOf(sessionId)} is gone. Leave session_id out ` +
      "to start a new session. `git branch --list 'dsh-claude/*'` shows the work that is not merged.",
  );
}

/** The folder in which a session began, if that still belongs to the workspace. */
export const folderToResume = (origin: Origin | undefined, { policy }: Access): string | undefined =>
  origin && isInside(policy.workspaceRoot, origin.cwd) && existsSync(origin.cwd) ? origin.cwd : undefined;

/** Records `origin` for the journal's session as soon as that starts. */
export function recordOrigin(journal: Journal, origin: Origin): void {
  journal.branch = origin.worktree?.branch;
  journal.onSession((sessionId) => {
    try {
      origins.write(sessionId, origin);
    } catch (error) {
      journal.note((origin.worktree ? runNotes.worktreeNotRecorded : runNotes.folderNotRecorded)(String(error)));
    }
  });
}
