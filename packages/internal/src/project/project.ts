// The one reader of a folder's Claude Code set-up: the user's files and the project's, as entries. It runs nothing and
// judges nothing. Skills, commands and agents can be thousands, so `assets.ts` reads those apart.
import { cacheByKey, type Disk, type Fields, projectEntry, type Skipped, toFields } from '../system/index.ts';
import { type Adaptation, loadAdaptation } from './adaptation.ts';
import { type Entry, EntryMaker } from './entries.ts';
import type { Origin, Plugin } from './origin.ts';
import { findPlaces, type Places, type Site } from './places.ts';
import { loadPlugins } from './plugins.ts';
import { findSettingsFiles, type Layer, readSettings } from './settings.ts';
import { findHookFiles, findMcpFiles, readLayer, readPluginLayers } from './sources.ts';

export interface Project {
  readonly places: Places;
  /** Lowest precedence first. */
  readonly settings: readonly Layer[];
  readonly plugins: readonly Plugin[];
  readonly adaptation: Adaptation | undefined;
  /** What all of these declare. Those of one kind stand lowest precedence first. */
  readonly entries: readonly Entry[];
  /** The user's answers for this project in `.claude.json`. */
  readonly answers: Fields;
  /** The folders whose trust dialog the user accepted in Claude Code. */
  readonly acceptedFolders: readonly string[];
  /** The files of settings, hooks and servers that exist and cannot be used. */
  readonly broken: readonly (Origin & Pick<Skipped, 'reason'>)[];
  readonly skipped: readonly Skipped[];
}

// Claude Code keeps history in this file, so it can be far larger than any asset.
const MAX_STATE_BYTES = 256 * 1024 * 1024;
const ANSWERS = ['hasClaudeMdExternalIncludesApproved', 'disabledMcpjsonServers', 'disabledMcpServers'];

function readState(disk: Disk, { statePath, checkout, cwd }: Places) {
  const origin: Origin = { path: statePath, scope: 'user' };
  const state = disk.json(statePath, MAX_STATE_BYTES);
  const projects = toFields(state?.['projects']);
  const here: Fields = Object.assign(
    {},
    ...[checkout.main, checkout.root, cwd].map((each) => projectEntry(projects, each)),
  );
  return {
    origin,
    forAll: state ? [{ ...origin, values: state }] : [],
    forHere: { path: statePath, scope: 'local', values: here } satisfies Layer,
    accepted: Object.keys(projects).filter((folder) => toFields(projects[folder])['hasTrustDialogAccepted'] === true),
  };
}

function findBroken(disk: Disk, files: readonly Origin[], read: readonly Layer[]): Project['broken'] {
  return files.flatMap((origin) => {
    const fault = disk.skipped.findLast(({ path }) => path === origin.path);
    return fault && !read.some(({ path }) => path === origin.path) ? [{ ...origin, reason: fault.reason }] : [];
  });
}

function loadProject(disk: Disk, site: Site): Project {
  const places = findPlaces(disk, site);
  const files = {
    settings: findSettingsFiles(disk, places),
    hooks: findHookFiles(disk, places),
    mcp: findMcpFiles(places),
  };
  const settings = files.settings.flatMap((origin) => readSettings(disk, origin));
  const hookFiles = files.hooks.flatMap((origin) => readLayer(disk, origin));
  const mcpFiles = files.mcp.flatMap((origin) => readLayer(disk, origin));
  const state = readState(disk, places);
  const plugins = loadPlugins(disk, places, settings);
  const pluginHooks = plugins.flatMap((plugin) => readPluginLayers(disk, plugin, 'hooks', 'hooks/hooks.json'));
  const pluginServers = plugins.flatMap((plugin) => readPluginLayers(disk, plugin, 'mcpServers', '.mcp.json'));
  const adaptation = loadAdaptation(disk, places);

  const from = (origin: Origin) => new EntryMaker(origin, places.checkout);
  const entries: Entry[] = [
    ...[...hookFiles, ...pluginHooks].flatMap((layer) => from(layer).hooks(layer.values['hooks'] ?? layer.values)),
    ...settings.flatMap((layer) => from(layer).settings(layer.values)),
    ...pluginServers.flatMap((layer) => from(layer).servers(layer.values['mcpServers'] ?? layer.values)),
    ...[...state.forAll, ...mcpFiles, state.forHere].flatMap((layer) =>
      from(layer).servers(layer.values['mcpServers']),
    ),
    ...(adaptation ? [from(adaptation).make({ kind: 'adaptation', values: adaptation.values })] : []),
  ];
  const read = [...settings, ...hookFiles, ...mcpFiles, ...state.forAll];
  return {
    places,
    settings,
    plugins,
    adaptation,
    entries,
    answers: Object.fromEntries(ANSWERS.map((key) => [key, state.forHere.values[key]])),
    acceptedFolders: state.accepted,
    broken: findBroken(disk, [...Object.values(files).flat(), state.origin], read),
    skipped: disk.skipped,
  };
}

const projects = cacheByKey<Project>();

export const keyOfSite = ({ cwd, userDir, statePath, home, claudeDir, adaptDir }: Site): string =>
  [cwd, userDir, statePath, home, claudeDir, adaptDir].join('\0');

/** Keeps its identity while it is unchanged. Checking that costs about twenty `stat` calls. */
export const readProject = (site: Site): Project => projects(keyOfSite(site), (disk) => loadProject(disk, site));
