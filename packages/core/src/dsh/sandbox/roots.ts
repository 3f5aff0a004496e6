// Which folders beyond the workspace may be made writable.
import { lstatSync } from 'node:fs';
import { resolve } from 'node:path';
import {
  ancestry,
  configurationPaths,
  type Env,
  expandHome,
  homeOf,
  isInside,
  realPath,
  realTarget,
  statOf,
} from '@dsh-claude/internal/system';
import { ClaudeError } from '../../errors.ts';
import { SPARE_SCRATCH_FOLDER } from '../../process/scratch-dir.ts';

/** What configures later runs, or confines this one, and would be writable along with `root`. */
export function protectedPathIn(root: string, env: Env): string | undefined {
  const overlap = configurationPaths(env).find((path) => isInside(root, path) || isInside(path, root));
  return overlap ?? (isInside(root, realPath(SPARE_SCRATCH_FOLDER)) ? SPARE_SCRATCH_FOLDER : undefined);
}

/** A link on the way to `path` that is not the system's. A command of any session may have put it there. */
export function ownLinkIn(path: string): string | undefined {
  return ancestry(path).find((each) => {
    const stats = statOf(each, lstatSync);
    return stats?.isSymbolicLink() && stats.uid === process.getuid?.();
  });
}

function refuse(given: string, cause: string, remedy: string): never {
  throw new ClaudeError('input', `writableRoots names ${given}, ${cause}.`, { remedy });
}

/** The real folders of `writableRoots`. A relative one starts at `base`, which is a real path. */
export function configuredRoots(given: readonly string[], base: string, env: Env): string[] {
  return given.map((each) => {
    const path = resolve(base, expandHome(each, realTarget(homeOf(env))));
    const root = realTarget(path);
    const link = ownLinkIn(path);
    if (link) refuse(path, `but ${link} is a link that Claude could change`, `If you mean ${root}, name that.`);
    if (!statOf(root)?.isDirectory()) refuse(path, 'which is not a folder', 'Create it, or remove it from the list.');
    const overlap = protectedPathIn(root, env);
    if (overlap) refuse(path, `which overlaps ${overlap}, where later runs are set up`, 'Name a folder beside that.');
    return root;
  });
}
