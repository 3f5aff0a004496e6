import type { Context } from '@deepseek-ai/cordis';
import type { Loss } from '@dsh-claude/internal/host';
import type { SharedConfig } from '../config.ts';
import type { HostEnv } from '../../options.ts';
import { readLastRun } from '../last-run.ts';
import { checkClaude } from './claude-checks.ts';
import type { Finding } from './finding.ts';
import { checkFeatures, checkSandboxAndLog, checkTrust, checkVersion } from './host-checks.ts';
import { withLastRun } from './last-run-check.ts';
import { checkToolchain } from './toolchain.ts';

export const CORE_ROW = 'claude-core';

export interface Row {
  readonly id: string;
  /** With core's row and the defaults already under it. */
  readonly config: SharedConfig;
}

export interface Subject {
  readonly rows: readonly Row[];
  readonly workspace: string;
  /** A file from which dsh's packages resolve. */
  readonly resolveFrom: string;
  /** Has dsh's sandbox, where that could be had. */
  readonly ctx: Context | undefined;
  readonly hostEnv: HostEnv;
  /** Only a running dsh can tell. */
  readonly lost?: readonly Loss[];
}

/** Runs `check` once for each different part of the rows' configs. */
async function perRow<Part>(
  rows: readonly Row[],
  partOf: (config: SharedConfig) => Part,
  check: (part: Part) => Finding[] | Promise<Finding[]>,
): Promise<Finding[]> {
  const groups = Map.groupBy(rows, ({ config }) => JSON.stringify(partOf(config)));
  const checked = [...groups].map(async ([part, alike]) => {
    const findings = await check(JSON.parse(part));
    return groups.size === 1 ? findings : findings.map((finding) => ({ ...finding, rows: alike.map(({ id }) => id) }));
  });
  return (await Promise.all(checked)).flat();
}

export async function examine({ rows, workspace, resolveFrom, ctx, hostEnv, lost }: Subject): Promise<Finding[]> {
  // Beside other rows, core's only supplies their defaults.
  const others = rows.filter(({ id }) => id !== CORE_ROW);
  const delegating = others.length > 0 ? others : rows;
  const [claude, trust, toolchain, sandboxAndLog] = await Promise.all([
    perRow(
      delegating,
      ({ command, env, forwardEnv, settingSources }) => ({ command, env, forwardEnv, settingSources }),
      (config) => checkClaude({ ...config, hostEnv }),
    ),
    perRow(
      delegating,
      (config) => config.trustedWorkspaces,
      (trusted) => [checkTrust(workspace, trusted)],
    ),
    perRow(
      delegating,
      (config) => config.writableRoots,
      (roots) => checkToolchain(ctx, workspace, roots),
    ),
    checkSandboxAndLog(ctx),
  ]);
  const host = [checkVersion(resolveFrom), ...checkFeatures(lost), ...sandboxAndLog];
  return withLastRun([...claude, ...trust, ...host, ...toolchain], readLastRun(), Date.now());
}
