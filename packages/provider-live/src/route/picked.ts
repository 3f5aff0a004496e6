// A session for which the user has picked one of Claude's models. It has one Claude session, which is told what other
// models have done in between.
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
import type { DelegationResult, Delegator, Task } from '@dsh-claude/core/dsh';
import { EFFORTS, type Journal, renderConversation, showReceipt } from '@dsh-claude/core/dsh/workspace';
import { warn } from '@dsh-claude/internal/host';
import type { Text } from '@dsh-claude/internal/messages/text';
import { messageOf, orElse, Records } from '@dsh-claude/internal/system';
import { readPrompt } from '../content.ts';
import { type Plan, startOwnRun } from './own-run.ts';
import { type Route, ROUTE_ID } from './route.ts';
import type { Turn } from './turn.ts';

interface Picked {
  readonly sessionId?: string | undefined;
  /** The id of the last message that Claude got as a prompt. */
  readonly promptId?: string | undefined;
  /** The prompts that a hook has kept from Claude. A transcript must not bring them after all. */
  readonly blockedIds?: readonly string[];
}

const BRIEFING =
  'In this session no agent stands between you and the user, who writes to you and sees all that you do.';

const GO_ON = 'The user has switched to you in the middle of a turn. Go on with the work.';

/** By dsh session. A fork has none, so it begins a Claude session of its own. */
const picked = new Records<Picked>('picked', 1);

/** What was said since Claude's last turn, without dsh's own instructions and catalogs. */
function describeMissed(history: readonly Message[], known: Picked | undefined): string | undefined {
  const isKnown = ({ id, source }: Message) =>
    id === known?.promptId || (source.kind === 'model' && source.provider === ROUTE_ID);
  const since = history
    .slice(known?.sessionId ? history.findLastIndex(isKnown) + 1 : 0)
    .filter(({ id }) => !known?.blockedIds?.includes(id));
  // Results at the start are those of Claude's own last calls.
  const start = since.findIndex(({ source }) => source.kind !== 'tool');
  return start < 0 ? undefined : renderConversation(since.slice(start), {});
}

const recall = (agent: Agent): Picked | undefined => orElse(() => picked.read(agent.id), undefined);

function remember(agent: Agent, value: Picked): void {
  try {
    picked.write(agent.id, value);
  } catch (error) {
    warn(`the Claude session of ${agent.id} could not be recorded: ${messageOf(error)}`);
  }
}

async function planTurn(row: Delegator, agent: Agent, messages: readonly UserMessage[], turn: Turn): Promise<Plan> {
  const request = await turn.request;
  if (!request) throw new Error('The turn ended before Claude was asked.');
  const known = recall(agent);
  const history = request.messages.filter(({ id }) => !messages.some((message) => message.id === id));
  const { prompt, attachments } = await readPrompt(
    row.ctx,
    messages.flatMap(({ content }) => content),
  );
  let unconfirmed: string | undefined;
  const onEvent: Task['onEvent'] = (event) => {
    if (event.type === 'start') unconfirmed = event.sessionId;
    // Until the model answers, a hook may still refuse the prompt.
    if (event.type !== 'message-start' || !unconfirmed) return;
    remember(agent, { ...known, sessionId: unconfirmed, promptId: (messages.at(-1) ?? history.at(-1))?.id });
    unconfirmed = undefined;
  };
  const task = {
    agent,
    access: row.access(agent),
    label: 'Claude Code',
    session: known?.sessionId ? ({ kind: 'resume', id: known.sessionId } as const) : ({ kind: 'new' } as const),
    model: request.model,
    effort: EFFORTS.find((effort) => effort === request.reasoningEffort),
    appendSystemPrompt: BRIEFING,
    preamble: describeMissed(history, known),
    prompt: messages.length > 0 ? prompt : GO_ON,
    attachments,
    onEvent,
  };
  return { row, task };
}

function recordEnd(agent: Agent, messages: readonly UserMessage[], { outcome }: DelegationResult): void {
  if (outcome.ok) return;
  const { blockedIds = [], ...known } = recall(agent) ?? {};
  const { category } = outcome.error;
  // The next turn then begins a new Claude session, with the transcript.
  if (category === 'session' || category === 'context') remember(agent, { blockedIds });
  if (category === 'blocked' && outcome.model === undefined)
    remember(agent, { ...known, blockedIds: [...blockedIds, ...messages.map(({ id }) => id)] });
}

export function answerUser(route: Route, row: Delegator, agent: Agent, messages: readonly UserMessage[]): Turn {
  const report = (result: DelegationResult | Text, journal: Journal) => {
    if (!('outcome' in result)) return;
    recordEnd(agent, messages, result);
    // Below the answer, which dsh may still be drawing.
    void turn.ended.then(() => showReceipt(agent, result, journal));
  };
  const turn = startOwnRun(route, agent, (begun) => planTurn(row, agent, messages, begun), report);
  return turn;
}
