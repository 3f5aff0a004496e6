import {
  type Entry,
  type HookEntry,
  isGuard,
  keyOfSite,
  ofKind,
  partsOf,
  type Places,
  type Script,
  scriptFinder,
  type SettingEntry,
  settingsNamed,
} from '../project/index.ts';
import { cacheByKey, digestOf, type Disk, toFields } from '../system/index.ts';
import type { Item } from './decide.ts';

const itemsByEntry = cacheByKey<Map<string, Omit<Item, 'entry'>>>();

type Runner = Pick<HookEntry, 'digest' | 'handler' | 'origin'>;

/** A project's hooks are confined, so only a guard's scripts matter. The user's are not, so all of theirs do. */
function hooksWithScripts(entry: Entry): readonly Runner[] {
  if (entry.kind !== 'adaptation')
    return ofKind('hook', partsOf(entry)).filter((hook) => isGuard(hook) || !entry.origin.folder);
  const swaps = [toFields(entry.values['hooks'])['PreToolUse']].flat();
  return [{ ...entry, handler: { args: swaps.map((swap) => toFields(swap)['to']) } }];
}

/** The `env` blocks that set a variable which the hook or one of its scripts names. Without them it may guard nothing. */
function blocksReadBy(hook: Runner, scripts: readonly Script[], blocks: readonly SettingEntry[], disk: Disk): string[] {
  if (blocks.length === 0 || !hook.origin.folder) return [];
  const texts = [JSON.stringify(hook.handler), ...scripts.map(({ path }) => disk.text(path) ?? '')];
  const isNamed = (name: string) => texts.some((text) => text.includes(name));
  return blocks.filter(({ value }) => Object.keys(toFields(value)).some(isNamed)).map(({ digest }) => digest);
}

export function readItems(entries: readonly Entry[], places: Places): Item[] {
  const running = entries.filter((entry) => hooksWithScripts(entry).length > 0);
  const blocks = settingsNamed('env', entries);
  const key = [keyOfSite(places), places.checkout.root, ...[...running, ...blocks].map(({ digest }) => digest)];
  const found = itemsByEntry(key.join('\0'), (disk) => {
    const findScripts = scriptFinder(disk, places);
    const readItem = (entry: Entry) => {
      const hooks = hooksWithScripts(entry);
      const scripts = hooks.flatMap(findScripts);
      const needs = [
        ...scripts.map(({ digest }) => digest),
        ...hooks.flatMap((hook) => blocksReadBy(hook, scripts, blocks, disk)),
      ];
      return { scripts, digest: needs.length > 0 ? digestOf(entry.digest, ...needs) : entry.digest };
    };
    return new Map(running.map((entry) => [entry.digest, readItem(entry)]));
  });
  return entries.map((entry) => ({ entry, digest: entry.digest, scripts: [], ...found.get(entry.digest) }));
}
