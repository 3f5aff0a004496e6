// A command can swap a link while a write is being judged. The CLI looks once, and holds the write to what it saw. So it
// gets a rule for each folder that Claude may write to: if it asks all the same, it has seen the write lead elsewhere.
import { realPath } from '@dsh-claude/internal/system';
import { anchored } from '../project/path-rules.ts';
import type { Reach } from '../sandbox/reach.ts';
import type { Access } from './decide.ts';

export interface EditRules {
  /** Real paths. */
  readonly folders: readonly string[];
  readonly allow: readonly string[];
  /** The CLI has a folder for its instructions alone, so it must not accept edits as such. */
  readonly replacesMode: boolean;
}

/** macOS has `/tmp` and `/var` below `/private`. */
const usualSpellingsOf = (root: string): string[] =>
  [...new Set([root, root.replace(/^\/private\//, '/')])].filter((path) => realPath(path) === root);

export function planEditRules(access: Access, reach: Reach, addDirs: readonly string[] = []): EditRules {
  // In other modes only the user's rules approve, and without a sandbox no command runs unasked.
  const folders = access.mode === 'acceptEdits' && reach.confinement ? reach.roots : [];
  return {
    folders,
    allow: folders.flatMap(usualSpellingsOf).map((folder) => anchored('Edit(/**)', folder)),
    replacesMode: folders.length > 0 && addDirs.some((folder) => !reach.covers(folder)),
  };
}
