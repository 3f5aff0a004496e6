import { randomUUID } from 'node:crypto';
import type { Session } from '@deepseek-ai/dsh-session';
import { isKnownFormat } from './log-format.ts';

export interface Notice {
  /** For a notice that our page draws in its own way. It begins with `notice-`. */
  readonly id?: string;
  /** Shown where a command's name would be. */
  readonly topic: string;
  readonly kind: 'info' | 'error';
  readonly text: string;
}

/** Tells whoever runs dsh. No shipped profile prints dsh's own logger, so this goes to stderr. */
export function warn(message: string): void {
  // A terminal would obey the escape codes in a script's output.
  process.stderr.write(`dsh-claude: ${message.replaceAll(/(?![\n\t])\p{Cc}/gu, '')}\n`);
}

/** As many Chinese characters as are sure to fit in a row of the chat. */
const ROW_CHARS = 40;

/** dsh cuts a row at its end, and lets the user unfold it only if its text has a line break. */
const unfoldable = (text: string): string => (text.length > ROW_CHARS && !text.includes('\n') ? `${text}\n` : text);

/** Shows a notice in the chat as a command's result, which is the one row that only people see. */
export function showNotice(session: Session, { id, topic, kind, text }: Notice): void {
  if (!isKnownFormat(session)) return;
  const log = session as unknown as { append(type: string, data: object): unknown };
  const commandId = id ?? `notice-${randomUUID()}`;
  try {
    log.append('command/run', { commandId, name: topic, source: { kind: 'user' } });
    log.append('command/done', { commandId, kind: kind === 'error' ? 'error' : 'success', text: unfoldable(text) });
  } catch {
    // The session has closed, and stderr has the text.
  }
}

/** Tells the user and not the model, on stderr and in the chat. */
export function tellUser(session: Session, notice: Notice): void {
  warn(notice.text);
  showNotice(session, notice);
}
