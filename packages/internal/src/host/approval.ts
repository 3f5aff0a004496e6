import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Session } from '@deepseek-ai/dsh-session';
import { approvalMessages } from '../messages/approvals.ts';
import type { Language, Text } from '../messages/text.ts';
import { visible } from '../system/index.ts';
import { askUser, codeBlock } from './ask.ts';
import { languageOf } from './language.ts';
import { attempt, rootOf, service } from './seams.ts';

interface PanelRequest {
  readonly agent: Agent;
  readonly toolName: string;
  readonly reason: string;
  readonly signal: AbortSignal;
}

interface Approvals {
  request(request: PanelRequest): Promise<string>;
  overrideOf(session: Session): string | undefined;
  /** Holds the profile's policy, which `overrideOf` leaves out. */
  readonly config?: { readonly policy?: string };
}

/** Text that a call will write or run. */
export interface Excerpt {
  readonly caption: Text;
  readonly text: string;
}

export interface ApprovalRequest {
  readonly agent: Agent;
  readonly toolName: string;
  readonly asker: Text;
  readonly question: Text;
  /** The command, path or arguments, shown verbatim. */
  readonly target: string;
  readonly excerpts: readonly Excerpt[];
  /** Lets the user allow it for the session: all requests with this question and `key`, which `covers` describes. */
  readonly repeat?: { readonly key: string; readonly covers: Text } | undefined;
  readonly signal: AbortSignal;
}

export type Approval = 'allowed' | 'rejected' | 'nobody';

/** A no with what the user typed in place of choosing. */
interface Reply {
  readonly typed: string;
}

export type ApprovalAnswer = Approval | 'allowed for the session' | Reply;

type Standing = 'allowed once' | 'allowed for the session';

/** Shared by all packages, since either delegation tool may ask next. */
const STANDINGS = Symbol.for('dsh-claude.approvals.1');
const standings = ((globalThis as { [STANDINGS]?: WeakMap<Session, Map<string, Standing>> })[STANDINGS] ??=
  new WeakMap());

/** The panel runs lines together unless our page's styles take hold. The mark keeps a `#` from seeming to cover the next. */
const forPanel = (text: string): string => visible(text).replace(/\n$/, '').replaceAll('\n', ' ↵\n');

function composeReason({ asker, question, target, excerpts }: ApprovalRequest, language: Language): string {
  const parts = excerpts.flatMap(({ caption, text }) => [caption[language], forPanel(text)]);
  return [asker[language], `${question[language]} ${forPanel(target)}`.trim(), ...parts].filter(Boolean).join('\n');
}

/** One block, since the form has little room above its answers. */
function composeDetail({ target, excerpts }: ApprovalRequest, language: Language): string {
  const parts = excerpts.flatMap(({ caption, text }) => [caption[language], text.replace(/\n$/, '')]);
  return codeBlock(visible([target, ...parts].filter(Boolean).join('\n')));
}

function toApproval(outcome: string | undefined): Approval {
  if (outcome === 'allowed-once') return 'allowed';
  return outcome === 'rejected' ? 'rejected' : 'nobody';
}

const askInPanel = (ctx: Context, request: PanelRequest): Promise<string | undefined> =>
  attempt(ctx, 'approvals', async () => service<Approvals>(ctx, 'approval').request(request));

/** Asks in dsh's approval panel, which works only inside a turn. Listeners to `approval/request` get this very object. */
export const approveInTurn = async (ctx: Context, request: PanelRequest): Promise<Approval> =>
  request.agent.status === 'running' ? toApproval(await askInPanel(ctx, request)) : 'nobody';

/** Gives `undefined` outside a turn, where the panel does not work. A job can outlive the turn in which it asked. */
async function approveWhileTurnLasts(ctx: Context, request: ApprovalRequest): Promise<Approval | undefined> {
  const { agent, toolName } = request;
  if (agent.status !== 'running') return undefined;
  const turnOver = new AbortController();
  const signal = AbortSignal.any([request.signal, turnOver.signal]);
  const answered = askInPanel(ctx, { agent, toolName, reason: composeReason(request, languageOf(ctx)), signal });
  // The host logs the withdrawal, and wants that inside the turn.
  const stopListening = rootOf(ctx).on('agent/turn-stopping', async (event) => {
    if (event.agent !== agent) return;
    turnOver.abort();
    await answered;
  });
  const outcome = await answered;
  stopListening();
  return turnOver.signal.aborted && outcome === 'cancelled' ? undefined : toApproval(outcome);
}

/** Whether the session's approval policy lets anyone be asked. */
export function mayAskUser(ctx: Context, { session }: Agent): boolean {
  const mayAsk = attempt(ctx, 'approvals', () => {
    const approvals = service<Approvals>(ctx, 'approval');
    return (approvals.overrideOf(session) ?? approvals.config?.policy) !== 'never';
  });
  return mayAsk === true;
}

/** Closing the form, or skipping its question, is a no. */
async function askInForm(ctx: Context, request: ApprovalRequest): Promise<Approval | 'always' | Reply> {
  const { agent, asker, question, repeat, signal } = request;
  const language = languageOf(ctx);
  const [once, inSession] = [approvalMessages.allowOnce[language], approvalMessages.allowInSession[language]];
  const form = {
    id: 'approval',
    header: asker[language],
    question: question[language],
    detail: composeDetail(request, language),
    options: [
      { label: once },
      ...(repeat ? [{ label: inSession, description: repeat.covers[language] }] : []),
      { label: approvalMessages.reject[language], description: approvalMessages.rejectHint[language] },
    ],
  };
  const answers = await askUser(ctx, agent, [form], signal);
  if (!answers) return 'nobody';
  const { selected: [choice] = [], custom = '' } = answers[0] ?? {};
  if (custom.trim()) return { typed: custom.trim() };
  if (choice === inSession) return 'always';
  return choice === once ? 'allowed' : 'rejected';
}

/** The panel can only allow once, so a request that comes again goes to the form, if that has anyone to ask. */
async function ask(ctx: Context, request: ApprovalRequest, isRepeated: boolean): Promise<Approval | 'always' | Reply> {
  if (!isRepeated) return (await approveWhileTurnLasts(ctx, request)) ?? askInForm(ctx, request);
  const answer = await askInForm(ctx, request);
  if (answer !== 'nobody' || request.signal.aborted) return answer;
  return (await approveWhileTurnLasts(ctx, request)) ?? answer;
}

/** Asks the user to allow one action: in the approval panel, or in the question form while the agent is idle. */
export async function requestApproval(ctx: Context, request: ApprovalRequest): Promise<ApprovalAnswer> {
  const { agent, question, repeat } = request;
  if (!mayAskUser(ctx, agent)) return 'nobody';
  const known: Map<string, Standing> = standings.get(agent.session) ?? new Map();
  standings.set(agent.session, known);
  const key = JSON.stringify([question.en, repeat?.key]);
  const standing = repeat && known.get(key);
  if (standing === 'allowed for the session') return standing;
  const answer = await ask(ctx, request, standing !== undefined);
  if (answer === 'always') known.set(key, 'allowed for the session');
  else if (repeat && answer === 'allowed' && !known.has(key)) known.set(key, 'allowed once');
  return answer === 'always' ? 'allowed' : answer;
}
