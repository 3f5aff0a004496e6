import type { Outcome } from '@dsh-claude/core';

/** How a turn ends. */
export type Ending =
  | { readonly kind: 'completed' }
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
  if (outcome.ok) return { kind: 'completed' };
  const { category, message, remedy } = outcome.error;
  if (category === 'cancelled') return { kind: 'stopped' };
  return category === 'timeout' ? { kind: 'stopped', reason: message } : failed(category, `${message} ${remedy}`);
}
