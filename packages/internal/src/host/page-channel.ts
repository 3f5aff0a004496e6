import type { Context } from '@deepseek-ai/cordis';
import { LANGUAGE_CHANNEL } from '../messages/text.ts';
import { notePageLanguage } from './language.ts';
import { attempt, rootOf, service } from './seams.ts';

type Handler = (endpoint: string, query: unknown) => Promise<unknown>;

interface Connection {
  readonly rpc: { handle(channel: string, handler: Handler, options: object): unknown };
}

/** By channel. All packages share one handler, which outlives the plugin that happened to mount first. */
const CHANNELS = Symbol.for('dsh-claude.channels.1');
type Channels = Map<string, { holders: number; dispose(): unknown }>;

function open(root: Context, channel: string, answer: Handler): () => unknown {
  const handler: Handler = async (endpoint, query) => ({ ok: true, value: await answer(endpoint, query) });
  // A profile without a page has neither service, which is no loss.
  const fiber = root.inject(['connection', 'webServer'], (scope) => {
    attempt(root, 'cards', () =>
      service<Connection>(scope, 'connection').rpc.handle(channel, handler, { authority: 'trusted-host' }),
    );
  });
  return () => fiber.dispose();
}

/** Answers our browser bundles while `ctx` lives. dsh admits to the channel only those who may read its sessions. */
export function servePage(ctx: Context, channel: string, answer: Handler): void {
  const root = rootOf(ctx) as Context & { [CHANNELS]?: Channels };
  const channels: Channels = (root[CHANNELS] ??= new Map());
  ctx.effect(() => {
    const shared = channels.get(channel) ?? { holders: 0, dispose: open(root, channel, answer) };
    channels.set(channel, shared);
    shared.holders++;
    return () => {
      if (--shared.holders > 0) return undefined;
      channels.delete(channel);
      return shared.dispose();
    };
  });
}

/** Lets `languageOf` know the browser's language. */
export const hearPageLanguage = (ctx: Context): void =>
  servePage(ctx, LANGUAGE_CHANNEL, async (locale) => {
    notePageLanguage(locale);
    return null;
  });
