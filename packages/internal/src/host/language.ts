import type { Context } from '@deepseek-ai/cordis';
import { type Language, languageFor } from '../messages/text.ts';
import { orElse, toFields } from '../system/index.ts';

interface Settings {
  get?(namespace: string): unknown;
  describe?(): readonly { ns?: string; value?: unknown }[];
}

function chosenLocale(ctx: Context): unknown {
  const settings = ctx.get('settings') as Settings | undefined;
  const section = settings?.get
    ? settings.get('locale')
    : settings?.describe?.().find(({ ns }) => ns === 'locale')?.value;
  return toFields(section)['preference'];
}

/** For what is printed without a running dsh. */
export const systemLanguage = (): Language => languageFor(navigator.language);

/** That of the browser which last opened the page. Shared by all packages. */
const PAGE = Symbol.for('dsh-claude.page-language.1');
const shared = globalThis as { [PAGE]?: Language };

export const notePageLanguage = (locale: string): void => void (shared[PAGE] = languageFor(locale));

/** The language chosen in dsh's settings. Without a choice it is the browser's, as on the page, or else the system's. */
export function languageOf(ctx: Context): Language {
  const chosen = orElse(() => chosenLocale(ctx), undefined);
  return typeof chosen === 'string' ? languageFor(chosen) : (shared[PAGE] ?? systemLanguage());
}

/** Calls `use` now, and again whenever the language turns out to have changed, until `ctx` ends. */
export function followLanguage(ctx: Context, use: (language: Language) => void): void {
  let used: Language | undefined;
  const check = () => {
    const language = languageOf(ctx);
    if (language !== used) use((used = language));
  };
  check();
  // No event tells that dsh has loaded the choice at boot, and not every version tells of a change.
  ctx.on('agent/created', check);
  (ctx as { on(event: string, listener: () => void): unknown }).on('settings/updated', check);
}
