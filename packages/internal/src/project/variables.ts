import { type Env, toFields } from '../system/index.ts';

/** Replaces `${NAME}` and `${NAME:-default}`. An unset name without a default stays as it is. */
export const expandVariables = (text: string, variables: Env): string =>
  text.replaceAll(/\$\{(\w+|user_config\.\w+)(?::-([^}]*))?\}/g, (whole, name: string, fallback?: string) => {
    const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
    return value ?? fallback ?? whole;
  });

/** An `env` as written. Scalars become text, and anything else is left out. */
export const toVariables = (value: unknown, convert = (text: string) => text): Record<string, string> =>
  Object.fromEntries(
    Object.entries(toFields(value)).flatMap(([name, item]) =>
      typeof item === 'string' || typeof item === 'number' || typeof item === 'boolean'
        ? [[name, convert(String(item))]]
        : [],
    ),
  );
