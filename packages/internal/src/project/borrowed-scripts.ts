// A hook or server of the user's such as `./check.sh` runs whatever the project has under that name. In a folder that is not
// trusted, nothing of the project may run, so it waits for trust.
import { cacheByKey } from '../system/index.ts';
import { type Entry, EntryMaker, ofKind } from './entries.ts';
import { keyOfSite, type Project } from './project.ts';
import { findProjectScripts } from './scripts.ts';

const links = cacheByKey<Entry[]>();

/** One `link` for each script of the project that a hook or server of the user's names. */
export function readBorrowedScripts({ entries, places }: Project): Entry[] {
  const own = [...ofKind('hook', entries), ...ofKind('server', entries)].filter(
    ({ origin }) => origin.scope === 'user',
  );
  if (own.length === 0) return [];
  return links([keyOfSite(places), ...own.map(({ digest }) => digest)].join('\0'), (disk) =>
    own.flatMap((entry) =>
      findProjectScripts(disk, entry, places).map((path) => {
        const maker = new EntryMaker({ path, scope: 'project', folder: places.cwd }, places.checkout);
        return maker.make({ kind: 'link', target: path, borrower: entry.digest });
      }),
    ),
  );
}
