// The settings that switch other entries off.
import { toStrings } from '../system/index.ts';
import { type Entry, ofKind, type ServerEntry, type SettingEntry } from './entries.ts';
import type { Project } from './project.ts';
import { toVariables } from './variables.ts';

/** Lowest precedence first. */
export const settingsNamed = (key: string, entries: readonly Entry[]): SettingEntry[] =>
  ofKind('setting', entries).filter((entry) => entry.key === key);

/** The entry that switches all hooks off. Of the project's files the last decides, and none undoes the user's. */
export function findHookSwitch(entries: readonly Entry[]): SettingEntry | undefined {
  const switches = settingsNamed('disableAllHooks', entries);
  const deciding = [switches.find(({ origin }) => !origin.folder), switches.findLast(({ origin }) => origin.folder)];
  return deciding.find((entry) => entry?.value === true);
}

export const switchesGuardsOff = (entry: Entry): boolean =>
  entry.kind === 'adaptation'
    ? Object.values(entry.values).includes(false)
    : entry.kind === 'setting' && entry.key === 'disableAllHooks' && entry.value === true;

/** Claude's name for a server. */
export const serverNameOf = ({ name, origin }: ServerEntry): string =>
  origin.plugin ? `plugin:${origin.plugin.name}:${name}` : name;

export function isServerSwitchedOff(entry: ServerEntry, { settings, answers }: Project): boolean {
  const lists = [answers, ...settings.map(({ values }) => values)];
  const inProject = entry.origin.folder ? lists.map((values) => values['disabledMcpjsonServers']) : [];
  return [answers['disabledMcpServers'], ...inProject].flatMap(toStrings).includes(serverNameOf(entry));
}

/** The `env` blocks among `entries`, merged. */
export const envOf = (entries: readonly Entry[]): Record<string, string> =>
  Object.fromEntries(settingsNamed('env', entries).flatMap(({ value }) => Object.entries(toVariables(value))));
