/** A test in which `*` stands for any text. */
export const wildcard = (pattern: string): ((text: string) => boolean) => joinedByAnyText(pattern.split('*'));

/** Not a regular expression, which would backtrack on a long command. */
export function joinedByAnyText([head = '', ...parts]: readonly string[]): (text: string) => boolean {
  const tail = parts.pop();
  if (tail === undefined) return (text) => text === head;
  return (text) => {
    if (!text.startsWith(head) || !text.endsWith(tail)) return false;
    let at = head.length;
    for (const part of parts) {
      const found = text.indexOf(part, at);
      if (found < 0) return false;
      at = found + part.length;
    }
    return at <= text.length - tail.length;
  };
}
