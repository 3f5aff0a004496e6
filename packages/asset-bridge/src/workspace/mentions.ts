import { join, resolve } from 'node:path';

const MENTION = /(?:^|\s)@((?:[^\s\\]|\\ )+)/g;

/** The paths in `@path` mentions, without a `#part` or the sentence's punctuation. */
export const mentionsIn = (text: string): string[] =>
  [...text.matchAll(MENTION)]
    .map(([, path = '']) => (path.split('#')[0] ?? '').replaceAll('\\ ', ' ').replace(/(?<![.,:;!?)])[.,:;!?)]+$/, ''))
    .filter(Boolean);

/** The file that a mention means, seen from `folder`. */
export const resolveMention = (path: string, folder: string, { home }: { home: string }): string =>
  path.startsWith('~/') ? join(home, path.slice(2)) : resolve(folder, path);
