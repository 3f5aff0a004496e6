import type { Agent } from '@deepseek-ai/dsh-agent';
import { createUserMessage, type UserMessage } from '@deepseek-ai/dsh-llm';
import { messageSource, tellUser } from '@dsh-claude/internal/host';
import { ROW_ID } from '../config.ts';

const MAX_SUMMARY_CHARS = 120;

/** What the bridge says in one agent's session. The user sees only that of the main agent. */
export class Notices {
  /** What the model gets with its next step. */
  readonly outbox: UserMessage[] = [];
  readonly #agent: Agent;
  readonly #main: Notices;
  readonly #announced = new Set<string>();

  constructor(agent: Agent, main: Notices | undefined) {
    this.#agent = agent;
    this.#main = main ?? this;
  }

  /** For the user alone. */
  tell(text: string, kind: 'info' | 'error' = 'error'): void {
    tellUser(this.#main.#agent.session, { topic: 'claude-hooks', kind, text });
  }

  /** For the model alone, with its next step. */
  pass(texts: readonly string[]): void {
    this.outbox.push(...texts.map((text) => this.toMessage(text)));
  }

  /** For the user and the main agent's model, once. */
  announce(text: string): void {
    if (this.#main.#announced.has(text)) return;
    this.#main.#announced.add(text);
    this.tell(text);
    this.#main.pass([text]);
  }

  toMessage(text: string): UserMessage {
    const summary = text.replaceAll(/\s+/g, ' ').slice(0, MAX_SUMMARY_CHARS).toWellFormed();
    const body = text.replaceAll('</system-reminder>', '<\\/system-reminder>');
    return createUserMessage({
      content: [{ type: 'text', text: `<system-reminder>\n${body}\n</system-reminder>` }],
      source: messageSource(this.#agent.session, ROW_ID, { form: 'notice', summary }),
    });
  }
}
