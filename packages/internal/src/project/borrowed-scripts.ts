// A hook or server of the user's such as `./check.sh` runs whatever the project has under that name. In a folder that is not
// trusted, nothing of the project may run, so it waits for trust.
import { cacheByKey } from '../system/index.ts';
import { type Entry, EntryMaker, type LinkEntry, partsOf } from './entries.ts';
import type { Places } from './places.ts';
import { keyOfSite } from './project.ts';
import { findProjectScripts } from './scripts.ts';

const commandsOf = (entry: Entry) => partsOf(entry).filter((part) => part.kind === 'hook' || part.kind === 'server');

const links = cacheByKey<LinkEntry[]>();

/** One `link` for each script of the project that is named by those of `entries` that are the user's or a plugin's. */
export function readBorrowedScripts(entries: readonly Entry[], places: Places): LinkEntry[] {
  const own = entries.filter((entry) => !entry.origin.folder && commandsOf(entry).length > 0);
  if (own.length === 0) return [];
  return links([keyOfSite(places), ...own.map(({ digest }) => digest)].join('\0'), (disk) =>
    own.flatMap((borrower) =>
      commandsOf(borrower)
        .flatMap((command) => findProjectScripts(disk, command, places))
        .map((path) => {
          const maker = new EntryMaker({ path, scope: 'project', folder: places.cwd }, places.checkout);
          return maker.make({ kind: 'link', target: path, borrower }, [path, borrower.digest]);
        }),
    ),
  );
}
