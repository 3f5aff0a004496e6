import { expect, test } from 'vitest';
import { anchored, atAnyDepth } from '../../src/dsh/project/path-rules.ts';

test("a Windows folder is written in the POSIX form that the CLI's rules use", () => {
  expect(anchored('Edit(/locked)', 'C:\\work\\app')).toBe('Edit(//c/work/app/locked)');
  expect(atAnyDepth('Read(./.env)', 'C:\\work\\app')).toBe('Read(//c/work/app/**/.env)');
});

test.each([
  ['C:/work/app', 'Edit(//c/work/app/locked)'],
  ['D:\\', 'Edit(//d/locked)'],
  ['\\\\?\\C:\\work\\[app]', 'Edit(//c/work/\\[app\\]/locked)'],
])('so is %s', (folder, rule) => expect(anchored('Edit(/locked)', folder)).toBe(rule));

test.each(['Read(//etc/hosts)', 'Read(~/.ssh/**)', 'Bash(/bin/rm *)', 'Read'])(
  '%s is about no project folder',
  (rule) => {
    expect(atAnyDepth(anchored(rule, '/app'), '/app')).toBe(rule);
  },
);
