import { mountCards } from '@dsh-claude/internal/client/card';
import type { PageContext } from '@dsh-claude/internal/client/host';
import { completeChildRows } from './child-rows.ts';

export const inject = ['slots', 'locale', 'connection'];

export function apply(ctx: PageContext): void {
  mountCards(ctx, -2);
  completeChildRows(ctx);
}
