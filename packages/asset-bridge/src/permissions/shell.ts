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
  /** Commands as they were written: in Bash with their quotes and assignments, in PowerShell by their alias or path. */
  readonly asWritten: (readonly string[])[];
  /** The files of redirections and of PowerShell's cmdlets, as written. */
  readonly files: TouchedFile[];
  /** Where PowerShell computes a path or gets it from a pipe: every word that the path may come from. */
  readonly possibleFiles: TouchedFile[];
  /** The parser gave up on a part, so commands may be missing. */
  isBroken: boolean;
  /** A command's name comes from an expansion. */
  isDynamic: boolean;
  /** Some word comes from a variable or from a command's output. */
  hasComputedWords: boolean;
}

/** Programs that run another, with those of their short options that take a value. */
const WRAPPERS = new Map(
  Object.entries({
    builtin: '',
    chrt: 'TPD',
    command: '',
    doas: 'uC',
    env: 'uC',
    exec: 'a',
    flock: 'wE',
    ionice: 'cn',
    ltrace: 'aeFlnopsux',
    nice: 'n',
    nocorrect: '',
    noglob: '',
    nohup: '',
    setsid: '',
    stdbuf: 'ioe',
    strace: 'abeEIoOpPsSuX',
    sudo: 'ugChpDRTU',
    taskset: '',
    time: 'fo',
    timeout: 'ks',
    unshare: 'RwSG',
    watch: 'n',
    xargs: 'adEILnPs',
  }),
);
const VALUED_LONG_OPTION = /^--(?:user|group|chdir|unset|signal|kill-after|adjustment|max-args|max-procs|delimiter)$/;
/** An option, an assignment, a duration, a priority or a set of processors. */
const WRAPPER_ARGUMENT = /^(?:-|\w+=|\d[\da-fx.,-]*[smh]?$)/;
/** Programs that take a command line after `-c`. */
const SHELL = /^(?:(?:ba|da|z|k)?sh|flock|script)$/;
export const MAX_NESTING = 16;

function wrappedBy(program: string, args: readonly string[]): readonly string[] {
  const valued = WRAPPERS.get(program);
  if (valued === undefined || (program === 'command' && /^-[vV]/.test(args[0] ?? ''))) return [];
  let at = 0;
  for (let word; (word = args[at]) && WRAPPER_ARGUMENT.test(word);) {
    const isValued = /^-\w$/.test(word) ? valued.includes(word.slice(1)) : VALUED_LONG_OPTION.test(word);
    at += isValued ? 2 : 1;
  }
  // The file to lock comes first.
  return args.slice(program === 'flock' ? at + 1 : at);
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
  if (program === 'watch') addSource(script, wrappedBy(program, args).join(' '), depth + 1);
}

const wordsOf = ({ name, args }: Command): string[] =>
  name ? [name.value, ...args.map((arg) => (arg.type === 'Word' ? arg.value : arg.text))] : [];

function addAsWritten(script: ShellScript, { prefix, name, args }: Command): void {
  const assignments = prefix.flatMap((part) => (part.type === 'Assignment' ? part.text : []));
  let words: readonly string[] = name ? [name, ...args].map(({ text }) => text) : [];
  if (assignments.length > 0) script.asWritten.push([...assignments, ...words]);
  for (let depth = 0; words.length > 0 && depth <= MAX_NESTING; depth++) {
    script.asWritten.push(words);
    words = wrappedBy(basename(words[0] ?? ''), words.slice(1));
  }
}

const isComputed = (node: SyntaxNode): boolean =>
  node.type === 'CommandExpansion' ||
  ((node.type === 'SimpleExpansion' || node.type === 'ParameterExpansion') && !/^\$\{?HOME\}?$/.test(node.text));

function addSource(script: ShellScript, source: string, depth: number): void {
  const visit = (node: SyntaxNode): void => {
    if (node.type === 'Script' && node.errors?.length) script.isBroken = true;
    if (isComputed(node)) script.hasComputedWords = true;
    if (node.type === 'Command') {
      addCommand(script, wordsOf(node), depth);
      addAsWritten(script, node);
    }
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
  hasComputedWords: false,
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
