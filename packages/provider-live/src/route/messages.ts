import type { Context } from '@deepseek-ai/cordis';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { Message } from '@dsh-claude/core';
import type { Journal, RunningDelegation } from '@dsh-claude/core/dsh/workspace';
import { bodyOf, isFromPerson } from '@dsh-claude/internal/host';
import { runNotes } from '@dsh-claude/internal/messages/run-notes';
import { clip, Turns } from '@dsh-claude/internal/system';
import { readPrompt, textIn } from '../content.ts';
import type { Controls, Fate } from './turn.ts';

const MAX_QUOTED_CHARS = 4000;

/** Loading an image takes time, and a later message must not overtake the one that has it. */
const sendings = new Turns();

export const quote = (text: string): string => JSON.stringify(clip(text, MAX_QUOTED_CHARS));

/** Sends Claude a message of dsh's, and says what became of it. The receipt then tells the caller of it. */
export async function passOn(
  ctx: Context,
  running: RunningDelegation,
  message: UserMessage,
  method: 'send' | 'sendToRun',
): Promise<Fate> {
  const { reached, leave } = sendings.join(running.task.agent.id);
  await reached;
  const read = await readPrompt(ctx, bodyOf(message)).catch(() => undefined);
  const sent: Message | undefined = read && { ...read, id: message.id };
  const delivery = sent && running[method](sent);
  leave();
  const outcome = await delivery;
  if (!sent || !outcome) return 'missed';
  if (!outcome.ok) return outcome.error.category === 'blocked' ? 'blocked' : 'missed';
  const { journal } = running;
  journal.owesParent ||= !isFromPerson(message);
  journal.note((isFromPerson(message) ? runNotes.heardUser : runNotes.heardParent)(quote(sent.prompt)));
  return 'heard';
}

/** The parent has been told that its message is on its way. */
export function noteDropped(journal: Journal, message: UserMessage): void {
  if (isFromPerson(message)) return;
  journal.owesParent = true;
  journal.note(runNotes.missedParent(quote(textIn(bodyOf(message)))));
}

/** What a child's page can do to a delegation. */
export const controlsFor = (ctx: Context, running: RunningDelegation, method: 'send' | 'sendToRun'): Controls => ({
  send: (message) => passOn(ctx, running, message, method),
  drop: (message) => noteDropped(running.journal, message),
  stop: (isByUser) => running.stop({ isByUser }),
});
