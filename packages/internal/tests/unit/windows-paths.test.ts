import { expect, test } from 'vitest';
import { homeOf, isInside } from '../../src/system/paths.ts';
import { comparablePath, fromGitBashPath, projectEntry } from '../../src/system/windows-paths.ts';
import { inPosixSpelling } from '../../src/project/scripts.ts';

test.each(['C:\\Work\\.env', 'c:/work/.ENV', '\\\\?\\C:\\work\\.env', 'C:\\work.\\.env. ', 'C:\\work\\.env::$DATA'])(
  '%j is the file /c/work/.env',
  (path) => expect(comparablePath(path, 'win32')).toBe('/c/work/.env'),
);

test.each<[string, string, NodeJS.Platform, boolean]>([
  ['C:\\Work', 'c:\\work\\app', 'win32', true],
  ['C:\\', 'C:\\work', 'win32', true],
  ['\\\\server\\share\\', '\\\\?\\UNC\\Server\\share\\app', 'win32', true],
  ['C:\\work', 'C:\\work2', 'win32', false],
  ['C:\\work', 'D:\\work', 'win32', false],
  ['/Work', '/work/app', 'linux', false],
])('%s holds %s on %s: %s', (folder, path, platform, expected) => {
  expect(isInside(folder, path, platform)).toBe(expected);
});

test.each(['C:/Work/app', 'c:/work/app', 'C:\\Work\\app'])(
  'the project C:\\Work\\app is found under the key %s',
  (key) => {
    expect(projectEntry({ 'C:/Work': 'parent', [key]: 'own' }, 'C:\\Work\\app', 'win32')).toBe('own');
  },
);

test('of two keys for one project, the one that Claude Code writes today counts', () => {
  expect(projectEntry({ 'C:\\app': 'old', 'C:/app': 'new' }, 'C:\\app', 'win32')).toBe('new');
});

test('on Windows, home is the profile folder', () => {
  expect(homeOf({ HOME: '/h', USERPROFILE: 'C:\\Users\\me' }, 'win32')).toBe('C:\\Users\\me');
});

test("Git Bash's drive is one only on Windows", () => {
  expect(fromGitBashPath('/d/work', 'win32')).toBe('d:/work');
  expect(fromGitBashPath('/d/work', 'linux')).toBe('/d/work');
});

test.each([
  ['& "$env:CLAUDE_PROJECT_DIR\\tools\\check.ps1"', '& "$CLAUDE_PROJECT_DIR/tools/check.ps1"'],
  ['cmd /c %CLAUDE_PROJECT_DIR%\\check.cmd', 'cmd /c $CLAUDE_PROJECT_DIR/check.cmd'],
  ['node "D:\\work\\check.js" http://localhost', 'node "/D/work/check.js" http://localhost'],
  ['grep "setup\\.ps1" .\\.claude\\log', 'grep "setup\\.ps1" ./.claude/log'],
])('trust reads the command %s as %s', (command, expected) => {
  expect(inPosixSpelling(command, 'win32')).toBe(expected);
});

test('a long row of backslashes is read quickly', () => {
  const start = performance.now();

  inPosixSpelling(`a.ps1 ${'\\'.repeat(100_000)} `);

  expect(performance.now() - start).toBeLessThan(2000);
});
