// Unless a merge is a fast-forward, git overwrites ignored files whatever it is told. What the ignore rules covered at the
// time of our commit is not in it, but rules and files can come later. So the workspace is looked at again before a merge.
import type { Context } from '@deepseek-ai/cordis';
import { claudeCallsOf, guardCalls } from '@dsh-claude/internal/host';
import { listRecords } from './records.ts';

/** One command of a shell's line that brings commits into the checkout. */
const TAKES_COMMITS = /\bgit\b[^;&|\n]*\s(?:merge|cherry-pick|rebase|pull)\s[^;&|\n]*/g;

/** Refuses a command of dsh's model that would overwrite ignored files with a worktree's branch. */
export function guardMerges(ctx: Context): void {
  guardCalls(ctx, async ({ name, arguments: args }, next) => {
    const commands = (claudeCallsOf(name, args, '/') ?? []).map(({ input }) => input['command']);
    const merges = commands.flatMap((command) => (typeof command === 'string' && command.match(TAKES_COMMITS)) || []);
    if (merges.length === 0) return next();
    for (const worktree of listRecords().filter(({ branch }) => merges.some((merge) => merge.includes(branch)))) {
      const { objectToMerge } = await import('./hazards.ts');
      const reason = await objectToMerge(worktree);
      if (reason) return { kind: 'deny', reason };
    }
    return next();
  });
}
