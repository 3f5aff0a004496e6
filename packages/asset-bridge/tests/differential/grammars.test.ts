// Generated inputs for the grammars that the bridge has written anew. Each test is one run of the CLI and one session of
// dsh. Set SEED and SAMPLES to try others.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { markdown, sharedWeb } from '../fixtures.ts';
import { command, on } from '../guards/settings.ts';
import { type Case, read, type Run, sh, useSkill } from './case.ts';
import { runOnBoth } from './run.ts';

const dsh = sharedWeb();

const sample = <Value>(arbitrary: fc.Arbitrary<Value>) =>
  fc.sample(arbitrary, { seed: Number(process.env['SEED'] ?? 7), numRuns: Number(process.env['SAMPLES'] ?? 120) });

const oneOf = (...texts: string[]) => fc.constantFrom(...texts);
const joined = (...parts: fc.Arbitrary<string>[]) => fc.tuple(...parts).map((texts) => texts.join(''));
const some = (part: fc.Arbitrary<string>, maxLength: number, minLength = 0) =>
  fc.array(part, { minLength, maxLength }).map((texts) => texts.join(''));

/** Each sample with what the two made of it. The case's `look` gives one result for each sample. */
async function compare<Sample>(samples: readonly Sample[], each: Omit<Case, 'expected'>) {
  const { theirs, ours } = await runOnBoth(dsh, { ...each, expected: {} });
  const results = samples.map((input, index) => ({
    input,
    claude: (theirs.seen as unknown[])[index],
    dsh: (ours.seen as unknown[])[index],
  }));
  expect(results.filter(({ claude }) => claude === undefined)).toEqual([]);
  expect(new Set(results.map(({ claude }) => claude)).size).toBeGreaterThan(1);
  return results;
}

const differing = <Result extends { claude: unknown; dsh: unknown }>(results: readonly Result[]) =>
  results.filter((result) => result.claude !== result.dsh);

test('arguments fill the same placeholders with the same words', async () => {
  const placeholder = joined(
    oneOf('', '', '', '\\', '\\\\', '\\\\\\', '$', 'a', 'US', 'USD', '-R', '(R', '"', '{'),
    oneOf('$0', '$1', '$2', '$7', '$01', '$ARGUMENTS', '$ARGUMENTS[1]', '$ARGUMENTS[7]', '$who', '$late', '${1}', '$X'),
    oneOf('', '', '', '.', '.50', ',5', ',000', ',0000', 'x', '_', '[0]', '-a', '}', '文'),
  );
  const awk = joined(
    oneOf('awk ', 'awk ', 'gawk ', '| awk ', 'hawk ', 'cut '),
    oneOf('', '', '-F: ', "-F ',' ", '-F$2 ', '-v a=1 '),
    oneOf("'{print ", "'{print ", "'{ print", '"{print ', "'/a/ {print "),
    some(oneOf('$1', '$0', ', $2', ' $1', ' x', '$NF'), 2, 1),
    oneOf("}'", "}'", " }'", ";}'", '}"'),
  );
  const body = some(joined(fc.oneof(placeholder, placeholder, awk), oneOf(' ', '\n', '')), 4, 1);
  const letter = oneOf(...'a b a b \' " \' " \\ = $1 $& * ; 文 \u3000 \t \n'.split(' '), ' ', ' ', ' ', ' ');
  const args = some(letter, 10).map((text) => text.trim());
  const samples = await sample(fc.record({ body, args }));
  const files = samples.map(({ body: text }, index) => [
    `.claude/commands/s${index}.md`,
    markdown({ description: 'A command', arguments: 'who b c late' }, `<<${index}\n${text}\n>>`),
  ]);

  const results = await compare(samples, {
    files: Object.fromEntries(files),
    acts: [{ calls: samples.map((each, index) => useSkill(`s${index}`, each.args)) }],
    look: ({ requests }) =>
      samples.map((_, index) => {
        const shown = new RegExp(`<<${index}\\n([^]*?)\\n>>(\\s*ARGUMENTS:)?`).exec(requests.at(-1)?.text ?? '');
        return shown ? `${shown[1]}${shown[2] ? ', and the arguments' : ''}` : undefined;
      }),
  });

  expect(differing(results)).toEqual([]);
});

/** Gives each sample names of its own in place of `NAME`, so that all rules can stand in one file. */
const apart = (samples: readonly { rule: string; subject: string }[]) =>
  samples.map(({ rule, subject }, index) => ({
    rule: rule.replaceAll('NAME', `n${index}x`),
    subject: subject.replaceAll('NAME', `n${index}x`),
  }));

const wereDenied = ({ requests }: Run) => requests.at(-1)?.toolResults.map((text) => /denied|denies/.test(text));

const denyingCommands = (samples: ReturnType<typeof apart>) =>
  compare(samples, {
    settings: { permissions: { deny: samples.map(({ rule }) => `Bash(${rule})`) } },
    acts: [{ calls: samples.map(({ subject }) => sh(subject)) }],
    look: wereDenied,
  });

const RULE_WORDS = [' a', ' a', ' b', ' *', ' a*', ' /*', ' a:b', ' \\*', '  a'];
const COMMAND_WORDS = [' a', ' a', ' b', ' ab', ' /usr', ' a:b', '  a'];
const commandRule = (words: readonly string[]) =>
  joined(oneOf('NAME'), some(oneOf(...words), 2), oneOf('', '', ' *', ':*', ':*', '*'));
const commandLine = (words: readonly string[], ...around: string[]) =>
  fc
    .tuple(
      oneOf('@', '@', 'true && @', '@ | cat', 'echo $(@)', 'A=1 @', 'timeout 5 @', ...around),
      some(oneOf(...words), 3),
    )
    .map(([line, text]) => line.replace('@', () => `NAME${text}`));

test('a command rule denies the same plain commands', async () => {
  const samples = await sample(fc.record({ rule: commandRule(RULE_WORDS), subject: commandLine(COMMAND_WORDS) }));

  expect(differing(await denyingCommands(apart(samples)))).toEqual([]);
});

test('with quotes, redirections and wrappers, a command rule denies no less', async () => {
  const odd = [' "a"', " 'a'", ' "a b"', " '*'", ' a\\b', ' a\\\\b', ' $HOME'];
  const wrappers = ['env -i', 'xargs -n1', 'flock -w 1 l', 'ionice -c 3', 'taskset -c 0', 'chrt -o 0', 'nocorrect'];
  const around = [...wrappers.map((wrapper) => `${wrapper} @`), './@', '@ > o', 'true; A=1 @', "flock l -c '@'", '(@)'];
  const rule = joined(oneOf('', '', '', ' ', 'A=1 ', '* '), commandRule([...RULE_WORDS, ...odd]));
  const samples = await sample(fc.record({ rule, subject: commandLine([...COMMAND_WORDS, ...odd], ...around) }));

  const results = await denyingCommands(apart(samples));

  expect(differing(results).filter(({ claude }) => claude)).toEqual([]);
});

const paths = apart(
  await sample(
    fc.record({
      rule: joined(
        oneOf('', '', '', './', '/', '/{ROOT}/', '{ROOT}/', '**/', '*/', '//**/', 'v/'),
        oneOf('NAME', 'NAME', 'NAME', 'NAME*', 'NAME-link'),
        oneOf('', '/**', '/**', '/*', '/*.ts', '/**/*.ts', '/a/**', '/F.ts', '/[ef].ts', '/{e,f}.ts', '//f.ts'),
      ),
      subject: joined(oneOf('', '', '', 'v/', 'v/w/'), oneOf('NAME'), oneOf('/f.ts', '/f.ts', '/a/f.ts', '/f.js')),
    }),
  ),
);

const readingEach = {
  files: Object.fromEntries(paths.map(({ subject }) => [subject, `<<${subject}>>`])),
  links: Object.fromEntries(paths.map((_, index) => [`n${index}x-link`, `n${index}x`])),
  acts: [{ calls: paths.map(({ subject }) => read(subject)) }],
};

test('a path rule denies the same files', async () => {
  const settings = { permissions: { deny: paths.map(({ rule }) => `Read(${rule})`) } };
  const look = ({ requests }: Run) => paths.map(({ subject }) => requests.at(-1)?.text.includes(`<<${subject}>>`));

  expect(differing(await compare(paths, { ...readingEach, settings, look }))).toEqual([]);
});

test("a path in a hook's `if` picks the same files", async () => {
  const hooks = paths.map(({ rule }, index) => command(`touch ${index}.fired`, { if: `Read(${rule})` }));
  const look = ({ root }: Run) => paths.map((_, index) => existsSync(join(root, `${index}.fired`)));

  const results = await compare(paths, { ...readingEach, settings: on('PreToolUse', 'Read', ...hooks), look });

  expect(differing(results)).toEqual([]);
});
