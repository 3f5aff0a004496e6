import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { Session } from '@deepseek-ai/dsh-session';
import type {} from '@deepseek-ai/dsh-tools';
import {
  addToRetries,
  historyOf,
  isChild,
  isMirror,
  isPrompt,
  languageOf,
  onAgentCreated,
  rejectStep,
  supplyTools,
  warn,
} from '@dsh-claude/internal/host';
import { bridgeMessages } from '@dsh-claude/internal/messages/bridge';
import { explainError } from '@dsh-claude/internal/messages/text-error';
import { messageOf } from '@dsh-claude/internal/system';
import type { View } from './workspace/view.ts';
import { offerAgents } from './agents/offer.ts';
import type { Bridge } from './bridge.ts';
import { tell, typedText } from './session/tell.ts';
import { outsideLinks } from './workspace/outside-links.ts';
import { ruleMessages } from './instructions/messages.ts';
import { touchMentions } from './instructions/touches.ts';
import { adaptCatalog } from './skills/catalog.ts';
import { provideSkills } from './skills/provider.ts';
import { expandTypedSkills } from './skills/typed.ts';
import { standingMessages } from './instructions/standing.ts';

/** A fault of ours costs the assets, never the turn. */
async function contained<Result>(ctx: Context, work: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch (error) {
    warn(bridgeMessages.assetsNotLoaded(messageOf(error))[languageOf(ctx)]);
    return undefined;
  }
}

/** The sessions whose next step looks at every file again: at a turn's start, and after a call that names an asset. */
function trackStaleSessions({ ctx, config }: Bridge): WeakSet<Session> {
  const stale = new WeakSet<Session>();
  const signs = ['.md', '.claude', config.claudeDir, config.adaptDir];
  const namesAsset = (value: unknown) => typeof value === 'string' && signs.some((sign) => value.includes(sign));
  ctx.on('session/event', (session, { type }) => {
    if (type === 'turn/start') stale.add(session);
  });
  ctx.on('tools/result', ({ agent, name, arguments: args }) => {
    if (agent && !/^(?:read|glob|grep)$/.test(name) && Object.values(args ?? {}).some(namesAsset))
      stale.add(agent.session);
  });
  return stale;
}

/** Brings each step up to date with the files, and adds what the model has not been shown yet. */
export function mountSteps(bridge: Bridge): void {
  const { ctx } = bridge;
  const stale = trackStaleSessions(bridge);
  const skills = provideSkills(bridge);
  const agents = offerAgents(bridge);
  const links = outsideLinks(bridge);

  // A person takes a while to type the first prompt, so the files are read meanwhile.
  onAgentCreated(ctx, (agent, isAwaited) => {
    if (!isAwaited && !isChild(agent)) void contained(ctx, async () => (await bridge.viewOf(agent)).recheck(true));
  });

  supplyTools(ctx, {
    async prepare(agent, signal) {
      const view = await bridge.viewOf(agent);
      const checksAll = stale.delete(agent.session);
      view.recheck(checksAll);
      if (checksAll && signal) await links.askAbout(agent, view, signal);
    },
    offer(agent) {
      const view = bridge.lastViewOf(agent);
      if (!view) return false;
      // Newer hosts fix a step's tools before it is prepared.
      if (stale.has(agent.session)) view.workspace.catalog(true);
      return agents.update(agent, view);
    },
  });

  function unseenMessages(
    agent: Agent,
    view: View,
    entering: readonly UserMessage[],
    opensTurn: boolean,
  ): UserMessage[] {
    const history = historyOf(ctx, agent);
    if (!history && !opensTurn) return [];
    const context = [...(history ?? []), ...entering];
    return [
      ...ruleMessages(agent, view, context, bridge.config),
      ...standingMessages(bridge, agent, view, context),
      ...agents.messages(agent, view, context),
      ...links.messages(agent, view, context),
    ];
  }

  // Outermost, because compaction happens inside `next()` and may remove what was shown.
  ctx.on(
    'agent/pre-step',
    async ({ agent, messages: claimed, step, signal }, next) => {
      const view = isMirror(agent) ? undefined : await contained(ctx, () => bridge.viewOf(agent));
      if (!view) return next();
      await contained(ctx, async () => {
        touchMentions(view, claimed);
        skills.update(agent, view);
      });
      const decision = await next();
      if (decision.kind === 'reject' || (step === 1 && decision.messages.length === 0)) return decision;
      let expanded;
      try {
        expanded = await expandTypedSkills(bridge, { agent, view, signal }, decision.messages);
      } catch (error) {
        signal.throwIfAborted();
        tell(ctx, agent, explainError(error), { topic: 'claude-skills', unsent: typedText(claimed.filter(isPrompt)) });
        // Newer hosts would queue the prompt of a step that throws again, where it would fail every later turn too.
        const unread = claimed.filter((message) => !isPrompt(message));
        return rejectStep(ctx, agent, unread);
      }
      const { kept, invoked } = expanded;
      const shown = await contained(ctx, async () => [
        ...kept.flatMap((message) => adaptCatalog(agent, view, message)),
        ...unseenMessages(agent, view, kept, step === 1),
      ]);
      return { ...decision, messages: [...(shown ?? kept), ...invoked] };
    },
    { prepend: true },
  );

  addToRetries(ctx, async (agent) => {
    const view = isMirror(agent) ? undefined : bridge.lastViewOf(agent);
    return (view && (await contained(ctx, async () => unseenMessages(agent, view, [], false)))) ?? [];
  });
}
