import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { verbatim } from '@dsh-claude/internal/messages/text';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fail, formatFindings, isHealthy, note, ok } from '../../src/dsh/doctor/finding.ts';
import { withLastRun } from '../../src/dsh/doctor/last-run-check.ts';
import { readLastRun, recordLastRun } from '../../src/dsh/last-run.ts';
import type { ErrorCategory, Outcome } from '../../src/index.ts';

const MINUTE_MS = 60_000;
const CHECKED = [ok('login', verbatim('It has a key.')), note('trust', verbatim('It is not trusted.'))];

test.for([
  ['auth', 1, false, /^To fix: login\.\n\n✗ Login: .*1 min ago, was refused.* It has a key\./],
  ['billing', 1, false, /^To fix: billing\.\n\n✗ Billing: .*credit/],
  ['auth', 120, true, /^The checks pass, but the last run failed\.\n\n! Last run: .*2 h ago, was refused/],
  ['rate-limit', 1, true, /^The checks pass, but the last run failed\.\n\n! Last run: .*usage limit/],
  ['api', 1, true, /^The checks pass, but the last run failed\.\n\n! Last run: .*out of reach/],
] as const)('a run that failed with %s, %d min ago, leads the report', ([fault, minutes, healthy, report]) => {
  const findings = withLastRun(CHECKED, { endedAt: 0, fault }, minutes * MINUTE_MS);

  expect(formatFindings(findings, 'en')).toMatch(report);
  expect(isHealthy(findings)).toBe(healthy);
});

test('a login that is missing keeps its own remedy', () => {
  const missing = fail('login', verbatim('None.'), verbatim('Use forwardEnv.'));

  const report = formatFindings(withLastRun([missing], { endedAt: 0, fault: 'auth' }, 0), 'en');

  expect(report).toMatch(/^To fix: login\.\n\n✗ Login: None\.\n {2}→ Use forwardEnv\./);
});

test('only an answer clears a refusal, even if its task then fails', () => {
  const home = mkdtempSync(join(tmpdir(), 'dsh-claude-'));
  vi.stubEnv('DSH_HOME', home);
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(home, { recursive: true });
  });
  const end = (category: ErrorCategory, outputTokens: number) =>
    recordLastRun({ ok: false, error: { category }, usage: { outputTokens } } as Outcome);

  end('auth', 0);
  end('cancelled', 0);
  expect(readLastRun()?.fault).toBe('auth');

  end('turns', 20);
  expect(readLastRun()).toEqual({ endedAt: expect.any(Number) });
});
