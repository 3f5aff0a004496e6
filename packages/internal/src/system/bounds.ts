// Where a sandboxed session may write: in its roots, but never to what configures later runs. In the home folder that
// takes in every hidden entry, since no list could name all the start-up files, programs and settings there.
import { join, relative } from 'node:path';
import { cacheByKey } from './cached.ts';
import { configurationIn, readDshLinks, readLinkTargets } from './configuration.ts';
import type { Env } from './machine.ts';
import { ancestry, homeOf, isInside, isWithin, realPath, statOf } from './paths.ts';

/** All are real paths. */
export interface Bounds {
  readonly roots: readonly string[];
  /** The configuration that lies in a root. */
  readonly keptOut: readonly string[];
  /** Those of `keptOut` that are dsh's settings, and lie there through a link. */
  readonly linked: readonly string[];
  /** The home folder, if a root holds it. */
  readonly home: string | undefined;
}

/** What the system hides in a home folder, although its name has no dot. */
const HIDDEN_FOLDERS: Partial<Record<NodeJS.Platform, string[]>> = { darwin: ['Library'], win32: ['AppData'] };

const homeLinks = cacheByKey<string[]>();

/** What else belongs to the hidden entries. A link to the home folder itself, or to a root, closes nothing. */
function readHiddenElsewhere(home: string, roots: readonly string[]): string[] {
  const targets = homeLinks(home, (disk) => readLinkTargets(disk, home, /^\./))
    // The target of a dead link could be created, unless the nearest folder above it is closed too.
    .flatMap((target) => [target, ancestry(target).find((each) => statOf(each)) ?? target])
    .filter((target) => isWithin(roots, target) && ![home, ...roots].some((open) => isInside(target, open)));
  return [...targets, ...(HIDDEN_FOLDERS[process.platform] ?? []).map((name) => join(home, name))];
}

export function boundsOf(roots: readonly string[], env: Env): Bounds {
  const linked = readDshLinks().filter((path) => isWithin(roots, path));
  const keptOut = configurationIn(roots, linked, env);
  const home = realPath(homeOf(env));
  // Containers often name the temp folder as home, and no tool could do without that.
  if (!homeOf(env) || home === realPath('/tmp') || !isWithin(roots, home))
    return { roots, keptOut, linked, home: undefined };
  return { roots, keptOut: [...new Set([...keptOut, ...readHiddenElsewhere(home, roots)])], linked, home };
}

export const keepsAnythingOut = ({ keptOut, home }: Bounds): boolean => keptOut.length > 0 || home !== undefined;

export const isHiddenIn = (folder: string, path: string): boolean =>
  isInside(folder, path) && relative(folder, path).startsWith('.');

/** A root inside what is kept out, such as a worktree in `$DSH_HOME`, is open all the same. */
export function isInBounds({ roots, keptOut, home }: Bounds, path: string): boolean {
  const closed = keptOut.filter((each) => isInside(each, path));
  if (home && isHiddenIn(home, path)) closed.push(home);
  const isBelowClosed = (root: string) => closed.every((each) => each !== root && isInside(each, root));
  return roots.some((root) => isInside(root, path) && isBelowClosed(root));
}
