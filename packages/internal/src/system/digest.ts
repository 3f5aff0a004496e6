import { createHash, hash } from 'node:crypto';

/** 128 bits of SHA-256. Stored records hold these, so the way of joining the parts must not change. */
export const digestOf = (...parts: (string | Uint8Array)[]): string =>
  parts
    .reduce((sum, part) => sum.update(part).update('\0'), createHash('sha256'))
    .digest('hex')
    .slice(0, 32);

/** For telling texts apart where nobody gains by a collision. Session logs hold these. */
export const shortDigestOf = (text: string): string => hash('sha256', text).slice(0, 16);
