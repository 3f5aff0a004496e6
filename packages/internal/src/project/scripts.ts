// A guard whose script is emptied still runs, and guards nothing. So a guard is approved together with the scripts that its
// command names, what these load, and those in `.claude/hooks`. This only notices tampering: what a hook can do is the sandbox's matter.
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
  /\.(?:ya?ml|toml|ini|conf|env)$|^(?!.*(?:log|state|cache|history|audit)).*(?:pattern|rule|config|setting|package|guard|block|deny|allow|list|polic|protect|danger|forbid).*\.(?:json|txt)$/i;
const IMPORT = /\b(?:require|import|from)[ (]+["'](\.[^"'\n]+)|^[ \t]*(?:from|import) +([\w.]+)/gm;
const STARTS_A_SCRIPT = /^[ \t]*(?:exec )?(?:source|\.|(?:ba|z)?sh|node|python3?) .*/gm;
const WRITTEN =
  /(?:\b|_)(?:log|jsonl|state|cache|history|audit|out|write|append|touch|tee)|(?<![-=2])>|["'][wa]\+?["']/i;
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

function isProgram(disk: Disk, path: string): boolean {
  if (basename(path).includes('.')) return SCRIPT_NAME.test(path);
  return PROGRAM_START.test(disk.bytes(path, MAX_SCRIPT_BYTES)?.toString('latin1', 0, 4) ?? '');
}

/** A shell runs an executable file whatever it is called and however it starts. */
const canRun = (disk: Disk, path: string): boolean =>
  isProgram(disk, path) || ((statOf(path)?.mode ?? 0) & 0o111) !== 0;

function scriptsUnder(disk: Disk, folder: string): string[] {
  const files = walk(disk, folder, { wantsFile: () => true, entersFolder: (name) => !isDependencyFolder(name) });
  return files.map(({ path }) => path).filter((path) => CONFIG_NAME.test(basename(path)) || isProgram(disk, path));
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

/** The scripts that `text` imports or starts. */
function scriptsLoadedBy(disk: Disk, script: string, text: string, cwd: string, within: readonly string[]): string[] {
  const imports = [...text.matchAll(IMPORT)].map(([, path, module]) => join(dirname(script), path ?? module ?? ''));
  const words = wordsOf({ handler: { args: text.match(STARTS_A_SCRIPT) } }).filter(({ name }) =>
    SCRIPT_NAME.test(name),
  );
  return [
    ...imports.filter((path) => isWithin(within, path)).flatMap((path) => modulesAt(disk, path)),
    ...scriptsNamedIn(disk, words, [dirname(script), cwd], within),
  ];
}

/** The files in `folders` that `text` names, unless it seems to write them. */
function dataReadBy(disk: Disk, text: string, folders: readonly string[]): string[] {
  const lines = text.split('\n');
  const isRead = (name: string) => {
    const mentions = lines.filter((line) => line.split(/[^\p{L}\d_.-]/u).includes(name));
    return mentions.length > 0 && !mentions.some((line) => WRITTEN.test(line)) && !/^settings\.|\.md$/.test(name);
  };
  return folders.flatMap((folder) =>
    disk
      .list(folder)
      .flatMap((file) =>
        file.isFile() && text.includes(file.name) && isRead(file.name) ? join(folder, file.name) : [],
      ),
  );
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
    const data = dataReadBy(disk, toStrings(handler['command']).join(), [claudeFolder, hooksFolder]);
    for (const script of named) {
      const text = disk.text(script, MAX_SOURCE_BYTES) ?? '';
      for (const path of scriptsLoadedBy(disk, script, text, cwd, within)) named.add(path);
      const folders = [claudeFolder, hooksFolder, dirname(script)].filter((each) => isInside(claudeFolder, each));
      data.push(...dataReadBy(disk, text, [...new Set(folders)]));
    }
    if (!byFolder.has(hooksFolder)) byFolder.set(hooksFolder, scriptsUnder(disk, hooksFolder));
    return [...new Set([...named, ...data, ...(byFolder.get(hooksFolder) ?? [])])]
      .sort()
      .map((path) => toScript(path, !origin.folder));
  };
}
