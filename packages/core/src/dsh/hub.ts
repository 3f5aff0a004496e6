import type { Context } from '@deepseek-ai/cordis';
import { rootOf } from '@dsh-claude/internal/host';
import type { Claude } from '../client.ts';
import { DEFAULTS, type PoolLimits } from '../options.ts';
import type { SharedConfig } from './config.ts';
import type { Delegator } from './delegator.ts';
import type { RunningDelegation } from './running.ts';

/** The number covers `Hub`, `Claude` and the `claude-code/delegate` payload, and changes only when one of them breaks. */
const HUB = Symbol.for('dsh-claude.hub.2');

/** What all copies of core in one dsh process share. */
export interface Hub {
  /** Made on first use, by `claudeOf`. */
  claude?: Promise<Claude>;
  /** The config of core's own row, while that is mounted. */
  coreRow: Partial<SharedConfig & PoolLimits> & { readonly earlyStart?: boolean };
  /** How many delegations are using each Claude session, by its id or by another key that a plugin chooses for it. */
  readonly sessionsInUse: Map<string, number>;
  readonly running: Set<RunningDelegation>;
  /** Each mounted plugin's. */
  readonly delegators: Set<Delegator>;
  holders: number;
}

/** Finds or makes the hub. The pool closes when the last holder lets go. */
export function holdHub(ctx: Context): { hub: Hub; release(): Promise<void> } {
  const root = rootOf(ctx) as { [HUB]?: Hub | undefined };
  const hub: Hub = (root[HUB] ??= {
    coreRow: {},
    sessionsInUse: new Map(),
    running: new Set(),
    delegators: new Set(),
    holders: 0,
  });
  hub.holders++;
  return {
    hub,
    async release() {
      if (--hub.holders > 0) return;
      root[HUB] = undefined;
      await (await hub.claude)?.close();
    },
  };
}

/** Names both limits, since the defaults return when core's row is unmounted. */
function applyLimits({ coreRow }: Hub, claude: Claude): void {
  const { maxProcesses = DEFAULTS.maxProcesses, idleMs = DEFAULTS.idleMs } = coreRow;
  claude.setLimits({ maxProcesses, idleMs });
}

/** The shared client. Its code loads here, so that a dsh which never delegates does not pay for it. */
export const claudeOf = (hub: Hub): Promise<Claude> =>
  (hub.claude ??= import('../client.ts').then(({ createClaude }) => {
    const claude = createClaude();
    applyLimits(hub, claude);
    return claude;
  }));

export function setCoreRow(hub: Hub, row: Hub['coreRow']): void {
  hub.coreRow = row;
  hub.claude?.then((claude) => applyLimits(hub, claude)).catch(() => {});
}

/** The hub, held for as long as the plugin is mounted. */
export function useHub(ctx: Context): Hub {
  const held = holdHub(ctx);
  ctx.effect(() => () => held.release());
  return held.hub;
}

/** Counts one use of `key` until the returned function is called. */
export function markInUse({ sessionsInUse }: Hub, key: string): () => void {
  sessionsInUse.set(key, (sessionsInUse.get(key) ?? 0) + 1);
  return () => {
    const left = (sessionsInUse.get(key) ?? 1) - 1;
    if (left > 0) sessionsInUse.set(key, left);
    else sessionsInUse.delete(key);
  };
}
