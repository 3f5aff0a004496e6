import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
import { isChild, languageOf, warn } from '@dsh-claude/internal/host';
import { bridgeMessages } from '@dsh-claude/internal/messages/bridge';
import { shortDigestOf } from '@dsh-claude/internal/system';
import type { View } from './view.ts';
import type { Bridge } from '../bridge.ts';
import { markedMessage, shownIn } from './shown.ts';

const MAX_NAMED = 10;

const withheldIn = (view: View) =>
  view.skipped().flatMap(({ path, needsTrust }) => (needsTrust ? [{ path, ...needsTrust }] : []));

/** Links and imports that leave a project which is not trusted: asks about them, and says when they stay out. */
export function outsideLinks(bridge: Bridge) {
  const { ctx } = bridge;
  return {
    async askAbout(agent: Agent, view: View, signal: AbortSignal): Promise<void> {
      const links = withheldIn(view);
      if (links.length === 0) return;
      const { askAboutLinks } = await import('./trust.ts');
      await askAboutLinks(bridge, { agent, view, signal }, links);
      view.recheck(true);
    },

    messages(agent: Agent, view: View, context: readonly Message[]): UserMessage[] {
      const links = withheldIn(view);
      if (links.length === 0) return [];
      const notice = bridgeMessages.linksNotFollowed(links.slice(0, MAX_NAMED), links.length - MAX_NAMED);
      const text = notice.en;
      const mark = { id: 'untrusted', digest: shortDigestOf(text) };
      if (shownIn(context, 'links').get(mark.id)?.digest === mark.digest) return [];
      if (!isChild(agent)) warn(notice[languageOf(ctx)]);
      const summary = bridgeMessages.linksSummary[languageOf(ctx)];
      return [markedMessage(agent, { topic: 'links', marks: [mark], text, summary })];
    },
  };
}
