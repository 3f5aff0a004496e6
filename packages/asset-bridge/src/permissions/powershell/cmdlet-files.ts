// Which arguments of a cmdlet are files, bound as PowerShell binds them: by name, by the start of a name, then by position.
import type { Invocation, Word } from './scanner.ts';

type Use = 'read' | 'write' | 'other';
/** A cmdlet's parameters of interest. Those that can be given by position come first, in their order. */
type Signature = Readonly<Record<string, Use>>;

const READS: Signature = { path: 'read' };
const WRITES: Signature = { path: 'write' };
const WRITES_VALUE: Signature = { path: 'write', value: 'other' };
const REQUESTS: Signature = { uri: 'other', outfile: 'write', infile: 'read' };

const STARTS: Signature = {
  path: 'other',
  argumentlist: 'other',
  verb: 'other',
  windowstyle: 'other',
  workingdirectory: 'other',
  redirectstandardinput: 'read',
  redirectstandardoutput: 'write',
  redirectstandarderror: 'write',
};

const SIGNATURES = new Map<string, Signature>(
  Object.entries({
    'add-content': WRITES_VALUE,
    'clear-content': WRITES,
    'compress-archive': { path: 'read', destinationpath: 'write' },
    'copy-item': { path: 'read', destination: 'write' },
    'expand-archive': { path: 'read', destinationpath: 'write' },
    'export-clixml': WRITES,
    'export-csv': WRITES,
    'format-hex': READS,
    'get-content': READS,
    'get-filehash': { path: 'read', algorithm: 'other' },
    'import-clixml': READS,
    'import-csv': READS,
    'import-powershelldatafile': READS,
    'invoke-restmethod': REQUESTS,
    'invoke-webrequest': REQUESTS,
    mkdir: WRITES,
    'move-item': { path: 'write', destination: 'write' },
    'new-item': { path: 'write', name: 'write', target: 'read', value: 'other' },
    'out-file': { path: 'write', encoding: 'other' },
    'remove-item': WRITES,
    'rename-item': { path: 'write', newname: 'write' },
    'select-string': { pattern: 'other', path: 'read' },
    'select-xml': { xpath: 'other', path: 'read' },
    'set-content': WRITES_VALUE,
    'start-process': STARTS,
    'tee-object': WRITES,
    xcopy: { path: 'read', destination: 'write' },
  }),
);

const listOf = (names: string) => names.split(/\s+/);
const PATH_NAMES = listOf('path literalpath filepath pspath lp');
const SWITCHES = listOf(`allmatches append asbytestream casesensitive confirm container debug force list noclobber
  nonewline nonewwindow notmatch notypeinformation passthru quiet raw recurse simplematch update usebasicparsing verbose wait whatif`);
const VALUED = listOf(`body compressionlevel contenttype context delimiter ea encoding erroraction errorvariable exclude
  first head header headers inputobject itemtype last method outvariable readcount stream tail timeoutsec totalcount
  type variable warningaction width`);

/** Gives `undefined` for a name that we do not know, or that begins several. */
function parameterOf(written: string, signature: Signature): string | undefined {
  const names = [...Object.keys(signature), ...PATH_NAMES, ...SWITCHES, ...VALUED];
  const fitting = names.includes(written) ? [written] : names.filter((name) => name.startsWith(written));
  const kinds = new Set(
    fitting.map((name) => {
      if (Object.hasOwn(signature, name)) return name;
      return PATH_NAMES.includes(name) ? 'path' : SWITCHES.includes(name) ? 'switch' : 'valued';
    }),
  );
  return kinds.size === 1 ? [...kinds][0] : undefined;
}

function bind(args: readonly Word[], signature: Signature) {
  const bound = new Map<string, Word[]>();
  const byPosition: Word[][] = [];
  let list: Word[] = [];
  let awaitsValue = false;
  let isCertain = true;
  for (const word of args) {
    const [, written, value] = (word.isBare && /^-([a-z]+)(?::(.*))?$/is.exec(word.text)) || [];
    if (written === undefined) {
      if (!awaitsValue && !word.followsComma) byPosition.push((list = []));
      list.push(word);
      awaitsValue = false;
      continue;
    }
    const name = parameterOf(written.toLowerCase(), signature);
    isCertain &&= name !== undefined;
    list = value ? [{ ...word, text: value }] : [];
    awaitsValue = value === '' || (value === undefined && name !== undefined && name !== 'switch');
    if (name) bound.set(name, list);
  }
  const open = Object.keys(signature).filter((name) => !bound.has(name));
  // Surplus words are an error to a cmdlet. `cat a b` and `rm a b` are other programs outside Windows, and do work there.
  const surplus = byPosition.slice(open.length).flat();
  const last = Object.values(signature).at(-1);
  for (const [at, name] of open.entries()) bound.set(name, byPosition[at] ?? []);
  const uses = [...bound].flatMap(([name, words]) => words.map((word) => ({ word, use: signature[name] })));
  return { bound, isCertain, uses: [...uses, ...surplus.map((word) => ({ word, use: last }))] };
}

/** The program that `Start-Process` starts, then its arguments. */
export function commandStartedBy(args: readonly Word[]): Word[] {
  const { bound } = bind(args, STARTS);
  return ['path', 'argumentlist'].flatMap((name) => bound.get(name) ?? []);
}

function signatureOf(name: string, words: readonly Word[]): Signature | undefined {
  // Windows PowerShell has these as aliases of `Invoke-WebRequest`. The programs of those names take other options.
  const isRequest = /^(?:curl|wget)$/.test(name) && words.some(({ text }) => /^-(?:in|out)f/i.test(text));
  return isRequest ? REQUESTS : SIGNATURES.get(name);
}

export interface CmdletFiles {
  readonly named: { readonly word: Word; readonly writes: boolean }[];
  /** What it does to files that its own text does not name: they are computed, or piped in. True for a write. */
  readonly unnamed: boolean[];
}

export function filesOfCmdlet(name: string, { words, isPipedTo }: Invocation): CmdletFiles {
  const signature = signatureOf(name, words);
  if (!signature) return { named: [], unnamed: [] };
  const { bound, isCertain, uses } = bind(words.slice(1), signature);
  const named = uses.flatMap(({ word, use }) => (use && use !== 'other' ? [{ word, writes: use === 'write' }] : []));
  const isSplatted = words.some(({ text, isBare }) => isBare && text.startsWith('@'));
  const takesPipedPaths = isPipedTo && bound.get('path')?.length === 0;
  const open = !isCertain || isSplatted ? Object.values(signature) : takesPipedPaths ? [signature['path']] : [];
  const unnamed = [
    ...open.filter((use) => use !== 'other').map((use) => use === 'write'),
    ...named.filter(({ word }) => word.isComputed).map(({ writes }) => writes),
  ];
  return { named, unnamed };
}
