// The doctor sends no request, so only the last run can tell it of a login that is present and still refused.
import { failedRuns, lastRunFindings } from '@dsh-claude/internal/messages/doctor';
import { timeMessages } from '@dsh-claude/internal/messages/status';
import { joinTexts, SPACE } from '@dsh-claude/internal/messages/text';
import type { LastRun } from '../last-run.ts';
import { fail, type Finding, note, ok } from './finding.ts';

/** The doctor cannot see that a refusal was mended. An older one is a note, or a script that waits for it would never run. */
const RECENT_MS = 3_600_000;

/** Adds the last run to the findings of the checks. */
export function withLastRun(findings: readonly Finding[], run: LastRun | undefined, now: number): Finding[] {
  if (!run) return [...findings, ok('last-run', lastRunFindings.none)];
  const age = now - run.endedAt;
  const ago = timeMessages.ago(age);
  if (!run.fault) return [...findings, ok('last-run', lastRunFindings.answered(ago))];

  const detail = failedRuns[run.fault].detail(ago);
  const fix = joinTexts([failedRuns[run.fault].fix, lastRunFindings.untilAnswered], SPACE);
  if (age < RECENT_MS && run.fault === 'billing') return [fail('billing', detail, fix), ...findings];
  const logins = findings.filter(({ check }) => check === 'login');
  // Where a login is missing, its own check says more.
  if (age < RECENT_MS && run.fault === 'auth' && logins.every(({ status }) => status === 'ok')) {
    const refused = joinTexts([detail, ...logins.map((login) => login.detail)], SPACE);
    return [fail('login', refused, fix), ...findings.filter((finding) => !logins.includes(finding))];
  }
  return [note('last-run', detail, fix), ...findings];
}
