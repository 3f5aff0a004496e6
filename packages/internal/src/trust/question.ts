import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { warn } from '../host/index.ts';
import { messageOf, untilAborted, userEnv } from '../system/index.ts';
import { Answers } from './answers.ts';
import type { Withheld } from './decide.ts';
import { askToApprove } from './form.ts';
import { answerRecords, type FolderAnswer, guardRecords } from './records.ts';
import { assess, type TrustQuery, type Verdict } from './verdict.ts';
import { APPROVAL_VARIABLE, unconfineCodeOf } from './wording.ts';

export interface TrustRequest extends TrustQuery {
  readonly agent: Agent;
  readonly signal: AbortSignal;
  /** With `false` the verdict comes at once, even while another caller's question is open. */
  readonly ask: boolean;
  /** For a caller that shows what it is waiting for. */
  readonly awaitAnswer?: (answered: Promise<unknown>) => Promise<unknown>;
}

interface OpenQuestion {
  readonly agent: Agent;
  readonly folder: string;
  readonly withdraw: AbortController;
  readonly closed: Promise<unknown>;
}

interface Questions {
  readonly open: Set<OpenQuestion>;
  /** The digests that each agent has been asked about. */
  readonly asked: WeakMap<Agent, Set<string>>;
  /** A code works once, so that it does not undo a later answer. */
  readonly spentCodes: Set<string>;
}

const SHARED = Symbol.for('dsh-claude.trust.questions.2');
const questions = ((globalThis as { [SHARED]?: Questions })[SHARED] ??= {
  open: new Set(),
  asked: new WeakMap(),
  spentCodes: new Set(),
});

/** Changes the answers as they are stored now, since another session may have added some while a question was open. */
function store({ project, sides, pending }: Verdict, query: TrustQuery, change: (answers: Answers) => void): void {
  const answers = new Answers(project, query.trustedWorkspaces);
  for (const { key } of sides) guardRecords.setAsideIfDamaged(key);
  const ofEntries = pending.map(({ entry }) => answers.repositoryOf(entry));
  const repositories = new Set([...sides.map(({ repository }) => repository), ...ofEntries]);
  for (const repository of repositories) answerRecords.setAsideIfDamaged(repository);
  change(answers);
  answers.save();
}

export const storeAnswer = (shown: Verdict, query: TrustQuery, answer: FolderAnswer): void =>
  store(shown, query, (answers) => answers.answer(query.site.cwd, answer));

/** A yes covers exactly what was shown, and trusts the folders that it came from. */
function approve({ pending, sides }: Verdict, answers: Answers): void {
  answers.approve(pending);
  for (const { repository, version } of sides) answers.mark(repository, [version], 'approved');
  for (const { entry, reason } of pending) {
    const { folder } = entry.origin;
    if (folder && reason !== 'removed' && !answers.trustIn(folder)) answers.answer(folder, { isTrusted: true });
  }
}

/** Shows all that is withheld, and stores the answer. Gives `undefined` if there was none. */
export async function putQuestion(ctx: Context, request: Omit<TrustRequest, 'ask'>): Promise<boolean | undefined> {
  const shown = assess({ ...request, withAssets: true });
  const isYes = await askToApprove(ctx, request.agent, shown, request.signal);
  if (isYes === undefined) return undefined;
  store(shown, request, (answers) => (isYes ? approve(shown, answers) : answers.decline(shown.pending)));
  for (const other of questions.open) if (other.folder === request.site.cwd) other.withdraw.abort();
  return isYes;
}

function startQuestion(ctx: Context, request: TrustRequest, withheld: readonly Withheld[]): OpenQuestion {
  const { agent, site } = request;
  const withdraw = new AbortController();
  const signal = AbortSignal.any([request.signal, withdraw.signal]);
  const noteAsked = () =>
    questions.asked.set(
      agent,
      new Set([...(questions.asked.get(agent) ?? []), ...withheld.map(({ digest }) => digest)]),
    );
  const closed = putQuestion(ctx, { ...request, signal })
    .then((answer) => (answer !== undefined || !signal.aborted) && noteAsked())
    .catch((error: unknown) => {
      noteAsked();
      warn(`your answer about ${site.cwd} could not be stored: ${messageOf(error)}`);
    })
    .finally(() => questions.open.delete(question));
  const question: OpenQuestion = { agent, folder: site.cwd, withdraw, closed };
  questions.open.add(question);
  return question;
}

/** Carries out the answers that dsh was started with. Says whether there were any. */
function answerByCode(verdict: Verdict, query: TrustQuery): boolean {
  const codes = (process.env[APPROVAL_VARIABLE] && userEnv()[APPROVAL_VARIABLE]?.split(',')) || [];
  const spend = (code: string) => {
    const isFresh = codes.includes(code) && !questions.spentCodes.has(code);
    if (isFresh) questions.spentCodes.add(code);
    return isFresh;
  };
  const [approves, unconfines] = [spend(verdict.approvalCode), spend(unconfineCodeOf(query.site.cwd))];
  try {
    if (approves) store(verdict, query, (answers) => approve(verdict, answers));
    if (unconfines) storeAnswer(verdict, query, { isUnconfined: true });
  } catch (error) {
    warn(`${APPROVAL_VARIABLE} could not be stored: ${messageOf(error)}`);
  }
  return approves || unconfines;
}

/**
 * The verdict on a folder's hooks, servers and settings, after asking the user where that is needed and allowed. All
 * copies of this function in a process share one question. Never rejects.
 */
export async function requestTrust(ctx: Context, request: TrustRequest): Promise<Verdict> {
  const { agent, signal } = request;
  const isNews = ({ isDeclined, digest }: Withheld) => !isDeclined && !questions.asked.get(agent)?.has(digest);
  // Judged afresh after each answer: the files may have changed while the question was open.
  for (;;) {
    const verdict = assess(request);
    if (answerByCode(verdict, request)) continue;
    if (!request.ask || signal.aborted || !verdict.withheld.some(isNews)) return verdict;
    const { closed } =
      [...questions.open].find((open) => open.agent === agent) ?? startQuestion(ctx, request, verdict.withheld);
    const answered = untilAborted(closed, signal).catch(() => undefined);
    await (request.awaitAnswer?.(answered) ?? answered);
  }
}
