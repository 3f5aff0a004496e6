import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import { confine, describeLoss, type Loss, NEWEST_KNOWN_VERSION, readHostVersion } from '@dsh-claude/internal/host';
import { siteAt } from '@dsh-claude/internal/project';
import { messageOf, userEnv } from '@dsh-claude/internal/system';
import { readTrust } from '@dsh-claude/internal/trust';
import isNewer from 'semver/functions/gt.js';
import { logPath } from '../log.ts';
import { ClaudeError } from '../../errors.ts';
import { childEnvironment } from '../../process/environment.ts';
import { fail, type Finding, note, ok } from './finding.ts';
import { probe } from './probe.ts';

export const IN_DSH = 'Run /claude-doctor in dsh.';

const UPDATE = 'Update the dsh-claude packages.';

export function checkVersion(from: string): Finding {
  const version = readHostVersion(from);
  if (!version) return note('dsh', 'It was not found from here.', `Start dsh once. Or: ${IN_DSH}`);
  const detail = `${version}, with Node ${process.versions.node}`;
  if (!isNewer(version, NEWEST_KNOWN_VERSION)) return ok('dsh', detail);
  const warning = `It is newer than ${NEWEST_KNOWN_VERSION}, the newest that these packages know, so features may be lost.`;
  return note('dsh', `${detail}. ${warning}`, UPDATE);
}

export function checkFeatures(lost: readonly Loss[] | undefined): Finding[] {
  if (!lost) return [note('features', 'Only a running dsh can be tested for them.', IN_DSH)];
  if (lost.length === 0) return [ok('features', 'dsh has all that the packages use.')];
  return lost.map((loss) =>
    note('features', describeLoss(loss), `${UPDATE} If the profile disables a row of dsh's, enable it.`),
  );
}

export function checkTrust(folder: string, trustedWorkspaces: readonly string[]): Finding {
  const { notice, trustedBy, project } = readTrust({
    site: siteAt(folder, userEnv()),
    trustedWorkspaces,
    withAssets: true,
  });
  const faults = project.broken.map(({ path, reason }) => `${path} ${reason.en}.`);
  if (notice || faults.length > 0) return note('trust', [...faults, notice?.en].filter(Boolean).join(' '));
  return ok('trust', `${folder} ${trustedBy ? 'is trusted' : 'holds nothing that needs trust'}.`);
}

/** Has the sandbox run a read-only command, which tries to write into `scratch`. */
async function checkSandbox(ctx: Context | undefined, scratch: string): Promise<Finding> {
  const consequence = "Below full access, each of Claude's shell commands needs an approval.";
  if (process.platform === 'win32') return note('sandbox', `It is not used on Windows. ${consequence}`);
  if (!ctx) return note('sandbox', "dsh's sandbox could not be loaded from here.", IN_DSH);
  const fix = 'On Linux, install bubblewrap or use a kernel with Landlock. On macOS, sandbox-exec must be usable.';
  const file = join(scratch, 'written');
  const argv = await confine(ctx, ['sh', '-c', '(: >"$0"); echo ran', file], {
    mode: 'read-only',
    workspaceRoot: scratch,
  });
  if (!argv) return note('sandbox', `dsh has none here. ${consequence}`, fix);
  const { stdout, fault } = await probe(argv, childEnvironment(userEnv(), {}).env);
  if (stdout !== 'ran') return fail('sandbox', `${argv[0]} runs no command (${fault ?? 'no output'}).`, fix);
  if (existsSync(file)) return fail('sandbox', `${argv[0]} let a read-only command write.`, fix);
  return ok('sandbox', `${basename(argv[0] ?? '')} confines Claude's shell.`);
}

/** A login can be present and still be refused, which only a real delegation shows. */
function checkLog(path: string): Finding {
  const lines = existsSync(path) ? readFileSync(path, 'utf8').split('\n') : [];
  if (!lines.findLast((line) => line.includes('"event":"delegation"'))?.includes('"outcome":"auth"'))
    return ok('log', path);
  const { message, remedy } = new ClaudeError('auth', `${path}. The last delegation failed for its login.`);
  return note(
    'log',
    message,
    `If the login is unchanged since, it is missing, expired or not for this endpoint. ${remedy}`,
  );
}

/** The checks that need our own folder, without which no CLI starts. */
export async function checkSandboxAndLog(ctx: Context | undefined): Promise<Finding[]> {
  const store = dirname(logPath());
  let scratch: string | undefined;
  try {
    mkdirSync(store, { recursive: true, mode: 0o700 });
    scratch = mkdtempSync(join(store, 'doctor-'));
    return [await checkSandbox(ctx, scratch), checkLog(logPath())];
  } catch (error) {
    return [fail('log', `${logPath()}: ${messageOf(error)}`, `Make ${store} a folder that you can read and write.`)];
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}
