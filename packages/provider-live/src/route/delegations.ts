import { setTimeout as sleep } from 'node:timers/promises';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Outcome } from '@dsh-claude/core';
import type { Delegation, Journal } from '@dsh-claude/core/dsh/workspace';
import { languageOf } from '@dsh-claude/internal/host';
import type { Route } from './route.ts';

/** A profile may mount this package in several rows, and a run that a turn has asked for is shown in that turn. */
export const alreadyShown = new WeakSet<Delegation | Journal>();

const MAX_STORING_MS = 10_000;

/** By parent: the views of its finished runs. */
const closings = new WeakMap<Agent, Promise<unknown>>();

function needsChild(route: Route, delegation: Delegation): boolean {
  if (alreadyShown.has(delegation) || alreadyShown.has(delegation.running.journal)) return false;
  // dsh stores every child, and an ephemeral call is to leave nothing behind.
  return route.isServed && delegation.task.session.kind !== 'ephemeral';
}

/** Shows every delegation in this dsh process as a child session, whichever package starts it. */
export function showDelegations(ctx: Context, route: Route): void {
  ctx.on('claude-code/delegate', async (delegation, next) => {
    if (!needsChild(route, delegation)) return next();
    alreadyShown.add(delegation);
    const release = route.hold();
    const { toEnding, VIEW_LAG_MS, viewDelegation } = await import('./delegated-run.ts');
    const view = viewDelegation(route, delegation);
    let outcome: Outcome | undefined;
    try {
      return (outcome = await next());
    } finally {
      const { agent } = delegation.task;
      const ending = toEnding(outcome, languageOf(route.ctx));
      const closing = outcome?.ok ? sleep(VIEW_LAG_MS).then(() => view.close(ending)) : view.close(ending);
      closings.set(agent, Promise.all([closings.get(agent), closing.then(release)]));
    }
  });

  // The parent gets its result at once. But headless dsh exits with the parent's turn, and would cut the child short.
  ctx.on('agent/turn-stopping', async ({ agent }) => {
    const closing = closings.get(agent);
    closings.delete(agent);
    if (closing) await Promise.race([closing, sleep(MAX_STORING_MS, undefined, { ref: false })]);
  });
}
