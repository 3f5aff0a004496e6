import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { createUserMessage } from '@deepseek-ai/dsh-llm';
import {
  isChild,
  isMirror,
  languageOf,
  messageSource,
  tellUser,
  warn,
  workingDirectoryOf,
} from '@dsh-claude/internal/host';
import { worktreeNotices } from '@dsh-claude/internal/messages/worktrees';
import { isInside, messageOf, realTarget } from '@dsh-claude/internal/system';
import { listRecords } from './records.ts';
import type { Report } from './tidy.ts';

type Chore = (
  tidy: typeof import('./tidy.ts'),
  /** Those in which the agent's session works. */
  repositories: readonly string[],
) => Promise<Report[]>;

/** Tells the user all that `chore` reports, and returns what concerns the agent's own repositories. Never throws. */
async function run(ctx: Context, agent: Agent, chore: Chore): Promise<Report[]> {
  try {
    const records = isChild(agent) || isMirror(agent) ? [] : listRecords();
    if (records.length === 0) return [];
    const folder = realTarget(workingDirectoryOf(ctx, agent.session));
    const all = new Set(records.map(({ repository }) => repository));
    const repositories = [...all].filter((each) => isInside(each, folder) || isInside(folder, each));
    const reports = await chore(await import('./tidy.ts'), repositories);
    for (const { text } of reports)
      tellUser(agent.session, { topic: 'dsh-claude', kind: 'info', text: text[languageOf(ctx)] });
    return reports.filter(({ repository }) => repositories.includes(repository));
  } catch (error) {
    warn(worktreeNotices.upkeepFailed(messageOf(error))[languageOf(ctx)]);
    return [];
  }
}

/** As a turn begins, recovers the work of a dsh that was stopped. As it ends, removes the worktrees that are merged. */
export function keepUpWorktrees(ctx: Context): void {
  ctx.on('agent/pre-step', async ({ agent, step }, next) => {
    const decision = await next();
    if (step !== 1 || decision.kind === 'reject' || decision.messages.length === 0) return decision;
    const reports = await run(ctx, agent, (tidy) => tidy.recoverWorktrees());
    if (reports.length === 0) return decision;
    const summary = worktreeNotices.summary[languageOf(ctx)];
    const source = messageSource(agent.session, 'dsh-claude', { form: 'notice', summary });
    const content = reports.map(({ text }) => ({ type: 'text' as const, text: text.en }));
    return { ...decision, messages: [...decision.messages, createUserMessage({ content, source })] };
  });
  ctx.on('agent/turn-stopping', async ({ agent }) => {
    await run(ctx, agent, async (tidy, repositories) =>
      (await Promise.all(repositories.map(tidy.removeMerged))).flat(),
    );
  });
}
