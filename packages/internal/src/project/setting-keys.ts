// All that these packages know about the keys of a settings file. A key that is not listed needs approval, so one from a
// later release of Claude Code does too.
import { type Fields, isFields, toFields } from '../system/index.ts';

const TYPES = {
  'an object': isFields,
  'a list': Array.isArray,
  'true or false': (value: unknown) => typeof value === 'boolean',
  'a string': (value: unknown) => typeof value === 'string',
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
  alwaysThinkingEnabled: { ...HARMLESS, type: 'true or false' },
  attribution: HARMLESS,
  claudeMdExcludes: { type: 'a list' },
  companyAnnouncements: HARMLESS,
  disableAllHooks: { type: 'true or false' },
  disabledMcpjsonServers: HARMLESS,
  effortLevel: HARMLESS,
  enableAllProjectMcpServers: { ...HARMLESS, type: 'true or false' },
  enabledMcpjsonServers: HARMLESS,
  enabledPlugins: { type: 'an object' },
  env: { type: 'an object' },
  includeCoAuthoredBy: { ...HARMLESS, type: 'true or false' },
  includeGitInstructions: { ...HARMLESS, type: 'true or false' },
  language: { ...HARMLESS, type: 'a string' },
  model: { ...HARMLESS, type: 'a string' },
  outputStyle: { ...HARMLESS, type: 'a string' },
  permissions: { type: 'an object' },
  'permissions.allow': { type: 'a list' },
  'permissions.ask': { type: 'a list' },
  'permissions.deny': { type: 'a list' },
  'permissions.disableBypassPermissionsMode': HARMLESS,
  respectGitignore: { ...HARMLESS, type: 'true or false' },
  showTurnDuration: HARMLESS,
  skillOverrides: { type: 'an object' },
  spinnerTipsEnabled: HARMLESS,
  spinnerTipsOverride: HARMLESS,
  spinnerVerbs: HARMLESS,
  statusLine: { type: 'an object' },
  theme: HARMLESS,
  worktree: HARMLESS,
};

export const isHarmlessSetting = (key: string): boolean => Object.hasOwn(KEYS, key) && KEYS[key]?.isHarmless === true;

/** The CLI drops all the settings that it is given over one bad value, and nobody has approved a harmless key's. */
export const mayBeCopied = (key: string): boolean => !isHarmlessSetting(key) || KEYS[key]?.type !== undefined;

/** Whether the value is a command line that the CLI runs by itself, as with `apiKeyHelper` and `awsAuthRefresh`. */
export const isCommandSetting = (key: string): boolean => /(?:Helper|Refresh|Export|Command)$/.test(key);

/** Says which known key has the wrong type, if one has. */
export function typeFaultIn(settings: Fields): string | undefined {
  for (const [key, { type }] of Object.entries(KEYS)) {
    const value = key.split('.').reduce<unknown>((outer, name) => toFields(outer)[name], settings);
    if (type && value !== undefined && !TYPES[type](value)) return `"${key}" must be ${type}`;
  }
  return undefined;
}
