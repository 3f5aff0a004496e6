// A hook of the user's such as `./check.sh` runs whatever the project has under that name. In a folder that is not
// trusted, nothing of the project may run, so such a hook waits for trust.
import { type Entry, EntryMaker, keyOfSite, ofKind, type Project } from '../project/index.ts';
import { cacheByKey } from '../system/index.ts';
import { findProjectScripts } from './guard-scripts.ts';

const links = cacheByKey<Entry[]>();

/** One `link` for each script of the project that a hook of the user's names. */
export function readBorrowedScripts({ entries, places }: Project): Entry[] {
  const hooks = ofKind('hook', entries).filter(({ origin }) => origin.scope === 'user');
  if (hooks.length === 0) return [];
  return links([keyOfSite(places), ...hooks.map(({ digest }) => digest)].join('\0'), (disk) =>
    hooks.flatMap((hook) =>
      findProjectScripts(disk, hook, places).map((path) => {
        const maker = new EntryMaker({ ...hook.origin, path, scope: 'project', folder: places.cwd }, places.checkout);
        return maker.make({ kind: 'link', target: path, hook: hook.digest });
      }),
    ),
  );
}
