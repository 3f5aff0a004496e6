import { homedir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { hasDshTool } from '@dsh-claude/internal/host';
import { type Fields, isInside, spellingsOf, toFields } from '@dsh-claude/internal/system';
import { isShellTool } from './shell-tools.ts';
import { pathsNamedIn } from './loose-paths.ts';
import { analysePowerShell } from './powershell/analyse.ts';
import { filesPossiblyTouchedBy, filesTouchedBy } from './shell-files.ts';
import { analyseShell, type ShellScript, type TouchedFile } from './shell.ts';
import type { Worktree } from '../agents/load.ts';

const inAllSpellings = ({ path, writes }: TouchedFile): TouchedFile[] =>
  spellingsOf(path).map((spelling) => ({ path: spelling, writes }));

/** A command as it stands, with its variables empty, and with the home folder written out. */
function readingsOf(words: readonly string[]): string[] {
  const line = words.join(' ');
  if (!line.includes('$')) return [line];
  const certain = words.filter((word) => !/^\$(?:\w+|\{\w+\})$/.test(word));
  return [line, certain.join(' '), line.replaceAll(/\$HOME\b|\$\{HOME\}/g, () => homedir())];
}

/** A rule for a file holds for its copy in an agent's worktree. */
export const withOriginal = (path: string, worktree: Worktree | undefined): string[] =>
  worktree && isInside(worktree.path, path) ? [path, join(worktree.original, relative(worktree.path, path))] : [path];

/** Where a call to one of dsh's tools runs its command. */
export function folderOf(claudeTool: string, args: unknown, cwd: string): string {
  const { workdir } = toFields(args);
  return isShellTool(claudeTool) && typeof workdir === 'string' ? resolve(cwd, workdir) : cwd;
}

/** A tool call in Claude's terms. What takes work to find out is found out once, and only if a rule asks. */
export class Call {
  readonly tool: string;
  readonly input: Fields;
  /** Where a command would run. */
  readonly cwd: string;
  readonly #loose: unknown;
  readonly #worktree: Worktree | undefined;
  #script: ShellScript | undefined;
  #files: TouchedFile[] | undefined;
  #subjects: string[] | undefined;

  constructor(tool: string, input: Fields, cwd: string, loose?: unknown, worktree?: Worktree) {
    this.tool = tool;
    this.input = input;
    this.cwd = cwd;
    this.#loose = loose;
    this.#worktree = worktree;
  }

  text(key: string): string {
    const value = this.input[key];
    return typeof value === 'string' ? value : '';
  }

  get script(): ShellScript {
    const analyse = this.tool === 'PowerShell' ? analysePowerShell : analyseShell;
    return (this.#script ??= analyse(this.text('command')));
  }

  get files(): readonly TouchedFile[] {
    return (this.#files ??= this.#namedFiles()
      .flatMap(inAllSpellings)
      .flatMap((file) => withOriginal(file.path, this.#worktree).map((path) => ({ ...file, path }))));
  }

  /** The files that it may read or write, by arguments whose use we do not know. */
  get looseFiles(): readonly TouchedFile[] {
    if (isShellTool(this.tool)) return filesPossiblyTouchedBy(this.script, this.cwd, homedir()).flatMap(inAllSpellings);
    const paths = pathsNamedIn(this.#loose, this.cwd).flatMap(spellingsOf);
    // A tool that we know under a name of Claude's only reads what such arguments name.
    const uses = hasDshTool(this.tool) ? [false] : [false, true];
    return paths.flatMap((path) => uses.map((writes) => ({ path, writes })));
  }

  /** What a rule's specifier is compared with, where that is no path. */
  get subjects(): readonly string[] {
    return (this.#subjects ??= this.#findSubjects());
  }

  #findSubjects(): string[] {
    switch (this.tool) {
      case 'Bash':
      case 'PowerShell': {
        const { commands, asWritten } = this.script;
        const lines = [...commands, ...asWritten].flatMap(readingsOf);
        return [...new Set([this.text('command').trim(), ...lines])];
      }
      case 'Agent':
        return [this.text('subagent_type')];
      case 'Skill':
        return [this.text('skill'), `${this.text('skill')} ${this.text('args')}`];
      case 'WebFetch':
        return [`domain:${URL.parse(this.text('url'))?.hostname.replace(/\.$/, '')}`];
      default:
        return [];
    }
  }

  #namedFiles(): TouchedFile[] {
    switch (this.tool) {
      case 'Bash':
      case 'PowerShell':
        return filesTouchedBy(this.script, this.cwd, homedir());
      case 'Read':
      case 'Edit':
      case 'Write':
        return [{ path: this.text('file_path'), writes: this.tool !== 'Read' }];
      case 'Glob':
      case 'Grep':
        return [{ path: this.text('path') || this.cwd, writes: false }];
      default:
        return [];
    }
  }
}
