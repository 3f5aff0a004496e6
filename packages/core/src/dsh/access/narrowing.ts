// A session's access can be lowered while Claude works. A process that had more cannot be trusted to do less: its shells,
// hooks and servers are already running. So it is ended, and the session goes on in another.
import type { Decision, RunOptions, ToolUse } from '../../options.ts';
import { type Access, type AccessQuery, confinedTo, decideAccess } from './decide.ts';

const LEVELS = ['read-only', 'workspace-write', 'danger-full-access'];
const POLL_MS = 250;
const LOWERED: Decision = { allow: false, reason: 'The user has just lowered the access.' };

type Callbacks = Pick<RunOptions, 'beforeTool' | 'onPermission' | 'isReusable'>;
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

interface Caller {
  read(): SessionState;
  /** A kept process may outlive the dsh session that last used it. */
  isOpen(): boolean;
}

/** Aborts `signal` once the session allows less than a run has. dsh's versions have no common event for that. */
export class AccessWatch {
  readonly #narrowing = new AbortController();
  readonly #access: Access;
  readonly #caller: Caller;
  readonly #timer = setInterval(() => this.#check(), POLL_MS).unref();

  /** As it was at that moment, since it may be widened again before the run has ended. */
  loweredTo: SessionState | undefined;

  constructor(access: Access, caller: Caller) {
    this.#access = access;
    this.#caller = caller;
  }

  get signal(): AbortSignal {
    return this.#narrowing.signal;
  }

  /** The same callbacks, which also look before they decide and after, since a person may have been asked meanwhile. */
  guard({ beforeTool, onPermission, isReusable }: Callbacks): Callbacks {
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
      // A command may have left a process behind, which lives for as long as the CLI is kept.
      isReusable: () => isReusable?.() !== false && (!this.#caller.isOpen() || this.#check()),
    };
  }

  end(): void {
    clearInterval(this.#timer);
  }

  /** Says whether the run may go on. */
  #check(): boolean {
    const state = this.loweredTo ? undefined : this.#caller.read();
    if (state && exceeds(this.#access, state)) {
      this.loweredTo = state;
      this.#narrowing.abort();
    }
    return !this.signal.aborted;
  }
}
