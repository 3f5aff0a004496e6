// The commands exist once, whichever delegation packages are mounted. Their code loads when one is typed.
import type { Agent } from '@deepseek-ai/dsh-agent';
import { type CommandResult, type Invocation, shareCommand } from '@dsh-claude/internal/host';
import { commandMenu } from '@dsh-claude/internal/messages/slash-commands';
import { messageOf } from '@dsh-claude/internal/system';
import type { SessionChoice } from '../../options.ts';
import type { Delegator } from '../delegator.ts';
import { withRemedy } from '../tool/builder.ts';
import { deliverUnread } from './unread.ts';

export interface ListedWorktree {
  readonly path: string;
  readonly branch: string;
  readonly label: string;
  readonly sessionId?: string | undefined;
}

/** What a package brings to the commands. */
export interface CommandRow {
  readonly delegator: Delegator;
  /** For a package whose tool continues a session by itself. `/claude` then shares that one. */
  readonly usualSession?: (agent: Agent, cwd: string) => SessionChoice;
  readonly listWorktrees?: (cwd: string) => Promise<readonly ListedWorktree[]>;
}

/** Resolves with the text for the user, or throws it. */
export type Handler = (row: CommandRow, invocation: Invocation) => Promise<string>;

const COMMANDS = [
  {
    name: 'claude',
    ...commandMenu.claude,
    load: async () => (await import('./claude.ts')).runClaudeCommand,
  },
  {
    name: 'claude-review',
    ...commandMenu.review,
    load: async () => (await import('./review.ts')).runReviewCommand,
  },
  {
    name: 'claude-status',
    ...commandMenu.status,
    load: async () => (await import('./status.ts')).runStatusCommand,
  },
];

export function offerCommands(row: CommandRow): void {
  deliverUnread(row.delegator.ctx);
  for (const { load, ...command } of COMMANDS) {
    shareCommand(
      row.delegator.ctx,
      () => row,
      (_, rows) => ({
        ...command,
        async handler(invocation): Promise<CommandResult> {
          const chosen = rows().find(({ usualSession }) => usualSession) ?? rows()[0] ?? row;
          try {
            const handle: Handler = await load();
            return { kind: 'success', text: await handle(chosen, invocation).catch(withRemedy) };
          } catch (error) {
            return { kind: 'error', text: messageOf(error) };
          }
        },
      }),
    );
  }
}
