import { join, resolve } from 'node:path';
import { fileMessages } from '../messages/files.ts';
import { comparablePath, type Disk, type Fields, toFields, toText } from '../system/index.ts';
import type { Origin, Plugin } from './origin.ts';
import type { Places } from './places.ts';
import { type Layer, mergedSetting } from './settings.ts';

type Switches = Pick<Plugin, 'disabledBy'> & { enabledBy: Origin };

const AMONG_SKILLS = '@skills-dir';

export const manifestIn = (root: string): string => join(root, '.claude-plugin', 'plugin.json');

export const isAmongSkills = ({ id }: Pick<Plugin, 'id'>): boolean => id.endsWith(AMONG_SKILLS);

const dataDirOf = (id: string, { userDir }: Places): string =>
  join(userDir, 'plugins', 'data', id.replaceAll(/[^\w-]/g, '-'));

const originOf = ({ values: _values, ...origin }: Layer): Origin => origin;
const itemsOf = (list: unknown): Fields[] => (Array.isArray(list) ? list.map(toFields) : []);

const switchIn = (layer: Layer, id: string): unknown => toFields(layer.values['enabledPlugins'])[id];

const findDeciding = (id: string, settings: readonly Layer[]): Layer | undefined =>
  settings.findLast((layer) => switchIn(layer, id) !== undefined);

function switchesOf(id: string, settings: readonly Layer[]): Switches | undefined {
  const deciding = findDeciding(id, settings);
  const user = settings.find((layer) => layer.scope === 'user' && switchIn(layer, id) === true);
  if (deciding && switchIn(deciding, id) === true) return { enabledBy: originOf(user ?? deciding) };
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

/** Those that a settings file switches on. */
function loadInstalled(disk: Disk, places: Places, settings: readonly Layer[]): Plugin[] {
  const wanted = Object.keys(mergedSetting(settings, 'enabledPlugins')).flatMap((id) => {
    const switches = switchesOf(id, settings);
    return switches && !isAmongSkills({ id }) ? [{ id, ...switches }] : [];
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
    const manifest = disk.json(manifestIn(found.root)) ?? {};
    const name = toText(manifest['name']) ?? id.slice(0, at);
    return [{ id, name, ...found, dataDir: dataDirOf(id, places), manifest, ...switches }];
  });
}

/** A folder of the user's skills that has a manifest is a plugin, and on unless a settings file says otherwise. */
function loadAmongSkills(disk: Disk, places: Places, settings: readonly Layer[]): Plugin[] {
  const dir = join(places.userDir, 'skills');
  return disk.list(dir).flatMap((folder) => {
    const root = join(dir, folder.name);
    // Watching them all would look at every skill again for each hook.
    const manifest = disk.glance(manifestIn(root)) && disk.json(manifestIn(root));
    if (!manifest) return [];
    const name = toText(manifest['name']) ?? folder.name;
    const id = name + AMONG_SKILLS;
    const deciding = findDeciding(id, settings);
    const plugin = { id, name, root, dataDir: dataDirOf(id, places), manifest, entry: {} };
    const isOffForUser = settings.some((layer) => layer.scope === 'user' && switchIn(layer, id) === false);
    if (!isOffForUser && manifest['defaultEnabled'] !== false) {
      return [{ ...plugin, ...(deciding && switchIn(deciding, id) === false && { disabledBy: originOf(deciding) }) }];
    }
    const switches = switchesOf(id, settings);
    return switches ? [{ ...plugin, ...switches }] : [];
  });
}

/** Those with `disabledBy` are off in this project. */
export const loadPlugins = (disk: Disk, places: Places, settings: readonly Layer[]): Plugin[] => [
  ...loadInstalled(disk, places, settings),
  ...loadAmongSkills(disk, places, settings),
];
