import { type Entry, type HookEntry, isGuard, keyOfSite, type Places } from '../project/index.ts';
import { cacheByKey, digestOf, toFields } from '../system/index.ts';
import type { Item } from './decide.ts';
import { type Script, scriptFinder } from './guard-scripts.ts';

const scriptsByHook = cacheByKey<Map<string, Script[]>>();

type Runner = Pick<HookEntry, 'digest' | 'handler' | 'origin'>;

/** A project's hooks are confined, so only a guard's scripts matter. The user's are not, so all of theirs do. */
function hooksWithScripts(entry: Entry): readonly Runner[] {
  const matters = (hook: HookEntry) => isGuard(hook) || !entry.origin.folder;
  switch (entry.kind) {
    case 'hook':
      return [entry].filter(matters);
    case 'asset':
      return entry.hooks.filter(matters);
    case 'adaptation': {
      const swaps = [toFields(entry.values['hooks'])['PreToolUse']].flat();
      return [{ ...entry, handler: { args: swaps.map((swap) => toFields(swap)['to']) } }];
    }
    default:
      return [];
  }
}

export function readItems(entries: readonly Entry[], places: Places): Item[] {
  const hooks = entries.flatMap(hooksWithScripts);
  const key = [keyOfSite(places), places.checkout.root, ...hooks.map(({ digest }) => digest)].join('\0');
  const found = scriptsByHook(key, (disk) => {
    const findScripts = scriptFinder(disk, places);
    return new Map(hooks.map((hook) => [hook.digest, findScripts(hook)]));
  });
  return entries.map((entry) => {
    const scripts = hooksWithScripts(entry).flatMap(({ digest }) => found.get(digest) ?? []);
    const digest =
      scripts.length > 0 ? digestOf(entry.digest, ...scripts.map((script) => script.digest)) : entry.digest;
    return { entry, digest, scripts };
  });
}
