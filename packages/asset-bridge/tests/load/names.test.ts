import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withDshNames } from '../../src/skills/names.ts';

const mapped = (names: readonly string[]) =>
  Object.fromEntries(withDshNames(names.map((name) => ({ name }))).map(({ name, dshName }) => [name, dshName]));

test('a name is readable where it can be, and one that dsh can hold never changes', () => {
  expect(mapped(['git:pr:open', 'PDF_Tools', 'pdf-tools', '审查', '发布'])).toEqual({
    'git:pr:open': 'git-pr-open',
    PDF_Tools: expect.stringMatching(/^pdf-tools-[\da-f]{6}$/),
    'pdf-tools': 'pdf-tools',
    审查: mapped(['审查'])['审查'],
    发布: expect.stringMatching(/^skill-[\da-f]{6}$/),
  });
});

test('any names map to distinct valid ones, in any order', async () => {
  const name = fc.string({ unit: fc.constantFrom(...'aA-_: 中'.split('')), minLength: 1, maxLength: 4 });
  await fc.assert(
    fc.property(fc.uniqueArray(name, { maxLength: 40 }), (names) => {
      const values = Object.values(mapped(names));
      expect(new Set(values.filter((value) => /^[a-z0-9]+(?:-[a-z0-9]+)*$/.test(value))).size).toBe(names.length);
      expect(mapped(names.toReversed())).toEqual(mapped(names));
    }),
    { seed: 1 },
  );
});
