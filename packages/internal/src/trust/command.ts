// `/claude-trust`. Only a person can type a command, so it needs no further proof.
import type { Context } from '@deepseek-ai/cordis';
import { type CommandResult, type Invocation, languageOf, workingDirectoryOf } from '../host/index.ts';
import { compose, joinTexts, SPACE, type Text, titledList, verbatim } from '../messages/text.ts';
import { trustReport as words } from '../messages/trust.ts';
import { describe, type Entry, isGuard, needsApproval, siteAt } from '../project/index.ts';
import { clip, messageOf, userEnv, visible } from '../system/index.ts';
import type { Withheld } from './decide.ts';
import type { TrustRow } from './mount.ts';
import { putQuestion, storeAnswer } from './question.ts';
import type { FolderAnswer } from './records.ts';
import { assess, readTrust, type TrustQuery, type Verdict } from './verdict.ts';
import { firstOf, type Named, nameOf } from './wording.ts';

const MAX_LISTED = 30;
const MAX_TEXT_CHARS = 100;

const ANSWERS = new Map<string, FolderAnswer>([
  ['grant', { isTrusted: true }],
  ['revoke', { isTrusted: false, isUnconfined: false }],
  ['unconfine', { isUnconfined: true }],
  ['confine', { isUnconfined: false }],
]);

const section = (title: Text, lines: readonly Text[]): Text[] => titledList(title, firstOf(lines, MAX_LISTED));

function lineOf(cwd: string, item: Named): Text {
  const name = nameOf(cwd, item);
  // Keys are often written into a server's entry or a setting.
  if (item.entry.kind === 'server' || item.entry.kind === 'setting') return name;
  const [gist = ''] = visible(describe(item.entry).text).split('\n');
  return joinTexts([name, verbatim(clip(gist, MAX_TEXT_CHARS))], ': ');
}

function statusOf(verdict: Verdict, doubters: readonly string[]): Text {
  const { project, trustedBy, isUnconfined, inForce, withheld, suspended, sides } = verdict;
  const { cwd } = project.places;
  const linesOf = (entries: readonly Entry[]) => entries.map((entry) => lineOf(cwd, { entry }));
  const leftOut = (reason: Withheld['reason']) =>
    section(
      words[reason],
      withheld.filter((item) => item.reason === reason).map((item) => lineOf(cwd, item)),
    );
  const { approved = [], guards = [] } = Object.groupBy(
    inForce.filter(({ origin }) => origin.folder),
    (entry) => (needsApproval(entry) ? 'approved' : isGuard(entry) ? 'guards' : 'others'),
  );
  const head = [
    words.standing(cwd, trustedBy ?? 'nobody', withheld.length),
    ...(doubters.length > 0 ? [words.notFor(doubters)] : []),
    isUnconfined ? words.unconfined : words.confined,
  ];
  const unreadable = [
    ...sides.flatMap(({ fault }) => (fault ? verbatim(fault) : [])),
    ...project.broken.map(({ path, reason }) => compose((language) => visible(`${path} ${reason[language]}`))),
  ];
  const sections = [
    ...section(words.unreadable, unreadable),
    ...leftOut('untrusted'),
    ...leftOut('changed'),
    ...leftOut('removed'),
    ...section(words.suspended, linesOf(suspended)),
    ...section(words.approved, linesOf(approved)),
    ...section(words.guards, linesOf(guards)),
  ];
  return joinTexts([joinTexts(head, '\n'), ...sections, words.usage], '\n\n');
}

async function carryOut(ctx: Context, action: string, query: TrustQuery, { agent, signal }: Invocation): Promise<Text> {
  const verdict = assess(query);
  const answer = ANSWERS.get(action);
  if (answer) {
    storeAnswer(verdict, query, answer);
    return words.done;
  }
  if (verdict.pending.length === 0) return words.nothingToApprove;
  return (await putQuestion(ctx, { ...query, agent, signal })) ? words.wasApproved : words.wasNotApproved;
}

export async function runTrustCommand(
  ctx: Context,
  rows: readonly TrustRow[],
  invocation: Invocation,
): Promise<CommandResult> {
  const language = languageOf(ctx);
  const action = invocation.rawInput.trim().toLowerCase();
  if (action && action !== 'approve' && !ANSWERS.has(action)) {
    return { kind: 'error', text: joinTexts([words.unknownAction(visible(action)), words.usage], '\n')[language] };
  }
  const folders = rows.find((row) => row.folders)?.folders;
  const site = siteAt(workingDirectoryOf(ctx, invocation.agent.session), userEnv(), folders);
  const query = { site, trustedWorkspaces: rows.flatMap((row) => row.trustedWorkspaces), withAssets: true };
  try {
    const result = action ? [await carryOut(ctx, action, query, invocation)] : [];
    const verdict = assess(query);
    // Core's row only supplies defaults to the others.
    const doubts = ({ id, trustedWorkspaces }: TrustRow) =>
      id !== 'claude-core' && !readTrust({ site, trustedWorkspaces }).trustedBy;
    const doubters = verdict.trustedBy ? rows.filter(doubts).map(({ id }) => id) : [];
    return { kind: 'success', text: joinTexts([...result, statusOf(verdict, doubters)], SPACE)[language] };
  } catch (error) {
    return { kind: 'error', text: words.notStored(messageOf(error))[language] };
  }
}
