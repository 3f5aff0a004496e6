import { join, resolve } from 'node:path';
import { fileMessages } from '../messages/files.ts';
import { comparablePath, type Disk, type Fields, toFields, toText } from '../system/index.ts';
import type { Origin, Plugin } from './origin.ts';
import type { Places } from './places.ts';
import { type Layer, mergedSetting } from './settings.ts';

type Switches = Pick<Plugin, 'enabledBy' | 'disabledBy'>;

const originOf = ({ values: _values, ...origin }: Layer): Origin => origin;
const itemsOf = (list: unknown): Fields[] => (Array.isArray(list) ? list.map(toFields) : []);

function switchesOf(id: string, settings: readonly Layer[]): Switches | undefined {
  const valueIn = (layer: Layer) => toFields(layer.values['enabledPlugins'])[id];
  const deciding = settings.findLast((layer) => valueIn(layer) !== undefined);
  const user = settings.find((layer) => layer.scope === 'user' && valueIn(layer) === true);
  if (deciding && valueIn(deciding) === true) return { enabledBy: originOf(user ?? deciding) };
  return user && deciding && { enabledBy: originOf(user), disabledBy: originOf(deciding) };
}

function locate(disk: Disk, id: string, marketplace: Fields, installs: unknown, places: Places) {
  const location = toText(marketplace['installLocation']);
  if (!location) return 'unknownMarketplace';
  const listing = disk.json(join(location, '.claude-plugin', 'marketplace.json'));
  const entry = itemsOf(listing?.['plugins']).find(({ name }) => name === id.slice(0, id.lastIndexOf('@')));
  if (!entry) return 'unlisted';
  const here = [places.cwd, places.checkout.root].map((folder) => comparablePath(folder));
  const records = itemsOf(installs);
  const record =
    records.find(({ projectPath }) => typeof projectPath === 'string' && here.includes(comparablePath(projectPath))) ??
    records.find(({ scope }) => scope === 'user' || scope === 'managed');
  if (!record) return 'notInstalled';
  const isReadInPlace = toFields(marketplace['source'])['source'] === 'directory';
  const source = isReadInPlace ? toText(entry['source']) : undefined;
  const root = source ? resolve(location, source) : toText(record['installPath']);
  return root && disk.kindOf(root) === 'folder' ? { root, entry } : 'noFolder';
}

/** The installed plugins that a settings file switches on. Those with `disabledBy` are off in this project. */
export function loadPlugins(disk: Disk, places: Places, settings: readonly Layer[]): Plugin[] {
  const wanted = Object.keys(mergedSetting(settings, 'enabledPlugins')).flatMap((id) => {
    const switches = switchesOf(id, settings);
    return switches ? [{ id, ...switches }] : [];
  });
  if (wanted.length === 0) return [];
  const dir = join(places.userDir, 'plugins');
  const installs = toFields(disk.json(join(dir, 'installed_plugins.json'))?.['plugins']);
  const marketplaces = disk.json(join(dir, 'known_marketplaces.json')) ?? {};
  return wanted.flatMap(({ id, ...switches }) => {
    const at = id.lastIndexOf('@');
    const found = locate(disk, id, toFields(marketplaces[id.slice(at + 1)]), installs[id], places);
    if (typeof found === 'string') {
      return disk.skip(switches.enabledBy.path, fileMessages.pluginMissing(found), { name: id }) ?? [];
    }
    const manifest = disk.json(join(found.root, '.claude-plugin', 'plugin.json')) ?? {};
    const name = toText(manifest['name']) ?? id.slice(0, at);
    const dataDir = join(dir, 'data', id.replaceAll(/[^\w-]/g, '-'));
    return [{ id, name, ...found, dataDir, manifest, ...switches }];
  });
}
