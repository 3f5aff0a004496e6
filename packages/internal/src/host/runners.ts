// dsh's sandbox is an argv that ends in `--`, for one of three programs. Only the newest hosts take further folders.

export type Runner = 'bwrap' | 'landlock' | 'seatbelt';

const isSeatbeltProfile = (word: string): boolean => word.startsWith('(version 1)');

export function runnerOf(argv: readonly string[]): Runner | undefined {
  if (argv.includes('--ro-bind')) return 'bwrap';
  if (argv.includes('--rw')) return 'landlock';
  return argv.some(isSeatbeltProfile) ? 'seatbelt' : undefined;
}

export const beforeCommand = (argv: readonly string[], words: string[]): string[] =>
  argv.toSpliced(argv.lastIndexOf('--'), 0, ...words);

export const toSeatbeltString = (text: string): string => `"${text.replaceAll(/["\\]/g, '\\$&')}"`;

/** Of the rules that match, the last one counts. */
export const withSeatbeltRules = (argv: readonly string[], rules: readonly string[]): string[] =>
  argv.map((word) => (isSeatbeltProfile(word) ? [word, ...rules].join(' ') : word));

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
    case 'seatbelt':
      return withSeatbeltRules(
        argv,
        roots.map((root) => `(allow file-write* (subpath ${toSeatbeltString(root)}))`),
      );
    default:
      return argv;
  }
}
