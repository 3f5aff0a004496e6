#!/usr/bin/env node
import { realpathSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { systemLanguage } from '@dsh-claude/internal/host';
import { doctorUsage } from '@dsh-claude/internal/messages/doctor';
import { ancestry, dshHomePath, messageOf } from '@dsh-claude/internal/system';
import { formatFindings, inLanguage, isHealthy } from './finding.ts';
import { examineFromOutside } from './from-outside.ts';
import { bundlesOf } from './profile.ts';

const language = systemLanguage();

function profileFolder(name: string | undefined): string | undefined {
  if (name === undefined) return ancestry(import.meta.dirname).find((folder) => bundlesOf(folder));
  const folder = dshHomePath('profiles', name);
  if (bundlesOf(folder)) return folder;
  throw new Error(doctorUsage.noProfile(folder)[language]);
}

function workspaceFolder(given: string | undefined, installedIn: string | undefined): string {
  // `dsh plugin exec` moves into the profile, and only PWD still says where it was typed.
  const isInProfile = installedIn !== undefined && realpathSync.native('.') === realpathSync.native(installedIn);
  const folder = given ?? (isInProfile ? process.env['PWD'] : undefined) ?? '.';
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return realpathSync.native(folder);
  throw new Error(doctorUsage.noFolder(folder)[language]);
}

async function main(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      profile: { type: 'string' },
      patch: { type: 'string', multiple: true, default: [] },
      json: { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) return console.log(doctorUsage.help[language]);
  const [workspace, extra] = positionals;
  if (extra !== undefined) throw new Error(doctorUsage.extraFolder(extra)[language]);
  const findings = await examineFromOutside(
    profileFolder(values.profile),
    values.patch,
    workspaceFolder(workspace, profileFolder(undefined)),
  );
  const ok = isHealthy(findings);
  const report = { ok, findings: findings.map((finding) => inLanguage(finding, language)) };
  console.log(values.json ? JSON.stringify(report, null, 2) : formatFindings(findings, language));
  process.exitCode = ok ? 0 : 1;
}

try {
  await main();
} catch (error) {
  console.error(`dsh-claude-doctor: ${messageOf(error)}\n\n${doctorUsage.help[language]}`);
  process.exitCode = 2;
}
