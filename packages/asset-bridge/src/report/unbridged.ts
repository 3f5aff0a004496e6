// What a set-up has that changes the work of Claude Code's agent, and that the bridge leaves alone. Keys for its
// terminal, its login and its own model are no gap in dsh.
import { join } from 'node:path';
import { differenceMessages, optionFaults } from '@dsh-claude/internal/messages/differences';
import {
  MANAGED_FOLDER,
  manifestIn,
  ofKind,
  type Plugin,
  type Project,
  readManagedSettings,
  readPluginOptions,
} from '@dsh-claude/internal/project';
import { Disk, type Skipped, statOf, toFields } from '@dsh-claude/internal/system';

const SETTINGS = [
  'agent',
  'attribution',
  'includeCoAuthoredBy',
  'language',
  'permissions.additionalDirectories',
  'permissions.defaultMode',
  'permissions.disableBypassPermissionsMode',
  'sandbox',
  'worktree',
];

/** By the manifest's key, with the default place of each. */
const PLUGIN_PARTS = {
  bin: 'bin',
  lspServers: '.lsp.json',
  monitors: 'monitors',
  settings: 'settings.json',
  channels: undefined,
};

function partsOf({ root, manifest, entry }: Plugin): string[] {
  const declared = { ...entry, ...manifest, ...toFields(manifest['experimental']) };
  return Object.entries(PLUGIN_PARTS)
    .filter(([key, path]) => key in declared || (path !== undefined && statOf(join(root, path))))
    .map(([key]) => key);
}

/** Their hooks and servers would be a project's that no entry of the project declares, so trust could not judge them. */
function findProjectPlugins({ places: { cwd, claudeDir, userDir } }: Project): Skipped[] {
  const dir = join(cwd, claudeDir, 'skills');
  const folders = dir === join(userDir, 'skills') ? [] : new Disk().list(dir);
  return folders
    .map(({ name }) => join(dir, name))
    .filter((root) => statOf(manifestIn(root)))
    .map((path) => ({ path, reason: differenceMessages.projectPlugin }));
}

/** A hook may read one from its environment, which shows nowhere. */
const findUnsetSecrets = (plugin: Plugin, { entries }: Project): Skipped[] =>
  readPluginOptions(plugin, entries)
    .filter(({ isSensitive, value }) => isSensitive && value === undefined)
    .map(({ key }) => ({ path: plugin.root, name: plugin.id, reason: optionFaults.unset(key, plugin.id) }));

/** An organisation's policy binds Claude Code alone. */
function findManaged(folder: string): Skipped[] {
  const keys = new Set(readManagedSettings(folder).flatMap(({ values }) => Object.keys(values)));
  return keys.size > 0 ? [{ path: folder, reason: differenceMessages.setting([...keys].join(', ')) }] : [];
}

export function findUnbridged(project: Project, managedFolder = MANAGED_FOLDER): Skipped[] {
  const { entries } = project;
  const plugins = project.plugins.filter(({ disabledBy }) => !disabledBy);
  const settings = ofKind('setting', entries).filter(({ key, value }) => SETTINGS.includes(key) && value !== 'default');
  const ofSettings = [...Map.groupBy(settings, ({ origin }) => origin.path)].map(([path, inFile]) => ({
    path,
    reason: differenceMessages.setting(inFile.map(({ key }) => key).join(', ')),
  }));
  const ofPlugins = plugins.flatMap((plugin) => {
    const parts = partsOf(plugin);
    const reason = differenceMessages.pluginParts(parts.join(', '));
    return parts.length > 0 ? [{ path: plugin.root, name: plugin.id, reason }] : [];
  });
  return [
    ...findManaged(managedFolder),
    ...ofSettings,
    ...ofPlugins,
    ...plugins.flatMap((plugin) => findUnsetSecrets(plugin, project)),
    ...findProjectPlugins(project),
  ];
}
