/** A hook's matcher as a test. Gives `undefined` for an invalid regular expression. */
export function compileMatcher(matcher: string): ((subject: string) => boolean) | undefined {
  if (matcher === '' || matcher === '*') return () => true;
  const names = matcher.split(/[|,]/).map((name) => name.trim());
  try {
    const pattern = /^[\w\s,|-]+$/.test(matcher) ? undefined : new RegExp(matcher);
    const test = (subject: string) => pattern?.test(subject) ?? names.includes(subject);
    return (subject) => test(subject) || (subject === 'Agent' && test('Task'));
  } catch {
    return undefined;
  }
}
