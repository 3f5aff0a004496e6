// The values of a plugin's `userConfig`. They end up in commands, so only the user's own settings can give them.
import { isYes, toFields } from '../system/index.ts';
import type { Entry } from './entries.ts';
import type { Plugin } from './origin.ts';
import { settingsNamed } from './switches.ts';

export interface PluginOption {
  readonly key: string;
  /** What the user has set. */
  readonly chosen: string | undefined;
  /** That, or else the default. */
  readonly value: string | undefined;
  /** It must not reach a model. */
  readonly isSensitive: boolean;
  /** Without a value it is empty. A sensitive one may have a value in Claude Code's store of secrets. */
  readonly isOptional: boolean;
}

const toValue = (value: unknown): string | undefined =>
  value === undefined || value === null
    ? undefined
    : [value]
        .flat()
        .map((item) => (typeof item === 'string' ? item : JSON.stringify(item)))
        .join(',');

export function readPluginOptions({ id, manifest }: Plugin, entries: readonly Entry[]): PluginOption[] {
  const own = settingsNamed('pluginConfigs', entries).find(({ origin }) => origin.scope === 'user');
  const given = toFields(toFields(toFields(own?.value)[id])['options']);
  return Object.entries(toFields(manifest['userConfig'])).map(([key, declared]) => {
    const chosen = toValue(Object.hasOwn(given, key) ? given[key] : undefined);
    const { default: standard, sensitive, required } = toFields(declared);
    return {
      key,
      chosen,
      value: chosen ?? toValue(standard),
      isSensitive: isYes(sensitive),
      isOptional: !required && !sensitive,
    };
  });
}

/** By the names that stand between `${` and `}`. */
export const optionVariables = (options: readonly PluginOption[]): Record<string, string> =>
  Object.fromEntries(options.map(({ key, value = '' }) => [`user_config.${key}`, value]));

/** What a hook finds in its environment. Claude Code leaves the defaults out. */
export const optionEnv = (options: readonly PluginOption[]): Record<string, string> =>
  Object.fromEntries(
    options.flatMap(({ key, chosen }) =>
      chosen === undefined ? [] : [[`CLAUDE_PLUGIN_OPTION_${key.toUpperCase()}`, chosen]],
    ),
  );

/** The first option that `text` names and that has no value. */
export const findUnsetOption = (text: string, options: readonly PluginOption[]): string | undefined =>
  [...text.matchAll(/\$\{user_config\.(\w+)\}/g)]
    .map(([, key]) => key)
    .find((key) => {
      const option = options.find((each) => each.key === key);
      return option?.value === undefined && option?.isOptional !== true;
    });
