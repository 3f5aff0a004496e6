// A session for which the user has picked one of Claude's models. It has one Claude session, which is told what other
// models have done in between.
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
import type { DelegationResult, Delegator, Task } from '@dsh-claude/core/dsh';
import { EFFORTS, receiptOf } from '@dsh-claude/core/dsh/workspace';
import { isConversation, showNotice, toolResultIn, warn } from '@dsh-claude/internal/host';
import { messageOf, orElse, Records, toFields } from '@dsh-claude/internal/system';
import { readPrompt, textIn } from '../content.ts';
import { type Plan, startOwnRun } from './own-run.ts';
import { type Route, ROUTE_ID } from './route.ts';
import type { Turn } from './turn.ts';

interface Picked {
  readonly sessionId: string;
  /** The id of the last message that Claude got as a prompt. */
  readonly promptId: string | undefined;
}

const MAX_RESULT_CHARS = 2000;
const MAX_TRANSCRIPT_CHARS = 60_000;

const BRIEFING =
  'In this session no agent stands between you and the user, who writes to you and sees all that you do.';

/** By dsh session. A fork has none, so it begins a Claude session of its own. */
const picked = new Records<Picked>('picked', 1);

function describeMessage(message: Message): string {
  if (message.source.kind === 'tool') {
    return `Tool result: ${textIn(toolResultIn(message).content).slice(0, MAX_RESULT_CHARS)}`;
  }
  const calls = message.content.flatMap((block) =>
    block.type === 'tool-call' ? `Tool call: ${block.name} ${block.arguments.slice(0, MAX_RESULT_CHARS)}` : [],
  );
  const text = textIn(message.content);
  return [text && `${message.role === 'assistant' ? 'Assistant' : 'User'}: ${text}`, ...calls]
    .filter(Boolean)
    .join('\n');
}

/** Among notices are the answers of jobs, and a summary stands for all that a compaction has removed. */
function isWorthTelling(message: Message): boolean {
  const { form, kind, plugin } = toFields(message.source);
  return isConversation(message) || form === 'notice' || `${String(kind)} ${String(plugin)}`.includes('compact');
}

/** What was said since Claude's last turn, without dsh's own instructions and catalogs. */
function describeMissed(history: readonly Message[], known: Picked | undefined): string {
  const isKnown = ({ id, source }: Message) =>
    id === known?.promptId || (source.kind === 'model' && source.provider === ROUTE_ID);
  const since = history.slice(known ? history.findLastIndex(isKnown) + 1 : 0);
  // Results at the start are those of Claude's own last calls.
  const start = since.findIndex(({ source }) => source.kind !== 'tool');
  const missed = start < 0 ? [] : since.slice(start).filter(isWorthTelling);
  const transcript = missed.map(describeMessage).join('\n\n').slice(-MAX_TRANSCRIPT_CHARS).toWellFormed();
  return (
    transcript && `This part of the conversation took place without you:\n<transcript>\n${transcript}\n</transcript>`
  );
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
    prompt: [describeMissed(history, known), prompt].filter(Boolean).join('\n\n'),
    attachments,
    onEvent,
  };
  return { row, task };
}

function report(agent: Agent, result: DelegationResult | string): void {
  if (typeof result === 'string') return;
  const { outcome } = result;
  // The next turn then begins a new Claude session, with the transcript.
  if (!outcome.ok && ['session', 'context'].includes(outcome.error.category)) remember(agent, undefined);
  showNotice(agent.session, { topic: 'claude', kind: 'info', text: receiptOf(result, 'persistent') });
}

export const answerUser = (route: Route, row: Delegator, agent: Agent, messages: readonly UserMessage[]): Turn =>
  startOwnRun(
    route,
    agent,
    (turn) => planTurn(row, agent, messages, turn),
    (result) => report(agent, result),
  );
