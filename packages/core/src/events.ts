import type { Media } from './options.ts';
import type { RateLimit } from './rate-limit.ts';

export interface Usage {
  readonly inputTokens: number;
  readonly outputTokens: number;
  readonly cacheReadTokens: number;
  readonly cacheWriteTokens: number;
}

export function addUsage(first: Usage, second: Usage): Usage {
  const sum = { ...first };
  for (const key of Object.keys(sum) as (keyof Usage)[]) sum[key] += second[key];
  return sum;
}

interface FromAgent {
  /** The tool call that started the subagent which did this; absent for Claude's main agent. */
  readonly parentCallId?: string | undefined;
}

interface InMessage extends FromAgent {
  readonly messageId: string;
}

/**
 * What happens in a run. A message is `message-start`, then its blocks, then `message-end` or `message-discard`. Deltas
 * are a preview of the next `text` or `thinking` block, which is the truth. Subagents and retries may have no deltas.
 */
export type RunEvent =
  /** The run has had to wait for a second, and goes on waiting: for a place in the pool, or for its session's writer. */
  | { readonly type: 'queued'; readonly waitsFor: 'process' | 'session' }
  | { readonly type: 'start'; readonly sessionId: string; readonly model: string }
  /** A message from `run.send` enters the conversation here: Claude's next message is the first to know of it. */
  | {
      readonly type: 'heard';
      readonly text: string;
      readonly attachments: readonly Media[];
      readonly id: string | undefined;
    }
  | ({ readonly type: 'message-start'; readonly model: string } & InMessage)
  | { readonly type: 'text-delta' | 'thinking-delta'; readonly messageId: string; readonly text: string }
  | ({ readonly type: 'text' | 'thinking'; readonly text: string } & InMessage)
  | ({
      readonly type: 'tool-call';
      readonly id: string;
      readonly name: string;
      readonly input: Readonly<Record<string, unknown>>;
    } & InMessage)
  /** For a subagent the CLI gives `usage` as the message begins, so its `outputTokens` is no count of the whole. */
  | ({ readonly type: 'message-end'; readonly stopReason: string | undefined; readonly usage: Usage } & InMessage)
  /** The stream broke. The message keeps its first `keptBlocks` blocks, and another message follows. */
  | { readonly type: 'message-discard'; readonly messageId: string; readonly keptBlocks: number }
  /** May arrive before the `message-end` of the message that made the call. */
  | ({
      readonly type: 'tool-result';
      readonly id: string;
      readonly text: string;
      readonly images: readonly Media[];
      readonly isError: boolean;
      /** What an edit tool changed in a file that existed: each hunk's lines, which begin with `-`, `+` or a space. */
      readonly patch?: readonly (readonly string[])[];
      /** The call was stopped before it finished. */
      readonly isCutOff?: boolean;
    } & FromAgent)
  | {
      readonly type: 'subagent-start';
      readonly callId: string;
      /** Stays the same when a later call continues the subagent. */
      readonly agentId: string;
      readonly description: string;
      readonly prompt: string;
      readonly agentType: string | undefined;
    }
  | { readonly type: 'subagent-end'; readonly callId: string; readonly ok: boolean; readonly summary: string }
  | {
      readonly type: 'retry';
      readonly attempt: number;
      readonly delayMs: number;
      readonly status: number | undefined;
      readonly reason: string;
    }
  | { readonly type: 'model-fallback'; readonly from: string; readonly to: string }
  | { readonly type: 'rate-limit'; readonly limit: RateLimit }
  | { readonly type: 'compaction' }
  /** Only from iteration: this reader fell so far behind that `count` events were dropped. */
  | { readonly type: 'skipped'; readonly count: number };

export const CUT_OFF = { text: 'Stopped before this call finished.', isCutOff: true } as const;
