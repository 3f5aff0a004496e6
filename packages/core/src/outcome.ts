import { ClaudeError, type ErrorCategory, type Failure } from './errors.ts';
import type { Usage } from './events.ts';
import type { Media } from './options.ts';
import type { WireResult } from './protocol/wire.ts';
import { limitRemedy, type RateLimit } from './rate-limit.ts';

export interface Denial {
  readonly tool: string;
  readonly input: Readonly<Record<string, unknown>>;
  /** What Claude was told. */
  readonly reason: string;
  /** Nothing reported this denial: it was read from a command's output, and `reason` is ours. */
  readonly isGuess?: boolean;
}

export interface FailedServer {
  readonly name: string;
  readonly status: 'failed' | 'needs-auth';
}

/** What every run reports, however it ended. */
export interface Report {
  /** The final answer, or after a failure the last text that Claude wrote. */
  readonly text: string;
  /** Absent when the run failed before it had a session. */
  readonly sessionId: string | undefined;
  /** Whether that session is on disk to be continued. */
  readonly resumable: boolean;
  /** The model that answered last. */
  readonly model: string | undefined;
  /** Set only if the other model did answer. */
  readonly fallback: { readonly from: string; readonly to: string } | undefined;
  readonly usage: Usage;
  /** This run's own cost; absent when the CLI ended without stating it. */
  readonly costUsd: number | undefined;
  /** The login is a subscription, so `costUsd` is what the API would have charged. */
  readonly isSubscription: boolean;
  /** As last stated for that subscription. */
  readonly rateLimit: RateLimit | undefined;
  readonly denials: readonly Denial[];
  /** MCP servers whose tools Claude did not have. */
  readonly failedServers: readonly FailedServer[];
  /** What Claude's edit tools wrote. A delegation in dsh has what really changed instead, by commands too. */
  readonly filesChanged: readonly string[];
  /** Background commands that were still running at the end, and were stopped. */
  readonly unfinished: readonly string[];
  /** The last 20 different images in tool results. */
  readonly images: readonly Media[];
  readonly imagesOmitted: number;
  readonly lastActivity: string | undefined;
  readonly cliVersion: string | undefined;
  readonly durationMs: number;
  /** The part of that which was spent in a queue. Waits of under a second are left out. */
  readonly queuedMs: number;
}

/** A run of no known type may have had no schema. */
type Structured<Value> = unknown extends Value ? { readonly structured?: unknown } : { readonly structured: Value };

export type Outcome<Value = unknown> = Report &
  (({ readonly ok: true } & Structured<Value>) | { readonly ok: false; readonly error: Failure });

/** Keyed by the CLI's terminal reasons and API error names, which do not overlap. */
const CATEGORIES: Readonly<Record<string, ErrorCategory>> = {
  prompt_too_long: 'context',
  blocking_limit: 'context',
  rapid_refill_breaker: 'context',
  structured_output_retry_exhausted: 'schema',
  max_turns: 'turns',
  budget_exhausted: 'budget',
  five_hour_line_reached: 'rate-limit',
  aborted_streaming: 'cancelled',
  aborted_tools: 'cancelled',
  hook_stopped: 'blocked',
  stop_hook_prevented: 'blocked',
  tool_deferred: 'blocked',
  image_error: 'input',
  // Set by `SlashCommand`.
  command_failed: 'input',

  authentication_failed: 'auth',
  oauth_org_not_allowed: 'auth',
  cloud_credential_error: 'auth',
  verification_required: 'auth',
  account_on_hold: 'billing',
  billing_error: 'billing',
  rate_limit: 'rate-limit',
  model_not_found: 'model',
  max_output_tokens: 'output-limit',
};

const detailOf = (result: WireResult): string =>
  result.result?.trim() ||
  result.errors?.join(' ') ||
  `Claude Code stopped with "${result.terminal_reason ?? result.subtype}".`;

/** Statuses of 4xx that do pass with time. */
const PASSING_STATUSES = [408, 409, 429];

const REJECTED_REMEDY =
  'The same request would fail again. Correct what the message names, which may be an attachment, the output schema, ' +
  "an MCP server's tool or a gateway at ANTHROPIC_BASE_URL. If it is in the session's history, start a new session.";

function remedyFor(category: ErrorCategory, result: WireResult, limit: RateLimit | undefined): { remedy?: string } {
  if (category === 'rate-limit' && limit?.status === 'reached') return { remedy: limitRemedy(limit) };
  const status = result.api_error_status ?? 0;
  if (category !== 'api' || status < 400 || status >= 500 || PASSING_STATUSES.includes(status)) return {};
  return { remedy: status === 413 ? 'Send fewer or smaller attachments, in a new session.' : REJECTED_REMEDY };
}

/** Why a result is no success, if it is none. `apiError` is the name that the CLI gave to its last failed request. */
export function resultError(result: WireResult, apiError = '', limit?: RateLimit): ClaudeError | undefined {
  const { subtype, is_error: isError, terminal_reason: reason, result: text = '' } = result;
  if (typeof subtype !== 'string' || typeof isError !== 'boolean' || typeof text !== 'string') {
    return new ClaudeError('protocol', 'The CLI wrote a result in a form that is not known.');
  }
  if (subtype === 'success' && !isError) {
    if (result.num_turns === 0) return new ClaudeError('blocked', `The prompt never reached the model. ${text}`.trim());
    if ((reason ?? 'completed') === 'completed') return undefined;
  }
  if (result.stop_reason === 'refusal') return new ClaudeError('refusal', detailOf(result));
  const category = CATEGORIES[reason ?? ''] ?? CATEGORIES[apiError] ?? 'api';
  // After a stop by a hook, the text is Claude's last remark and not the cause.
  return new ClaudeError(
    category,
    detailOf(isError ? result : { ...result, result: '' }),
    remedyFor(category, result, limit),
  );
}
