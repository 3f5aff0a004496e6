// What a parent is to read at its next turn. dsh empties every inbox when it ends, so such a message is also stored
// until the parent's log has it.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import { inject, isSourceOf, isSteer, onAgentCreated } from '@dsh-claude/internal/host';
import { orElse, Records } from '@dsh-claude/internal/system';

/** By dsh session. */
const unread = new Records<{ readonly messages: readonly UserMessage[] }>('unread', 1);

const readUnread = (sessionId: string): readonly UserMessage[] =>
  orElse(() => unread.read(sessionId), undefined)?.messages ?? [];

/** If this fails, a message is still in the inbox of the dsh that is running. */
function saveUnread(sessionId: string, messages: readonly UserMessage[]): void {
  orElse(() => (messages.length > 0 ? unread.write(sessionId, { messages }) : unread.delete(sessionId)), undefined);
}

/** Adds a message to the agent's next turn, without waking it. */
export function leaveMessage(ctx: Context, agent: Agent, message: UserMessage): void {
  saveUnread(agent.id, [...readUnread(agent.id), message]);
  inject(ctx, agent, message);
}

export function restoreUnread(ctx: Context): void {
  onAgentCreated(ctx, (agent) => {
    // The inbox of a dsh that was killed is still full.
    for (const message of readUnread(agent.id)) if (!isSteer(ctx, agent, message)) inject(ctx, agent, message);
  });
  ctx.on('session/event', (session, event) => {
    if (event.type !== 'user/message' || !isSourceOf(event.data.source, 'dsh-claude')) return;
    const messages = readUnread(session.id);
    const left = messages.filter(({ id }) => id !== event.data.id);
    if (left.length < messages.length) saveUnread(session.id, left);
  });
}
