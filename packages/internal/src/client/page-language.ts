import { LANGUAGE_CHANNEL } from '../messages/text.ts';
import type { Connection, PageContext } from './host.ts';

/** Tells dsh's process the browser's language, which the page follows unless the user has chosen one. */
export function reportLanguage(ctx: Pick<PageContext, 'get' | 'inject'>): void {
  const locale = navigator.languages.find((each) => /^(?:zh|en)\b/i.test(each)) ?? 'en';
  ctx.inject(['connection'], (scope) => {
    // Without it the process follows its system.
    (scope.get('connection') as Connection).rpc.call(LANGUAGE_CHANNEL, locale, {}).catch(() => undefined);
  });
}
