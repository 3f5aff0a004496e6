#!/usr/bin/env node
import { statSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { languageFor } from '@dsh-claude/internal/messages/text';
import { messageOf, realPath } from '@dsh-claude/internal/system';
import { Config } from './config.ts';
import { formatReport } from './report/text.ts';
import { reportOf } from './report/report.ts';
import { View } from './workspace/view.ts';
import { openWorkspace } from './workspace/workspace.ts';

const USAGE = `Usage: dsh-claude-assets [dir] [--json] [--no-extensions] [--trusted]

Lists what a dsh session in dir would load from Claude Code's files, and what it would skip. Nothing is executed.

  --json           print the lists as JSON
  --no-extensions  accept only what Claude Code accepts
  --trusted        assume that trustedWorkspaces covers dir`;

function main(): string {
  const flag = { type: 'boolean', default: false } as const;
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: flag, 'no-extensions': flag, trusted: flag, help: { ...flag, short: 'h' } },
  });
  if (values.help) return USAGE;
  const [dir = '.', extra] = positionals;
  if (extra !== undefined) throw new Error(`Give one folder, not also "${extra}".`);
  if (!statSync(dir, { throwIfNoEntry: false })?.isDirectory()) throw new Error(`"${dir}" is not a folder.`);
  const cwd = realPath(dir);
  const config = Config({ extensions: !values['no-extensions'], trustedWorkspaces: values.trusted ? [cwd] : [] });
  const workspace = openWorkspace(cwd, config);
  // Programs read the JSON.
  const language = values.json ? 'en' : languageFor(navigator.language);
  const report = reportOf(new View(workspace), undefined, language);
  return values.json ? JSON.stringify(report, null, 2) : formatReport(report, workspace.project().places, language);
}

try {
  console.log(main());
} catch (error) {
  console.error(`dsh-claude-assets: ${messageOf(error)}\n\n${USAGE}`);
  process.exitCode = 2;
}
