// How each of dsh's runners is held to the bounds of a session. On Linux no rule can cover a file that does not exist yet,
// such as a new `.bash_profile`. So there the home folder is closed as a whole, and its ordinary folders are opened again.
import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import {
  ancestry,
  type Bounds,
  isInBounds,
  isInside,
  isWithin,
  keepsAnythingOut,
  orElse,
  realPath,
  statOf,
} from '../system/index.ts';
import { beforeCommand, runnerOf, toSeatbeltString, widened, withSeatbeltRules } from './runners.ts';

/** Without links, which a runner would follow, and without names that are not UTF-8, which it would not find. */
function readOpenFolders(folder: string, bounds: Bounds): string[] {
  const entries = orElse(() => readdirSync(folder, { withFileTypes: true }), []);
  const folders = entries.filter((entry) => entry.isDirectory()).map(({ name }) => join(folder, name));
  return folders.filter((each) => isInBounds(bounds, each) && statOf(each));
}

const closedIn = ({ keptOut, home }: Bounds): string[] => (home ? [home, ...keptOut] : [...keptOut]);

const holdsClosed = (folder: string, bounds: Bounds): boolean =>
  closedIn(bounds).some((path) => isInside(folder, path));

/** The roots that lie in something closed, and can be opened as a whole. */
const innerRoots = (bounds: Bounds): string[] =>
  bounds.roots.filter((root) => {
    const parent = dirname(root);
    const isParentClosed = parent === bounds.home || (isWithin(bounds.roots, parent) && !isInBounds(bounds, parent));
    return isParentClosed && isInBounds(bounds, root) && !holdsClosed(root, bounds);
  });

/** The open folders above something closed. Moving one away would make room for a forgery. */
const holders = (bounds: Bounds): string[] =>
  [...new Set(closedIn(bounds).flatMap((path) => ancestry(dirname(path))))].filter(
    (folder) => folder !== bounds.home && isInBounds(bounds, folder) && isWithin(bounds.roots, dirname(folder)),
  );

/** A mount point cannot be moved. Outer ones come first, since a mount hides those below it. */
function withMounts(argv: readonly string[], bounds: Bounds): string[] {
  const closed = closedIn(bounds);
  const open = [
    // bwrap follows a link, and a command could put one where nothing is yet.
    ...holders(bounds).filter((folder) => statOf(folder) && realPath(folder) === folder),
    ...innerRoots(bounds),
    ...(bounds.home ? readOpenFolders(bounds.home, bounds) : []),
  ];
  const paths = [...new Set([...closed, ...open])].sort((a, b) => a.length - b.length);
  return beforeCommand(
    argv,
    paths.flatMap((path) => [closed.includes(path) ? '--ro-bind-try' : '--bind-try', path, path]),
  );
}

function withDenials(argv: readonly string[], bounds: Bounds): readonly string[] {
  const { keptOut, home } = bounds;
  const hiddenAtHome = home && `^${home.replaceAll(/[\\^$.*+?()[\]{}|]/g, '\\$&')}/\\.`;
  const filters = [
    ...keptOut.map((path) => `(subpath ${toSeatbeltString(path)})`),
    ...[...holders(bounds), ...(home ? [home] : [])].map((path) => `(literal ${toSeatbeltString(path)})`),
    ...(hiddenAtHome ? [`(regex ${toSeatbeltString(hiddenAtHome)})`] : []),
  ];
  const closed = withSeatbeltRules(argv, [`(deny file-write* ${filters.join(' ')})`]);
  return widened(closed, innerRoots(bounds));
}

const landlockGrantsIn = (argv: readonly string[]): string[] => argv.filter((_, index) => argv[index - 1] === '--rw');

/** The largest folders in `folder` that hold nothing closed. */
function readOpenParts(folder: string, bounds: Bounds): string[] {
  if (!holdsClosed(folder, bounds)) return [folder];
  return readOpenFolders(folder, bounds).flatMap((each) => readOpenParts(each, bounds));
}

/**
 * Landlock can only add rights, so the home folder or a dotfiles repository gives way to its parts, and nothing can be
 * created directly in it. Other projects and the temp folder stay whole, with any configuration that the user put there.
 */
function withSplitGrants(argv: readonly string[], bounds: Bounds): readonly string[] {
  const partsOf = (root: string): string[] => {
    if (bounds.keptOut.includes(root)) return [];
    const isDotfiles = root !== '/tmp' && bounds.linked.some((path) => isInside(root, path));
    return isDotfiles || ['/', '/home', bounds.home].includes(root) ? readOpenParts(root, bounds) : [root];
  };
  const bare = argv.filter((word, index) => word !== '--rw' && argv[index - 1] !== '--rw');
  const parts = [...landlockGrantsIn(argv).flatMap(partsOf), ...innerRoots(bounds)];
  return beforeCommand(
    bare,
    parts.flatMap((part) => ['--rw', part]),
  );
}

/** `argv` is a sandbox that can write to the roots, around no command. An unknown runner stays as it is. */
export function keepingOut(argv: readonly string[], bounds: Bounds): readonly string[] {
  if (!keepsAnythingOut(bounds)) return argv;
  switch (runnerOf(argv)) {
    case 'bwrap':
      return withMounts(argv, bounds);
    case 'landlock':
      return withSplitGrants(argv, bounds);
    case 'seatbelt':
      return withDenials(argv, bounds);
    default:
      return argv;
  }
}

/** Whether a sandbox from `keepingOut` still lets commands write to `path`, which its bounds keep out. */
export function leavesOpen(argv: readonly string[], path: string): boolean {
  const runner = runnerOf(argv);
  return runner === 'landlock' ? isWithin(landlockGrantsIn(argv), path) : runner === undefined;
}
