// What the parent model is to learn of the user's own talk with Claude. It waits in a record, since dsh empties an agent's
// inbox at Stop and when it ends.
import { randomUUID } from 'node:crypto';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { createUserMessage, type UserMessage } from '@deepseek-ai/dsh-llm';
import type { Session } from '@deepseek-ai/dsh-session';
import { messageSource, steer, warn } from '@dsh-claude/internal/host';
import { messageOf, orElse, Records, toFields } from '@dsh-claude/internal/system';
import { shorten } from '../../shorten.ts';
import { oneLine } from '../../tools.ts';

interface Report {
  readonly id: string;
  readonly summary: string;
  readonly text: string;
}

/** By dsh session. */
const unread = new Records<{ readonly reports: readonly Report[] }>('unread', 1);

const readReports = (sessionId: string): readonly Report[] =>
  orElse(() => unread.read(sessionId)?.reports, undefined) ?? [];

const reportIdIn = (message: unknown): unknown => toFields(toFields(message)['source'])['reportId'];

/** About what dsh lets a tool's result have. */
const MAX_REPORT_CHARS = 40_000;

const toMessage = (session: Session, { id, summary, text }: Report): UserMessage =>
  createUserMessage({
    content: [{ type: 'text', text }],
    source: messageSource(session, 'dsh-claude', { form: 'notice', summary, reportId: id }),
  });

/** Tells the agent's model at its next turn, which begins now only if it `wakes`. Throws if that cannot be stored. */
export function tellParent(agent: Agent, { summary, text, wakes }: Omit<Report, 'id'> & { wakes: boolean }): void {
  const { session } = agent;
  const report = { id: randomUUID(), summary: oneLine(summary, 100), text: shorten(text, MAX_REPORT_CHARS) };
  if (wakes) steer(agent.ctx, agent, toMessage(session, report));
  else unread.write(session.id, { reports: [...(unread.read(session.id)?.reports ?? []), report] });
}

export const readUnread = ({ session }: Agent): UserMessage[] =>
  readReports(session.id).map((report) => toMessage(session, report));

function markRead(sessionId: string, reportId: unknown): void {
  const reports = readReports(sessionId).filter(({ id }) => id !== reportId);
  try {
    if (reports.length > 0) unread.write(sessionId, { reports });
    else unread.delete(sessionId);
  } catch (error) {
    warn(`the model will be told a command's result again: ${messageOf(error)}`);
  }
}

/** Puts the reports before the next prompt. Each package does, so one that is there already is not added. */
export function deliverUnread(ctx: Context): void {
  ctx.on('agent/pre-step', async ({ agent }, next) => {
    const decision = await next();
    // With no message the turn may be about to end, and one of ours would cost a request.
    if (decision.kind === 'reject' || decision.messages.length === 0) return decision;
    const added = decision.messages.map(reportIdIn);
    const missing = readUnread(agent).filter((message) => !added.includes(reportIdIn(message)));
    return missing.length > 0 ? { ...decision, messages: [...missing, ...decision.messages] } : decision;
  });
  ctx.on('session/event', (session, { type, data }) => {
    const reportId = type === 'user/message' && reportIdIn(data);
    if (reportId) markRead(session.id, reportId);
  });
}
