import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { toFields } from '../system/index.ts';
import { demand, service } from './seams.ts';

export interface Question {
  readonly id: string;
  readonly header: string;
  readonly question: string;
  /** Markdown. */
  readonly detail?: string;
  readonly options: readonly { label: string; description?: string }[];
  readonly multiSelect?: boolean;
}

export interface Answer {
  readonly id: string;
  readonly selected: readonly string[];
  readonly custom?: string;
}

/** Shows dsh's question form. Gives no answers if the user closes it, and `undefined` if it is withdrawn or has nobody to ask. */
export function askUser(
  ctx: Context,
  agent: Agent,
  questions: readonly Question[],
  signal: AbortSignal,
): Promise<readonly Answer[] | undefined> {
  type Form = { ask(request: object): Promise<{ answers: Answer[] }> };
  const ask = async () => (await service<Form>(ctx, 'userQuestions').ask({ agent, signal, questions })).answers;
  return demand(ctx, 'questions', ask).catch((error: unknown) =>
    toFields(error)['code'] === 'ASK_CANCELLED' ? [] : undefined,
  );
}

/** Markdown that shows `text` verbatim, whatever it contains. */
export function codeBlock(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = '`'.repeat(longestRun + 1);
  return `${fence}\n${text}\n${fence}`;
}
