import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { createUserMessage, type UserMessage } from '@deepseek-ai/dsh-llm';
import { languageOf, messageSource } from '@dsh-claude/internal/host';
import type { Text } from '@dsh-claude/internal/messages/text';
import { startOf } from '@dsh-claude/internal/system';
import { ROW_ID } from '../config.ts';
import { tell, type Telling } from './tell.ts';

const MAX_SUMMARY_CHARS = 120;

/** What the bridge says in one agent's session. The user sees only that of the main agent. */
export class Notices {
  /** What the model gets with its next step. */
  readonly outbox: UserMessage[] = [];
  readonly #ctx: Context;
  readonly #agent: Agent;
  readonly #main: Notices;
  readonly #announced = new Set<string>();

  constructor(ctx: Context, agent: Agent, main: Notices | undefined) {
    this.#ctx = ctx;
    this.#agent = agent;
    this.#main = main ?? this;
  }

  /** For the user alone. */
  tell(text: Text, telling: Partial<Telling> = {}): void {
    tell(this.#ctx, this.#main.#agent, text, { topic: 'claude-hooks', ...telling });
  }

  /** For the model alone, with its next step. */
  pass(texts: readonly string[]): void {
    this.outbox.push(...texts.map((text) => this.toMessage(text)));
  }

  /** For the user and the main agent's model, once. */
  announce(text: Text, topic: Telling['topic']): void {
    const main = this.#main;
    if (main.#announced.has(text.en)) return;
    main.#announced.add(text.en);
    this.tell(text, { topic });
    main.outbox.push(main.toMessage(text.en, text[languageOf(this.#ctx)]));
  }

  /** The chat shows the start of `shown` as the message's row. */
  toMessage(text: string, shown = text): UserMessage {
    const summary = startOf(shown.replaceAll(/\s+/g, ' '), MAX_SUMMARY_CHARS);
    const body = text.replaceAll('</system-reminder>', '<\\/system-reminder>');
    return createUserMessage({
      content: [{ type: 'text', text: `<system-reminder>\n${body}\n</system-reminder>` }],
      source: messageSource(this.#agent.session, ROW_ID, { form: 'notice', summary }),
    });
  }
}
