// `/claude-trust`. Only a person can type a command, so it needs no further proof.
import type { Context } from '@deepseek-ai/cordis';
import { type CommandResult, type Invocation, workingDirectoryOf } from '../host/index.ts';
import { describe, type Entry, isGuard, needsApproval, siteAt } from '../project/index.ts';
import { messageOf, userEnv } from '../system/index.ts';
import type { TrustRow } from './mount.ts';
import { putQuestion, storeAnswer } from './question.ts';
import type { FolderAnswer } from './records.ts';
import { assess, type Assessment, readTrust, type TrustQuery } from './verdict.ts';
import { nameOf, visible } from './wording.ts';

const MAX_LISTED = 30;
const MAX_TEXT_CHARS = 100;

const ANSWERS: Readonly<Record<string, FolderAnswer>> = {
  grant: { isTrusted: true },
  revoke: { isTrusted: false, isUnconfined: false },
  unconfine: { isUnconfined: true },
  confine: { isUnconfined: false },
};

const USAGE = `/claude-trust approve    review what is left out, and approve it
/claude-trust grant      trust this project
/claude-trust revoke     stop trusting it
/claude-trust unconfine  run its hooks and servers with your own rights, even after an agent has edited their scripts
/claude-trust confine    run them in the sandbox again`;

const TRUSTED_BY = {
  dsh: 'by your answer in dsh',
  trustedWorkspaces: 'by trustedWorkspaces',
  'Claude Code': 'in Claude Code',
};

function section(title: string, lines: readonly string[]): string[] {
  const rest = lines.length > MAX_LISTED ? [`and ${lines.length - MAX_LISTED} more`] : [];
  return lines.length > 0
    ? [[title, ...[...lines.slice(0, MAX_LISTED), ...rest].map((line) => `  ${line}`)].join('\n')]
    : [];
}

function statusOf({ verdict, sides }: Assessment, doubters: readonly string[]): string {
  const { project, trustedBy, isUnconfined, inForce, withheld, suspended } = verdict;
  const { cwd } = project.places;
  const lineOf = (item: { entry: Entry }) => {
    // Keys are often written into a server's entry or a setting.
    const mayHoldKeys = item.entry.kind === 'server' || item.entry.kind === 'setting';
    const [gist = ''] = visible(describe(item.entry).text).split('\n');
    return nameOf(cwd, item) + (mayHoldKeys ? '' : `: ${gist.slice(0, MAX_TEXT_CHARS).toWellFormed()}`);
  };
  const linesOf = (entries: readonly Entry[]) => entries.map((entry) => lineOf({ entry }));
  const leftOut = (reason: string) => withheld.filter((item) => item.reason === reason).map(lineOf);
  const { approved = [], guards = [] } = Object.groupBy(
    inForce.filter(({ origin }) => origin.folder),
    (entry) => (needsApproval(entry) ? 'approved' : isGuard(entry) ? 'guards' : 'others'),
  );
  const trust = trustedBy ? `trusted ${TRUSTED_BY[trustedBy]}` : 'not trusted';
  const count =
    withheld.length > 0
      ? `, and ${withheld.length} of its entries ${withheld.length === 1 ? 'awaits' : 'await'} you`
      : '';
  return [
    [
      `${cwd} is ${trust}${count}.`,
      ...(doubters.length > 0 ? [`But not for ${doubters.join(' and ')}, whose trustedWorkspaces lacks it.`] : []),
      isUnconfined
        ? 'Its hooks and servers run with your own rights.'
        : "Below full access, its hooks and servers run in dsh's sandbox.",
    ].join('\n'),
    ...section('Cannot be read', [
      ...sides.flatMap(({ fault }) => fault ?? []),
      ...project.broken.map(({ path, reason }) => visible(`${path} ${reason}`)),
    ]),
    ...section('Left out until you trust its folder', leftOut('untrusted')),
    ...section('New or changed, and left out until you approve', leftOut('changed')),
    ...section('Removed, and holding until you approve', leftOut('removed')),
    ...section('Guards that do not run, so the calls that they match are asked about', linesOf(suspended)),
    ...section('Approved', linesOf(approved)),
    ...section('Rules that need no approval', linesOf(guards)),
    USAGE,
  ].join('\n\n');
}

async function carryOut(
  ctx: Context,
  action: string,
  query: TrustQuery,
  { agent, signal }: Invocation,
): Promise<string> {
  const assessment = assess(query, { stores: true });
  const answer = Object.hasOwn(ANSWERS, action) && ANSWERS[action];
  if (answer) {
    storeAnswer(assessment, query, answer);
    return 'Done. ';
  }
  if (assessment.pending.length === 0) return 'There is nothing to approve. ';
  return (await putQuestion(ctx, { ...query, agent, signal })) ? 'Approved. ' : 'Nothing was approved. ';
}

export async function runTrustCommand(
  ctx: Context,
  rows: readonly TrustRow[],
  invocation: Invocation,
): Promise<CommandResult> {
  const action = invocation.rawInput.trim().toLowerCase();
  if (action && action !== 'approve' && !Object.hasOwn(ANSWERS, action)) {
    return {
      kind: 'error',
      text: `There is no "${visible(action)}". Type /claude-trust alone, or one of these:\n${USAGE}`,
    };
  }
  const folders = rows.find((row) => row.folders)?.folders;
  const site = siteAt(workingDirectoryOf(ctx, invocation.agent.session), userEnv(), folders);
  const query = { site, trustedWorkspaces: rows.flatMap((row) => row.trustedWorkspaces), withAssets: true };
  try {
    const result = action && (await carryOut(ctx, action, query, invocation));
    const assessment = assess(query, { stores: true });
    // Core's row only supplies defaults to the others.
    const doubts = ({ id, trustedWorkspaces }: TrustRow) =>
      id !== 'claude-core' && !readTrust({ site, trustedWorkspaces }).trustedBy;
    const doubters = assessment.verdict.trustedBy ? rows.filter(doubts).map(({ id }) => id) : [];
    return { kind: 'success', text: result + statusOf(assessment, doubters) };
  } catch (error) {
    return { kind: 'error', text: `Your answer could not be stored: ${messageOf(error)}` };
  }
}
