import type { Context } from '@deepseek-ai/cordis';
import { historyOf } from '@dsh-claude/internal/host';
import { orElse, Records } from '@dsh-claude/internal/system';
import { ClaudeError } from '../../errors.ts';
import { readUnread } from '../commands/unread.ts';
import type { Setup } from '../task.ts';
import { renderConversation } from './render.ts';

/** By Claude session: the last dsh message that it has had. Without its record, a session gets all again. */
const handedOver = new Records<{ readonly messageId: string }>('handed-over', 1);

export interface HandOver {
  readonly text: string | undefined;
  /** Call it once Claude has read the text. */
  confirm(sessionId: string): void;
}

/** What the Claude session of `setup` has not had of its agent's conversation. */
export function prepareHandOver(ctx: Context, { agent, session }: Setup): HandOver {
  const history = historyOf(ctx, agent);
  if (!history) {
    throw new ClaudeError('input', 'This dsh does not let its conversation be read.', {
      remedy: 'Say in the task what Claude needs to know, and leave context out.',
    });
  }
  const sessionId = 'id' in session ? session.id : undefined;
  const after = sessionId && orElse(() => handedOver.read(sessionId)?.messageId, undefined);
  const messageId = history.at(-1)?.id;
  return {
    text: renderConversation([...history, ...readUnread(agent)], { after, sessionId }),
    confirm(id) {
      if (messageId) handedOver.write(id, { messageId });
    },
  };
}
