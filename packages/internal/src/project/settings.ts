import { join } from 'node:path';
import { type Disk, type Fields, toFields } from '../system/index.ts';
import type { Origin } from './origin.ts';
import { findClaudeDir, type Places } from './places.ts';
import { typeFaultIn } from './setting-keys.ts';

/** A JSON or YAML file's content, unchecked below its top-level keys. */
export interface Layer extends Origin {
  readonly values: Fields;
}

/** The settings files that apply, lowest precedence first, whether or not they exist. */
export function findSettingsFiles(disk: Disk, places: Places): Origin[] {
  const { cwd, checkout, userDir, claudeDir } = places;
  const projectDir = findClaudeDir(disk, cwd, places);
  const origins: Origin[] = [{ path: join(userDir, 'settings.json'), scope: 'user' }];
  if (projectDir) origins.push({ path: join(projectDir, 'settings.json'), scope: 'project', folder: cwd });
  for (const folder of new Set([checkout.main, checkout.root, cwd])) {
    origins.push({ path: join(folder, claudeDir, 'settings.local.json'), scope: 'local', folder });
  }
  return origins;
}

/** Nothing for a file that is absent, or that Claude Code would ignore. */
export function readSettings(disk: Disk, origin: Origin): Layer[] {
  const values = disk.json(origin.path);
  if (!values) return [];
  const fault = typeFaultIn(values);
  if (fault) return disk.skip(origin.path, fault) ?? [];
  return [{ ...origin, values }];
}

/** An object-valued setting, merged by key across the layers. */
export const mergedSetting = (settings: readonly Pick<Layer, 'values'>[], key: string): Fields =>
  Object.fromEntries(settings.flatMap((layer) => Object.entries(toFields(layer.values[key]))));
