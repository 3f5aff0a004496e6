import { checkNames, doctorReport } from '@dsh-claude/internal/messages/doctor';
import { COMMA, joinTexts, type Language, type Text } from '@dsh-claude/internal/messages/text';

type Check = keyof typeof checkNames;

export interface Finding<Words = Text> {
  readonly check: Check;
  /** Only `fail` must be fixed before a delegation can work. */
  readonly status: 'ok' | 'note' | 'fail';
  readonly detail: Words;
  readonly fix?: Words;
  /** The rows that it is about, where they are not all alike. */
  readonly rows?: readonly string[];
}

const MARKS = { fail: '✗', note: '!', ok: '✓' };

export const ok = (check: Check, detail: Text): Finding => ({ check, status: 'ok', detail });
export const note = (check: Check, detail: Text, fix?: Text): Finding => ({
  check,
  status: 'note',
  detail,
  ...(fix && { fix }),
});
export const fail = (check: Check, detail: Text, fix: Text): Finding => ({ check, status: 'fail', detail, fix });

export const isHealthy = (findings: readonly Finding[]): boolean => findings.every(({ status }) => status !== 'fail');

export const inLanguage = ({ detail, fix, ...rest }: Finding, language: Language): Finding<string> => ({
  ...rest,
  detail: detail[language],
  ...(fix && { fix: fix[language] }),
});

function verdictOn(findings: readonly Finding[]): Text {
  const failed = new Set(findings.filter(({ status }) => status === 'fail').map(({ check }) => checkNames[check]));
  if (failed.size > 0) return doctorReport.toFix(joinTexts([...failed], COMMA));
  const hasRunFailed = findings.some(({ check, status }) => check === 'last-run' && status === 'note');
  return hasRunFailed ? doctorReport.lastRunFailed : doctorReport.nothingToFix;
}

function formatFinding({ check, status, detail, fix, rows }: Finding, language: Language): string {
  const name = rows ? doctorReport.ofRows(checkNames[check], rows.join(', ')) : checkNames[check];
  const line = `${MARKS[status]} ${doctorReport.finding(name, detail)[language]}`;
  return fix ? `${line}\n  → ${fix[language]}` : line;
}

/**
 * dsh shows one line until the result is opened, and then about a dozen, which it wraps. So the verdict comes first,
 * then the worst findings, and nothing is set in columns.
 */
export function formatFindings(findings: readonly Finding[], language: Language): string {
  const { fail: failed = [], note: noted = [], ok: passed = [] } = Object.groupBy(findings, ({ status }) => status);
  const format = (finding: Finding) => formatFinding(finding, language);
  const inOrder = Object.keys(checkNames).flatMap((name) => passed.filter(({ check }) => check === name));
  const paragraphs = [
    verdictOn(findings)[language],
    ...[...failed, ...noted].map(format),
    inOrder.map(format).join('\n'),
  ];
  return paragraphs.filter(Boolean).join('\n\n');
}
