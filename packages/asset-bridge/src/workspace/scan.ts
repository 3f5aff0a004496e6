import { assetFaults } from '@dsh-claude/internal/messages/assets';
import type { Origin, Plugin, Project, SettingEntry } from '@dsh-claude/internal/project';
import { type Disk, isInside, realPath } from '@dsh-claude/internal/system';
import type { Config } from '../config.ts';

/** What a loader of Markdown assets works from. */
export interface Scan extends Pick<Project, 'places' | 'answers'> {
  readonly disk: Disk;
  /** The plugins that are on. */
  readonly plugins: readonly Plugin[];
  readonly styleSetting: SettingEntry | undefined;
  readonly isTrusted: (folder: string) => boolean;
  /** The row's config, under those of the project's switches that are approved. */
  readonly config: Config;
  /** The same under all of its switches. What is not approved reaches the project's own files, and never the user's. */
  readonly projectConfig: Config;
  /** The values of a setting that apply to a file, lowest precedence first. */
  settingFor(origin: Origin, key: string): unknown[];
}

/** Whether a link or import at `origin.path` may be followed to `target`, a real path. Says why if not. */
export function mayReach(
  { disk, places, isTrusted }: Pick<Scan, 'disk' | 'places' | 'isTrusted'>,
  { path, folder }: Origin,
  target: string,
): boolean {
  if (folder === undefined) return true;
  const { checkout, home } = places;
  // A repository of dotfiles does not make all of home one project.
  const project = isInside(checkout.root, folder) && !isInside(checkout.root, realPath(home)) ? checkout.root : folder;
  if (isInside(project, target) || isTrusted(folder)) return true;
  disk.skip(path, assetFaults.leavesUntrusted(target), { needsTrust: { folder, target } });
  return false;
}
