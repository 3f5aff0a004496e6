import { randomUUID } from 'node:crypto';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { askUser, languageOf, type Question, requestApproval } from '@dsh-claude/internal/host';
import { approvalMessages } from '@dsh-claude/internal/messages/approvals';
import { joinTexts, type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { trustQuestion } from '@dsh-claude/internal/messages/trust';
import { clip, visible } from '@dsh-claude/internal/system';
import type { RunEvent } from '../../events.ts';
import type { Decision, ToolUse } from '../../options.ts';
import { oneLine, targetOf } from '../../tools.ts';
import { inMemory } from '../card/store.ts';
import type { Journal } from '../journal.ts';
import type { GateParts } from './gate.ts';
import { previewCall } from './preview.ts';

const MAX_NAME_CHARS = 60;
const MAX_SUMMARY_CHARS = 300;

const summarize = (text: string): Text => verbatim(visible(clip(text, MAX_SUMMARY_CHARS)));

interface Caller {
  readonly agent: Agent;
  readonly label: string;
  readonly journal: Journal;
}

/** Puts one run's approvals and questions to the user. Several may be open at once, so each says who is asking. */
export class Asker {
  readonly #ctx: Context;
  readonly #caller: Caller;
  /** The name of each subagent, by the call that started it. */
  readonly #subagents = new Map<string, string>();
  /** By open call of a subagent's: the call that started that subagent. */
  readonly #origins = new Map<string, string>();

  constructor(ctx: Context, caller: Caller) {
    this.#ctx = ctx;
    this.#caller = caller;
  }

  observe(event: RunEvent): void {
    if (event.type === 'subagent-start') this.#subagents.set(event.callId, event.description || event.agentType || '?');
    if (event.type === 'tool-call' && event.parentCallId) this.#origins.set(event.id, event.parentCallId);
    if (event.type === 'tool-result') this.#origins.delete(event.id);
  }

  readonly approve: GateParts['approve'] = (use, request) => {
    const summary = joinTexts([request.question, summarize(request.target)], '\n');
    const { agent } = this.#caller;
    const whole = { ...request, ...previewCall(use, request.target), agent, toolName: use.name, signal: use.signal };
    return this.#whileOpen(use, summary, () => requestApproval(this.#ctx, { ...whole, asker: this.#nameAsker(use) }));
  };

  /** Puts the questions of an `AskUserQuestion` call into dsh's form. */
  readonly answerQuestions = async (use: ToolUse): Promise<Decision> => {
    const { agent, journal } = this.#caller;
    const { input, signal } = use;
    const asker = this.#nameAsker(use)[languageOf(this.#ctx)];
    // The CLI has checked the input against the tool's schema.
    const questions = (input['questions'] as Omit<Question, 'id'>[]).map(
      ({ header, question, options, multiSelect }, index) => ({
        id: `question-${index + 1}`,
        header: `${asker} · ${header}`,
        question,
        multiSelect: multiSelect === true,
        options: options.map(({ label, description = '' }) => ({ label, description })),
      }),
    );
    const summary = summarize(targetOf(use.name, input));
    const replies = await this.#whileOpen(use, summary, () => askUser(this.#ctx, agent, questions, signal));
    if (!replies) return { allow: false, reason: journal.inEnglish(approvalMessages.nobodyAnswers) };
    const answers = questions.map(({ id, question }) => {
      const { selected = [], custom } = replies.find((reply) => reply.id === id) ?? {};
      return [question, [...selected, ...(custom ? [custom] : [])].join(', ')];
    });
    if (answers.every(([, answer]) => !answer))
      return { allow: false, reason: journal.inEnglish(approvalMessages.questionClosed) };
    return { allow: true, input: { ...input, answers: Object.fromEntries(answers) } };
  };

  /** For a question of ours that a call brings up. */
  readonly askAbout: GateParts['askAbout'] = (use, question) => {
    const header = `${this.#nameAsker(use)[languageOf(this.#ctx)]} · ${question.header}`;
    const ask = () => askUser(this.#ctx, this.#caller.agent, [{ ...question, header }], use.signal);
    return this.#whileOpen(use, verbatim(question.question), ask);
  };

  /** The question about trust is shared with dsh's own agent, and belongs to no call. */
  readonly awaitTrust = (answered: Promise<unknown>): Promise<unknown> =>
    this.#whileOpen({ id: '' }, trustQuestion.header, () => answered);

  #nameAsker({ id }: ToolUse): Text {
    const subagent = this.#subagents.get(this.#origins.get(id) ?? '');
    return approvalMessages.asker(
      oneLine(this.#caller.label, MAX_NAME_CHARS),
      subagent && oneLine(subagent, MAX_NAME_CHARS),
    );
  }

  /** Lets the card and the child's page show that Claude waits for a person. */
  async #whileOpen<Answer>(use: Pick<ToolUse, 'id'>, summary: Text, ask: () => Promise<Answer>): Promise<Answer> {
    const { agent, journal } = this.#caller;
    const request = { id: randomUUID(), callId: use.id, sessionId: agent.session.id, summary };
    inMemory.requests.set(request.id, request.sessionId);
    journal.openRequest(request);
    try {
      return await ask();
    } finally {
      journal.requests.delete(request);
      inMemory.requests.delete(request.id);
    }
  }
}
