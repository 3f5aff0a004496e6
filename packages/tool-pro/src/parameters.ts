import type { InferArgs } from '@deepseek-ai/dsh-tools';
import { PARAMETERS } from '@dsh-claude/core/dsh/workspace';
import { SESSION_MODES } from './config.ts';

export const DESCRIPTION =
  "Work with Claude Code, a coding agent with this session's access, in one Claude session that later calls continue. " +
  'Choose it for ongoing work, images, PDFs, JSON results or a worktree.';

export const parameters = {
  description: PARAMETERS.description,
  prompt: PARAMETERS.prompt,
  context: PARAMETERS.context,
  agent: PARAMETERS.agent,
  model: PARAMETERS.model,
  reasoning_effort: PARAMETERS.effort,
  permission_mode: PARAMETERS.permission_mode,
  session_mode: {
    type: 'string',
    enum: SESSION_MODES,
    description: 'session: the usual one. persistent: a new one. ephemeral: new, not resumable.',
  },
  session_id: PARAMETERS.session_id,
  fork_session: { type: 'boolean', description: 'Continue in a copy, under a new id.' },
  images: { type: 'array', items: { type: 'string' }, description: 'PNG, JPEG, GIF or WebP paths.' },
  documents: {
    type: 'array',
    items: { type: 'string' },
    description: 'Paths of PDFs only.',
  },
  output_schema: {
    type: 'object',
    additionalProperties: true,
    description: 'JSON Schema for the result.',
  },
  run_in_background: PARAMETERS.run_in_background,
  isolation: {
    type: 'string',
    enum: ['worktree'],
    description: 'A new session and git worktree, whose branch you merge. For parallel edits.',
  },
  cwd: { type: 'string', description: 'A folder in the workspace.' },
  timeout_ms: PARAMETERS.timeout_ms,
} as const;

export type Args = InferArgs<typeof parameters>;

/** Refuses arguments that contradict each other. */
export function assertConsistent({ session_mode: mode, session_id: id, fork_session: fork, isolation }: Args): void {
  if (mode === 'ephemeral' && (id || fork || isolation)) {
    const other = id ? 'session_id' : fork ? 'fork_session' : 'isolation';
    throw new Error(`${other} needs a durable session, but session_mode is "ephemeral". Leave one of the two out.`);
  }
  if (isolation && fork)
    throw new Error('isolation starts a new session, so it cannot fork one. Leave one of the two out.');
}
