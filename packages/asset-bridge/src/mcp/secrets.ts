// An error may quote a server's address or its headers, and both the model and the log get errors.
import type { PluginOption } from '@dsh-claude/internal/project';
import { type Env, type Fields, isSecret, toFields, toText } from '@dsh-claude/internal/system';

/** Each secret value of an entry, and what stands for it in a text. */
export type Secrets = ReadonlyMap<string, string>;

/** A shorter value is a setting, or a word that an error may well have for another reason. */
const LEAST_WRITTEN_CHARS = 12;
const HIDDEN = '[hidden]';

/** Those that are written out. Many hosted servers have their key in the path or the query. */
function findWritten({ url, headers, env }: Fields): string[] {
  const inAddress =
    toText(url)
      ?.replace(/^\w+:\/\/[^/?]*/, '')
      .split(/[/?&=]/) ?? [];
  const inHeaders = Object.values(toFields(headers)).flatMap((value) => String(value).split(' '));
  const inEnv = Object.entries(toFields(env)).flatMap(([name, value]) =>
    isSecret(name, String(value)) ? String(value) : [],
  );
  return [...inAddress, ...inHeaders, ...inEnv].filter(
    (value) => value.length >= LEAST_WRITTEN_CHARS && !value.includes('${'),
  );
}

export function findSecrets(entry: Fields, variables: Env, options: readonly PluginOption[]): Secrets {
  const sensitive = options.flatMap(({ key, isSensitive }) => (isSensitive ? `user_config.${key}` : []));
  const names = JSON.stringify(entry).match(/(?<=\$\{)[\w.]+/g) ?? [];
  const filledIn = names.flatMap((name): [string, string][] => {
    const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
    return value && (sensitive.includes(name) || isSecret(name, value)) ? [[value, `\${${name}}`]] : [];
  });
  return new Map([...filledIn, ...findWritten(entry).map((value) => [value, HIDDEN] as const)]);
}

/** `text` without the secrets, also where they are escaped as in an address. */
export function withoutSecrets(text: string, secrets: Secrets): string {
  let result = text;
  for (const [value, standIn] of secrets) {
    const whole = value.toWellFormed();
    for (const spelling of new Set([value, encodeURI(whole), encodeURIComponent(whole)])) {
      result = result.replaceAll(spelling, () => standIn);
    }
  }
  return result;
}
