/** The start of a long text, marked as cut, and with no half of a surrogate pair. */
export const clip = (text: string, maxChars: number): string =>
  text.length > maxChars ? `${text.slice(0, maxChars).toWellFormed()}…` : text;
