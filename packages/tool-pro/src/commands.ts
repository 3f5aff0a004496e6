import type { Delegator } from '@dsh-claude/core/dsh';
import type { CommandRow } from '@dsh-claude/core/dsh/workspace';
import { isInside } from '@dsh-claude/internal/system';
import type { Config } from './config.ts';
import { usualSession } from './sessions.ts';

/** What this package adds to `/claude` and `/claude-status`. */
export const commandRow = (delegator: Delegator, { sessionMode }: Config): CommandRow => ({
  delegator,
  usualSession: sessionMode === 'ephemeral' ? () => ({ kind: 'ephemeral' }) : usualSession,
  async listWorktrees(cwd) {
    const { listRecords } = await import('./worktree/records.ts');
    return listRecords().filter(
      ({ repository, state }) =>
        (state === 'working' || state === 'idle') && (isInside(repository, cwd) || isInside(cwd, repository)),
    );
  },
});
