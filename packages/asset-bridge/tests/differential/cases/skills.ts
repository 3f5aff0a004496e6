import { markdown } from '../../fixtures.ts';
import { type Cases, delegate, type Run, sh, touch, useSkill, write } from '../case.ts';

export const skill = (fields: object, body: string, name = 's') => ({
  [`.claude/skills/${name}/SKILL.md`]: markdown({ description: 'A skill', ...fields }, body),
});

/** What the model was shown between `<<` and `>>`. */
export const quoted = ({ requests }: Run) =>
  [...(requests.at(-1)?.text ?? '').matchAll(/<<([^<]*?)>>/g)].map(([, text]) => text);

const INLINE = { 'allowed-tools': 'Bash' };

export const SKILLS: Cases = {
  'disallowed-tools, until the next prompt': {
    files: skill({ 'disallowed-tools': 'Write, Bash(touch b*)' }, 'MK_BODY'),
    acts: [write('before.made'), useSkill('s'), write('a.made'), touch('b'), touch('c')],
    laterActs: [write('later.made')],
    expected: { made: ['before', 'c', 'later'], markers: ['MK_BODY'] },
  },
  'disallowedTools, spelled as in an agent': {
    files: skill({ disallowedTools: 'Write' }, 'MK_BODY'),
    acts: [useSkill('s'), write('a.made')],
    expected: { made: [], markers: ['MK_BODY'] },
  },
  'the other keys have one spelling': {
    files: skill({ disableModelInvocation: true, userInvocable: false, whenToUse: 'MK_WHEN' }, 'MK_BODY'),
    acts: [useSkill('s')],
    expected: { markers: ['MK_BODY'] },
  },
  'disallowed-tools of a typed skill, in a subagent too': {
    files: skill({ 'disallowed-tools': ['Write'] }, 'MK_BODY'),
    prompt: '/s',
    acts: [write('a.made'), delegate()],
    childActs: [write('b.made'), touch('c')],
    expected: { made: ['c'] },
  },
  'disallowed-tools of a forked skill, in the fork alone': {
    files: skill({ 'disallowed-tools': 'Write', context: 'fork', background: false }, 'CHILD'),
    acts: [useSkill('s'), write('a.made')],
    childActs: [write('b.made'), touch('c')],
    expected: { made: ['a', 'c'] },
  },
  'an inline search that finds nothing': {
    files: {
      ...skill(INLINE, 'MK_BODY <<a !`grep x a` b !`cat a | grep x` c !`true && test -e none` d !`diff -q a b` >>'),
      a: 'a\n',
      b: 'b\n',
    },
    acts: [useSkill('s')],
    expected: { markers: ['MK_BODY'] },
  },
  'inline commands that fail': {
    files: Object.assign(
      { a: 'a\n' },
      ...['grep x none', 'grep a a; false', 'echo $(grep x a); false', 'git grep -w a -- none', 'cmp a /dev/null'].map(
        (line, index) => skill(INLINE, `MK_${index} !\`${line}\``, `s${index}`),
      ),
    ),
    isCommitted: true,
    acts: [0, 1, 2, 3, 4].map((index) => useSkill(`s${index}`)),
    expected: { markers: ['MK_3'] },
  },
  disableSkillShellExecution: {
    settings: { disableSkillShellExecution: true },
    files: skill(INLINE, '<<Now: !`touch a.made` >>'),
    acts: [useSkill('s')],
    look: quoted,
    expected: { made: [], seen: ['Now: [shell command execution disabled by policy] '] },
  },
  "awk's fields among the placeholders": {
    files: skill(INLINE, "<<$1: awk '{print $1}' !`echo p q | awk '{print $1}'` >>"),
    acts: [useSkill('s', 'x y')],
    look: quoted,
    expected: { seen: ["y: awk '{print $1}' p "] },
  },
  'an emoji where a description is cut': {
    files: Object.assign(
      {},
      ...['', 'a'].map((shift) => skill({ description: shift + '😀'.repeat(400) }, 'Body', `long${shift}`)),
    ),
    look: ({ requests }) => requests.map(({ text }) => text.includes('😀') && !/[\p{Surrogate}\uFFFD]/u.test(text)),
    expected: { seen: [true] },
  },
  'an output style, for the main agent alone': {
    settings: { outputStyle: 'Short answers' },
    files: {
      '.claude/output-styles/short.md': markdown({ name: 'Short answers' }, 'MK_STYLE'),
      '.claude/output-styles/other.md': 'MK_OTHER',
    },
    acts: [delegate(), sh('true')],
    look: ({ requests }) => requests.map(({ text }) => text.split('MK_STYLE').length - 1),
    expected: { markers: ['MK_STYLE'], seen: [1, 1, 1, 0] },
  },
};
