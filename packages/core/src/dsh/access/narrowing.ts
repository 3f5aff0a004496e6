// A session's access can be lowered while Claude works. A process that had more cannot be trusted to do less: its shells,
// hooks and servers are already running. So it is ended, and the session goes on in another.
import type { Decision, RunOptions, ToolUse } from '../../options.ts';
import { type Access, type AccessQuery, confinedTo, decideAccess } from './decide.ts';

const LEVELS = ['read-only', 'workspace-write', 'danger-full-access'];
const POLL_MS = 250;
const LOWERED: Decision = { allow: false, reason: 'The user has just lowered the access.' };

type Callbacks = Pick<RunOptions, 'beforeTool' | 'onPermission'>;
export type SessionState = Pick<AccessQuery, 'policy' | 'planning' | 'configured'>;

export function exceeds({ policy: granted }: Access, state: SessionState): boolean {
  const { policy, planning, configured } = state;
  const unlimited = configured === 'bypassPermissions' && policy.mode !== 'read-only';
  const allowed = planning ? 'read-only' : unlimited ? 'danger-full-access' : policy.mode;
  if (LEVELS.indexOf(granted.mode) > LEVELS.indexOf(allowed)) return true;
  const isClosedNow = (root: string) => !policy.additionalWritableRoots?.includes(root);
  const isCapped = granted.mode === 'workspace-write' && allowed === 'workspace-write';
  return isCapped && (granted.additionalWritableRoots ?? []).some(isClosedNow);
}

/** What is left of `access`. Throws if its folder is now out of bounds. */
export function narrowed(access: Access, state: SessionState): Access {
  const { base, cwd, isIsolated } = access;
  const requested = access.mode === 'dontAsk' && state.configured !== 'plan' ? access.mode : undefined;
  const now = decideAccess({ ...state, requested, base, cwd: isIsolated ? undefined : cwd });
  return isIsolated ? confinedTo(now, access.policy.workspaceRoot, cwd) : now;
}

/** Aborts `signal` once the session allows less than a run has. dsh's versions have no common event for that. */
export class AccessWatch {
  readonly #narrowing = new AbortController();
  readonly #isExceeded: () => boolean;
  readonly #timer = setInterval(() => this.#check(), POLL_MS).unref();

  constructor(isExceeded: () => boolean) {
    this.#isExceeded = isExceeded;
  }

  get signal(): AbortSignal {
    return this.#narrowing.signal;
  }

  /** The same callbacks, which also look before they decide and after, since a person may have been asked meanwhile. */
  guard({ beforeTool, onPermission }: Callbacks): Callbacks {
    const checked =
      <Answer>(decide: (use: ToolUse) => Answer | Promise<Answer>) =>
      async (use: ToolUse): Promise<Answer | Decision> => {
        if (!this.#check()) return LOWERED;
        const answer = await decide(use);
        return this.#check() ? answer : LOWERED;
      };
    return {
      beforeTool: beforeTool && checked(beforeTool),
      onPermission: onPermission && checked(onPermission),
    };
  }

  end(): void {
    clearInterval(this.#timer);
  }

  /** Says whether the run may go on. */
  #check(): boolean {
    if (!this.signal.aborted && this.#isExceeded()) this.#narrowing.abort();
    return !this.signal.aborted;
  }
}
