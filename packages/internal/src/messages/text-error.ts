import { type Text, verbatim } from './text.ts';

/** An error that both a person and a model may read. Its `message` is the English. */
export class TextError extends Error {
  readonly text: Text;

  constructor(text: Text, options?: ErrorOptions) {
    super(text.en, options);
    this.text = text;
  }
}

export function explainError(error: unknown): Text {
  if (error instanceof TextError) return error.text;
  return verbatim(error instanceof Error ? error.message : String(error));
}
