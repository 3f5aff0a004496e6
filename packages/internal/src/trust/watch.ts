// What a folder holds before any sandboxed session works in it is the user's, and counts as approved. So the first
// sight of it is taken, and the folder is marked, before an agent can first write there.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import {
  hostTempFolders,
  partsOfCommand,
  sandboxPolicyOf,
  warn,
  workingDirectoryOf,
  workspaceRootsOf,
} from '../host/index.ts';
import { findCheckout, holdsUserFiles, inMainCheckout, readProject, siteAt, USUAL_FOLDERS } from '../project/index.ts';
import { messageOf, realPath, userEnv } from '../system/index.ts';
import { TRUST_COMMAND, type TrustRow } from './mount.ts';
import { recordWorkIn, wasWorkedIn } from './records.ts';
import { assess } from './verdict.ts';

const SHARED = Symbol.for('dsh-claude.trust.watched.1');
/** The folders that have been dealt with for each agent, by any copy of this module. */
const watched = ((globalThis as { [SHARED]?: WeakMap<Agent, Set<string>> })[SHARED] ??= new WeakMap());

function takeSight(ctx: Context, folder: string, startsWatching: boolean): void {
  const named = [USUAL_FOLDERS, ...partsOfCommand<TrustRow>(ctx, TRUST_COMMAND).flatMap((row) => row.folders ?? [])];
  const withAssets = startsWatching || !wasWorkedIn(folder);
  for (const folders of new Map(named.map((each) => [`${each.claudeDir}/${each.adaptDir}`, each])).values()) {
    const query = { site: siteAt(folder, userEnv(), folders), trustedWorkspaces: [], withAssets };
    assess(query, { startsWatching });
  }
}

/** Call it before `agent` can first write to `roots` from a sandbox. */
export function noteSandboxedWork(agent: Agent, cwd: string, roots: readonly string[]): void {
  const known: Set<string> = watched.get(agent) ?? new Set();
  watched.set(agent, known);
  if ([cwd, ...roots].every((folder) => known.has(folder))) return;
  for (const folder of [cwd, ...roots]) known.add(folder);

  const realRoots = roots.map(realPath);
  const startsWatching = holdsUserFiles([...realRoots, ...hostTempFolders()], readProject(siteAt(cwd, userEnv())));
  for (const folder of new Set([realPath(cwd), ...realRoots])) takeSight(agent.ctx, folder, startsWatching);
  // What is committed in a linked worktree reaches the main checkout.
  for (const folder of new Set(realRoots.flatMap((root) => [root, inMainCheckout(root, findCheckout(root))]))) {
    try {
      if (!wasWorkedIn(folder)) recordWorkIn(folder);
    } catch (error) {
      warn(`could not record that a sandboxed session works in ${folder}: ${messageOf(error)}`);
    }
  }
}

/** The same for what dsh's own tools can write to now. */
export function watchAgent(ctx: Context, agent: Agent): void {
  const policy = sandboxPolicyOf(ctx, agent.session);
  if (policy.mode !== 'workspace-write') return;
  noteSandboxedWork(agent, workingDirectoryOf(ctx, agent.session), workspaceRootsOf(policy));
}
