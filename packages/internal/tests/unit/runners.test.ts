import { expect, test } from 'vitest';
import { keepingOut, leavesOpen } from '../../src/host/keep-out.ts';
import { widened } from '../../src/host/runners.ts';
import { boundsOf, isInBounds, realPath } from '../../src/system/index.ts';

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
  const profile = '(version 1) (deny file-write*) (allow file-write* (subpath "/work"))';
  const bounds = { roots: ['/work', '/work/a/dsh/tree'], keptOut: ['/work/a/dsh'], linked: [], home: undefined };

  const [, , closed] = keepingOut(['sandbox-exec', '-p', profile, '--'], bounds);

  expect(closed).toBe(
    `${profile} (deny file-write* (subpath "/work/a/dsh") (literal "/work/a")) (allow file-write* (subpath "/work/a/dsh/tree"))`,
  );
});

test("Seatbelt's profile denies the hidden entries of a home folder, whose name stays text", () => {
  const home = '/Users/a.b (c)';

  const [, , closed] = keepingOut(['sandbox-exec', '-p', '(version 1)', '--'], {
    roots: [home],
    keptOut: [],
    linked: [],
    home,
  });

  expect(closed).toBe(
    String.raw`(version 1) (deny file-write* (literal "${home}") (regex "^/Users/a\\.b \\(c\\)/\\."))`,
  );
});

test("Landlock's temp folder and a project stay whole, and so leave the configuration in them open", () => {
  const argv = ['landlock-run', '--ro', '/', '--rw', '/tmp', '--rw', '/work', '--'];
  const bounds = {
    roots: ['/work', '/tmp'],
    keptOut: ['/tmp/home/.claude', '/work/dsh'],
    linked: [],
    home: '/tmp/home',
  };

  const closed = keepingOut(argv, bounds);

  expect(closed).toEqual(argv);
  expect(leavesOpen(closed, '/tmp/home/.claude')).toBe(true);
});

test('a temp folder that serves as home stays open', () => {
  const bounds = boundsOf([realPath('/tmp')], { HOME: '/tmp' });

  expect(bounds.home).toBeUndefined();
  expect(isInBounds(bounds, realPath('/tmp/.claude')), "the user's set-up").toBe(false);
});
