// Claude's families of models, and what they mean among the models of another provider.
export type Strength = 'stronger' | 'faster';

const STRENGTHS: Readonly<Record<string, Strength | undefined>> = {
  fable: 'stronger',
  opus: 'stronger',
  haiku: 'faster',
};

const WORDS: Readonly<Record<Strength, RegExp>> = {
  stronger: /\b(?:pro|max|large|opus)\b/i,
  faster: /\b(?:flash|mini|lite|air|small|haiku)\b/i,
};

/** `opus` for `Opus`, `opus[1m]`, `opusplan` and `claude-opus-4-1`. */
const familyOf = (name: string): string | undefined =>
  /(?<![a-z])(?:fable|opus|sonnet|haiku)/i.exec(name)?.[0].toLowerCase();

export const strengthOf = (name: string): Strength | undefined => STRENGTHS[familyOf(name) ?? ''];

/** What `agentModels` says for the name itself, or else for its family. */
export function configuredModel(agentModels: Readonly<Record<string, string>>, name: string): string | undefined {
  const entries = Object.entries(agentModels);
  const under = (key: string | undefined) => entries.find(([each]) => each.toLowerCase() === key)?.[1];
  return under(name.toLowerCase()) || under(familyOf(name)) || undefined;
}

const wordsOf = (id: string): string[] => id.toLowerCase().split(/[-_/:]/);

/** The model of that strength in the same line as `own`: of those that begin with the same word, the one most like it. */
export function siblingOf(own: string, strength: Strength, ids: readonly string[]): string | undefined {
  if (WORDS[strength].test(own)) return own;
  const ownWords = wordsOf(own);
  const likeness = (id: string) => wordsOf(id).reduce((sum, word) => sum + (ownWords.includes(word) ? 1 : -1), 0);
  return ids
    .filter((id) => WORDS[strength].test(id) && wordsOf(id)[0] === ownWords[0])
    .sort((a, b) => likeness(b) - likeness(a))[0];
}
