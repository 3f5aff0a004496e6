import { existsSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import z from '@deepseek-ai/schemastery';
import {
  assertKnownKeys,
  importFrom,
  isUsualModelKey,
  mountSandboxAlone,
  readHostVersion,
} from '@dsh-claude/internal/host';
import { profileFindings } from '@dsh-claude/internal/messages/doctor';
import { dshHomePath, messageOf } from '@dsh-claude/internal/system';
import { layerConfig, OTHER_NAMES, type SharedConfig, sharedFields } from '../config.ts';
import { findProgram } from '../../process/executable.ts';
import { CORE_ROW, examine, type Row } from './examine.ts';
import { fail, type Finding, note, ok } from './finding.ts';
import { type ProfileRow, rowsOf } from './profile.ts';

/** Throws what the row's plugin would throw in dsh. */
async function checkedConfig(profile: string, { id, name, config }: ProfileRow): Promise<Partial<SharedConfig>> {
  const plugin = await importFrom<{ Config: z }>(join(profile, 'package.json'), name);
  if (plugin) assertKnownKeys(id, plugin.Config, config, OTHER_NAMES);
  try {
    return (plugin?.Config ?? z.object(sharedFields))(config);
  } catch (cause) {
    throw new Error(`${id}: ${messageOf(cause)}`, { cause });
  }
}

async function readRows(profile: string, overlays: readonly string[]): Promise<Row[]> {
  const read = rowsOf(profile, overlays).map(async (row) => ({
    id: row.id,
    config: await checkedConfig(profile, row),
  }));
  const rows = await Promise.all(read);
  const core = rows.find(({ id }) => id === CORE_ROW)?.config ?? {};
  return rows.map(({ id, config }) => ({ id, config: layerConfig(core, config) }));
}

async function checkProfile(profile: string | undefined, overlays: readonly string[]): Promise<[Finding, Row[]]> {
  if (!profile) {
    return [note('profile', profileFindings.none, profileFindings.nameOne), [{ id: CORE_ROW, config: layerConfig() }]];
  }
  try {
    const rows = await readRows(profile, overlays);
    const ids = rows.map(({ id }) => id).join(', ');
    if (ids) return [ok('profile', profileFindings.mounts(profile, ids)), rows];
    return [fail('profile', profileFindings.mountsNothing(profile), profileFindings.addPlugin), rows];
  } catch (error) {
    const files = [join(profile, 'cordis.patch.yml'), ...overlays];
    return [fail('profile', profileFindings.invalid(messageOf(error)), profileFindings.correct(files)), []];
  }
}

/** Examines a profile by its files, without starting dsh. */
export async function examineFromOutside(
  profile: string | undefined,
  overlays: readonly string[],
  workspace: string,
): Promise<Finding[]> {
  // As dsh does when it starts.
  if (existsSync(dshHomePath('.env'))) process.loadEnvFile(dshHomePath('.env'));
  const inProfile = join(profile ?? dshHomePath('profiles'), 'package.json');
  const dsh = readHostVersion(inProfile) ? undefined : findProgram('dsh', process.env);
  const resolveFrom = dsh ? realpathSync(dsh) : inProfile;
  const [finding, rows] = await checkProfile(profile, overlays);
  const ctx = await mountSandboxAlone(resolveFrom).catch(() => undefined);
  const hostEnv = { modelKeys: Object.keys(process.env).filter(isUsualModelKey) };
  return [finding, ...(await examine({ rows, workspace, resolveFrom, ctx, hostEnv }))];
}
