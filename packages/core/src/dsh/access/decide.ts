import { resolve } from 'node:path';
import type { SandboxPolicy } from '@dsh-claude/internal/host';
import { isInside, realTarget, statOf } from '@dsh-claude/internal/system';
import { ClaudeError } from '../../errors.ts';
import type { PermissionMode } from '../../options.ts';
import { REQUESTABLE_MODES, type RequestableMode, type SharedConfig } from '../config.ts';

export interface AccessQuery {
  readonly policy: SandboxPolicy;
  readonly planning: boolean;
  readonly configured: SharedConfig['permissionMode'];
  readonly requested: RequestableMode | undefined;
  /** The session's working directory. */
  readonly base: string;
  readonly cwd: string | undefined;
}

/** What one delegation may do. */
export interface Access {
  readonly mode: PermissionMode;
  /** The limit on Claude's shell and edit tools; `danger-full-access` is none. */
  readonly policy: SandboxPolicy;
  readonly cwd: string;
  /** The calling session's working directory, whose guards hold in `cwd` too. */
  readonly base: string;
  /** Why nothing can be changed, where that is so. */
  readonly readOnlyBecause: string | undefined;
  /** Set for work in a worktree, which must leave the session's own folder alone. */
  readonly isIsolated?: boolean;
}

function ceilingOf({ policy, planning, configured }: AccessQuery): RequestableMode {
  if (planning || policy.mode === 'read-only') return configured === 'plan' ? 'plan' : 'dontAsk';
  if (configured !== 'inherit') return configured;
  return policy.mode === 'danger-full-access' ? 'bypassPermissions' : 'acceptEdits';
}

function modeOf(query: AccessQuery): PermissionMode {
  const { requested, configured, planning, policy } = query;
  const ceiling = ceilingOf(query);
  const allowed = REQUESTABLE_MODES.slice(0, REQUESTABLE_MODES.indexOf(ceiling) + 1);
  if (requested && !allowed.includes(requested)) {
    const limit =
      ceiling === configured
        ? `the configured "${configured}"`
        : `this ${planning ? 'plan-mode' : policy.mode} session has`;
    throw new ClaudeError('permission', `permission_mode "${requested}" grants more than ${limit}.`, {
      remedy: `Leave it out, or use one of: ${allowed.join(', ')}.`,
    });
  }
  if (requested) return requested;
  if (configured === ceiling) return configured;
  if (planning) return 'plan';
  return policy.mode === 'read-only' ? 'default' : ceiling;
}

function folderOf({ base, cwd = '.', policy }: AccessQuery, mode: PermissionMode): string {
  const path = resolve(base, cwd);
  const remedy = `Give an existing folder in ${policy.workspaceRoot}, or leave cwd out.`;
  if (!statOf(path)?.isDirectory()) throw new ClaudeError('input', `cwd ${path} is not a folder.`, { remedy });
  const real = realTarget(path);
  if (isInside(policy.workspaceRoot, real) || policy.mode === 'danger-full-access' || mode === 'bypassPermissions')
    return real;
  throw new ClaudeError('permission', `cwd ${real} lies outside the workspace.`, { remedy });
}

function readOnlyReason({ planning, policy }: AccessQuery, mode: PermissionMode): string | undefined {
  if (policy.mode === 'read-only') return 'this dsh session is read-only';
  if (planning) return 'this dsh session is in plan mode';
  return mode === 'plan' ? 'the permission mode is "plan"' : undefined;
}

function limitOf({ configured, policy }: AccessQuery, mode: PermissionMode): SandboxPolicy['mode'] {
  if (mode === 'bypassPermissions') return 'danger-full-access';
  return mode === 'acceptEdits' || configured === 'acceptEdits' ? 'workspace-write' : policy.mode;
}

/** Claude never gets more than the session that calls it, unless the profile's owner configured `bypassPermissions`. */
export function decideAccess(query: AccessQuery): Access {
  const mode = modeOf(query);
  const cwd = folderOf(query, mode);
  const readOnlyBecause = readOnlyReason(query, mode);
  const limit = readOnlyBecause ? 'read-only' : limitOf(query, mode);
  const workspaceRoot = isInside(query.policy.workspaceRoot, cwd) ? query.policy.workspaceRoot : cwd;
  return {
    mode,
    cwd,
    base: realTarget(resolve(query.base)),
    readOnlyBecause,
    policy: { ...query.policy, mode: limit, workspaceRoot },
  };
}

/** Not Claude's plan mode, whose answer would be a plan. */
export const asReadOnly = (access: Access, because: string): Access => ({
  ...access,
  mode: access.mode === 'dontAsk' ? 'dontAsk' : 'default',
  readOnlyBecause: because,
  policy: { ...access.policy, mode: 'read-only' },
});

/** The same access, but with `root` as the only project folder that can be written, even from full access. */
export function confinedTo(access: Access, root: string, cwd: string): Access {
  const mode = access.mode === 'bypassPermissions' ? 'acceptEdits' : access.mode;
  const limit = access.readOnlyBecause ? 'read-only' : 'workspace-write';
  const { additionalWritableRoots: _, ...policy } = access.policy;
  return { ...access, mode, cwd, isIsolated: true, policy: { ...policy, mode: limit, workspaceRoot: root } };
}
