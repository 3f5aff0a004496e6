// dsh takes a prompt out of the inbox when its turn starts, and logs it only with the first step. In between it may wait
// for the trust question, a server or a hook, and a stop or a restart there would lose it.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { Session } from '@deepseek-ai/dsh-session';
import { isChild, isFromPerson, onMessageClaimed, onSessionStart } from '@dsh-claude/internal/host';
import { bridgeMessages } from '@dsh-claude/internal/messages/bridge';
import type { Text } from '@dsh-claude/internal/messages/text';
import { orElse, Records } from '@dsh-claude/internal/system';
import { tell, typedText } from './tell.ts';

interface Waiting {
  readonly agent: Agent;
  readonly prompts: UserMessage[];
  readonly timer: NodeJS.Timeout;
}

/** Most prompts are on their way sooner, and cost no write. */
const STORE_AFTER_MS = 300;

const records = new Records<{ text: string }>('waiting-prompts', 1);

/** Gives the user back a prompt whose turn was cut off before its first step. */
export function mountWaitingPrompts(ctx: Context): void {
  const waiting = new WeakMap<Session, Waiting>();
  const stored = new WeakSet<Session>();

  // A store that cannot be written costs only this rescue.
  function store(session: Session, prompts: readonly UserMessage[]): void {
    stored.add(session);
    orElse(() => records.write(session.id, { text: typedText(prompts) }), undefined);
  }

  function discard(session: Session): void {
    if (stored.delete(session)) orElse(() => records.delete(session.id), undefined);
  }

  // Deferred, because a session takes no new event while it is announcing one.
  const giveBack = (agent: Agent, why: Text, unsent: string) =>
    queueMicrotask(() => tell(ctx, agent, why, { topic: 'claude-prompt', unsent }));

  onMessageClaimed(ctx, (agent, message) => {
    if (isChild(agent) || !isFromPerson(message)) return;
    const { session } = agent;
    const earlier = waiting.get(session);
    clearTimeout(earlier?.timer);
    const prompts = [...(earlier?.prompts ?? []), message];
    waiting.set(session, { agent, prompts, timer: setTimeout(store, STORE_AFTER_MS, session, prompts).unref() });
  });

  ctx.on('session/event', (session, event) => {
    const held = (event.type === 'step/start' || event.type === 'turn/end') && waiting.get(session);
    if (!held) return;
    waiting.delete(session);
    clearTimeout(held.timer);
    const stop = event.type === 'turn/end' && event.data.reason.kind === 'aborted' && event.data.reason.reason;
    // The session is closing, so the prompt is shown when it is next opened.
    if (stop && stop.kind === 'disposed') return store(session, held.prompts);
    discard(session);
    if (stop) giveBack(held.agent, bridgeMessages.turnStopped, typedText(held.prompts));
  });

  onSessionStart(ctx, (agent, source) => {
    const record = source === 'resume' && orElse(() => records.read(agent.session.id), undefined);
    if (!record) return;
    stored.add(agent.session);
    discard(agent.session);
    giveBack(agent, bridgeMessages.dshEnded, record.text);
  });
}
