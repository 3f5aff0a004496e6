// Git can say in a moment which of 100,000 files differ from its index. But a repository's config can name programs for
// git to run, and an agent may have written it. So git never sees that repository: it gets a private one, with a copy
// of the index and of the ignore rules. Claude's commits, stashes and checkouts then make no difference either.
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readGitPointer } from '@dsh-claude/internal/project';
import { findOnPath, gitEnv, statOf, thisMachine } from '@dsh-claude/internal/system';
import { execa } from 'execa';
import { type FileState, MAX_FILE_BYTES, type RawPath } from './file-state.ts';

const KINDS: Readonly<Record<string, FileState['kind']>> = { '100644': 'file', '100755': 'program', '120000': 'link' };
const PATHS_IN_A_COMMAND = 100;
const SUBMODULE_MODE = '160000';

/** A folder outside git has no rules that would leave out what package managers install. */
const USUAL_IGNORES = 'node_modules/\n.venv/\n__pycache__/\n';

export interface IndexSource {
  readonly root: string;
  /** Absent for a folder outside git, all of whose files then count as untracked. */
  readonly gitDir: string | undefined;
}

const readText = (file: string): string => (statOf(file)?.isFile() ? readFileSync(file, 'latin1') : '');

function copyIndex(gitDir: string, copy: string): void {
  for (const name of readdirSync(gitDir).filter((each) => /^(index$|sharedindex\.)/.test(each))) {
    const stats = statOf(join(gitDir, name));
    if (!stats?.isFile()) continue;
    copyFileSync(join(gitDir, name), join(copy, name));
    // Git takes a closer look at the files that are as new as its index.
    utimesSync(join(copy, name), stats.atime, stats.mtime);
  }
}

function makePrivateRepository({ gitDir }: IndexSource, scratchDir: string): string {
  const copy = mkdtempSync(join(scratchDir, 'git-'));
  const shared = gitDir && (readGitPointer(join(gitDir, 'commondir')) || gitDir);
  const original = shared ? readText(join(shared, 'config')) : '';
  const isSha256 = /^\s*objectformat\s*=\s*sha256/im.test(original);
  const config = [
    `[core]\nrepositoryformatversion = 1\nfsmonitor =\nignoreStat = false\nfileMode = ${process.platform !== 'win32'}`,
    /^[ \t]*autocrlf[ \t]*=[ \t]*(?:true|false|input)\b/im.exec(original)?.[0] ?? '',
    isSha256 ? '[extensions]\nobjectformat = sha256' : '',
  ];
  for (const folder of ['refs', 'info', 'objects/info']) mkdirSync(join(copy, folder), { recursive: true });
  writeFileSync(join(copy, 'HEAD'), 'ref: refs/heads/none\n');
  writeFileSync(join(copy, 'config'), `${config.join('\n')}\n`);
  // The project's attributes could still pick one of the user's own filters.
  writeFileSync(join(copy, 'info/attributes'), '* -filter\n');
  writeFileSync(join(copy, 'info/exclude'), shared ? readText(join(shared, 'info/exclude')) : USUAL_IGNORES, 'latin1');
  if (shared) writeFileSync(join(copy, 'objects/info/alternates'), `${join(shared, 'objects')}\n`);
  if (gitDir && statOf(gitDir)?.isDirectory()) copyIndex(gitDir, copy);
  return copy;
}

/** A checkout's index as it was when this was made. Paths are relative to the checkout's root. */
export class FrozenIndex {
  readonly #root: string;
  readonly #gitDir: string;
  readonly #source: IndexSource;
  readonly #program: string;

  constructor(source: IndexSource, scratchDir: string) {
    const program = findOnPath('git', thisMachine());
    if (!program) throw new Error('git is not on PATH');
    this.#program = program;
    this.#root = source.root;
    this.#source = source;
    this.#gitDir = makePrivateRepository(source, scratchDir);
  }

  /** The tracked files in `folder` that may differ from the index, each as the index has it. */
  async listTouched(folder: string, signal: AbortSignal): Promise<Map<RawPath, FileState>> {
    const args = ['diff-files', '--raw', '--no-abbrev', '--no-renames', '--ignore-submodules=all', '-z', '--', folder];
    const output = (await this.#run(args, signal)).toString('latin1');
    const touched = new Map<RawPath, FileState>();
    for (const [, mode = '', blob = '', path = ''] of output.matchAll(/:(\d+) \d+ (\w+) [^\0]*\0([^\0]*)\0/g)) {
      if (mode !== SUBMODULE_MODE) touched.set(path, { kind: KINDS[mode] ?? 'file', blob });
    }
    return touched;
  }

  /** Without ignored files. A nested repository is one entry, which ends in a slash. */
  listUntracked(folder: string, signal: AbortSignal): Promise<RawPath[]> {
    return this.#list(['ls-files', '--others', '--exclude-standard', '-z', '--', folder], signal);
  }

  /** The tracked files in `folder` against the checkout's last commit, as a patch. */
  async diffFromHead(folder: string, signal: AbortSignal): Promise<string> {
    // The later `--git-dir` counts. Looking up a name reads no index, and starts no program.
    const lookUp = [`--git-dir=${this.#source.gitDir ?? this.#gitDir}`, 'rev-parse', '--quiet', '--verify', 'HEAD'];
    const head = await this.#run(lookUp, signal, [0, 1]);
    const base = head.length > 0 ? head : await this.#run(['hash-object', '-t', 'tree', '--stdin'], signal);
    const flags = ['--patch', '--find-renames', '--no-ext-diff', '--no-textconv', '--ignore-submodules=all'];
    return (await this.#run(['diff-index', ...flags, base.toString().trim(), '--', folder], signal)).toString();
  }

  async listSubmodules(folder: string, signal: AbortSignal): Promise<RawPath[]> {
    if (!statOf(join(this.#root, '.gitmodules'))) return [];
    const entries = await this.#list(['ls-files', '--stage', '-z', '--', folder], signal);
    return entries
      .filter((entry) => entry.startsWith(SUBMODULE_MODE))
      .map((entry) => entry.slice(entry.indexOf('\t') + 1));
  }

  async isIgnored(path: string, signal: AbortSignal): Promise<boolean> {
    // This command takes no literal paths, and `./` keeps a leading colon from being read as magic.
    const args = ['--no-literal-pathspecs', 'check-ignore', '--no-index', '--', `./${path}`];
    return (await this.#run(args, signal, [0, 1])).length > 0;
  }

  /** The names that git would give to these files' contents. */
  async nameContents(paths: readonly string[], signal: AbortSignal): Promise<string[]> {
    const names: string[] = [];
    for (let start = 0; start < paths.length; start += PATHS_IN_A_COMMAND) {
      const output = await this.#run(['hash-object', '--', ...paths.slice(start, start + PATHS_IN_A_COMMAND)], signal);
      names.push(...output.toString().trim().split('\n'));
    }
    return names;
  }

  readBlob(blob: string, signal: AbortSignal): Promise<Buffer | undefined> {
    return this.#run(['cat-file', 'blob', blob], signal, [0], MAX_FILE_BYTES).catch(() => undefined);
  }

  async #list(args: readonly string[], signal: AbortSignal): Promise<RawPath[]> {
    return (await this.#run(args, signal)).toString('latin1').split('\0').slice(0, -1);
  }

  async #run(args: readonly string[], signal: AbortSignal, goodCodes = [0], maxBuffer = 100_000_000): Promise<Buffer> {
    const location = [`--git-dir=${this.#gitDir}`, `--work-tree=${this.#root}`, '--literal-pathspecs'];
    const { exitCode, isMaxBuffer, stdout, stderr } = await execa(this.#program, [...location, ...args], {
      cwd: this.#root,
      env: gitEnv(),
      extendEnv: false,
      stdin: 'ignore',
      encoding: 'buffer',
      stripFinalNewline: false,
      cancelSignal: signal,
      reject: false,
      maxBuffer,
    });
    signal.throwIfAborted();
    if (!isMaxBuffer && exitCode !== undefined && goodCodes.includes(exitCode)) return Buffer.from(stdout);
    throw new Error(`git failed: ${new TextDecoder().decode(stderr).trim() || 'it gave no reason'}`);
  }
}
