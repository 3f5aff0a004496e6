import type { Env } from '@dsh-claude/internal/system';
import { expect, test } from 'vitest';
import { fakeMachine } from '../../../internal/tests/unit/fake-machine.ts';
import { findGitBash, forHostShell, hookShell, NoShell, pathsForBash } from '../../src/hooks/shells.ts';
import { expandBody } from '../../src/skills/text.ts';

const PROJECT = 'C:\\clone';
const BASH = 'C:\\Program Files\\Git\\bin\\bash.exe';
const POWERSHELL = 'C:\\Windows\\System32\\WindowsPowerShell\\v1.0\\powershell.exe';
const windows = (files: string[], env: Env = {}) => fakeMachine('win32', env, files);

test.each<[string, string[], Env, string | undefined]>([
  ['the variable first', [BASH, 'D:\\sh.exe'], { CLAUDE_CODE_GIT_BASH_PATH: 'D:\\sh.exe' }, 'D:\\sh.exe'],
  [
    'not a variable that names another program',
    [BASH, 'D:\\git-bash.exe'],
    { CLAUDE_CODE_GIT_BASH_PATH: 'D:\\git-bash.exe' },
    BASH,
  ],
  ['not a relative variable', [BASH, 'C:\\clone\\bash.exe'], { CLAUDE_CODE_GIT_BASH_PATH: '.\\bash.exe' }, BASH],
  [
    'beside the git on PATH',
    ['D:\\Git\\cmd\\git.exe', 'D:\\Git\\bin\\bash.exe'],
    { Path: 'D:\\Git\\cmd' },
    'D:\\Git\\bin\\bash.exe',
  ],
  ["not WSL's", ['C:\\Windows\\System32\\bash.exe'], { Path: 'C:\\Windows\\System32' }, undefined],
  [
    "not beside the project's git",
    ['C:\\clone\\node_modules\\.bin\\git.cmd', 'C:\\clone\\node_modules\\bin\\bash.exe'],
    { Path: 'C:\\clone\\node_modules\\.bin' },
    undefined,
  ],
])('Git Bash: %s', (_, files, env, expected) => expect(findGitBash(windows(files, env), PROJECT)).toBe(expected));

test('a hook runs in Git Bash, unless it asks for PowerShell', () => {
  const machine = windows([BASH, POWERSHELL, 'C:\\clone\\pwsh.exe']);

  expect(hookShell('./guard.sh', undefined, machine, PROJECT).argv).toEqual([BASH, '-c', './guard.sh']);
  const { argv, standsIn } = hookShell('& "${CLAUDE_PROJECT_DIR}/a.ps1"', 'powershell', machine, PROJECT);
  expect(argv[0]).toBe(POWERSHELL);
  expect(argv.at(-1)).toContain('& "${env:CLAUDE_PROJECT_DIR}/a.ps1"\n');
  expect(standsIn?.en).toBeUndefined();
});

test('without Git Bash, PowerShell 7 stands in', () => {
  const machine = windows([POWERSHELL, 'D:\\ps\\pwsh.exe'], { Path: 'D:\\ps' });

  const { argv, standsIn } = hookShell('node guard.js', undefined, machine, PROJECT);

  expect(argv[0]).toBe('D:\\ps\\pwsh.exe');
  expect(standsIn?.en).toContain('CLAUDE_CODE_GIT_BASH_PATH');
});

test.each([
  ['node guard.js', 'bash'],
  ['.claude/hooks/guard.sh', undefined],
  ['"${CLAUDE_PROJECT_DIR}/guard"', undefined],
  ['node $CLAUDE_PROJECT_DIR/guard.js', undefined],
])('but not for %s with the shell %s', (command, shell) => {
  expect(() => hookShell(command, shell, windows([POWERSHELL]), PROJECT)).toThrow(NoShell);
});

test('Git Bash gets paths with forward slashes', () => {
  expect(pathsForBash({ CLAUDE_PROJECT_DIR: 'C:\\a\\b' }, 'win32')).toEqual({ CLAUDE_PROJECT_DIR: 'C:/a/b' });
});

test("an inline command for bash is handed to Git Bash, and is no text of dsh's PowerShell", () => {
  const inline = { tool: 'Bash', script: 'echo "$(date)"' } as const;

  const { command, env } = forHostShell(inline, 'PowerShell', windows([BASH]), PROJECT);

  expect(command).not.toMatch(/date|"/);
  expect(env).toEqual({ CLAUDE_INLINE_SHELL: BASH, CLAUDE_INLINE_SCRIPT: expect.stringContaining(inline.script) });
  expect(() => forHostShell(inline, 'PowerShell', windows([]), PROJECT)).toThrow('Install Git for Windows');
});

test.each([
  ['echo $0 "a $0"', 'echo ${env:CLAUDE_VALUE_0} "a ${env:CLAUDE_VALUE_1}"'],
  ["echo 'it''s $x $0'", 'echo "it\'s `$x ${env:CLAUDE_VALUE_0}"'],
  ['echo $0.txt $1', 'echo ${env:CLAUDE_VALUE_0}`.txt plain'],
])('in PowerShell, %s reads an argument from a variable', (source, script) => {
  const bindings = { args: '"a; rm x" plain', argumentNames: [], variables: {} };

  const [, command] = expandBody(`\`\`\`!\n${source}\n\`\`\``, bindings, 'PowerShell');

  expect(command).toMatchObject({ script, env: { CLAUDE_VALUE_0: 'a; rm x' } });
});
