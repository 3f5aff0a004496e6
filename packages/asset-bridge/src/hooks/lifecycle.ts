import type { Context } from '@deepseek-ai/cordis';
import type { PreStepDecision } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-compaction';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import type { Session } from '@deepseek-ai/dsh-session';
import { historyOf, isFromPerson, languageOf, rejectStep, steer } from '@dsh-claude/internal/host';
import { bridgeMessages } from '@dsh-claude/internal/messages/bridge';
import { hookMessages } from '@dsh-claude/internal/messages/hooks';
import { joinTexts } from '@dsh-claude/internal/messages/text';
import { forgetRewrites } from '../permissions/before-call.ts';
import { typedText } from '../session/tell.ts';
import { textOf } from './claude-results.ts';
import type { HookedAgent, HookedOf } from './runner.ts';
import { removeShellVariables } from './shell-variables.ts';
import { reportFailure, reportNews } from './observers.ts';

/** Claude Code's limit, which a tool call resets. */
const MAX_BLOCKS_IN_A_ROW = 8;
/** So that a model which keeps calling tools ends too. */
const MAX_BLOCKS_IN_A_TURN = 50;
/** dsh gives its plugins five seconds to end. */
const END_TIMEOUT_MS = 4000;

type HookedIn = (sessionId: Session['id']) => HookedAgent | undefined;

interface Life {
  hasStarted: boolean;
  blocks: { inTurn: number; inARow: number };
  compaction?: { trigger: string; summary: string; isAnnounced: boolean };
  /** The hooks that follow a compaction, which the next request waits for. */
  afterCompaction?: Promise<void>;
}

const lives = new WeakMap<HookedAgent, Life>();

function lifeOf(bridged: HookedAgent): Life {
  const life = lives.get(bridged) ?? { hasStarted: false, blocks: { inTurn: 0, inARow: 0 } };
  lives.set(bridged, life);
  return life;
}

async function startSession(bridged: HookedAgent, source: string, signal?: AbortSignal): Promise<void> {
  lifeOf(bridged).hasStarted = true;
  const { contexts } = await (bridged.isChild
    ? bridged.hooks.fire('SubagentStart', { subject: bridged.agentType, signal })
    : bridged.hooks.fire('SessionStart', { subject: source, fields: { source }, signal }));
  bridged.notices.pass(contexts);
}

async function startIfDue(bridged: HookedAgent, signal?: AbortSignal): Promise<void> {
  if (bridged.hooks.startSource === undefined) return;
  await startSession(bridged, bridged.hooks.startSource, signal);
  if (!signal?.aborted) bridged.hooks.startSource = undefined;
}

/** Whether the prompt may go to the model. */
async function admitPrompt(bridged: HookedAgent, prompt: UserMessage, signal: AbortSignal): Promise<boolean> {
  const fields = { prompt: textOf(prompt.content) };
  const { blocks, contexts, stopReason } = await bridged.hooks.fire('UserPromptSubmit', { fields, signal });
  if (blocks.length > 0 || stopReason !== undefined) {
    const reason = blocks.length > 0 ? joinTexts(blocks, '\n') : bridgeMessages.turnStopped;
    bridged.notices.tell(reason, { unsent: typedText([prompt]) });
    return false;
  }
  bridged.notices.pass(contexts);
  return true;
}

async function enterStep(
  bridged: HookedAgent,
  { messages, step, signal }: { messages: UserMessage[]; step: number; signal: AbortSignal },
  next: () => Promise<PreStepDecision>,
): Promise<PreStepDecision> {
  await startIfDue(bridged, signal);
  const prompts = bridged.isChild || bridged.hooks.isHalted ? [] : messages.filter(isFromPerson);
  const refused = new Set<UserMessage>();
  for (const prompt of prompts) if (!(await admitPrompt(bridged, prompt, signal))) refused.add(prompt);
  if (bridged.hooks.isHalted || (step === 1 && refused.size > 0 && refused.size === prompts.length)) {
    const unread = messages.filter((message) => !refused.has(message));
    return rejectStep(bridged.ctx, bridged.agent, unread);
  }
  // In place, so that no later listener expands a refused `/command`.
  for (const prompt of refused) messages.splice(messages.indexOf(prompt), 1);
  const decision = await next();
  await lifeOf(bridged).afterCompaction;
  if (decision.kind === 'reject' || (step === 1 && decision.messages.length === 0)) return decision;
  reportNews(bridged);
  return { ...decision, messages: [...decision.messages, ...bridged.notices.outbox.splice(0)] };
}

async function stopTurn(bridged: HookedAgent, signal: AbortSignal): Promise<void> {
  const { ctx, agent, hooks, isChild, agentType: subject } = bridged;
  const event = isChild ? 'SubagentStop' : 'Stop';
  if (!hooks.has(event, { subject })) return;
  const count = lifeOf(bridged).blocks;
  const last = historyOf(ctx, agent)?.findLast(({ role }) => role === 'assistant');
  const fields = { stop_hook_active: count.inTurn > 0, last_assistant_message: textOf(last?.content ?? []) };
  const { blocks, contexts } = await hooks.fire(event, { subject, fields, signal });
  const feedback = [...blocks.map(({ en }) => en), ...contexts];
  if (feedback.length === 0 || hooks.isHalted || signal.aborted) return;
  if (count.inARow++ < MAX_BLOCKS_IN_A_ROW && count.inTurn++ < MAX_BLOCKS_IN_A_TURN) {
    steer(ctx, agent, bridged.notices.toMessage(feedback.join('\n\n')));
  } else {
    bridged.notices.tell(hookMessages.keptGoing(event, count.inTurn));
  }
}

/** SessionStart, SubagentStart, UserPromptSubmit, Stop and SubagentStop. */
export function mountTurns(ctx: Context, hookedOf: HookedOf, hookedIn: HookedIn): void {
  ctx.on('session/event', (session, event) => {
    if (!/^(?:turn\/(?:start|end)|tool\/call|assistant\/message)$/.test(event.type)) return;
    const bridged = hookedIn(session.id);
    if (!bridged) return;
    if (event.type === 'assistant/message') bridged.hooks.transcript.note(event.data.message.id, event.data.usage);
    else if (event.type === 'turn/end') reportFailure(bridged, event.data.reason);
    else if (event.type === 'tool/call') lifeOf(bridged).blocks.inARow = 0;
    else {
      lifeOf(bridged).blocks = { inTurn: 0, inARow: 0 };
      bridged.hooks.beginTurn();
      forgetRewrites(bridged);
    }
  });
  ctx.on(
    'agent/pre-step',
    (step, next) => {
      const bridged = hookedOf(step.agent);
      return bridged ? enterStep(bridged, step, next) : next();
    },
    { prepend: true },
  );
  ctx.on('agent/turn-stopping', async ({ agent, signal }) => {
    const bridged = hookedOf(agent);
    if (bridged) await stopTurn(bridged, signal);
  });
}

async function beforeCompaction(bridged: HookedAgent, signal = new AbortController().signal): Promise<void> {
  const { compaction } = lifeOf(bridged);
  if (!compaction || compaction.isAnnounced) return;
  await bridged.policy.refresh(signal);
  await startIfDue(bridged, signal);
  // Afterwards the session no longer has what was summarised.
  if (bridged.policy.current.hooks.length > 0) bridged.hooks.transcript.write();
  const fields = { trigger: compaction.trigger, custom_instructions: null };
  const { blocks } = await bridged.hooks.fire('PreCompact', { subject: compaction.trigger, fields, signal });
  if (blocks.length > 0) {
    bridged.notices.tell(joinTexts([...blocks, hookMessages.notCompacted], '\n'));
    throw new Error(joinTexts(blocks, '\n')[languageOf(bridged.ctx)]);
  }
  compaction.isAnnounced = true;
}

async function afterCompaction(bridged: HookedAgent, trigger: string, summary: string): Promise<void> {
  if (!bridged.isChild) await startSession(bridged, 'compact');
  await bridged.hooks.fire('PostCompact', { subject: trigger, fields: { trigger, compact_summary: summary } });
}

/** PreCompact, PostCompact, and the SessionStart that follows a compaction. */
export function mountCompaction(ctx: Context, hookedIn: HookedIn): void {
  ctx.on('session/event', (session, event) => {
    const bridged = event.type.startsWith('compaction/') && hookedIn(session.id);
    if (!bridged) return;
    const life = lifeOf(bridged);
    if (event.type === 'compaction/start') {
      life.compaction = { trigger: event.data.sourceCommandId ? 'manual' : 'auto', summary: '', isAnnounced: false };
    } else if (event.type === 'compaction/summary' && life.compaction) {
      life.compaction.summary = textOf(event.data.summary);
    } else if (event.type === 'compaction/end' && life.compaction && !event.data.error) {
      const { trigger, summary } = life.compaction;
      // Deferred, because a session takes no new event while it is announcing one.
      life.afterCompaction = Promise.resolve().then(() => afterCompaction(bridged, trigger, summary));
    }
  });
  ctx.on('llm/stream', (options, next) => {
    const { purpose, sessionId, signal } = options;
    const bridged = purpose === 'compaction' && sessionId && hookedIn(sessionId);
    if (!bridged) return next();
    return (async function* () {
      await beforeCompaction(bridged, signal);
      yield* next();
    })();
  });
}

/** SessionEnd. Either the agent or the plugin may go first, and both wait for the one run. */
export function sessionEnder(): (bridged: HookedAgent) => Promise<void> {
  const endings = new WeakMap<HookedAgent, Promise<void>>();
  const end = async (bridged: HookedAgent): Promise<void> => {
    if (lifeOf(bridged).hasStarted && !bridged.isChild) {
      const occasion = { subject: 'other', fields: { reason: 'other' }, signal: AbortSignal.timeout(END_TIMEOUT_MS) };
      await Promise.all([bridged.hooks.fire('SessionEnd', occasion), bridged.hooks.windDown()]);
    }
    removeShellVariables(bridged);
  };
  return (bridged) => {
    const ending = endings.get(bridged) ?? end(bridged);
    endings.set(bridged, ending);
    return ending;
  };
}
