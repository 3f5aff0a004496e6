import { type ClientContext, listSkills, type SlashMenu } from './host.ts';
import { menuSource } from './menu.ts';

export function apply(ctx: ClientContext): void {
  // Asked for here, since a required service that a host lacks would keep the plugin waiting for ever.
  ctx.inject(['inputTriggers'], (scope) => {
    const source = menuSource((sessionId) => listSkills(ctx, sessionId));
    scope.effect(() => (scope.get('inputTriggers') as SlashMenu).registerSource(source));
  });
}
