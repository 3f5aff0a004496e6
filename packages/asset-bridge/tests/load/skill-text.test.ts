import { execFileSync } from 'node:child_process';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { expandBody, type InlineCommand } from '../../src/skills/text.ts';

const expand = (body: string, args: string) =>
  expandBody(body, { args, argumentNames: ['who', 'b', 'c', 'late'], variables: { CLAUDE_SKILL_DIR: '/s' } });

test.each([
  ['$ARGUMENTS', 'x "y z" w'],
  ['$0|$1|$ARGUMENTS[1]|$2.', 'x|y z|y z|w.'],
  ['$who|$late|$whoever|$who[0]', 'x||$whoever|$who[0]'],
  [
    '$0 \\$1 \\\\$1 \\$HOME $1.00 $1,000 $1x ${1} ${ARGUMENTS} $7',
    'x $1 \\\\y z \\$HOME $1.00 $1,000 $1x ${1} ${ARGUMENTS} $7',
  ],
  [
    '${CLAUDE_SKILL_DIR} $CLAUDE_SKILL_DIR ${CLAUDE_OTHER}',
    '/s $CLAUDE_SKILL_DIR ${CLAUDE_OTHER}\n\nARGUMENTS: x "y z" w',
  ],
])('%s becomes %j', (body, expected) => {
  expect(expand(body, 'x "y z" w').map(String).join('')).toBe(expected);
});

test('arguments are neither placeholders nor commands', () => {
  expect(expand('$0 $1 $2', "$1 !`id` don't")).toEqual(["$1 !`id` don't"]);
});

test('a command opens after white space or with a fence', () => {
  const parts = expand('a!`no` !`one $0`\n```!\ntwo\nthree\n```', 'x');
  expect(parts.map((part) => (typeof part === 'string' ? part : [part.script]))).toEqual([
    'a!`no` ',
    ['one x'],
    '\n',
    ['two\nthree'],
    '',
  ]);
});

test('a shell gets any argument as text, whatever the quotes around its placeholder', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a $`"\\;|&()*!#\n'.split('')), minLength: 1 });
  await fc.assert(
    fc.property(text, (value) => {
      const { script, env } = expand('!`printf "<%s>" $0 "$0" \'$0\'`', `'${value}'`)[1] as InlineCommand;
      expect(execFileSync('/bin/sh', ['-c', script], { env, encoding: 'utf8' })).toBe(`<${value}>`.repeat(3));
    }),
    { seed: 1, numRuns: 60 },
  );
});
