// A command can swap a link while a write is being judged. The CLI looks once, and holds the write to what it saw. So it
// gets a rule for each folder that Claude may write to: if it asks all the same, it has seen the write lead elsewhere.
import { isHiddenIn, isInside, realPath } from '@dsh-claude/internal/system';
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

/** With these the CLI asks us after its hooks have run, when a link may lead out of bounds that the gate has not seen. */
export function askRulesFor({ bounds: { roots, keptOut, home }, caches }: Reach): string[] {
  const rules = keptOut
    .filter((path) => !roots.some((root) => isInside(path, root)))
    .map((path) => anchored('Edit(/**)', path));
  // No rule can leave out a hidden folder that Claude is to work in.
  const coversHome = home && !roots.some((root) => isHiddenIn(home, root) && !caches.includes(root));
  return coversHome ? [...rules, anchored('Edit(/.*)', home), anchored('Edit(/.*/**)', home)] : rules;
}
