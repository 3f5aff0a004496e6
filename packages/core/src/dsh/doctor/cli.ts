#!/usr/bin/env node
import { realpathSync, statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { ancestry, dshHomePath, messageOf } from '@dsh-claude/internal/system';
import { formatFindings, isHealthy } from './finding.ts';
import { examineFromOutside } from './from-outside.ts';
import { bundlesOf } from './profile.ts';

const USAGE = `Usage: dsh-claude-doctor [workspace] [--profile <name>] [--patch <file>] [--json]

Checks that dsh can delegate to Claude Code, and sends no model request. Exits with 1 if something must be fixed.

  workspace         the folder whose trust is checked (default: the current one)
  --profile <name>  the profile whose config applies (default: the one that this command is installed in)
  --patch <file>    a further patch, as given to dsh; may be repeated
  --json            print the findings as JSON`;

function profileFolder(name: string | undefined): string | undefined {
  if (name === undefined) return ancestry(import.meta.dirname).find((folder) => bundlesOf(folder));
  const folder = dshHomePath('profiles', name);
  if (bundlesOf(folder)) return folder;
  throw new Error(`There is no profile at ${folder}.`);
}

function workspaceFolder(given: string | undefined, installedIn: string | undefined): string {
  // `dsh plugin exec` moves into the profile, and only PWD still says where it was typed.
  const isInProfile = installedIn !== undefined && realpathSync.native('.') === realpathSync.native(installedIn);
  const folder = given ?? (isInProfile ? process.env['PWD'] : undefined) ?? '.';
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return realpathSync.native(folder);
  throw new Error(`"${folder}" is not a folder. Give its absolute path.`);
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
  if (values.help) return console.log(USAGE);
  const [workspace, extra] = positionals;
  if (extra !== undefined) throw new Error(`Give one folder, not also "${extra}".`);
  const findings = await examineFromOutside(
    profileFolder(values.profile),
    values.patch,
    workspaceFolder(workspace, profileFolder(undefined)),
  );
  const ok = isHealthy(findings);
  console.log(values.json ? JSON.stringify({ ok, findings }, null, 2) : formatFindings(findings));
  process.exitCode = ok ? 0 : 1;
}

try {
  await main();
} catch (error) {
  console.error(`dsh-claude-doctor: ${messageOf(error)}\n\n${USAGE}`);
  process.exitCode = 2;
}
