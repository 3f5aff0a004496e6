export interface Finding {
  readonly check: string;
  /** Only `fail` must be fixed before a delegation can work. */
  readonly status: 'ok' | 'note' | 'fail';
  readonly detail: string;
  readonly fix?: string;
  /** The rows that it is about, where they are not all alike. */
  readonly rows?: readonly string[];
}

export const ok = (check: string, detail: string): Finding => ({ check, status: 'ok', detail });
export const note = (check: string, detail: string, fix?: string): Finding => ({
  check,
  status: 'note',
  detail,
  ...(fix && { fix }),
});
export const fail = (check: string, detail: string, fix: string): Finding => ({ check, status: 'fail', detail, fix });

export const isHealthy = (findings: readonly Finding[]): boolean => findings.every(({ status }) => status !== 'fail');

/** The verdict comes first, since dsh shows one line until the result is opened. */
export function formatFindings(findings: readonly Finding[]): string {
  const failed = new Set(findings.filter(({ status }) => status === 'fail').map(({ check }) => check));
  const width = Math.max(...findings.map(({ check }) => check.length));
  const line = (status: string, check: string, text: string) => `${status.padEnd(4)}  ${check.padEnd(width)}  ${text}`;
  const lines = findings.flatMap(({ check, status, detail, fix, rows }) => [
    line(status === 'fail' ? 'FAIL' : status, check, rows ? `(${rows.join(', ')}) ${detail}` : detail),
    ...(fix ? [line('', '', `Fix: ${fix}`)] : []),
  ]);
  return [failed.size > 0 ? `To fix: ${[...failed].join(', ')}.` : 'Nothing to fix.', '', ...lines].join('\n');
}
