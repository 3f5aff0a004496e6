import type { StreamChunk } from '@deepseek-ai/dsh-llm';
import type { Outcome } from '@dsh-claude/core';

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

export function toEnding(outcome: Outcome | undefined): Ending {
  if (!outcome) return failed('error', 'The delegation ended without an outcome.');
  if (outcome.ok) return { kind: 'completed', text: outcome.text };
  const { category, message, remedy } = outcome.error;
  if (category === 'cancelled') return { kind: 'stopped' };
  return category === 'timeout' ? { kind: 'stopped', reason: message } : failed(category, `${message} ${remedy}`);
}

/** The chunk that ends a step with an error. */
export const failure = (code: string, message: string): StreamChunk => ({
  type: 'finish',
  reason: { kind: 'error', failure: { code, message } },
});
