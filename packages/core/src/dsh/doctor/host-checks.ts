import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import { confine, type Loss, NEWEST_KNOWN_VERSION, readHostVersion } from '@dsh-claude/internal/host';
import { hostFindings, sandboxFindings } from '@dsh-claude/internal/messages/doctor';
import { joinTexts, SPACE, verbatim } from '@dsh-claude/internal/messages/text';
import { siteAt } from '@dsh-claude/internal/project';
import { messageOf, userEnv } from '@dsh-claude/internal/system';
import { readTrust } from '@dsh-claude/internal/trust';
import isNewer from 'semver/functions/gt.js';
import { logPath } from '../log.ts';
import { childEnvironment } from '../../process/environment.ts';
import { fail, type Finding, note, ok } from './finding.ts';
import { probe } from './probe.ts';

export function checkVersion(from: string): Finding {
  const version = readHostVersion(from);
  if (!version) return note('dsh', hostFindings.notFound, hostFindings.startOnce);
  const detail = hostFindings.version(version, process.versions.node);
  if (!isNewer(version, NEWEST_KNOWN_VERSION)) return ok('dsh', detail);
  return note('dsh', joinTexts([detail, hostFindings.newer(NEWEST_KNOWN_VERSION)], SPACE), hostFindings.update);
}

export function checkFeatures(lost: readonly Loss[] | undefined): Finding[] {
  if (!lost) return [note('features', hostFindings.featuresUnknown, hostFindings.runInDsh)];
  if (lost.length === 0) return [ok('features', hostFindings.featuresComplete)];
  return lost.map(({ text }) => note('features', text, hostFindings.restoreFeature));
}

export function checkTrust(folder: string, trustedWorkspaces: readonly string[]): Finding {
  const { notice, trustedBy, project } = readTrust({
    site: siteAt(folder, userEnv()),
    trustedWorkspaces,
    withAssets: true,
  });
  const faults = project.broken.map(({ path, reason }) => hostFindings.brokenFile(path, reason));
  if (notice || faults.length > 0) return note('trust', joinTexts(notice ? [...faults, notice] : faults, SPACE));
  return ok('trust', trustedBy ? hostFindings.trusted(folder) : hostFindings.needsNoTrust(folder));
}

/** Has the sandbox run a read-only command, which tries to write into `scratch`. */
async function checkSandbox(ctx: Context | undefined, scratch: string): Promise<Finding> {
  const { onWindows, absent, consequence, install } = sandboxFindings;
  if (process.platform === 'win32') return note('sandbox', joinTexts([onWindows, consequence], SPACE));
  if (!ctx) return note('sandbox', sandboxFindings.notLoaded, hostFindings.runInDsh);
  const file = join(scratch, 'written');
  const argv = await confine(ctx, ['sh', '-c', '(: >"$0"); echo ran', file], {
    mode: 'read-only',
    workspaceRoot: scratch,
  });
  if (!argv) return note('sandbox', joinTexts([absent, consequence], SPACE), install);
  const [runner = ''] = argv;
  const { stdout, fault } = await probe(argv, childEnvironment(userEnv(), {}).env);
  if (stdout !== 'ran') return fail('sandbox', sandboxFindings.runsNothing(runner, fault ?? 'no output'), install);
  if (existsSync(file)) return fail('sandbox', sandboxFindings.leaks(runner), install);
  return ok('sandbox', sandboxFindings.works(basename(runner)));
}

/** The checks that need our own folder, without which no CLI starts. */
export async function checkSandboxAndLog(ctx: Context | undefined): Promise<Finding[]> {
  const store = dirname(logPath());
  let scratch: string | undefined;
  try {
    mkdirSync(store, { recursive: true, mode: 0o700 });
    scratch = mkdtempSync(join(store, 'doctor-'));
    return [await checkSandbox(ctx, scratch), ok('log', verbatim(logPath()))];
  } catch (error) {
    return [fail('log', hostFindings.logFault(logPath(), messageOf(error)), hostFindings.makeStore(store))];
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}
