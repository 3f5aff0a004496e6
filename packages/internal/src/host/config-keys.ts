import { closest } from 'fastest-levenshtein';
import { configFaults } from '../messages/config.ts';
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
