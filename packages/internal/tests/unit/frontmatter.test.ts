import { parseMarkdown } from '../../src/project/index.ts';
import { isFields } from '@dsh-claude/internal/system';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';

const SEEDED = { seed: 7, numRuns: 2000 };
const textOf = (...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((list) => list.join(''));
const PUNCTUATION = [...'[]{}*&#!|>%@`"\'\\,?'.split(''), ': ', ' ', 'a', '名'];

test('any block gives fields or a fault, and never costs the body or leaks into it', async () => {
  const blocks = textOf(
    ...PUNCTUATION,
    '\n',
    '\t',
    '- ',
    'key: ',
    '__proto__: ',
    '<<: ',
    '&a ',
    '*a',
    '!!js ',
    '\u2028',
  );
  await fc.assert(
    fc.property(blocks, (block) => {
      const { fields, body, fault } = parseMarkdown(`---\n${block}\n---\nBODY`);
      expect(body).toBe('BODY');
      expect(isFields(fields) && Object.getPrototypeOf(fields)).toBe(Object.prototype);
      expect(fault ? fields : {}).toEqual({});
    }),
    SEEDED,
  );
});

test('loose punctuation in a description never costs the key after it', async () => {
  await fc.assert(
    fc.property(textOf(...PUNCTUATION), (text) => {
      const { fields } = parseMarkdown(`---\ndescription: Use ${text}\ndisable-model-invocation: true\n---\n`);
      expect(fields).toEqual({ description: expect.stringMatching(/^Use/), 'disable-model-invocation': true });
    }),
    SEEDED,
  );
});
