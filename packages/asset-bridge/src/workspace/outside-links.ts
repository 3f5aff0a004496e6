import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
import { isChild, warn } from '@dsh-claude/internal/host';
import { EntryMaker } from '@dsh-claude/internal/project';
import { shortDigestOf } from '@dsh-claude/internal/system';
import { requestTrust } from '@dsh-claude/internal/trust';
import { trustQueryOf } from './trust.ts';
import type { View } from './view.ts';
import type { Bridge } from '../bridge.ts';
import { markedMessage, shownIn } from './shown.ts';

const MAX_NAMED = 10;

const withheldIn = (view: View) =>
  view.skipped().flatMap(({ path, needsTrust }) => (needsTrust ? [{ path, ...needsTrust }] : []));

/** Links and imports that leave a project which is not trusted: asks about them, and says when they stay out. */
export function outsideLinks({ ctx, config }: Bridge) {
  return {
    async askAbout(agent: Agent, view: View, signal: AbortSignal): Promise<void> {
      const { places } = view.workspace.project(false);
      const links = withheldIn(view).map(({ path, folder, target }) =>
        new EntryMaker({ path, scope: 'project', folder }, places.checkout).make({ kind: 'link', target }),
      );
      if (links.length === 0) return;
      await requestTrust(ctx, { ...trustQueryOf(places, config, links), agent, signal, ask: true });
      view.recheck(true);
    },

    messages(agent: Agent, view: View, context: readonly Message[]): UserMessage[] {
      const links = withheldIn(view);
      if (links.length === 0) return [];
      const lines = links.slice(0, MAX_NAMED).map(({ path, target }) => `- ${path} leads to ${target}`);
      const text = [
        'These links and imports leave a project that is not trusted, so they were not followed:',
        ...lines,
        ...(links.length > MAX_NAMED ? [`- and ${links.length - MAX_NAMED} more`] : []),
        'To allow them, the user can trust the project with /claude-trust, or add it to trustedWorkspaces.',
      ].join('\n');
      const mark = { id: 'untrusted', digest: shortDigestOf(text) };
      if (shownIn(context, 'links').get(mark.id)?.digest === mark.digest) return [];
      if (!isChild(agent)) warn(text);
      const summary = 'Links that leave an untrusted project were not followed';
      return [markedMessage(agent, { topic: 'links', marks: [mark], text, summary })];
    },
  };
}
