import type { Agent } from '@deepseek-ai/dsh-agent';
import type { RunEvent } from '../events.ts';
import type { Effort, FirstPrompt, LaunchOptions, Media, SessionChoice } from '../options.ts';
import type { Outcome } from '../outcome.ts';
import type { Access } from './access/decide.ts';
import type { Changes } from './changes/change-watch.ts';
import type { Journal } from './journal.ts';
import type { RunningDelegation } from './running.ts';

/** How to start Claude for a dsh agent. */
export interface Setup extends Pick<
  LaunchOptions,
  'outputSchema' | 'keepProcess' | 'appendSystemPrompt' | 'tools' | 'disallowedTools'
> {
  readonly agent: Agent;
  /** From `Delegator.access`. */
  readonly access: Access;
  readonly session: SessionChoice;
  /** A preset name, a CLI alias or a full id. */
  readonly model?: string | undefined;
  readonly effort?: Effort | undefined;
  /** The agent of Claude Code's to run as. A session keeps its agent. */
  readonly claudeAgent?: string | undefined;
  /** How many levels of subagents Claude may have below it. */
  readonly maxSubagentDepth?: number | undefined;
}

/** One piece of work for Claude. */
export interface Task extends Setup, Pick<FirstPrompt, 'isTyped' | 'preamble'> {
  readonly label: string;
  readonly prompt: string;
  readonly attachments?: readonly Media[] | undefined;
  /** Gives Claude what its session has not had of the agent's conversation. */
  readonly withConversation?: boolean | undefined;
  readonly timeoutMs?: number | undefined;
  /** Selects `backgroundTimeoutMs` as the default time limit. */
  readonly background?: boolean | undefined;
  /** Called after `jobAfterMs` if nobody set a time limit. Returns whether the work now goes on as a job. */
  readonly tryDetach?: (() => boolean) | undefined;
  readonly signal: AbortSignal;
  readonly onEvent?: ((event: RunEvent) => void) | undefined;
  /** For a caller that has notes of its own, or needs the session before the run ends. */
  readonly journal?: Journal | undefined;
}

/** The payload of the `claude-code/delegate` waterfall. */
export interface Delegation {
  readonly task: Task;
  /** Sends Claude a message, or stops it. It is the same for all runs of one call. */
  readonly running: RunningDelegation;
  /** Gets each event of the run that `next()` starts. A throw is ignored. */
  observe(observer: (event: RunEvent) => void): void;
}

export interface DelegationResult {
  readonly outcome: Outcome;
  readonly cwd: string;
  /** More about the outcome's `filesChanged`. Absent if a listener answered in Claude's place. */
  readonly changes?: Changes | undefined;
  /** What else the caller should know, such as that the project is not trusted. These are the journal's. */
  readonly notes: readonly string[];
}

declare module '@deepseek-ai/cordis' {
  interface Events {
    'claude-code/delegate'(delegation: Delegation, next: () => Promise<Outcome>): Promise<Outcome>;
  }
}
