// The mistakes in a profile's patch that dsh passes over in silence.
import type { Context } from '@deepseek-ai/cordis';
import { distance } from 'fastest-levenshtein';
import { configFaults } from '../messages/config.ts';
import type { Text } from '../messages/text.ts';
import { type Fields, toFields } from '../system/index.ts';
import { assertKnownKeys } from './config-keys.ts';
import { systemLanguage } from './language.ts';
import { warn } from './tell-user.ts';

const MAX_TYPOS = 2;

/** During a reload dsh still lists the patches from before, so each row's are read only once. */
const checkedRows = new Set<string>();

const fieldsAt = (value: unknown, ...path: string[]): Fields =>
  path.reduce((outer, key) => toFields(outer[key]), toFields(value));

/** A key of the schema beside the row's `config`, or under a misspelling of that. */
function findMisplacedKey({ config: _config, ...row }: Fields, schema: { dict?: object }): string | undefined {
  const keys = Object.entries(row).flatMap(([key, value]) => [key, ...Object.keys(toFields(value))]);
  return keys.find((key) => Object.hasOwn(schema.dict ?? {}, key));
}

/** YAML reads a bare `~` as null, which the schema passes. */
const isNoFolder = (item: unknown): boolean => typeof item !== 'string' || /^[$%]|\*/.test(item);

/** The patches that were meant for the row and have no effect on it. */
function findLostPatches(rowId: string, patches: readonly Fields[]): Text[] {
  const rowIds = new Set(patches.flatMap(({ insert }) => [insert ?? []].flat().map((row) => toFields(row)['id'])));
  const isMistyped = (id: string) =>
    !rowIds.has(id) && (id.endsWith(rowId.replace(/^\w+-/, '')) || distance(id, rowId) <= MAX_TYPOS);
  const mistyped = patches.flatMap(({ id }) => (typeof id === 'string' && isMistyped(id) ? id : []));
  const configs = patches.flatMap(({ id, config }) => (id === rowId && config ? [toFields(config)] : []));
  const dropped = new Set(configs.flatMap(Object.keys).filter((key) => !Object.hasOwn(configs.at(-1) ?? {}, key)));
  return [
    ...mistyped.map((id) => configFaults.unknownRow(rowId, id)),
    ...(dropped.size > 0 ? [configFaults.replacedConfig(rowId, [...dropped].join(', '))] : []),
  ];
}

/** Refuses a row that cannot mean what it was meant to, and warns of patches that miss it. */
export function checkRow(
  ctx: Context,
  rowId: string,
  schema: { dict?: object },
  config: object,
  otherNames: Readonly<Record<string, string>> = {},
): void {
  assertKnownKeys(rowId, schema, config, otherNames);
  const misplaced = findMisplacedKey(fieldsAt(ctx.fiber, 'entry', 'options'), schema);
  if (misplaced) throw new Error(configFaults.misplacedKey(rowId, misplaced)[systemLanguage()]);
  const noFolders = [toFields(config)['trustedWorkspaces'] ?? []].flat().filter(isNoFolder);
  if (noFolders.length > 0)
    throw new Error(configFaults.noFolder(rowId, JSON.stringify(noFolders[0]))[systemLanguage()]);
  if (checkedRows.has(rowId)) return;
  checkedRows.add(rowId);
  const { patches = [] } = fieldsAt(ctx.fiber, 'entry', 'parent', 'tree', 'config');
  for (const fault of findLostPatches(rowId, [patches].flat().map(toFields))) warn(fault[systemLanguage()]);
}
