import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { guessRefusedPaths } from '../../src/dsh/access/refused-writes.ts';

const guess = (command: string, output: string, { failed = true, signature = 'permission denied' } = {}) =>
  guessRefusedPaths({ command, output, failed, cwd: resolve('/home/me/app') }, [signature]);

const CARGO = 'error: failed to create directory `/opt/build/debug`\n\nCaused by:\n  Permission denied (os error 13)';

test.each([
  ['touch /opt/x', "touch: cannot touch '/opt/x': Permission denied", '/opt/x'],
  ['cd .. && touch x', "touch: cannot touch 'x': Permission denied", '/home/me'],
  ['cd "/opt/a b"; echo > x', '/bin/bash: line 1: x: Permission denied', '/opt/a b'],
  ['cd sub && touch ../../x', "touch: cannot touch '../../x': Permission denied", '/home/me/x'],
  ['cargo build', CARGO, '/opt/build/debug'],
  ['cat a > /opt/x', 'bash: /opt/x: Permission denied', '/opt/x'],
  ['find /opt -name x -delete', "find: cannot delete '/opt/x': Permission denied", '/opt/x'],
])('%s was refused a write', (command, output, path) => {
  expect(guess(command, output)).toEqual([resolve(path)]);
});

test.each([
  'cat app.log',
  'cd /var/log && grep -E "denied|refused" app.log 2>/dev/null | tail -5',
  'find / -name x 2>&1 | head',
])('%s writes nothing, whatever it shows', (command) => {
  expect(guess(command, "find: '/opt/private': Permission denied")).toEqual([]);
});

test("words other than the runner's own are no sign of it", () => {
  expect(guess('make', 'cp: /opt/x: Permission denied', { signature: 'read-only file system' })).toEqual([]);
});

test('the title of a passing test is no error', () => {
  expect(guess('npm test', 'ok 1 - reports permission denied errors', { failed: false })).toEqual([]);
});
