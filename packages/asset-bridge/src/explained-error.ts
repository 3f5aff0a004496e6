import { type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { messageOf } from '@dsh-claude/internal/system';

/** A failure that a person may get to read. Its `message` is the English, for models. */
export class ExplainedError extends Error {
  readonly text: Text;

  constructor(text: Text, options?: ErrorOptions) {
    super(text.en, options);
    this.text = text;
  }
}

export const explain = (error: unknown): Text =>
  error instanceof ExplainedError ? error.text : verbatim(messageOf(error));
