// This folder is the catalogue of all that a person reads, one file a topic. It imports nothing of Node or dsh, so the
// browser bundles use it too. Where a model reads the same message, it gets the English.

export type Language = 'en' | 'zh';

/** One message, in each language. */
export type Text = Readonly<Record<Language, string>>;

/** The language for a locale such as `zh-Hans-CN` or `de`. */
export const languageFor = (locale: string): Language => (/^zh\b/i.test(locale) ? 'zh' : 'en');

/** Where the page tells dsh's process its language. */
export const LANGUAGE_CHANNEL = '/dsh-claude-language';

/** Builds a message out of others. */
export const compose = (write: (language: Language) => string): Text => ({ en: write('en'), zh: write('zh') });

/** What is not ours to translate: a path, a command, or the words of a program or a model. */
export const verbatim = (words: string): Text => ({ en: words, zh: words });

export const joinTexts = (texts: readonly Text[], separator: string | Text): Text =>
  compose((language) =>
    texts.map((text) => text[language]).join(typeof separator === 'string' ? separator : separator[language]),
  );

export const presentTexts = (texts: readonly (Text | false | undefined)[]): Text[] =>
  texts.flatMap((text) => text || []);

/** Each once, and no gaps. */
export const distinctTexts = (texts: readonly (Text | false | undefined)[]): Text[] => [
  ...new Map(presentTexts(texts).map((text) => [text.en, text])).values(),
];

/** A paragraph of a report, or none if it has no lines. */
export const titledList = (title: Text, lines: readonly Text[]): Text[] =>
  lines.length > 0 ? [joinTexts([title, ...lines], '\n  ')] : [];

export const COMMA: Text = { en: ', ', zh: '、' };

/** Between two sentences. */
export const SPACE: Text = { en: ' ', zh: '' };
