import { command, on } from '../../guards/settings.ts';
import { type Cases, delegate, read, sh, touch, useSkill, write } from '../case.ts';

const deny = (...rules: string[]) => ({ permissions: { deny: rules } });

export const PERMISSIONS: Cases = {
  'command rules': {
    settings: { permissions: { deny: ['Bash(node:*)', 'Bash(git * --force)', 'Bash(id)'] } },
    acts: [
      'node -v',
      'nodejs -v',
      'X=1 timeout 5 node',
      'echo $(node -v)',
      'git push --force',
      'id -u',
      'true | id',
      'echo node',
    ].map((line, index) => sh(`touch c${index}.made; ${line}`)),
    expected: { made: ['c1', 'c5', 'c7'] },
  },
  'file rules': {
    settings: { permissions: { deny: ['Read(./.env)', 'Read(secrets/**)', 'Edit(/locked.made)', 'Write(free.made)'] } },
    files: { '.env': 'MK_ENV', 'sub/.env': 'MK_DEEP', 'sub/secrets/a': 'MK_SECRET', 'open.txt': 'MK_OPEN' },
    acts: [
      ...['.env', 'sub/.env', 'sub/secrets/a', 'open.txt'].map(read),
      sh('cat .env'),
      sh('echo x > locked.made'),
      ['Grep', { pattern: 'MK_', output_mode: 'content' }],
      ...['locked.made', 'free.made'].map(write),
    ],
    expected: { made: ['free'], markers: ['MK_OPEN'] },
  },
  'a bare Edit rule, which leaves Write alone': {
    settings: { permissions: { deny: ['Edit'] } },
    acts: [write('a.made')],
    expected: { made: ['a'] },
  },
  'an Agent rule': {
    settings: { permissions: { deny: ['Task(general-purpose)'] } },
    acts: [delegate()],
    childActs: [touch('a')],
    expected: { made: [], requests: 2 },
  },
  'a rule on an argument': {
    settings: deny('Bash(run_in_background:true)', 'Bash(timeout : 5*)', 'Grep(pattern:A*)'),
    files: { a: 'MK_A1', b: 'MK_B1' },
    acts: [
      sh('touch a.made', { run_in_background: true }),
      sh('touch b.made', { timeout: 5000 }),
      sh('sleep 0.3; touch c.made', { timeout: 60_000, run_in_background: false }),
      ['Grep', { pattern: 'A1', path: 'a', output_mode: 'content' }],
      ['Grep', { pattern: 'MK_B', path: 'b', output_mode: 'content' }],
    ],
    expected: { made: ['c'], markers: ['MK_B1'] },
  },
  'no rule on an argument of Read or Write': {
    settings: deny('Write(content:*secret*)', 'Read(limit:*)'),
    files: { part: 'MK_PART' },
    acts: [
      ['Write', { file_path: 'a.made', content: 'a secret' }],
      ['Read', { file_path: 'part', limit: 1 }],
    ],
    expected: { made: ['a'], markers: ['MK_PART'] },
    named: 'Write(content:*secret*)',
  },
  'a rule through a link, and a read by the real path': {
    settings: deny('Read(/{ROOT}/link/**)'),
    files: { 'real/a': 'MK_SECRET', open: 'MK_OPEN' },
    links: { link: 'real' },
    acts: [read('real/a'), sh('cat real/a'), ['Grep', { pattern: 'MK_OPEN', output_mode: 'content' }]],
    expected: { markers: ['MK_OPEN'] },
  },
  'a star before :* is a letter': {
    settings: deny('Bash(ls /*:*)', 'Bash(echo test:*)'),
    acts: [sh('touch a.made; ls /usr'), sh('touch b.made; ls /* -d'), sh('touch c.made; echo test:unit')],
    expected: { made: ['a', 'c'] },
  },
  'no rule on the argument `command`': {
    settings: deny('Bash(command:touch *)'),
    acts: [touch('a')],
    expected: { made: ['a'] },
    named: 'write Bash(touch *)',
  },
  'empty parentheses': { settings: deny('Bash()'), acts: [touch('a')], expected: { made: ['a'] }, named: 'Bash()' },
  'a star in the name of a tool': {
    settings: deny('Wr*'),
    acts: [write('a.made'), touch('b')],
    expected: { made: ['b'] },
  },
  'Skill rules': {
    settings: deny('Skill(one)', 'Skill(/two)', 'Skill(git:*)', 'Skill(re *)'),
    files: Object.fromEntries(
      ['one', 'once', 'two', 'git/pr', 'review'].map((name) => [
        `.claude/commands/${name}.md`,
        `A command\nMK_${name.replace('/', '_')}`,
      ]),
    ),
    acts: ['one', 'once', 'two', 'git:pr', 'review'].map((name) => useSkill(name, 'x')),
    expected: { markers: ['MK_once'] },
  },
  'a folder in `if` is the one in the workspace': {
    settings: on(
      'PreToolUse',
      'Write',
      command('touch top.made', { if: 'Write(src/**)' }),
      command('touch any.made', { if: 'Write(**/src/**)' }),
    ),
    acts: [write('vendor/src/x')],
    expected: { made: ['any'] },
  },
  '`if` on a command with computed words': {
    settings: on(
      'PreToolUse',
      'Bash',
      command('touch name.made', { if: 'Bash(git *)' }),
      command('touch words.made', { if: 'Bash(git push *)' }),
    ),
    acts: [sh('echo $(date)')],
    expected: { made: ['words'] },
  },
};
