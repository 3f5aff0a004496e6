import type { StreamChunk } from '@deepseek-ai/dsh-llm';
import type { Outcome } from '@dsh-claude/core';
import { explainFailure } from '@dsh-claude/core/dsh/workspace';
import { childMessages } from '@dsh-claude/internal/messages/child';
import type { Language } from '@dsh-claude/internal/messages/text';

/** How a turn ends. */
export type Ending =
  | { readonly kind: 'completed'; readonly text?: string }
  | { readonly kind: 'stopped'; readonly reason?: string }
  | { readonly kind: 'failed'; readonly code: string; readonly message: string };

/** The code has a prefix because dsh would retry `RATE_LIMIT`, and take `AUTH` for a fault of its own key. */
export const failed = (category: string, message: string): Ending & { kind: 'failed' } => ({
  kind: 'failed',
  code: `CLAUDE_${category.toUpperCase().replace('-', '_')}`,
  message,
});

export function toEnding(outcome: Outcome | undefined, language: Language): Ending {
  if (!outcome) return failed('error', childMessages.noOutcome[language]);
  if (outcome.ok) return { kind: 'completed', text: outcome.text };
  const { category, message } = outcome.error;
  if (category === 'cancelled') return { kind: 'stopped' };
  return category === 'timeout'
    ? { kind: 'stopped', reason: message }
    : failed(category, explainFailure(outcome.error)[language]);
}

/** The chunk that ends a step with an error. */
export const failure = (code: string, message: string): StreamChunk => ({
  type: 'finish',
  reason: { kind: 'error', failure: { code, message } },
});
