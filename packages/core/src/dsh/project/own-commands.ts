// Which hooks, servers and plugins are the user's or their organisation's, and so run with the user's rights.
import { join } from 'node:path';
import {
  type Entry,
  EntryMaker,
  expandVariables,
  MANAGED_FOLDER,
  mergedSetting,
  ofKind,
  partsOf,
  type Project,
  readManagedSettings,
  readUserAssets,
  toVariables,
} from '@dsh-claude/internal/project';
import { Disk, type Env, isWithin, realPath, toFields, toStrings } from '@dsh-claude/internal/system';
import type { Verdict } from '@dsh-claude/internal/trust';
import type { ProjectSandbox } from '../../options.ts';

export interface Managed {
  readonly entries: readonly Entry[];
  readonly hasServers: boolean;
  /** It names a shell prefix of its own, so nothing passes our wrapper. */
  readonly replacesWrapper: boolean;
}

export function readManaged({ places }: Project, folder = MANAGED_FOLDER): Managed {
  const layers = readManagedSettings(folder);
  const disk = new Disk();
  const path = join(folder, 'managed-mcp.json');
  const maker = new EntryMaker({ path, scope: 'user' }, places.checkout);
  return {
    entries: [
      ...layers.flatMap(({ values }) => maker.hooks(values['hooks'])),
      ...maker.servers(disk.json(path)?.['mcpServers']),
    ],
    hasServers: disk.kindOf(path) !== undefined,
    replacesWrapper: 'CLAUDE_CODE_SHELL_PREFIX' in mergedSetting(layers, 'env'),
  };
}

export interface Exposure {
  /** The folders that Claude can write to, and those of the project. */
  readonly projectFolders: readonly string[];
  /** The user's Claude folder, unless Claude can write there too. */
  readonly ownFolders: readonly string[];
}

function lineOf(entry: Entry): string | undefined {
  if (entry.kind === 'hook') return String(entry.handler['command']);
  return entry.kind === 'server' ? JSON.stringify([entry.server['command'], entry.server['args'] ?? []]) : undefined;
}

export function findOwnCommands(
  { project, inForce }: Verdict,
  managed: Managed,
  exposure: Exposure,
  env: Env,
): Omit<ProjectSandbox, 'argv'> {
  const ofProject = inForce.filter(({ origin }) => origin.folder);
  const projectLines = new Set(ofProject.flatMap(partsOf).map(lineOf));
  // The wrapper goes by the line alone. An agent of the user's that is never used must not lend its rights to the project.
  const inAssets = readUserAssets(project.places)
    .flatMap(partsOf)
    .filter((entry) => !projectLines.has(lineOf(entry)));
  const users = [...inForce.filter(({ origin }) => !origin.folder && !origin.plugin), ...inAssets];
  const hooks = ofKind('hook', [...(exposure.ownFolders.length > 0 ? users : []), ...managed.entries]);
  const usersSettings = project.settings.filter(({ folder }) => !folder);
  const environments = [env, { ...env, ...toVariables(mergedSetting(usersSettings, 'env')) }];
  const servers = ofKind('server', [...users, ...managed.entries]).flatMap(({ server }) => {
    const argv = [server['command'], server['args']].flatMap(toStrings);
    return argv.length > 0
      ? environments.map((each) =>
          argv.map((word) => expandVariables(word, { ...each, CLAUDE_PROJECT_DIR: project.places.cwd })),
        )
      : [];
  });
  return { ...exposure, ownHooks: hooks.flatMap(({ handler }) => toStrings(handler['command'])), ownServers: servers };
}

/** A plugin can declare hooks that pass no wrapper, so one whose files Claude can change is switched off. */
export function findExposedPlugins({ plugins, settings }: Project, { projectFolders, ownFolders }: Exposure): string[] {
  const isExposed = (path: string) => isWithin(projectFolders, realPath(path)) && !isWithin(ownFolders, realPath(path));
  // The CLI also loads one straight from a folder that the project's settings name as a marketplace.
  const markets = mergedSetting(
    settings.filter(({ folder }) => folder),
    'extraKnownMarketplaces',
  );
  const isFromFolder = (id: string) =>
    'path' in toFields(toFields(markets[id.slice(id.lastIndexOf('@') + 1)])['source']);
  const enabled = Object.entries(mergedSetting(settings, 'enabledPlugins')).flatMap(([id, isOn]) => (isOn ? id : []));
  return enabled.filter((id) => {
    const installed = plugins.find((plugin) => plugin.id === id);
    return installed ? isExposed(installed.root) : isFromFolder(id);
  });
}
