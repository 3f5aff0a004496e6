import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { dshHomePath, messageOf } from '@dsh-claude/internal/system';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { parse } from 'yaml';

const PATCH = 'cordis.patch.yml';
const DELEGATING = /^@dsh-claude\/(core|tool-pro|provider-live)(\/dsh)?$/;

export interface ProfileRow {
  readonly id: string;
  /** The module that dsh loads for it. */
  readonly name: string;
  readonly config: object;
}

type Entry = Partial<ProfileRow> & { readonly disabled?: unknown; readonly insert?: readonly Entry[] };

/** dsh evaluates these too. Here only the ones in our own rows are, when those pass through JSON. */
const jsTag = {
  tag: 'tag:yaml.org,2002:js',
  resolve: (expression: string) => ({
    toJSON: (): unknown => runInNewContext(`(${expression})`, { process, dshHomePath }),
  }),
};

function entriesIn(file: string): Entry[] {
  try {
    const entries: unknown = parse(legacyHookDecode(readFileSync(file)), { customTags: [jsTag], merge: true }) ?? [];
    if (Array.isArray(entries) && entries.every((entry) => entry instanceof Object)) return entries;
    throw new Error('it is not a list of patch entries');
  } catch (cause) {
    // The further lines quote the file, which may hold a key.
    throw new Error(`${file} cannot be read: ${messageOf(cause).replace(/:?\n.*/s, '')}.`, { cause });
  }
}

/** The bundles that a profile mounts, or `undefined` if `folder` is no profile. */
export function bundlesOf(folder: string): string[] | undefined {
  const manifest = join(folder, 'package.json');
  return existsSync(manifest) ? JSON.parse(legacyHookDecode(readFileSync(manifest))).dsh?.profile?.bundles : undefined;
}

/** Our delegating rows, after the patch layers in dsh's order. dsh itself is not asked: its desktop app has no CLI. */
export function rowsOf(profile: string, overlays: readonly string[]): ProfileRow[] {
  const ofBundles = (bundlesOf(profile) ?? []).map((name) => join(profile, 'node_modules', name, PATCH));
  const layers = [...ofBundles, join(profile, PATCH), dshHomePath(PATCH)].filter(existsSync);
  const rows = new Map<string | undefined, Entry>();
  for (const entry of [...layers, ...overlays].flatMap(entriesIn)) {
    if (!entry.insert) rows.set(entry.id, { ...rows.get(entry.id), ...entry });
    for (const inserted of entry.insert ?? []) rows.set(inserted.id ?? inserted.name, inserted);
  }
  const ours = [...rows.values()].filter(({ name = '' }) => DELEGATING.test(name));
  const evaluated: (Entry & { name: string })[] = JSON.parse(JSON.stringify(ours));
  return evaluated
    .filter(({ disabled }) => !disabled)
    .map(({ name, id = name, config }) => ({ id, name, config: config ?? {} }));
}
