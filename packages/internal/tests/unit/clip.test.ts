import { expect, test } from 'vitest';
import { clip, endOf, startOf } from '../../src/system/clip.ts';

test('a cut leaves out a character that it would split', () => {
  const cuts = (cut: typeof clip) => [0, 1, 2, 3, 4, 5].map((maxChars) => cut('😀a😀', maxChars));

  expect(cuts(startOf)).toEqual(['', '', '😀', '😀a', '😀a', '😀a😀']);
  expect(cuts(endOf)).toEqual(['', '', '😀', 'a😀', 'a😀', '😀a😀']);
  expect(cuts(clip)).toEqual(['…', '…', '😀…', '😀a…', '😀a…', '😀a😀']);
});
