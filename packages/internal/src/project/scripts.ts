// A guard whose script is emptied still runs, and guards nothing. So a guard is approved together with the scripts that its
// command names, what these load, and those in `.claude/hooks`. This only notices tampering: what a hook can do is the
// sandbox's matter.
import { basename, dirname, join, resolve } from 'node:path';
import {
  digestOf,
  type Disk,
  fromGitBashPath,
  isDependencyFolder,
  isInside,
  isWithin,
  statOf,
  toStrings,
  walk,
} from '../system/index.ts';
import { type HookEntry, pathInCheckout, type ServerEntry } from './entries.ts';
import type { Places } from './places.ts';

export interface Script {
  readonly path: string;
  readonly digest: string;
}

const SCRIPT_NAME = /\.(?:(?:ba|z|k)?sh|fish|py|[cm]?[jt]sx?|rb|pl|php|lua|ps1|bat|cmd|awk|jq|go|jar|exe)$/i;
/** Other data is left out, since hooks write logs and state beside themselves. */
const CONFIG_NAME =
  /\.(?:ya?ml|toml|ini|conf|env)$|(?:pattern|rule|config|setting|package|guard|block|deny|allow|list|polic|protect|danger|forbid).*\.(?:json|txt)$/i;
/** The end of `catalog` is no word of its own, whereas that of `guardLog` is. */
const STATE_NAME = /(?:(?<![a-z])(?:log|state|cache|history|audit)|Log|State|Cache|History|Audit)(?:s|d|ged)?(?![a-z])/;
const COMMENT = /^[ \t]*(?:#|\/\/|\*).*/gm;
const SCRIPT_IMPORT = /\b(?:require|import|from)[ (]+["'](\.[^"'\n]+)/g;
const PYTHON_IMPORT = /^[ \t]*(?:from +([\w.]+) +)?import +([\w., ]+)/gm;
const PATH_IN_TEXT = /[\p{L}\d_./-]+/gu;
const PROGRAM_START = /^(?:#!|\x7FELF|[\xCF\xCA][\xFA\xFE][\xED\xBA])/;
const INTERPRETER = /(?:^|\/)(?:\.|source|(?:ba|da|z|k)?sh|python[\d.]*|node|tsx|bun|ruby|perl|php|run)(?:\.exe)?$/;
const PACKAGE_ENTRY = /^(?:index\.\w+|main\.go|package\.json|__(?:main|init)__\.py)$/;
/** The word after these names a script of `package.json`, and no file. */
const RUNS_A_TASK = /\b(?:(?:npm|pnpm|yarn) run|bun test)\b/g;
const WORD_BREAK = /[\s;&|<(){}[\]`=,:]+/;
/** Not the backslash of `install\.sh`, which is a regular expression. */
const SEPARATOR = /(?<!\\)\\+(?![\s"'\\]|\.\w+(?![\w\\/]))/g;
const POWERSHELL_SIGN = /\$\{?env:|\.ps1\b/i;
const OUTPUT_REDIRECTION = />+\s*[^\s;&|)]*/g;
const MAX_SOURCE_BYTES = 256 * 1024;
const MAX_SCRIPT_BYTES = 128 * 1024 * 1024;

/** A command for PowerShell or Windows, with its variables and paths spelled as a POSIX shell has them. */
export function inPosixSpelling(text: string, platform = process.platform): string {
  if (platform !== 'win32' && !POWERSHELL_SIGN.test(text)) return text;
  return text
    .replaceAll(/(?<=\$\{?)env:/gi, '')
    .replaceAll(/\s-File\s/gi, ' source ')
    .replaceAll(/%(\w+)%/g, '$$$1')
    .replaceAll(SEPARATOR, '/')
    .replaceAll(/(?<![^\s"'=])([a-z]):\//gi, '/$1/');
}

/** A word of a command that may name a file. */
interface Word {
  /** Without a leading variable. */
  readonly name: string;
  readonly isInterpreted: boolean;
  /** It is a path from wherever the hook runs. */
  readonly isInProject: boolean;
}

function wordsOf({ handler }: Pick<HookEntry, 'handler'>): Word[] {
  const written = inPosixSpelling([handler['command'], handler['args']].flatMap(toStrings).join(' '));
  const command = written.replaceAll(/\$\{(\w+)[^}]*\}/g, '$$$1').replaceAll(RUNS_A_TASK, 'task');
  const words = command.replaceAll(/["']/g, '').replaceAll(OUTPUT_REDIRECTION, ' ').split(WORD_BREAK);
  const namesWithSpaces = command.split(/["'\n]/).filter((part) => part.includes(' ') && SCRIPT_NAME.test(part));
  return [...words, ...namesWithSpaces]
    .filter((word) => word !== '' && !word.startsWith('-'))
    .map((word, index, all) => ({
      name: fromGitBashPath(word).replace(/^(?:~|\$\w+)/, ''),
      isInterpreted: INTERPRETER.test(all[index - 1] ?? ''),
      isInProject: /^(?:[^/~$]|\$CLAUDE_PROJECT_DIR\b)/.test(word),
    }));
}

const isConfig = (path: string): boolean => CONFIG_NAME.test(basename(path)) && !STATE_NAME.test(basename(path));

function isProgram(disk: Disk, path: string): boolean {
  if (basename(path).includes('.')) return SCRIPT_NAME.test(path);
  return PROGRAM_START.test(disk.bytes(path, MAX_SCRIPT_BYTES)?.toString('latin1', 0, 4) ?? '');
}

/** A shell runs an executable file whatever it is called and however it starts. */
const canRun = (disk: Disk, path: string): boolean =>
  isProgram(disk, path) || ((statOf(path)?.mode ?? 0) & 0o111) !== 0;

function scriptsUnder(disk: Disk, folder: string): string[] {
  const files = walk(disk, folder, { wantsFile: () => true, entersFolder: (name) => !isDependencyFolder(name) });
  return files.map(({ path }) => path).filter((path) => isConfig(path) || isProgram(disk, path));
}

/** What `node tools/guard` or `python -m tools.guard` may load: the file, with any extension, or the package. */
function modulesAt(disk: Disk, path: string): string[] {
  return [path, join(dirname(path), ...basename(path).split('.'))].flatMap((stem) => {
    const isStem = (name: string) => name.startsWith(`${basename(stem)}.`) && SCRIPT_NAME.test(name);
    const siblings = disk.list(dirname(stem)).flatMap(({ name }) => (isStem(name) ? join(dirname(stem), name) : []));
    if (disk.kindOf(stem) === 'file') return [...siblings, stem];
    const isPackage = disk.list(stem).some(({ name }) => PACKAGE_ENTRY.test(name));
    return isPackage ? [...siblings, ...scriptsUnder(disk, stem)] : siblings;
  });
}

/** Every word is tried from `folders`, and from each folder that an earlier word named. */
function scriptsNamedIn(
  disk: Disk,
  words: readonly Word[],
  folders: readonly string[],
  within: readonly string[],
  counts = isProgram,
): string[] {
  const bases = new Set(folders);
  return words.flatMap(({ name, isInterpreted }) => {
    const paths = new Set([...bases].flatMap((base) => [resolve(base, name), join(base, name)]));
    return [...paths].flatMap((path) => {
      if (!isWithin(within, path) || bases.has(path)) return [];
      if (isInterpreted) return modulesAt(disk, path);
      if (disk.kindOf(path) === 'folder') bases.add(path);
      return disk.kindOf(path) === 'file' && counts(disk, path) ? [path] : [];
    });
  });
}

/** The scripts that `code` in `folder` imports. TypeScript names a file by another extension. */
function importedBy(disk: Disk, code: string, folder: string): string[] {
  const inScript = [...code.matchAll(SCRIPT_IMPORT)].map(([, path = '']) => path.replace(SCRIPT_NAME, ''));
  const inPython = [...code.matchAll(PYTHON_IMPORT)].flatMap(([, from, names = '']) => {
    const modules = names.split(/[ ,]+/).filter(Boolean);
    return from ? [from, ...modules.map((name) => `${from}.${name}`)] : modules;
  });
  return [...inScript, ...inPython]
    .filter((name) => /\w$/.test(name))
    .flatMap((name) => modulesAt(disk, join(folder, name)))
    .filter((path) => SCRIPT_NAME.test(path));
}

/** The paths in `code`, each from every one of `folders`. */
function pathsIn(code: string, folders: readonly string[]): string[] {
  const names = [...new Set(code.match(PATH_IN_TEXT))].filter((name) => /\.\w+$/.test(name));
  // A variable may stand for the start, as in `$DIR/check.sh`.
  return names
    .flatMap((name) => [name, name.replace(/^\w+\//, '')])
    .flatMap((name) => folders.map((folder) => join(folder, name)));
}

/** A guard also names the files that it protects, so a mere mention counts only beside the script or in `claudeFolder`. */
function loadedBy(disk: Disk, script: string, claudeFolder: string, cwd: string): string[] {
  const code = (disk.text(script, MAX_SOURCE_BYTES) ?? '').replaceAll(COMMENT, '');
  const folder = dirname(script);
  const counts = (path: string) =>
    SCRIPT_NAME.test(path)
      ? dirname(path) === folder || isInside(claudeFolder, path)
      : isInside(claudeFolder, path) && isConfig(path) && !basename(path).startsWith('settings.');
  const mentioned = pathsIn(code, [folder, cwd, claudeFolder]).filter(counts);
  return [...importedBy(disk, code, folder), ...mentioned.filter((path) => disk.kindOf(path) === 'file')];
}

/** The scripts that one of the user's hooks or servers takes from the project. A bare name is sought on PATH, and so is none. */
export function findProjectScripts(disk: Disk, entry: HookEntry | ServerEntry, { cwd }: Places): string[] {
  const words = wordsOf({ handler: entry.kind === 'hook' ? entry.handler : entry.server }).filter(
    ({ name, isInterpreted, isInProject }) => isInProject && (isInterpreted || name.includes('/')),
  );
  return [...new Set(scriptsNamedIn(disk, words, [cwd], [cwd], canRun))];
}

/** Finds the scripts of hooks, reading each file once. */
export function scriptFinder(disk: Disk, places: Places): (hook: Pick<HookEntry, 'handler' | 'origin'>) => Script[] {
  const { cwd, checkout, userDir, home, claudeDir } = places;
  const byPath = new Map<string, Script>();
  const byFolder = new Map<string, string[]>();
  const toScript = (path: string, isUsers: boolean): Script => {
    const bytes = () => disk.bytes(path, MAX_SCRIPT_BYTES) ?? '';
    const script = byPath.get(path) ?? {
      path,
      digest: digestOf(isUsers ? path : pathInCheckout(path, checkout), bytes()),
    };
    byPath.set(path, script);
    return script;
  };
  return ({ handler, origin }) => {
    const words = wordsOf({ handler });
    if (words.length === 0) return [];
    const own = origin.plugin?.root ?? userDir;
    const claudeFolder = origin.folder ? join(cwd, claudeDir) : own;
    const hooksFolder = join(claudeFolder, 'hooks');
    const within = origin.folder ? [checkout.root, checkout.main] : [own];
    const bases = [...(origin.folder ? [cwd, checkout.root] : [home, own]), dirname(origin.path)];
    const named = new Set(scriptsNamedIn(disk, words, bases, within));
    for (const script of named) {
      const loaded = isProgram(disk, script) ? loadedBy(disk, script, claudeFolder, cwd) : [];
      for (const path of loaded) if (isWithin(within, path)) named.add(path);
    }
    if (!byFolder.has(hooksFolder)) byFolder.set(hooksFolder, scriptsUnder(disk, hooksFolder));
    return [...new Set([...named, ...(byFolder.get(hooksFolder) ?? [])])]
      .sort()
      .map((path) => toScript(path, !origin.folder));
  };
}
