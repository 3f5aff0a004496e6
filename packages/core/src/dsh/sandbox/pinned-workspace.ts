// Once a folder above the workspace is writable, Claude can replace the workspace by a link to any other folder, and dsh
// would then open that one. So the real place of such a workspace is recorded, and no tool runs while it has moved.
import type { Context } from '@deepseek-ai/cordis';
import { guardCalls, workingDirectoryOf } from '@dsh-claude/internal/host';
import { realPath, Records, statOf } from '@dsh-claude/internal/system';

const pins = new Records<{ readonly place: string }>('pinned-workspaces', 1);

const readPin = (workspace: string) => statOf(pins.pathOf(workspace)) && pins.read(workspace)?.place;

export function pinWorkspace(workspace: string): void {
  if (!readPin(workspace)) pins.write(workspace, { place: realPath(workspace) });
}

/** Why nothing may be done in the workspace, if so. */
export function findMove(workspace: string): string | undefined {
  const place = readPin(workspace);
  if (!place || place === realPath(workspace)) return undefined;
  const remedy = `Restore the folder. If you made that link yourself, delete ${pins.pathOf(workspace)}.`;
  return `The workspace ${workspace} now leads to ${realPath(workspace)}, through a link that Claude could have made. ${remedy}`;
}

export function guardPinnedWorkspaces(ctx: Context): void {
  guardCalls(ctx, async ({ agent }, next) => {
    const reason = agent && findMove(workingDirectoryOf(ctx, agent.session));
    return reason ? { kind: 'deny', reason } : next();
  });
}
