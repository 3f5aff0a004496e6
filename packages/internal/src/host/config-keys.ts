import type { Context } from '@deepseek-ai/cordis';
import { closest } from 'fastest-levenshtein';
import { configFaults } from '../messages/config.ts';
import { toFields } from '../system/index.ts';
import { systemLanguage } from './language.ts';

/**
 * Refuses a key that the row's schema lacks, since the host would pass it on unread. `otherNames` maps the keys of
 * similar plugins to ours.
 */
export function assertKnownKeys(
  rowId: string,
  schema: { dict?: object },
  config: object,
  otherNames: Readonly<Record<string, string>> = {},
): void {
  const known = Object.keys(schema.dict ?? {});
  const unknown = Object.keys(config).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const meant = otherNames[unknown] ?? closest(unknown, known);
  throw new Error(configFaults.unknownKey(rowId, unknown, meant, known.join(', '))[systemLanguage()]);
}

/** Refuses a key of the schema that stands beside the row's `config`, or under a misspelling of that. The host drops both. */
export function assertKeysInPlace(ctx: Context, rowId: string, schema: { dict?: object }): void {
  const { config: _config, ...row } = toFields(toFields(toFields(ctx.fiber)['entry'])['options']);
  const keys = Object.entries(row).flatMap(([key, value]) => [key, ...Object.keys(toFields(value))]);
  const misplaced = keys.find((key) => Object.hasOwn(schema.dict ?? {}, key));
  if (misplaced) throw new Error(configFaults.misplacedKey(rowId, misplaced)[systemLanguage()]);
}
