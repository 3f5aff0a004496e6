// Where a sandboxed session may write: in its roots, but never to what configures later runs. In the home folder that
// takes in every hidden entry, since no list could name all the start-up files, programs and settings there.
import { sep } from 'node:path';
import { configurationIn } from './configuration.ts';
import type { Env } from './machine.ts';
import { homeOf, isInside, isWithin, realPath } from './paths.ts';

/** All are real paths. */
export interface Bounds {
  readonly roots: readonly string[];
  /** The configuration that lies in a root. */
  readonly keptOut: readonly string[];
  /** The home folder, if a root holds it. */
  readonly home: string | undefined;
}

export function boundsOf(roots: readonly string[], env: Env): Bounds {
  const home = realPath(homeOf(env));
  return { roots, keptOut: configurationIn(roots, env), home: isWithin(roots, home) ? home : undefined };
}

export const keepsAnythingOut = ({ keptOut, home }: Bounds): boolean => keptOut.length > 0 || home !== undefined;

export const isHiddenIn = (folder: string, path: string): boolean =>
  isInside(folder, path) && path.startsWith(`${sep}.`, folder.length);

/** A root inside what is kept out, such as a worktree in `$DSH_HOME`, is open all the same. */
export function isInBounds({ roots, keptOut, home }: Bounds, path: string): boolean {
  const closed = keptOut.filter((each) => isInside(each, path));
  if (home && isHiddenIn(home, path)) closed.push(home);
  const isBelowClosed = (root: string) => closed.every((each) => each !== root && isInside(each, root));
  return roots.some((root) => isInside(root, path) && isBelowClosed(root));
}
