// An error may quote a server's address or its headers, and both the model and the log get errors.
import type { PluginOption } from '@dsh-claude/internal/project';
import { type Env, type Fields, isSecret } from '@dsh-claude/internal/system';

/** The secret values that are filled into an entry, by the names that stand between `${` and `}`. */
export type Secrets = ReadonlyMap<string, string>;

export function findSecrets(entry: Fields, variables: Env, options: readonly PluginOption[]): Secrets {
  const sensitive = options.flatMap(({ key, isSensitive }) => (isSensitive ? `user_config.${key}` : []));
  const names = JSON.stringify(entry).match(/(?<=\$\{)[\w.]+/g) ?? [];
  return new Map(
    names.flatMap((name) => {
      const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
      return value && (sensitive.includes(name) || isSecret(name, value)) ? [[name, value]] : [];
    }),
  );
}

/** `text` with each secret as the entry has it, also where it is escaped as in an address. */
export function withoutSecrets(text: string, secrets: Secrets): string {
  let result = text;
  for (const [name, value] of secrets) {
    const whole = value.toWellFormed();
    for (const spelling of new Set([value, encodeURI(whole), encodeURIComponent(whole)])) {
      result = result.replaceAll(spelling, () => `\${${name}}`);
    }
  }
  return result;
}
