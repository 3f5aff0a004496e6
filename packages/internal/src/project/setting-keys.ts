// All that these packages know about the keys of a settings file. A key that is not listed needs approval, so one from a
// later release of Claude Code does too.
import { fileMessages } from '../messages/files.ts';
import type { Text } from '../messages/text.ts';
import { type Fields, isFields, toFields } from '../system/index.ts';

const TYPES = {
  object: isFields,
  list: Array.isArray,
  boolean: (value: unknown) => typeof value === 'boolean',
  string: (value: unknown) => typeof value === 'string',
};

interface SettingKey {
  /** For a value of another type, Claude Code ignores the whole file. */
  readonly type?: keyof typeof TYPES;
  /** It runs nothing, grants nothing and switches off nothing of the user's, so it needs no approval. */
  readonly isHarmless?: true;
}

const HARMLESS: SettingKey = { isHarmless: true };

const KEYS: Readonly<Record<string, SettingKey>> = {
  $schema: HARMLESS,
  alwaysThinkingEnabled: { ...HARMLESS, type: 'boolean' },
  attribution: HARMLESS,
  claudeMdExcludes: { type: 'list' },
  companyAnnouncements: HARMLESS,
  disableAllHooks: { type: 'boolean' },
  disabledMcpjsonServers: HARMLESS,
  effortLevel: HARMLESS,
  enableAllProjectMcpServers: { ...HARMLESS, type: 'boolean' },
  enabledMcpjsonServers: HARMLESS,
  enabledPlugins: { type: 'object' },
  env: { type: 'object' },
  includeCoAuthoredBy: { ...HARMLESS, type: 'boolean' },
  includeGitInstructions: { ...HARMLESS, type: 'boolean' },
  language: { ...HARMLESS, type: 'string' },
  model: { ...HARMLESS, type: 'string' },
  outputStyle: { ...HARMLESS, type: 'string' },
  permissions: { type: 'object' },
  'permissions.allow': { type: 'list' },
  'permissions.ask': { type: 'list' },
  'permissions.deny': { type: 'list' },
  'permissions.disableBypassPermissionsMode': HARMLESS,
  respectGitignore: { ...HARMLESS, type: 'boolean' },
  showTurnDuration: HARMLESS,
  skillOverrides: { type: 'object' },
  spinnerTipsEnabled: HARMLESS,
  spinnerTipsOverride: HARMLESS,
  spinnerVerbs: HARMLESS,
  statusLine: { type: 'object' },
  theme: HARMLESS,
  worktree: HARMLESS,
};

export const isHarmlessSetting = (key: string): boolean => Object.hasOwn(KEYS, key) && KEYS[key]?.isHarmless === true;

/** The CLI drops all the settings that it is given over one bad value, and nobody has approved a harmless key's. */
export const mayBeCopied = (key: string): boolean => !isHarmlessSetting(key) || KEYS[key]?.type !== undefined;

/** Whether the value is a command line that the CLI runs by itself, as with `apiKeyHelper` and `awsAuthRefresh`. */
export const isCommandSetting = (key: string): boolean => /(?:Helper|Refresh|Export|Command)$/.test(key);

/** Says which known key has the wrong type, if one has. */
export function typeFaultIn(settings: Fields): Text | undefined {
  for (const [key, { type }] of Object.entries(KEYS)) {
    const value = key.split('.').reduce<unknown>((outer, name) => toFields(outer)[name], settings);
    if (type && value !== undefined && !TYPES[type](value)) return fileMessages.wrongType(key, type);
  }
  return undefined;
}
