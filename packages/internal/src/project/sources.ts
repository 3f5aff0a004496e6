// The files beside the settings that declare hooks or MCP servers.
import { join, resolve } from 'node:path';
import { type Disk, isFields, toStrings } from '../system/index.ts';
import type { Origin, Plugin } from './origin.ts';
import { findClaudeDir, type Places } from './places.ts';
import { manifestIn } from './plugins.ts';
import type { Layer } from './settings.ts';

export function readLayer(disk: Disk, origin: Origin): Layer[] {
  const values = disk.json(origin.path);
  return values ? [{ ...origin, values }] : [];
}

/** A plugin's default file, then what its manifest names or holds under `key`. */
export function readPluginLayers(disk: Disk, plugin: Plugin, key: string, defaultFile: string): Layer[] {
  const declared = [plugin.manifest[key], plugin.entry[key]].flat();
  const paths = new Set([defaultFile, ...toStrings(declared)].map((path) => resolve(plugin.root, path)));
  const path = manifestIn(plugin.root);
  return [
    ...[...paths].flatMap((file) => readLayer(disk, { path: file, scope: 'plugin', plugin })),
    ...declared.filter(isFields).map((values): Layer => ({ path, scope: 'plugin', plugin, values })),
  ];
}

export function findHookFiles(disk: Disk, places: Places): Origin[] {
  const own: Origin = { path: join(places.userDir, 'hooks.json'), scope: 'user', isExtension: true };
  const projectDir = findClaudeDir(disk, places.cwd, places);
  return projectDir
    ? [own, { ...own, path: join(projectDir, 'hooks.json'), scope: 'project', folder: places.cwd }]
    : [own];
}

/** Lowest precedence first. */
export const findMcpFiles = ({ ancestors }: Places): Origin[] =>
  ancestors.toReversed().map((folder) => ({ path: join(folder, '.mcp.json'), scope: 'project', folder }));
