import type { USUAL_FOLDERS } from '../project/index.ts';

/** What a plugin's row says about trust. */
export interface TrustRow {
  readonly id: string;
  readonly trustedWorkspaces: readonly string[];
  /** Where it differs from the usual. */
  readonly folders?: typeof USUAL_FOLDERS;
}

const SHARED = Symbol.for('dsh-claude.trust.rows.1');

/** Of all packages in this process. */
export const rows = ((globalThis as { [SHARED]?: Set<() => TrustRow> })[SHARED] ??= new Set());
