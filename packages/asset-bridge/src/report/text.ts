import { sep } from 'node:path';
import type { Places } from '@dsh-claude/internal/project';
import type { Skipped } from '@dsh-claude/internal/system';
import type { Report, ReportEntry } from './report.ts';

const TITLES: Readonly<Record<keyof Report, string>> = {
  rules: 'Rules',
  skills: 'Skills',
  commands: 'Commands',
  agents: 'Agents',
  hooks: 'Hooks',
  mcpServers: 'MCP servers',
  skipped: 'Skipped',
};

/** The report for people, with paths given from the workspace or from home. */
export function formatReport(report: Report, { cwd, home }: Pick<Places, 'cwd' | 'home'>): string {
  const brief = (text: string, folder: string, mark: string) => text.replaceAll(` ${folder}${sep}`, ` ${mark}`);
  const lineOf = ({ name, path, note, reason }: ReportEntry & Partial<Skipped>): string => {
    const line = `  ${name === undefined ? '' : `${name}  `}${path}${(note ?? reason) ? `  (${note ?? reason?.en})` : ''}`;
    // A file's name must not steer the terminal.
    return brief(brief(line, cwd, ''), home, `~${sep}`).replaceAll(/\p{Cc}/gu, ' ');
  };
  const sections = (Object.keys(TITLES) as (keyof Report)[])
    .filter((key) => report[key].length > 0)
    .map((key) => [`${TITLES[key]} (${report[key].length})`, ...report[key].map(lineOf)].join('\n'));
  return sections.length > 0
    ? [`Claude assets for ${cwd}`, ...sections].join('\n\n')
    : `No Claude assets apply in ${cwd}.`;
}
