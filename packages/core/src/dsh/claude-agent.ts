// Running a task as one of Claude Code's agents.
import { type Entry, ofKind } from '@dsh-claude/internal/project';
import { Records } from '@dsh-claude/internal/system';
import { ClaudeError } from '../errors.ts';
import type { Setup } from './task.ts';

/** By Claude session. The CLI resumes a session as its agent, so a follow-up must pass the same checks. */
const agents = new Records<{ readonly name: string }>('session-agents', 1);

export const readClaudeAgent = ({ claudeAgent, session }: Setup): string | undefined =>
  claudeAgent ?? ('id' in session ? agents.read(session.id)?.name : undefined);

export const recordClaudeAgent = (sessionId: string, name: string): void => agents.write(sessionId, { name });

/** The CLI applies such a rule only to its subagents. */
export function assertNotDenied(name: string, inForce: readonly Entry[]): void {
  const spellings = ['Agent', 'Task'].map((tool) => `${tool}(${name})`.toLowerCase());
  const denial = ofKind('rule', inForce).find(
    ({ behavior, rule }) => behavior === 'deny' && spellings.includes(String(rule).trim().toLowerCase()),
  );
  if (!denial) return;
  throw new ClaudeError('permission', `The rule ${String(denial.rule)} in ${denial.origin.path} denies this agent.`, {
    remedy: 'Use another agent, or none in a new session.',
  });
}
