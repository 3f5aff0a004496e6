import { operandsOf } from '../shell-files.ts';
import { addCommand, emptyScript, MAX_NESTING, type ShellScript } from '../shell.ts';
import { commandStartedBy, filesOfCmdlet } from './cmdlet-files.ts';
import { canonicalName } from './names.ts';
import { type Invocation, scan, type Word } from './scanner.ts';

/** .NET reaches files without a cmdlet. */
const READING_METHOD = /(?:\.|::)(?:Read|Open|Load|Copy)\w*\(|FileStream|StreamReader|\bswitch\s[^{]{0,200}-f/i;
const WRITING_METHOD =
  /(?:\.|::)(?:Write(?!Line)|Append[AT]|Delete|Move|Copy|Create|Save|Download|OpenW)\w*\(|FileStream|StreamWriter/i;
const MAKES_CODE = /scriptblock\]::Create|\.(?:InvokeScript|NewScriptBlock|AddScript)\(/i;
const MAX_PATH_CHARS = 4096;
/** After these, a name no longer says which command runs. */
const RENAMES = /^(?:set|new|import)-alias$/;

/** The options of `powershell` and `pwsh` that take a value. */
const VALUED_OPTION = /^[-/](?:config|custom|ep$|ex|if$|inp|o|psc|settings|v|w)/i;

/** What a command line shares with those that it runs. */
interface Analysis {
  readonly script: ShellScript;
  /** Every text that a computed or piped path may come from. */
  readonly texts: Set<string>;
  /** What is done to such paths. True for a write. */
  readonly unnamed: Set<boolean>;
  /** A bracket within a command line within a bracket is read again at each level, which doubles the work. */
  charsLeft: number;
}

/** In the spelling of a POSIX shell, which `filesTouchedBy` reads. */
const toPath = (text: string): string =>
  text
    .replace(/^(?:[\w.]+\\)?FileSystem::/i, '')
    .replaceAll('\\', '/')
    .replace(/^\$\((\$[\w:]+)(?:\.Path)?\)/i, '$1')
    .replace(/^%(\w+)%/, '$$env:$1')
    .replace(/^\$\{?(?:env:USERPROFILE|env:HOME|HOME)\}?(?=\/|$)/i, '~')
    .replace(/^\$\{?PWD\}?(?=\/|$)/i, '.');

/** Unlike a POSIX shell's, PowerShell's wildcards match a leading dot. */
const withDotFiles = (path: string): string[] => [
  ...new Set([path, path.replace(/(?<=^|\/)(?:\*(?=\.)|\?|(?=\*))(?=[^/]*$)/, (sign) => (sign === '*' ? '' : '.'))]),
];

const isParameter = ({ text, isBare }: Word): boolean => isBare && /^-[a-z]/i.test(text);

/** The arguments without the names of parameters. `-Path:a` holds its value. */
const valuesOf = (args: readonly Word[]): Word[] =>
  args
    .map((word) => (isParameter(word) ? { ...word, text: word.text.replace(/^[^:]*:?/, '') } : word))
    .filter(({ text }) => text !== '');

/** PowerShell's own options end where the command begins, which needs no `-Command` before it. */
function commandGivenToPowerShell(args: readonly Word[]): readonly Word[] | undefined {
  const decode = (word: Word) => ({ ...word, text: Buffer.from(word.text, 'base64').toString('utf16le') });
  for (const [at, { text }] of args.entries()) {
    if (/^(?:--?|\/)e(?:c|n[a-z]*)?$/i.test(text)) return args.slice(at + 1, at + 2).map(decode);
    if (/^(?:--?|\/)c(?:o|om[a-z]*)?$/i.test(text)) return args.slice(at + 1);
    if (/^(?:--?|\/)f[a-z]*$/i.test(text)) return undefined;
    const isOption = /^[-/]/.test(text) || VALUED_OPTION.test(args[at - 1]?.text ?? '');
    if (!isOption) return args.slice(at);
  }
  return [];
}

/** The words that a command runs as a command line of its own, if it is one that does. */
function innerCommandOf(name: string, args: readonly Word[]): readonly Word[] | undefined {
  switch (name) {
    case 'invoke-expression':
      return valuesOf(args);
    case 'start-process':
      return commandStartedBy(args);
    // For what rules look at, cmd's `type`, `del`, `copy` and `move` read like PowerShell's aliases.
    case 'cmd': {
      const at = args.findIndex(({ text }) => /^\/[ck]$/i.test(text));
      return at < 0 ? undefined : args.slice(at + 1);
    }
    case 'pwsh':
    case 'powershell':
      return commandGivenToPowerShell(args);
    default:
      return undefined;
  }
}

function addFiles({ script, texts, unnamed }: Analysis, name: string, invocation: Invocation): void {
  const args = invocation.words.slice(1);
  const values = valuesOf(args).map(({ text }) => text);
  for (const value of values) texts.add(value);
  if (name === 'join-path') texts.add(values.join('/'));
  if (/^(?:set|push)-location$/.test(name)) script.commands.push(['cd', ...values.map(toPath)]);
  const ofCmdlet = filesOfCmdlet(name, invocation);
  for (const writes of ofCmdlet.unnamed) unnamed.add(writes);
  for (const { word, writes } of ofCmdlet.named) {
    script.files.push(...withDotFiles(toPath(word.text)).map((path) => ({ path, writes })));
  }
  // Programs such as `findstr` and `rg` get their paths in PowerShell's spelling too.
  const computed = new Set(args.filter(({ isComputed }) => isComputed).map(({ text }) => text));
  for (const { path, writes } of operandsOf([name, ...args.map(({ text }) => text)])) {
    script.files.push({ path: toPath(path), writes });
    if (computed.has(path)) unnamed.add(writes);
  }
}

function addInvocation(analysis: Analysis, invocation: Invocation, depth: number): void {
  const { script } = analysis;
  const [first, ...args] = invocation.words;
  // The commands in a block are found by themselves.
  if (!first || (!first.isBare && first.text.startsWith('{'))) return;
  const name = canonicalName(first.text);
  const texts = args.map(({ text }) => text);
  if ((first.isComputed && /[$()]/.test(name)) || RENAMES.test(name)) script.isDynamic = true;
  if (first.text.toLowerCase() !== name) script.asWritten.push([first.text, ...texts]);
  addCommand(script, [name, ...texts], depth);
  addFiles(analysis, name, invocation);
  const inner = innerCommandOf(name, args)?.filter(({ text, isBare }) => isBare || !text.startsWith('{'));
  if (inner) addSource(analysis, inner.map(({ text }) => text).join(' '), depth + 1);
  if (inner && (inner[0]?.isComputed || (invocation.isPipedTo && name !== 'cmd'))) script.isDynamic = true;
}

function addSource(analysis: Analysis, source: string, depth: number): void {
  const { script, texts, unnamed } = analysis;
  analysis.charsLeft -= source.length;
  if (depth > MAX_NESTING || analysis.charsLeft < 0) return void (script.isBroken = true);
  const { invocations, redirections, words, isBroken } = scan(source);
  script.isBroken ||= isBroken;
  script.isDynamic ||= MAKES_CODE.test(source);
  const targets = redirections.filter(({ text }) => !/^\$null$/i.test(text));
  for (const { text } of targets) script.files.push({ path: toPath(text), writes: true });
  for (const { text } of words) texts.add(text);
  for (const invocation of invocations) addInvocation(analysis, invocation, depth);
  if (READING_METHOD.test(source)) unnamed.add(false);
  if (WRITING_METHOD.test(source) || targets.some(({ isComputed }) => isComputed)) unnamed.add(true);
}

/** What a PowerShell command line would do, as far as its text tells. Commands have their `canonicalName`. */
export function analysePowerShell(source: string): ShellScript {
  const script = emptyScript();
  const analysis: Analysis = { script, texts: new Set(), unnamed: new Set(), charsLeft: source.length * MAX_NESTING };
  addSource(analysis, source, 0);
  const paths = new Set([...analysis.texts].filter((text) => text.length <= MAX_PATH_CHARS).map(toPath));
  for (const writes of analysis.unnamed) for (const path of paths) script.possibleFiles.push({ path, writes });
  return script;
}
