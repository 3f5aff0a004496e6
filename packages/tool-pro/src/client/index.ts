import { mountCards } from '@dsh-claude/internal/client/card';
import type { PageContext } from '@dsh-claude/internal/client/host';

export const inject = ['slots', 'locale', 'connection'];

export const apply = (ctx: PageContext): void => mountCards(ctx, -1);
