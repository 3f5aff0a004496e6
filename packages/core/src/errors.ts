import { messageOf } from '@dsh-claude/internal/system';

const REMEDIES = {
  auth: 'Log in with `claude auth login`, or give the CLI a token from `claude setup-token` or an API key.',
  'rate-limit': 'Wait for the limit to reset, or choose another model.',
  billing: 'Add credit to the Anthropic account, or log in with another one.',
  model: 'Choose a model that the CLI offers to this account, such as "sonnet" or "opus".',
  context: 'Start a new session, or send less text.',
  'output-limit': 'Ask for a shorter answer, or for the answer in a file.',
  refusal: 'Rephrase the task.',
  api: 'Try again later. If it persists, check the network and ANTHROPIC_BASE_URL.',
  budget: 'Continue the session, or raise maxBudgetUsd.',
  turns: 'Continue the session, or raise maxTurns.',
  schema: 'Correct or simplify the output schema.',
  blocked: 'A Claude Code hook stopped the run. Change the task, or that hook.',
  empty: 'Continue the session and ask for a summary of the work.',
  session: 'Check the session id, or start a new session.',
  permission: 'Choose another permission mode.',
  outdated: 'Call again.',
  timeout: 'Continue the session, or allow more time.',
  cancelled: 'Continue the session if the work is still wanted.',
  ended: 'Give the message as the prompt of a run that resumes the session.',
  input: 'Correct the request.',
  launch: 'Install or update Claude Code, or set `command` to its path.',
  crashed: 'Continue the session, or try again.',
  protocol: 'Update Claude Code with `claude update`, and the dsh-claude packages.',
} as const;

export type ErrorCategory = keyof typeof REMEDIES;

/** Why a run failed and what to do about it, as plain data. */
export interface Failure {
  readonly category: ErrorCategory;
  readonly message: string;
  readonly remedy: string;
}

export class ClaudeError extends Error implements Failure {
  override readonly name = 'ClaudeError';
  readonly category: ErrorCategory;
  readonly remedy: string;

  constructor(category: ErrorCategory, message: string, options: ErrorOptions & { remedy?: string } = {}) {
    super(message, options);
    this.category = category;
    this.remedy = options.remedy ?? REMEDIES[category];
  }
}

/** By name, since the error may come from another plugin's copy of this class. */
export const isClaudeError = (error: unknown): error is ClaudeError =>
  error instanceof Error && error.name === 'ClaudeError';

export function toFailure(error: unknown): Failure {
  // Anything else comes from the operating system while a process is set up.
  const remedy = 'Free some disk space, and check that $DSH_HOME/dsh-claude is writable.';
  const known = isClaudeError(error) ? error : new ClaudeError('launch', messageOf(error), { remedy });
  return { category: known.category, message: known.message, remedy: known.remedy };
}
