import { join } from 'node:path';
import { fileMessages } from '../messages/files.ts';
import { type Disk, isFields, isYes, messageOf, toText } from '../system/index.ts';
import { parseYaml } from './frontmatter.ts';
import type { Places } from './places.ts';
import type { Layer } from './settings.ts';

const SWITCHES = ['enabled', 'loadRules', 'loadSkills', 'loadAgents', 'loadHooks'] as const;

/** A project's `dsh-claude-in.yml`. Its command swaps are in `values.hooks`. */
export interface Adaptation extends Layer {
  readonly folder: string;
  readonly switches: Partial<Record<(typeof SWITCHES)[number], boolean>>;
}

function parseAdaptation(disk: Disk, path: string, text: string): Pick<Adaptation, 'values' | 'switches'> | undefined {
  let values: unknown;
  try {
    // Through JSON, which refuses a value that refers to itself.
    values = JSON.parse(JSON.stringify(parseYaml(text) ?? {}));
  } catch (error) {
    return disk.skip(path, fileMessages.notYaml(messageOf(error).split('\n')[0] ?? ''));
  }
  if (!isFields(values)) return disk.skip(path, fileMessages.notKeysAndValues);
  const switches: Adaptation['switches'] = {};
  for (const [name, value] of Object.entries(values)) {
    const key = SWITCHES.find((known) => known === name);
    if (key && (isYes(value) || /^(?:false|no|off|0)$/i.test(toText(value) ?? ''))) switches[key] = isYes(value);
    else if (key) disk.skip(path, fileMessages.notASwitch(key));
    else if (name !== 'hooks') disk.skip(path, fileMessages.unknownKey(name, SWITCHES.join(', ')));
  }
  return { values, switches };
}

/** The nearest one counts. */
export function loadAdaptation(disk: Disk, places: Places): Adaptation | undefined {
  for (const folder of new Set([places.cwd, ...places.projectFolders])) {
    const path = join(folder, places.adaptDir, 'dsh-claude-in.yml');
    const text = disk.text(path);
    if (text === undefined) continue;
    const parsed = parseAdaptation(disk, path, text);
    return parsed && { path, scope: 'adapted', folder, isExtension: true, ...parsed };
  }
  return undefined;
}
