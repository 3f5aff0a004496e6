import { basename } from 'node:path';
import { lazyParser } from '@dsh-claude/internal/system';
import type { Command, SyntaxNode } from 'unbash';

const unbash = lazyParser<typeof import('unbash')>('unbash', import.meta.url);

export interface TouchedFile {
  readonly path: string;
  readonly writes: boolean;
}

/** What a command line would do, as far as its text tells. */
export interface ShellScript {
  /** Each simple command as its words, in source order. A wrapped command is listed with and without its wrapper. */
  readonly commands: (readonly string[])[];
  /** PowerShell's commands by the alias or path that was written, which a pattern such as `rm*` needs. */
  readonly asWritten: (readonly string[])[];
  /** The files of redirections and of PowerShell's cmdlets, as written. */
  readonly files: TouchedFile[];
  /** Where PowerShell computes a path or gets it from a pipe: every word that the path may come from. */
  readonly possibleFiles: TouchedFile[];
  /** The parser gave up on a part, so commands may be missing. */
  isBroken: boolean;
  /** A command's name comes from an expansion. */
  isDynamic: boolean;
}

/** Programs that run another, with those of their short options that take a value. */
const WRAPPERS = new Map(
  Object.entries({
    builtin: '',
    command: '',
    doas: 'uC',
    env: 'uC',
    exec: 'a',
    nice: 'n',
    noglob: '',
    nohup: '',
    setsid: '',
    stdbuf: 'ioe',
    sudo: 'ugChpDRTU',
    time: 'fo',
    timeout: 'ks',
    xargs: 'adEILnPs',
  }),
);
const VALUED_LONG_OPTION = /^--(?:user|group|chdir|unset|signal|kill-after|adjustment|max-args|max-procs|delimiter)$/;
const SHELL = /^(?:ba|da|z|k)?sh$/;
export const MAX_NESTING = 16;

function wrappedBy(program: string, args: readonly string[]): readonly string[] {
  const valued = WRAPPERS.get(program);
  if (valued === undefined || (program === 'command' && /^-[vV]/.test(args[0] ?? ''))) return [];
  let at = 0;
  for (let word; (word = args[at]) && /^(?:-|\w+=|\d[\d.]*[smhd]?$)/.test(word);) {
    const isValued = /^-\w$/.test(word) ? valued.includes(word.slice(1)) : VALUED_LONG_OPTION.test(word);
    at += isValued ? 2 : 1;
  }
  return args.slice(at);
}

export function addCommand(script: ShellScript, words: readonly string[], depth: number): void {
  const [path, ...args] = words;
  if (path === undefined) return;
  if (depth > MAX_NESTING) return void (script.isBroken = true);
  const program = basename(path);
  script.commands.push(words);
  if (program !== path) script.commands.push([program, ...args]);
  if (/[$`]/.test(path)) script.isDynamic = true;
  addCommand(script, wrappedBy(program, args), depth + 1);
  const flag = SHELL.test(program) ? args.findIndex((word) => /^-[a-z]*c[a-z]*$/.test(word)) : -1;
  if (flag >= 0) addSource(script, args.slice(flag + 1).find((word) => !word.startsWith('-')) ?? '', depth + 1);
  if (program === 'eval') addSource(script, args.join(' '), depth + 1);
}

const wordsOf = ({ name, args }: Command): string[] =>
  name ? [name.value, ...args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text))] : [];

function addSource(script: ShellScript, source: string, depth: number): void {
  const visit = (node: SyntaxNode): void => {
    if (node.type === 'Script' && node.errors?.length) script.isBroken = true;
    if (node.type === 'Command') addCommand(script, wordsOf(node), depth);
    if (node.type === 'Redirect' && node.target && !/^\d*-?$/.test(node.target.value)) {
      script.files.push({ path: node.target.value, writes: node.operator.includes('>') });
    }
    unbash().forEachChild(node, visit);
  };
  visit(unbash().parse(source));
}

export const emptyScript = (): ShellScript => ({
  commands: [],
  asWritten: [],
  files: [],
  possibleFiles: [],
  isBroken: false,
  isDynamic: false,
});

export function analyseShell(source: string): ShellScript {
  const script = emptyScript();
  try {
    addSource(script, source, 0);
  } catch {
    script.isBroken = true;
  }
  return script;
}
