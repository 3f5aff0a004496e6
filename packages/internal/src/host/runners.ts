// dsh's sandbox is an argv that ends in `--`, for one of three programs. Only the newest hosts take further folders.
import { isWithin } from '../system/index.ts';

export type Runner = 'bwrap' | 'landlock' | 'seatbelt';

const isSeatbeltProfile = (word: string): boolean => word.startsWith('(version 1)');

export function runnerOf(argv: readonly string[]): Runner | undefined {
  if (argv.includes('--ro-bind')) return 'bwrap';
  if (argv.includes('--rw')) return 'landlock';
  return argv.some(isSeatbeltProfile) ? 'seatbelt' : undefined;
}

const beforeCommand = (argv: readonly string[], words: string[]): string[] =>
  argv.toSpliced(argv.lastIndexOf('--'), 0, ...words);

const subpath = (root: string): string => `(subpath "${root.replaceAll(/["\\]/g, '\\$&')}")`;

/** bwrap gives each command an empty `/tmp`, where the other runners and the edit tools have the real one. */
function withRealTemp(argv: readonly string[]): readonly string[] {
  const index = argv.findIndex((word, at) => word === '--tmpfs' && argv[at + 1] === '/tmp');
  return index < 0 ? argv : argv.toSpliced(index, 2, '--bind', '/tmp', '/tmp');
}

/** A workspace-write sandbox that can also write to `roots`, which must exist. An unknown runner stays as it is. */
export function widened(argv: readonly string[], roots: readonly string[]): readonly string[] {
  switch (runnerOf(argv)) {
    case 'bwrap':
      return beforeCommand(
        withRealTemp(argv),
        roots.flatMap((root) => ['--bind', root, root]),
      );
    case 'landlock':
      return beforeCommand(
        argv,
        roots.flatMap((root) => ['--rw', root]),
      );
    case 'seatbelt': {
      const grants = roots.map((root) => ` (allow file-write* ${subpath(root)})`).join('');
      return argv.map((word) => (isSeatbeltProfile(word) ? word + grants : word));
    }
    default:
      return argv;
  }
}

/** Landlock can only add rights, so it cannot keep a folder out of one that is writable. */
export const canKeepOut = (argv: readonly string[]): boolean => /^(?:bwrap|seatbelt)$/.test(runnerOf(argv) ?? '');

/** A sandbox in which `paths` are read-only, but for any of `roots` that lies below one, as a worktree in `$DSH_HOME` does. */
export function keepingOut(
  argv: readonly string[],
  paths: readonly string[],
  roots: readonly string[],
): readonly string[] {
  if (paths.length === 0 || !canKeepOut(argv)) return argv;
  const reopened = roots.filter((root) => !paths.includes(root) && isWithin(paths, root));
  const denials = paths.map((path) => ` (deny file-write* ${subpath(path)})`).join('');
  const closed =
    runnerOf(argv) === 'bwrap'
      ? beforeCommand(
          argv,
          paths.flatMap((path) => ['--ro-bind-try', path, path]),
        )
      : argv.map((word) => (isSeatbeltProfile(word) ? word + denials : word));
  return widened(closed, reopened);
}
