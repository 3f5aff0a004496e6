// Once a folder above the workspace is writable, Claude can replace the workspace by a link to any other folder, and dsh
// would then open that one. So the real place of such a workspace is recorded, and no tool runs while it has moved.
import type { Context } from '@deepseek-ai/cordis';
import { guardCalls, workingDirectoryOf } from '@dsh-claude/internal/host';
import { runNotes } from '@dsh-claude/internal/messages/run-notes';
import type { Text } from '@dsh-claude/internal/messages/text';
import { realPath, Records, statOf } from '@dsh-claude/internal/system';

const pins = new Records<{ readonly place: string }>('pinned-workspaces', 1);

const readPin = (workspace: string) => statOf(pins.pathOf(workspace)) && pins.read(workspace)?.place;

export function pinWorkspace(workspace: string): void {
  if (!readPin(workspace)) pins.write(workspace, { place: realPath(workspace) });
}

/** Why nothing may be done in the workspace, if so. */
export function findMove(workspace: string): Text | undefined {
  const place = readPin(workspace);
  if (!place || place === realPath(workspace)) return undefined;
  return runNotes.workspaceMoved(workspace, realPath(workspace), pins.pathOf(workspace));
}

export function guardPinnedWorkspaces(ctx: Context): void {
  guardCalls(ctx, async ({ agent }, next) => {
    const reason = agent && findMove(workingDirectoryOf(ctx, agent.session));
    return reason ? { kind: 'deny', reason: reason.en } : next();
  });
}
