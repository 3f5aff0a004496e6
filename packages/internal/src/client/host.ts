// The part of dsh's page that the bundles use.
import { languageFor, type Text } from '../messages/text.ts';

interface SlotEntry {
  readonly options: { readonly key?: string };
  readonly component: unknown;
}

export interface PageContext {
  readonly slots: {
    inject(name: string, fill: () => unknown): unknown;
    register(slot: object, component: unknown): unknown;
    /** Of those with one key, the first is drawn. */
    entries(name: string): readonly SlotEntry[];
  };
  readonly locale: { register(namespace: string, dictionaries: object): unknown };
  get(service: string): unknown;
  effect(start: () => unknown): unknown;
  inject(services: readonly string[], start: (ctx: this) => void): unknown;
}

export interface Connection {
  readonly rpc: { call(channel: string, endpoint: string, query: object): Promise<{ ok: boolean; value?: unknown }> };
}

/** What a slot with a `locale` gives its component. dsh draws that again when the language changes. */
export interface Localized {
  readonly t: (key: 'language') => string;
}

/** Picks a message's words for the page. */
export type Say = (text: Text) => string;

export const sayWith =
  (t: Localized['t']): Say =>
  (text) =>
    text[languageFor(t('language'))];

/** Gives the `locale` for a slot. Its dictionary only names the language, since the messages are in our catalogue. */
export function registerLocale(ctx: Pick<PageContext, 'effect' | 'locale'>): string {
  ctx.effect(() => ctx.locale.register(PACKAGE_NAME, { en: { language: 'en' }, zh: { language: 'zh' } }));
  return PACKAGE_NAME;
}

/** A tool call as the page holds it. It has a `kind` once it has ended. */
export interface ToolBlock {
  readonly kind?: string;
  readonly argsRaw?: string;
  readonly call?: { readonly argsRaw?: string } | null;
  readonly content?: readonly { readonly type: string; readonly text?: string }[];
  readonly isError?: boolean;
  readonly error?: { readonly name?: string };
  readonly meta?: unknown;
}

/** Its text arguments. They may be cut off while a model writes them, or lie before the loaded part of the chat. */
export function readArguments({ argsRaw, call }: ToolBlock): Partial<Record<string, string>> {
  try {
    const entries = Object.entries<unknown>(JSON.parse(argsRaw ?? call?.argsRaw ?? ''));
    return Object.fromEntries(entries.flatMap(([name, value]) => (typeof value === 'string' ? [[name, value]] : [])));
  } catch {
    return {};
  }
}

export const readResult = ({ content = [] }: ToolBlock): string => content.flatMap(({ text }) => text ?? []).join('\n');
