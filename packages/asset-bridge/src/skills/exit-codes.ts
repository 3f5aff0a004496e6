import { Call } from '../permissions/call.ts';
import type { InlineCommand } from './text.ts';

/** With these, exit code 1 is an answer: nothing matched, the files differ, the test is false. */
const ANSWERS_WITH_ONE = {
  Bash: /^(?:[ef]?grep|rg|find|diff|test|\[|git (?:diff|grep))(?: |$)/,
  PowerShell: /^(?:[ef]?grep|rg|findstr|git (?:diff|grep))(?: |$)/,
};

/** Like Claude Code, this takes the exit code for that of the line's last command. */
export function hasSucceeded({ tool, shown }: InlineCommand, exitCode: number | null): boolean {
  if (exitCode !== 1) return exitCode === 0;
  const last = new Call(tool, { command: shown }, '').script.commands.at(-1) ?? [];
  return ANSWERS_WITH_ONE[tool].test(last.join(' '));
}
