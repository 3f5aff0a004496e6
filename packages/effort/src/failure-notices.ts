import { randomUUID } from 'node:crypto';
import type { Context } from '@deepseek-ai/cordis';
import { createUserMessage } from '@deepseek-ai/dsh-llm';
import { findAgent, inject, languageOf, messageSource, parentIdOf } from '@dsh-claude/internal/host';
import { routeFaults } from '@dsh-claude/internal/messages/subagent-route';
import { ROW_ID } from './selection.ts';

// The id is the mark, because a follow-up resumes the child without its options, maybe after a restart.
const ID_PREFIX = 'select-';

/** The id for a background child whose failures `reportFailures` explains. */
export const reportedChildId = (): string => ID_PREFIX + randomUUID();

/** Tells a parent why its background child failed. dsh's notice, which follows and wakes it, only says that it did. */
export function reportFailures(ctx: Context): void {
  ctx.on('session/event', (session, event) => {
    const { id } = session;
    if (event.type !== 'turn/end' || event.data.reason.kind !== 'error' || !id.startsWith(ID_PREFIX)) return;
    const parentId = parentIdOf(session);
    const parent = parentId && findAgent(ctx, parentId);
    if (!parent) return;
    inject(
      ctx,
      parent,
      createUserMessage({
        content: [{ type: 'text', text: `Subagent ${id} failed: ${event.data.reason.error.message}` }],
        source: messageSource(parent.session, ROW_ID, {
          form: 'notice',
          summary: routeFaults.childFailed[languageOf(ctx)],
        }),
      }),
    );
  });
}
