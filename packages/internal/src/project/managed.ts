import { join } from 'node:path';
import { Disk, type Fields } from '../system/index.ts';

const BY_PLATFORM: Partial<Record<NodeJS.Platform, string>> = {
  darwin: '/Library/Application Support/ClaudeCode',
  win32: String.raw`C:\Program Files\ClaudeCode`,
};

/** Where an organisation puts its policy for Claude Code. */
export const MANAGED_FOLDER = BY_PLATFORM[process.platform] ?? '/etc/claude-code';

/** The managed settings that lie in files, lowest precedence first. */
export function readManagedSettings(folder = MANAGED_FOLDER): { readonly values: Fields }[] {
  const disk = new Disk();
  const parts = join(folder, 'managed-settings.d');
  const names = disk.list(parts).flatMap(({ name }) => (/^[^.].*\.json$/.test(name) ? join(parts, name) : []));
  return [join(folder, 'managed-settings.json'), ...names].map((path) => ({ values: disk.json(path) ?? {} }));
}
