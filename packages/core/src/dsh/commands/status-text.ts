import { limitName } from '@dsh-claude/internal/messages/limits';
import { quotaMessages, statusReport, timeMessages } from '@dsh-claude/internal/messages/status';
import { joinTexts, presentTexts, type Text, titledList, verbatim } from '@dsh-claude/internal/messages/text';
import type { Session as ClaudeSession } from '../../sessions/list.ts';
import { oneLine } from '../../tools.ts';
import type { Quota, Spend } from '../spend.ts';
import type { ListedWorktree } from './offer.ts';

const MAX_SESSIONS = 10;
const TITLE_CHARS = 70;

export interface ListedRun {
  readonly number: number;
  readonly label: string;
  readonly startedAt: number;
  readonly sessionId: string | undefined;
  /** Whether it belongs to the dsh session that asks. */
  readonly isHere: boolean;
}

export interface Status {
  readonly cwd: string;
  /** The dsh session that asks. */
  readonly owner: string;
  readonly now: number;
  readonly runs: readonly ListedRun[];
  readonly sessions: readonly ClaudeSession[];
  readonly usualId: string | undefined;
  readonly worktrees: readonly ListedWorktree[];
  readonly spend: readonly Spend[];
  readonly quota: Quota | undefined;
}

const joined = (...parts: (Text | false | undefined)[]): Text => joinTexts(presentTexts(parts), ' · ');
const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);
const dollars = (spend: readonly Spend[]): string => `$${sum(spend.map(({ costUsd }) => costUsd)).toFixed(4)}`;
const titled = (title: string): Text => verbatim(oneLine(title, TITLE_CHARS));

const listRuns = ({ runs, now }: Status): Text[] =>
  runs.map(({ number, label, startedAt, sessionId, isHere }) =>
    joined(
      verbatim(`${number}. ${oneLine(label, TITLE_CHARS)}`),
      timeMessages.duration(now - startedAt),
      sessionId ? statusReport.session(sessionId.slice(0, 8)) : statusReport.starting,
      !isHere && statusReport.elsewhere,
    ),
  );

function listSessions({ sessions, usualId, now }: Status): Text[] {
  const shown = sessions.filter(({ id }, index) => index < MAX_SESSIONS || id === usualId);
  const lines = shown.flatMap(({ id, title, entrypoint, updatedAt }) => [
    joined(
      titled(title),
      timeMessages.ago(now - updatedAt),
      entrypoint === 'cli' && statusReport.fromTerminal,
      id === usualId && statusReport.continued,
    ),
    verbatim(`  claude --resume ${id}`),
  ]);
  const rest = sessions.length - shown.length;
  return rest > 0 ? [...lines, statusReport.older(rest)] : lines;
}

const listWorktrees = ({ worktrees }: Status): Text[] =>
  worktrees.flatMap(({ label, branch, path, sessionId }) => [
    joined(titled(label), statusReport.branch(branch), sessionId !== undefined && statusReport.session(sessionId)),
    verbatim(`  ${path}`),
  ]);

function describeSpend(spend: readonly Spend[]): Text {
  const unpriced = sum(spend.map((each) => each.unpriced));
  return joined(
    statusReport.cost(dollars(spend), sum(spend.map(({ runs }) => runs))),
    unpriced > 0 && statusReport.unpriced(unpriced),
    spend.some(({ isSubscription }) => isSubscription) && statusReport.atApiPrices,
  );
}

function describeQuota({ quota, now }: Status): Text {
  if (!quota) return quotaMessages.none;
  const { limit, seenAt } = quota;
  const { window, used, resetsAt } = limit;
  const name = limitName(window);
  if (resetsAt && resetsAt < now) return quotaMessages.hasReset(name);
  const share = used === undefined ? quotaMessages.partlyUsed(name) : quotaMessages.used(name, Math.round(used * 100));
  return joined(
    limit.status === 'reached' ? quotaMessages.usedUp(name) : share,
    limit.isOverage && quotaMessages.overage,
    resetsAt ? quotaMessages.resets(resetsAt) : undefined,
    quotaMessages.asOf(timeMessages.ago(now - seenAt)),
  );
}

/** dsh shows the first line, and on a click about a dozen more, so the long list of sessions comes last. */
export function formatStatus(status: Status): Text {
  const { cwd, owner, runs, sessions, worktrees, spend } = status;
  const own = spend.filter((each) => each.owner === owner);
  const paragraphs = [
    statusReport.summary(runs.length, sessions.length, worktrees.length, dollars(own)),
    ...titledList(statusReport.running, listRuns(status)),
    ...titledList(statusReport.spend, [
      statusReport.ofConversation(describeSpend(own)),
      statusReport.ofFolder(describeSpend(spend)),
      quotaMessages.line(describeQuota(status)),
    ]),
    ...titledList(statusReport.worktrees, listWorktrees(status)),
    ...titledList(statusReport.sessionsIn(cwd), listSessions(status)),
    statusReport.usage,
  ];
  return joinTexts(paragraphs, '\n\n');
}
