import * as fc from 'fast-check';

/** A generated set-up. `@@` in a file stands for a marker of its own; `links` maps a link to its target. */
export interface Tree {
  readonly files: Readonly<Record<string, string>>;
  readonly links: Readonly<Record<string, string>>;
  readonly cwd: string;
}

const oneOf = fc.constantFrom;
const holder = oneOf('home', 'repo', 'repo', 'repo/app', 'repo/app/deep', '.');
const name = oneOf('lint', 'ship', 'PDF_Tools', '审查', '.hidden', 'a.b', 'synced', 'group/inner');

const frontmatterOf = (...keys: fc.Arbitrary<string>[]) =>
  fc
    .tuple(
      oneOf('---\n', '---\n', '---\n', '--- \n', '\n---\n'),
      fc.tuple(...keys),
      oneOf('---\n', '---\n', '---\n\n', ''),
    )
    .map(([start, lines, end]) => `${start}${lines.map((line) => line && `${line}\n`).join('')}${end}`);

const description = oneOf(
  '',
  'description: Does @@',
  'description: Does @@',
  'description: "@@ quoted"',
  'description: Use when: @@',
  'description: @@ issue #7 @@',
  'description: @@ --- @@',
  'description: >\n  @@\n  @@',
  'description: Use when: @@\n  and @@',
  'description: "@@\n@@"',
  'description: [@@, x]',
  'description: @@\ndescription: @@',
  'Description: @@',
);
const paths = oneOf(
  '',
  '',
  '',
  'paths: src/**',
  'paths: **/*.{ts,js}',
  'paths:\n\t- "a/**"',
  'paths:\n  - **/*.rs',
  'paths: "**"',
  'paths: []',
  'paths: 3',
  'globs: "*.kt"',
  'paths: [a, b]\nalwaysApply: true',
);
const flag = oneOf(
  '',
  '',
  'when_to_use: @@',
  'disable-model-invocation: true',
  'disable-model-invocation: "ON"',
  'disable-model-invocation: no',
  'user-invocable: false',
  'argument-hint: [a] [b]',
);
const mention = oneOf(
  'notes.md',
  './notes.md',
  '../notes.md',
  '../../notes.md',
  '~/notes.md',
  '../../../notes.md',
  'app/notes.md',
);
const prose = fc
  .array(
    fc
      .tuple(
        oneOf(
          '@@ %',
          '- @@ **%**',
          '- [ ] a\n  - b\n- [x] %',
          '> %.',
          '`%`',
          '(%)',
          '<!-- @@ % -->',
          '<!-- x --> @@ %',
          '    %',
          '```\n%\n```',
          '# %#part',
          'a <!-- @@ --> b%',
        ),
        mention,
      )
      .map(([line, path]) => line.replace('%', `@${path}`)),
    { maxLength: 3 },
  )
  .map((lines) => ['Text @@', ...lines].join('\n\n'));

const entry = (path: fc.Arbitrary<string>, ...parts: fc.Arbitrary<string>[]) =>
  fc
    .tuple(holder, path, fc.tuple(...parts), oneOf('plain', 'plain', 'windows'))
    .map(([folder, file, texts, style]): [string, string] => {
      const text = texts.join('');
      // Claude Code repairs these values differently under CRLF. We read both line ends alike.
      const isPlain = style === 'plain' || /: >|#7/.test(text);
      return [`${folder}/${file}`, isPlain ? text : `\uFEFF${text.replaceAll('\n', '\r\n')}`];
    });

const body = oneOf('# Title @@\n\nMore @@\n', 'Line @@\nMore @@\n');
const file = fc.oneof(
  entry(
    name.map((own) => `.claude/skills/${own}/SKILL.md`),
    frontmatterOf(description, flag, paths),
    body,
  ),
  entry(
    name.map((own) => `.claude/commands/${own}.md`),
    frontmatterOf(description, flag, paths),
    body,
  ),
  entry(
    name.map((own) => `.claude/commands/${own}/SKILL.md`),
    frontmatterOf(description),
    body,
  ),
  entry(
    name.map((own) => `.claude/agents/${own}.md`),
    frontmatterOf(oneOf('name: a', 'name: Big Name', 'name: b', 'name: x:y', 'name: 12', ''), description),
    body,
  ),
  entry(
    fc.tuple(name, oneOf('md', 'md', 'mdc')).map(([own, end]) => `.claude/rules/${own}.${end}`),
    frontmatterOf(paths),
    prose,
  ),
  entry(oneOf('CLAUDE.md', 'CLAUDE.local.md', '.claude/CLAUDE.md', 'AGENTS.md', '.claude/AGENTS.md'), prose),
  entry(oneOf('notes.md', '.claude/notes.md'), prose),
  entry(
    oneOf('.claude/settings.json', '.claude/settings.local.json'),
    oneOf(
      '{ "claudeMdExcludes": ["**/rules/lint.md", "**/CLAUDE.local.md"] }',
      '{ "claudeMdExcludes": ["**/app/**"], "env": [] }',
      '{ "skillOverrides": { "lint": "off", "ship": "name-only", "PDF_Tools": "user-invocable-only" } }',
      '{ "skillOverrides": { "lint": "off" }, }',
    ),
  ),
);

const links = fc.subarray<[string, string]>([
  ['repo/.claude/skills/linked', 'shared/skill'],
  ['repo/.claude/commands/team', 'shared/commands'],
  ['repo/.claude/rules/outside.md', 'shared/rule.md'],
  ['home/.claude/rules/mine.md', 'shared/other.md'],
  ['repo/.claude/agents/loop', 'repo/.claude/agents'],
]);

const SHARED = ['shared/skill/SKILL.md', 'shared/commands/go.md', 'shared/rule.md', 'shared/other.md'];

export const trees: fc.Arbitrary<Tree> = fc
  .tuple(fc.array(file, { minLength: 30, maxLength: 50 }), links, oneOf('repo', 'repo/app'))
  .map(([entries, pairs, cwd]) => {
    let count = 100;
    const marked = [...entries, ...SHARED.map((path) => [path, 'Shared @@'] as const)].map(([path, text]) => [
      path,
      text.replaceAll('@@', () => `MK${++count}`),
    ]);
    return { files: Object.fromEntries(marked), links: Object.fromEntries(pairs), cwd };
  });
