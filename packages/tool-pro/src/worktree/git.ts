import { devNull } from 'node:os';
import { findOnPath, gitEnv, type GitSetting, thisMachine } from '@dsh-claude/internal/system';
import type { GitPath } from './paths.ts';

export interface Git {
  /** Runs one command and returns its output as text. */
  (args: readonly string[], input?: string): Promise<string>;
  /** For a command that reads and writes entries which end in NUL, as with `-z`. No byte of them is changed. */
  list(args: readonly string[], input?: readonly GitPath[]): Promise<GitPath[]>;
  /** The output as it is, with its last line end. */
  bytes(args: readonly string[]): Promise<Buffer>;
}

/** For `list`. Each entry is two letters, a space and one path. */
export const STATUS = ['status', '--porcelain', '-z', '--no-renames'];

/** Earlier versions ignore the settings in the environment, and so would run the repository's hooks. */
const OLDEST_VERSION = { major: 2, minor: 31 };

const SETTINGS: readonly GitSetting[] = [
  ['core.hooksPath', devNull],
  ['core.fsmonitor', ''],
  ['submodule.recurse', 'false'],
  // With any other value of these, git can overlook an edit.
  ['core.ignoreStat', 'false'],
  ['core.trustctime', 'true'],
  ['core.checkStat', 'default'],
  ['core.quotePath', 'false'],
  // A large file that cannot be had is checked out as its pointer.
  ['lfs.skipDownloadErrors', 'true'],
];

const RUNS_A_PROGRAM = [
  /^filter\..*\.(clean|smudge|process)$/s,
  /^hook\..*\.(command|event)$/s,
  // LFS runs these to download a file.
  /^lfs\.(customtransfer|extension)\./,
  /^core\.(sshcommand|askpass)$/,
  /^credential\.(.*\.)?helper$/s,
];

/** What `git lfs install --local` writes. It names the user's own git-lfs, and nothing of the repository's. */
const STOCK_LFS = /^git-lfs (clean -- %f|smudge (--skip )?-- %f|filter-process( --skip)?)$/;

function gitWith(program: string, cwd: string, location: readonly string[], settings: readonly GitSetting[]): Git {
  const options = { cwd, env: gitEnv(settings), extendEnv: false, reject: false, encoding: 'buffer' } as const;
  const run = async (args: readonly string[], input: Buffer, stripFinalNewline = true): Promise<Buffer> => {
    const { execa } = await import('execa');
    const { failed, exitCode, stdout, stderr, shortMessage } = await execa(program, [...location, ...args], {
      ...options,
      input,
      stripFinalNewline,
    });
    const hasNoMatch = args[0] === 'check-ignore' && exitCode === 1;
    if (!failed || hasNoMatch) return Buffer.from(stdout);
    throw new Error(`git ${args[0]} failed: ${new TextDecoder().decode(stderr).trim() || shortMessage}`);
  };
  const list: Git['list'] = async (args, input = []) => {
    const output = await run(args, Buffer.from(input.map((entry) => `${entry}\0`).join(''), 'latin1'));
    return output.toString('latin1').split('\0').slice(0, -1);
  };
  const text = async (args: readonly string[], input = '') => (await run(args, Buffer.from(input))).toString();
  const bytes: Git['bytes'] = (args) => run(args, Buffer.alloc(0), false);
  return Object.assign(text, { list, bytes });
}

let checkedProgram: string | undefined;

/** By its full path, since Windows would prefer a `git.exe` in the repository. Throws if it is missing or too old. */
export async function findGit(): Promise<string> {
  const program = findOnPath('git', thisMachine());
  if (!program) throw new Error('A worktree needs git, which is not on PATH. Install git, or leave isolation out.');
  if (program === checkedProgram) return program;
  const version = await gitWith(program, '/', [], [])(['version']);
  const [major = 0, minor = 0] = version.match(/\d+/g)?.map(Number) ?? [];
  if (major < OLDEST_VERSION.major || (major === OLDEST_VERSION.major && minor < OLDEST_VERSION.minor)) {
    throw new Error(
      `A worktree needs git ${OLDEST_VERSION.major}.${OLDEST_VERSION.minor} or later, to keep the repository's hooks ` +
        `from running, and ${program} is ${version}. Update git, or leave isolation out.`,
    );
  }
  checkedProgram = program;
  return program;
}

/** For each program that the repository's config names, a setting that puts the user's own or none in its place. */
function withoutRepositoryPrograms(listing: string): GitSetting[] {
  const allowed: GitSetting[] = [];
  const refused = new Set<string>();
  for (const [, scope, key = '', value = ''] of listing.matchAll(/([^\0]*)\0([^\0\n]*)\n?([^\0]*)\0/g)) {
    if (!RUNS_A_PROGRAM.some((pattern) => pattern.test(key))) continue;
    // Such a key cannot be written to the environment, so its program could not be switched off.
    if (key.includes('\uFFFD')) throw new Error(`git's config has a key that is not UTF-8: ${key}`);
    const isStockLfs = key.startsWith('filter.lfs.') && STOCK_LFS.test(value);
    if (scope === 'global' || scope === 'system' || isStockLfs) allowed.push([key, value]);
    else refused.add(key);
  }
  return [...[...refused].map((key): GitSetting => [key, '']), ...allowed.filter(([key]) => refused.has(key))];
}

/**
 * Git that runs no hook, and no program named in the repository's own config, which an agent may have written. The
 * user's global filters and LFS still work. With `gitDir`, the `.git` file in `cwd` is not consulted.
 */
export async function safeGit(cwd: string, gitDir?: string): Promise<Git> {
  const program = await findGit();
  const location = gitDir ? [`--git-dir=${gitDir}`, `--work-tree=${cwd}`] : [];
  const listing = await gitWith(program, cwd, location, SETTINGS)(['config', '--list', '--show-scope', '-z']);
  return gitWith(program, cwd, location, [...SETTINGS, ...withoutRepositoryPrograms(listing)]);
}
