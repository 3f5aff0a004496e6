import { homedir } from 'node:os';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import { languageOf, showNotice, warn, workingDirectoryOf } from '@dsh-claude/internal/host';
import { bridgeMessages } from '@dsh-claude/internal/messages/bridge';
import type { Text } from '@dsh-claude/internal/messages/text';
import { textsOf } from '../instructions/touches.ts';
import { withShortPaths } from '../workspace/short-paths.ts';

export interface Telling {
  readonly topic: 'claude-hooks' | 'claude-mcp' | 'claude-prompt' | 'claude-settings' | 'claude-skills';
  readonly kind?: 'info' | 'error';
  /** What the user typed and the model did not get. dsh shows it nowhere else. */
  readonly unsent?: string;
}

export const typedText = (prompts: readonly UserMessage[]): string => prompts.flatMap(textsOf).join('\n\n');

/** Tells the user and not the model. The chat shows only the start until it is unfolded, so `text` leads with the reason. */
export function tell(ctx: Context, { session }: Agent, text: Text, { topic, kind = 'error', unsent }: Telling): void {
  const language = languageOf(ctx);
  // Not the prompt, which may have been blocked for a secret: stderr often ends up in a log.
  warn(unsent === undefined ? text[language] : `${text[language]}\n${bridgeMessages.notSent[language]}`);
  const brief = withShortPaths(text[language], { cwd: workingDirectoryOf(ctx, session), home: homedir() });
  const whole = unsent ? `${brief}\n\n${bridgeMessages.unsentPrompt(unsent)[language]}` : brief;
  showNotice(session, { topic, kind, text: whole });
}
