import type { Context } from '@deepseek-ai/cordis';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { Message } from '@dsh-claude/core';
import type { RunningDelegation } from '@dsh-claude/core/dsh/workspace';
import { bodyOf, isFromPerson } from '@dsh-claude/internal/host';
import { runNotes } from '@dsh-claude/internal/messages/run-notes';
import { clip, Turns } from '@dsh-claude/internal/system';
import { readPrompt } from '../content.ts';
import type { Controls } from './turn.ts';

const MAX_QUOTED_CHARS = 4000;

/** Loading an image takes time, and a later message must not overtake the one that has it. */
const sendings = new Turns();

export const quote = (text: string): string => JSON.stringify(clip(text, MAX_QUOTED_CHARS));

/** Sends Claude a message of dsh's, and says whether it was heard. The receipt then tells the caller of it. */
export async function passOn(
  ctx: Context,
  running: RunningDelegation,
  message: UserMessage,
  method: 'send' | 'sendToRun',
): Promise<boolean> {
  const { reached, leave } = sendings.join(running.task.agent.id);
  await reached;
  const read = await readPrompt(ctx, bodyOf(message)).catch(() => undefined);
  const sent: Message | undefined = read && { ...read, id: message.id };
  const delivery = sent && running[method](sent);
  leave();
  if (!sent || !(await delivery)?.ok) return false;
  const describe = isFromPerson(message) ? runNotes.heardUser : runNotes.heardParent;
  running.journal.note(describe(quote(sent.prompt)));
  return true;
}

/** What a child's page can do to a delegation. */
export const controlsFor = (ctx: Context, running: RunningDelegation, method: 'send' | 'sendToRun'): Controls => ({
  send: (message) => passOn(ctx, running, message, method),
  stop(isByUser) {
    running.journal.note(isByUser && runNotes.stoppedInChild);
    running.stop();
  },
});
