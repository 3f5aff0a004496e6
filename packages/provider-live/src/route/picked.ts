// A session for which the user has picked one of Claude's models. It has one Claude session, which is told what other
// models have done in between.
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
import type { DelegationResult, Delegator, Task } from '@dsh-claude/core/dsh';
import { composeReceipt, EFFORTS, type Journal, renderConversation } from '@dsh-claude/core/dsh/workspace';
import { languageOf, showNotice, warn } from '@dsh-claude/internal/host';
import { messageOf, orElse, Records } from '@dsh-claude/internal/system';
import { readPrompt } from '../content.ts';
import { type Plan, startOwnRun } from './own-run.ts';
import { type Route, ROUTE_ID } from './route.ts';
import type { Turn } from './turn.ts';

interface Picked {
  readonly sessionId: string;
  /** The id of the last message that Claude got as a prompt. */
  readonly promptId: string | undefined;
}

const BRIEFING =
  'In this session no agent stands between you and the user, who writes to you and sees all that you do.';

/** By dsh session. A fork has none, so it begins a Claude session of its own. */
const picked = new Records<Picked>('picked', 1);

/** What was said since Claude's last turn, without dsh's own instructions and catalogs. */
function describeMissed(history: readonly Message[], known: Picked | undefined): string | undefined {
  const isKnown = ({ id, source }: Message) =>
    id === known?.promptId || (source.kind === 'model' && source.provider === ROUTE_ID);
  const since = history.slice(known ? history.findLastIndex(isKnown) + 1 : 0);
  // Results at the start are those of Claude's own last calls.
  const start = since.findIndex(({ source }) => source.kind !== 'tool');
  return start < 0 ? undefined : renderConversation(since.slice(start), {});
}

function remember(agent: Agent, value: Picked | undefined): void {
  try {
    if (value) picked.write(agent.id, value);
    else picked.delete(agent.id);
  } catch (error) {
    warn(`the Claude session of ${agent.id} could not be recorded: ${messageOf(error)}`);
  }
}

async function planTurn(row: Delegator, agent: Agent, messages: readonly UserMessage[], turn: Turn): Promise<Plan> {
  const request = await turn.request;
  if (!request) throw new Error('The turn ended before Claude was asked.');
  const known = orElse(() => picked.read(agent.id), undefined);
  const history = request.messages.filter(({ id }) => !messages.some((message) => message.id === id));
  const { prompt, attachments } = await readPrompt(
    row.ctx,
    messages.flatMap(({ content }) => content),
  );
  const onEvent: Task['onEvent'] = (event) => {
    if (event.type === 'start') remember(agent, { sessionId: event.sessionId, promptId: messages.at(-1)?.id });
  };
  const task = {
    agent,
    access: row.access(agent),
    label: 'Claude Code',
    session: known ? ({ kind: 'resume', id: known.sessionId } as const) : ({ kind: 'new' } as const),
    model: request.model,
    effort: EFFORTS.find((effort) => effort === request.reasoningEffort),
    appendSystemPrompt: BRIEFING,
    preamble: describeMissed(history, known),
    prompt,
    attachments,
    onEvent,
  };
  return { row, task };
}

function report(ctx: Context, agent: Agent, result: DelegationResult, journal: Journal): void {
  const { outcome } = result;
  // The next turn then begins a new Claude session, with the transcript.
  if (!outcome.ok && ['session', 'context'].includes(outcome.error.category)) remember(agent, undefined);
  const text = composeReceipt(result, 'persistent', journal)[languageOf(ctx)];
  showNotice(agent.session, { topic: 'claude', kind: 'info', text });
}

export const answerUser = (route: Route, row: Delegator, agent: Agent, messages: readonly UserMessage[]): Turn =>
  startOwnRun(
    route,
    agent,
    (turn) => planTurn(row, agent, messages, turn),
    (result, journal) => 'outcome' in result && report(route.ctx, agent, result, journal),
  );
