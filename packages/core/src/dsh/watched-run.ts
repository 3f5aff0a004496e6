import type { Context } from '@deepseek-ai/cordis';
import { denialSignaturesOf, writableRoots } from '@dsh-claude/internal/host';
import { type Env, realPath } from '@dsh-claude/internal/system';
import type { Claude } from '../client.ts';
import type { RunOptions } from '../options.ts';
import type { Outcome } from '../outcome.ts';
import type { Cleanup } from '../run/run.ts';
import { BlockedCommands } from './access/blocked-commands.ts';
import type { Access } from './access/decide.ts';
import { type Changes, ChangeWatch } from './changes/change-watch.ts';
import type { RunningDelegation } from './running.ts';
import type { Reach } from './sandbox/reach.ts';

export interface WatchedRun {
  readonly outcome: Outcome;
  readonly changes: Changes;
  readonly cleanup: Promise<Cleanup>;
}

/** For all runs of a delegation. One at full access may go on in the sandbox, which must not reach the watch's files. */
export const watchChanges = ({ policy, cwd }: Access, env: Env): ChangeWatch =>
  new ChangeWatch({
    folder: realPath(policy.workspaceRoot),
    cwd,
    writableRoots: writableRoots({ ...policy, mode: 'workspace-write' }, env),
  });

/** Runs Claude, and adds to the outcome what the CLI cannot know: what its commands changed, and what the sandbox refused. */
export async function runWatched(
  ctx: Context,
  claude: Claude,
  options: RunOptions,
  { access, reach, watch, running }: { access: Access; reach: Reach; watch: ChangeWatch; running: RunningDelegation },
): Promise<WatchedRun> {
  const { sandbox } = options;
  const signatures = sandbox?.argv.length ? await denialSignaturesOf(ctx, access.policy) : [];
  const blocked = new BlockedCommands(access, reach, signatures);
  const run = claude.run({
    ...options,
    async beforeTool(use) {
      const decision = await options.beforeTool?.(use);
      if (decision?.allow !== false && !access.readOnlyBecause) await watch.prepareFor(use);
      return decision;
    },
    onEvent(event) {
      options.onEvent?.(event);
      if (!sandbox) return;
      reach.observe(event);
      blocked.observe(event);
    },
  });
  running.attach(run);
  const outcome = await run.result;
  // What is being stopped may still write.
  if (outcome.unfinished.length > 0) await run.cleanup;
  reach.settle();
  const changes = await watch.compare();
  const filesChanged = changes.files.map(({ path }) => path);
  for (const reason of blocked.reasons) running.journal.inEnglish(reason);
  const denials = [...outcome.denials, ...blocked.denials];
  return { outcome: { ...outcome, filesChanged, denials }, changes, cleanup: run.cleanup };
}
