import { registerLocale } from '@dsh-claude/internal/client/host';
import { ROW_ID } from '../selection.ts';
import { Card } from './card.tsx';
import { type ClientContext, loadModels, type SettingsForm } from './host.ts';

// A required service that a host lacks would keep the plugin waiting for ever, so the others are asked for below.
export const inject = ['slots', 'locale'];

/** Offers the card in both places where hosts show one; a slot that this host lacks is never filled. */
function mountCard(ctx: ClientContext, form: SettingsForm, locale: string): void {
  const props = { form, loadModels: () => loadModels(ctx) };
  for (const [name, key] of [
    ['settings.plugin.item', ROW_ID],
    ['plugins.bundle.config', PACKAGE_NAME],
  ] as const) {
    ctx.slots.inject(name, () => ctx.slots.register({ name, key, locale, inject: () => props }, Card));
  }
}

export function apply(ctx: ClientContext): void {
  const locale = registerLocale(ctx);
  ctx.inject(['settingsScope', 'connection', 'remote'], (older) =>
    mountCard(older, older.settingsScope.bind({ namespace: ROW_ID }), locale),
  );
  ctx.inject(['configForms'], (newer) => mountCard(newer, newer.configForms.get(ROW_ID), locale));
}
