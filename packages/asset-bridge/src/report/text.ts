import { reportMessages, reportTitles } from '@dsh-claude/internal/messages/asset-report';
import type { Language } from '@dsh-claude/internal/messages/text';
import type { Places } from '@dsh-claude/internal/project';
import { withShortPaths } from '../workspace/short-paths.ts';
import type { ReportEntry } from './entry.ts';
import type { Report } from './report.ts';

/** Nothing is aligned in columns, which a long path or a wide character would break. */
function linesOf({ name, path, note, reason }: ReportEntry): string[] {
  const details = (note ?? reason)?.split('\n') ?? [];
  return [`- ${name === undefined ? path : `${name} · ${path}`}`, ...details.map((line) => `    ${line}`)];
}

/** The report for people: one line that sums it up, then what does not work, then what does. */
export function formatReport(report: Report, places: Pick<Places, 'cwd' | 'home'>, language: Language): string {
  const keys = (Object.keys(reportTitles) as (keyof Report)[]).filter((key) => report[key].length > 0);
  if (keys.length === 0) return reportMessages.empty(places.cwd)[language];
  // A file's name must not steer the terminal.
  const brief = (line: string) => withShortPaths(line, places).replaceAll(/\p{Cc}/gu, ' ');
  const sections = keys.map((key) =>
    [`${reportTitles[key][language]} (${report[key].length})`, ...report[key].flatMap(linesOf).map(brief)].join('\n'),
  );
  const skipped = report.skipped.length;
  const summary = reportMessages.summary(Object.values(report).flat().length - skipped, skipped);
  return [summary[language], ...sections, reportMessages.workspace(places.cwd)[language]].join('\n\n');
}
