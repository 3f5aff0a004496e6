import { endOf, startOf } from '@dsh-claude/internal/system';

/** Leaves out the middle of a long text, and says so. */
export function shorten(text: string, maxChars: number): string {
  if (text.length <= maxChars) return text;
  const half = Math.floor(maxChars / 2);
  const head = startOf(text, half);
  const tail = endOf(text, half);
  return `${head}\n[${text.length - head.length - tail.length} characters left out]\n${tail}`;
}
