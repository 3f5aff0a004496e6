// The one place where a text is cut. Half of a surrogate pair makes some model APIs refuse the whole request.

/** At most the first `maxChars` code units. */
export const startOf = (text: string, maxChars: number): string =>
  text.slice(0, maxChars).replace(/[\uD800-\uDBFF]$/, '');

/** At most the last `maxChars` code units. */
export const endOf = (text: string, maxChars: number): string =>
  text.slice(Math.max(0, text.length - maxChars)).replace(/^[\uDC00-\uDFFF]/, '');

/** The start of a long text, marked as cut. */
export const clip = (text: string, maxChars: number): string =>
  text.length > maxChars ? `${startOf(text, maxChars)}…` : text;
