import type { PageContext } from '@dsh-claude/internal/client/host';
import { reportLanguage } from '@dsh-claude/internal/client/page-language';
import { listSkills, type SlashMenu } from './host.ts';
import { menuSource } from './menu.ts';
import { ReportView } from './report-view.tsx';

const COMMAND_SLOT = 'conversation.chat.commandview';

export function apply(ctx: PageContext): void {
  reportLanguage(ctx);
  // Asked for here, since a required service that a host lacks would keep the plugin waiting for ever.
  ctx.inject(['inputTriggers'], (scope) => {
    const source = menuSource((sessionId) => listSkills(ctx, sessionId));
    scope.effect(() => (scope.get('inputTriggers') as SlashMenu).registerSource(source));
  });
  ctx.inject(['slots'], ({ slots }) => {
    slots.inject(COMMAND_SLOT, () => slots.register({ name: COMMAND_SLOT, key: 'claude-assets' }, ReportView));
  });
}
