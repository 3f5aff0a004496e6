import { join, resolve } from 'node:path';
import { assetFaults } from '@dsh-claude/internal/messages/assets';
import { findClaudeDir, type Origin, type Plugin } from '@dsh-claude/internal/project';
import { isInside, toStrings } from '@dsh-claude/internal/system';
import type { Scan } from './scan.ts';

type Kind = 'skills' | 'commands' | 'agents' | 'rules' | 'workflows' | 'output-styles';

export const userRoot = ({ places }: Scan, kind: Kind): Origin => ({ path: join(places.userDir, kind), scope: 'user' });

const SWITCHES = {
  skills: 'loadSkills',
  commands: 'loadCommands',
  workflows: 'loadCommands',
  agents: 'loadAgents',
  rules: 'loadRules',
  'output-styles': 'loadRules',
} as const;

export function projectRoots(scan: Scan, kind: Kind, folders = scan.places.projectFolders): Origin[] {
  if (!scan.projectConfig[SWITCHES[kind]]) return [];
  return folders.flatMap((folder) => {
    const dir = findClaudeDir(scan.disk, folder, scan.places);
    return dir ? [{ path: join(dir, kind), scope: 'project', folder }] : [];
  });
}

function pathsOf({ manifest, entry }: Plugin, kind: Kind): string[] {
  // A manifest's skill paths add to the default folder; its other paths replace it.
  const key = kind === 'output-styles' ? 'outputStyles' : kind;
  const hasDefault = kind === 'skills' || manifest[key] === undefined;
  return [...(hasDefault ? [kind] : []), ...toStrings(manifest[key]), ...toStrings(entry[key])];
}

/** A path that a plugin names, unless it lies outside the plugin. */
export function pluginPath({ disk }: Scan, plugin: Plugin, named: string): Origin[] {
  const path = resolve(plugin.root, named);
  if (isInside(resolve(plugin.root), path)) return [{ path, scope: 'plugin', plugin }];
  return disk.skip(path, assetFaults.outsidePlugin(plugin.id)) ?? [];
}

export const pluginRoots = (scan: Scan, kind: Kind): Origin[] =>
  scan.plugins.flatMap((plugin) => pathsOf(plugin, kind).flatMap((path) => pluginPath(scan, plugin, path)));
