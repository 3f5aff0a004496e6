import { join } from 'node:path';
import * as fc from 'fast-check';
import ignore from 'ignore';
import { expect, test } from 'vitest';
import { covers } from '../../src/workspace/patterns.ts';

const joined = (separator: string, ...pieces: string[]) =>
  fc.array(fc.constantFrom(...pieces), { minLength: 1, maxLength: 4 }).map((list) => list.join(separator));

test('a scope covers exactly what gitignore matching does', async () => {
  const lists = fc.array(joined('', 'src', 'Src/', 'a/', '/', '*', '**', '**/', '!', ' '), { maxLength: 2 });
  await fc.assert(
    fc.property(lists, joined('/', 'src', 'SRC', 'a', 'b'), (patterns, path) => {
      const base = import.meta.dirname;
      expect(covers({ base, patterns }, join(base, path))).toBe(ignore().add(patterns).ignores(path));
    }),
    { seed: 7, numRuns: 10_000 },
  );
});
