import { expect, test } from 'vitest';
import { keepingOut, widened } from '../../src/host/runners.ts';

test("Seatbelt's profile gains a rule for each folder, whose name stays text", () => {
  const profile = '(version 1) (allow default) (deny file-write*)';

  expect(widened(['sandbox-exec', '-p', profile, '--'], ['/a "b")\\'])).toEqual([
    'sandbox-exec',
    '-p',
    String.raw`${profile} (allow file-write* (subpath "/a \"b\")\\"))`,
    '--',
  ]);
});

test('a runner that we do not know stays as it is', () => {
  expect(widened(['jail', '--root', '/project', '--'], ['/other'])).toEqual(['jail', '--root', '/project', '--']);
});

test("Seatbelt's profile ends with a denial of the configuration, and then opens a worktree inside it again", () => {
  const profile = '(version 1) (deny file-write*) (allow file-write* (subpath "/home"))';

  const [, , closed] = keepingOut(['sandbox-exec', '-p', profile, '--'], ['/home/.dsh'], ['/home', '/home/.dsh/tree']);

  expect(closed).toBe(
    `${profile} (deny file-write* (subpath "/home/.dsh")) (allow file-write* (subpath "/home/.dsh/tree"))`,
  );
});
