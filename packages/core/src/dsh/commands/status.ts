import type { Agent } from '@deepseek-ai/dsh-agent';
import { orElse } from '@dsh-claude/internal/system';
import { listSessions, type Session as ClaudeSession } from '../../sessions/list.ts';
import { oneLine } from '../../tools.ts';
import { cliOptionsOf } from '../cli-options.ts';
import { remembered, slotOf } from '../remembered.ts';
import type { RunningDelegation } from '../running.ts';
import { listSpend, readQuota } from '../spend.ts';
import { readUsualSession } from './claude.ts';
import type { CommandRow, Handler } from './offer.ts';
import { formatStatus, USAGE } from './status-text.ts';
import { tellParent } from './unread.ts';

interface Request {
  readonly row: CommandRow;
  readonly agent: Agent;
  readonly cwd: string;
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

async function show(request: Request): Promise<string> {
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
function stop({ row, agent }: Request, number: string | undefined): string {
  const [running, ...others] = row.delegator.running.filter((each) =>
    number ? String(numbers.get(each)) === number : each.task.agent.id === agent.id,
  );
  if (!running || others.length > 0) {
    const cause = number ? `No run has the number ${oneLine(number, 40)}` : 'Say which run to stop';
    throw new Error(`${cause}. /claude-status lists those that are under way.`);
  }
  running.stop({ isByUser: true });
  return `Stopping: ${oneLine(running.task.label, 100)}`;
}

function remember({ row, agent, cwd }: Request, value: { id?: string }): void {
  const slot = slotOf(agent.session.id, cwd);
  // A run that is still starting would write its own session over this one.
  if (row.delegator.isInUse(slot))
    throw new Error("Claude is working in this conversation's session. Wait for it, or type /claude-status stop.");
  if (row.usualSession && orElse(() => readUsualSession(row, agent, cwd).kind, undefined) === 'ephemeral')
    throw new Error('No session is continued, since sessionMode is "ephemeral". Change that in the config.');
  remembered.write(slot, value);
}

async function use(request: Request, start: string): Promise<string> {
  const { agent, cwd } = request;
  const [found, ...others] = (await readSessions(request)).filter(({ id }) => id.startsWith(start));
  if (!found) throw new Error(`No session in ${cwd} has the id ${oneLine(start, 40)}. /claude-status lists them.`);
  if (others.length > 0) throw new Error(`Several sessions' ids begin with ${start}. Type more of it.`);
  const { id, title, entrypoint } = found;
  remember(request, { id });
  const choice = `The user chose Claude Code session ${id} as the one to continue. Pass it as session_id when you delegate.`;
  tellParent(agent, { summary: 'Claude Code session chosen', text: choice, wakes: false });
  const caution = entrypoint === 'cli' ? ' Close it in the terminal first, or one side loses its turns.' : '';
  return `This conversation now continues "${oneLine(title, 70)}".${caution}`;
}

function startAfresh(request: Request): string {
  remember(request, {});
  const choice = 'The user wants the next task for Claude Code to start a new session, so pass no earlier session_id.';
  tellParent(request.agent, { summary: 'New Claude Code session', text: choice, wakes: false });
  return 'The next task starts a new Claude session.';
}

export const runStatusCommand: Handler = async (row, { agent, rawInput }) => {
  const request = { row, agent, cwd: row.delegator.access(agent).cwd };
  const [action, target, ...rest] = rawInput.trim().toLowerCase().split(/\s+/);
  if (!action) return show(request);
  if (action === 'new' && !target) return startAfresh(request);
  if (action === 'stop' && rest.length === 0) return stop(request, target);
  if (action === 'use' && target && rest.length === 0) return use(request, target);
  throw new Error(
    `"${oneLine(rawInput, 60)}" is not understood. Type /claude-status alone, or one of these:\n${USAGE}`,
  );
};
