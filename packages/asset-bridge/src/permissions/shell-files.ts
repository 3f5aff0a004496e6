import { globSync } from 'node:fs';
import { resolve } from 'node:path';
import { fromGitBashPath } from '@dsh-claude/internal/system';
import type { ShellScript, TouchedFile } from './shell.ts';

const listOf = (names: string) => new Set(names.split(/\s+/));
const READERS =
  listOf(`. awk base64 bat cat cmp cp cut diff egrep fgrep findstr grep head hexdump jq less more nl od paste rg
  sed sort source strings tac tail uniq wc xxd`);
const WRITERS = listOf('chmod mkdir mv rm rmdir tee touch truncate');
/** Their first operand is a pattern or a program. */
const TAKES_EXPRESSION = listOf('awk egrep fgrep grep jq rg sed');
const MAX_FOLDERS = 8;
const MAX_GLOB_LEVELS = 2;

/** An option's value stays, which at worst names a file too many. */
function withoutOptions(args: readonly string[]): string[] {
  const end = args.includes('--') ? args.indexOf('--') : args.length;
  return args.filter((word, index) => index > end || !word.startsWith('-'));
}

export function operandsOf([program = '', ...args]: readonly string[]): TouchedFile[] {
  if (!READERS.has(program) && !WRITERS.has(program)) return [];
  const operands = withoutOptions(args);
  const hasExpression = TAKES_EXPRESSION.has(program) && !args.some((word) => /^-[ef]|^--(?:file|regexp)/.test(word));
  const paths = hasExpression ? operands.slice(1) : operands;
  const writes = WRITERS.has(program) || (program === 'sed' && args.some((word) => /^-\w*i|^--in-place/.test(word)));
  return paths.map((path, index) => ({ path, writes: writes || (program === 'cp' && index === paths.length - 1) }));
}

/** Only for a pattern that is quick to expand. To the shell, `**` goes no deeper than `*`. */
function matchesOf(pattern: string, cwd: string): string[] {
  const levels = pattern.split('/').filter((name) => /[*?[]/.test(name)).length;
  if (levels === 0 || levels > MAX_GLOB_LEVELS || pattern.includes('{')) return [];
  return globSync(pattern.replaceAll(/\*+/g, '*'), { cwd });
}

const expanded = (path: string, home: string): string =>
  fromGitBashPath(path)
    .replace(/^(?:~|\$HOME|\$\{HOME\})(?=\/|$)/, () => home)
    .replace(/^(?:\$PWD|\$\{PWD\})(?=\/|$)/, '.');

/** The folders that a script changes to, and those that it points git at. */
export function foldersEntered({ commands }: ShellScript, cwd: string, home: string): string[] {
  let current = cwd;
  return commands.flatMap(([program, ...args]) => {
    if (program === 'git' && args[0] === '-C') return resolve(current, expanded(args[1] ?? '', home));
    if (program !== 'cd' && program !== 'pushd') return [];
    const [folder = home] = withoutOptions(args);
    return (current = resolve(current, expanded(folder, home)));
  });
}

/** Each file is tried from every folder that a `cd` names. */
function located(named: readonly TouchedFile[], script: ShellScript, cwd: string, home: string): TouchedFile[] {
  if (named.length === 0) return [];
  const commands = script.commands.filter(([program]) => program !== 'git');
  const folders = [cwd, ...foldersEntered({ ...script, commands }, cwd, home)];
  return [...new Set(folders)].slice(0, MAX_FOLDERS).flatMap((folder) =>
    named.flatMap(({ path, writes }) => {
      const pattern = expanded(path, home);
      return [pattern, ...matchesOf(pattern, folder)].map((match) => ({ path: resolve(folder, match), writes }));
    }),
  );
}

/** The files that well-known programs and redirections name. */
export const filesTouchedBy = (script: ShellScript, cwd: string, home: string): TouchedFile[] =>
  located([...script.commands.flatMap(operandsOf), ...script.files], script, cwd, home);

export const filesPossiblyTouchedBy = (script: ShellScript, cwd: string, home: string): TouchedFile[] =>
  located(script.possibleFiles, script, cwd, home);
