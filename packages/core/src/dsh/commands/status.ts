import type { Agent } from '@deepseek-ai/dsh-agent';
import { languageOf } from '@dsh-claude/internal/host';
import { statusReplies, statusReport } from '@dsh-claude/internal/messages/status';
import { joinTexts, type Language, SPACE, type Text } from '@dsh-claude/internal/messages/text';
import { orElse } from '@dsh-claude/internal/system';
import { listSessions, type Session as ClaudeSession } from '../../sessions/list.ts';
import { oneLine } from '../../tools.ts';
import { cliOptionsOf } from '../cli-options.ts';
import { remembered, slotOf } from '../remembered.ts';
import type { RunningDelegation } from '../running.ts';
import { listSpend, readQuota } from '../spend.ts';
import { readUsualSession } from './claude.ts';
import type { CommandRow, Handler } from './offer.ts';
import { formatStatus } from './status-text.ts';
import { tellParent } from './unread.ts';

interface Request {
  readonly row: CommandRow;
  readonly agent: Agent;
  readonly cwd: string;
  readonly language: Language;
}

/** A number is never used again, so one from an old listing cannot stop another run. */
const numbers = new WeakMap<RunningDelegation, number>();
let lastNumber = 0;

function numberOf(running: RunningDelegation): number {
  const number = numbers.get(running) ?? ++lastNumber;
  numbers.set(running, number);
  return number;
}

const readSessions = ({ row: { delegator }, cwd }: Request): Promise<ClaudeSession[]> =>
  listSessions({ ...cliOptionsOf(delegator.ctx, delegator.config), cwd });

async function show(request: Request): Promise<Text> {
  const { row, agent, cwd } = request;
  const [sessions, worktrees = []] = await Promise.all([readSessions(request), row.listWorktrees?.(cwd)]);
  const usual = orElse(() => readUsualSession(row, agent, cwd), undefined);
  const runs = row.delegator.running.map((running) => ({
    number: numberOf(running),
    label: running.task.label,
    startedAt: running.startedAt,
    sessionId: running.sessionId,
    isHere: running.task.agent.id === agent.id,
  }));
  return formatStatus({
    cwd,
    owner: agent.session.id,
    now: Date.now(),
    runs,
    sessions,
    usualId: usual && 'id' in usual ? usual.id : undefined,
    worktrees,
    spend: listSpend(cwd),
    quota: readQuota(),
  });
}

/** Without a number, it stops this conversation's only run. */
function stop({ row, agent, language }: Request, number: string | undefined): Text {
  const [running, ...others] = row.delegator.running.filter((each) =>
    number ? String(numbers.get(each)) === number : each.task.agent.id === agent.id,
  );
  if (!running || others.length > 0) {
    const cause = number ? statusReplies.noSuchRun(oneLine(number, 40)) : statusReplies.whichRun;
    throw new Error(cause[language]);
  }
  running.stop({ isByUser: true });
  return statusReplies.stopping(oneLine(running.task.label, 100));
}

function remember({ row, agent, cwd, language }: Request, value: { id?: string }): void {
  const slot = slotOf(agent.session.id, cwd);
  // A run that is still starting would write its own session over this one.
  if (row.delegator.isInUse(slot)) throw new Error(statusReplies.busy[language]);
  if (row.usualSession && orElse(() => readUsualSession(row, agent, cwd).kind, undefined) === 'ephemeral')
    throw new Error(statusReplies.ephemeral[language]);
  remembered.write(slot, value);
}

async function use(request: Request, start: string): Promise<Text> {
  const { agent, cwd, language } = request;
  const [found, ...others] = (await readSessions(request)).filter(({ id }) => id.startsWith(start));
  if (!found) throw new Error(statusReplies.noSuchSession(cwd, oneLine(start, 40))[language]);
  if (others.length > 0) throw new Error(statusReplies.severalSessions(start)[language]);
  const { id, title, entrypoint } = found;
  remember(request, { id });
  const choice = `The user chose Claude Code session ${id} as the one to continue. Pass it as session_id when you delegate.`;
  tellParent(agent, { summary: statusReplies.sessionChosen[language], text: choice, wakes: false });
  const caution = entrypoint === 'cli' ? [statusReplies.closeTerminal] : [];
  return joinTexts([statusReplies.continues(oneLine(title, 70)), ...caution], SPACE);
}

function startAfresh(request: Request): Text {
  remember(request, {});
  const choice = 'The user wants the next task for Claude Code to start a new session, so pass no earlier session_id.';
  tellParent(request.agent, { summary: statusReplies.newSession[request.language], text: choice, wakes: false });
  return statusReplies.startsAfresh;
}

async function answer(request: Request, rawInput: string): Promise<Text> {
  const [action, target, ...rest] = rawInput.trim().toLowerCase().split(/\s+/);
  if (!action) return show(request);
  if (action === 'new' && !target) return startAfresh(request);
  if (action === 'stop' && rest.length === 0) return stop(request, target);
  if (action === 'use' && target && rest.length === 0) return use(request, target);
  const refusal = joinTexts([statusReplies.notUnderstood(oneLine(rawInput, 60)), statusReport.usage], '\n');
  throw new Error(refusal[request.language]);
}

export const runStatusCommand: Handler = async (row, { agent, rawInput }) => {
  const language = languageOf(row.delegator.ctx);
  const reply = await answer({ row, agent, cwd: row.delegator.access(agent).cwd, language }, rawInput);
  return reply[language];
};
