import type { Agent } from '@deepseek-ai/dsh-agent';
import type { SessionChoice } from '@dsh-claude/core';
import type { Access, Delegator, PlannedCall } from '@dsh-claude/core/dsh';
import {
  assertSessionId,
  compileOutputSchema,
  folderToResume,
  originOf,
  recordOrigin,
} from '@dsh-claude/core/dsh/workspace';
import { branchedFrom } from '@dsh-claude/internal/host';
import { callNotes } from '@dsh-claude/internal/messages/call-notes';
import { loadAttachments } from './attachments/load.ts';
import type { Config, SessionMode } from './config.ts';
import { deliverImages } from './images.ts';
import { type Args, assertConsistent } from './parameters.ts';
import { continuing, inRememberedSession, rememberedId } from './sessions.ts';
import { planIsolation } from './worktree/isolation.ts';

function sessionModeOf(args: Args, configured: SessionMode): SessionMode {
  if (args.isolation) return 'persistent';
  // A session keeps its agent, which the calls that follow have not asked for.
  const isApart = args.agent !== undefined && configured === 'session';
  const mode = args.session_mode ?? (isApart ? 'persistent' : configured);
  return mode === 'ephemeral' && args.session_id ? 'persistent' : mode;
}

/** `undefined` stands for the remembered session, which is chosen only when the call runs. */
function sessionOf(args: Args, mode: SessionMode, agent: Agent, { cwd }: Access): SessionChoice | undefined {
  if (args.fork_session) {
    const id = args.session_id ?? (mode === 'session' ? rememberedId(agent, cwd) : undefined);
    if (id) return { kind: 'fork', id };
    throw new Error('fork_session needs a session to branch from. Pass a session_id, or leave fork_session out.');
  }
  if (args.session_id || mode === 'persistent') return continuing(args.session_id);
  return mode === 'ephemeral' ? { kind: 'ephemeral' } : undefined;
}

/** Checks a call's arguments, and returns how to run it. */
export async function planCall(delegator: Delegator, config: Config, args: Args, agent: Agent): Promise<PlannedCall> {
  assertConsistent(args);
  if (args.session_id) assertSessionId(args.session_id);
  const origin = args.session_id ? originOf(args.session_id, delegator.config.env) : undefined;
  const cwd = args.cwd ?? (origin && folderToResume(origin, delegator.access(agent)));
  const access = delegator.access(agent, { permissionMode: args.permission_mode, cwd });
  const sessionMode = sessionModeOf(args, config.sessionMode);
  // The receipts that a branched conversation inherits name the original's sessions.
  const isInherited = Boolean(
    origin && !args.fork_session && branchedFrom(agent.session) && origin.owner !== agent.session.id,
  );
  const forks = args.fork_session === true || (isInherited && !origin?.worktree);
  const session = sessionOf({ ...args, fork_session: forks }, sessionMode, agent, access);
  const isolated = await planIsolation(delegator, args, access, origin?.worktree);
  if (args.output_schema) await compileOutputSchema(args.output_schema);
  const request = {
    agent,
    access,
    label: args.description,
    prompt: args.prompt,
    withConversation: args.context === 'conversation',
    claudeAgent: args.agent,
    model: args.model,
    effort: args.reasoning_effort,
    timeoutMs: args.timeout_ms,
    outputSchema: args.output_schema,
    attachments: await loadAttachments(access.cwd, args.images, args.documents),
  };
  return {
    label: args.description,
    background: args.run_in_background,
    structured: args.output_schema !== undefined,
    async run(channel) {
      const isRecorded = origin?.cwd === access.cwd && !forks;
      const { journal } = channel;
      if (!isolated && !isRecorded && sessionMode !== 'ephemeral')
        recordOrigin(journal, { cwd: access.cwd, owner: agent.session.id });
      journal.note(isInherited && (forks ? callNotes.forked : callNotes.sharedWorktree));
      const task = { ...request, ...channel };
      const delegate = isolated ?? ((whole) => delegator.delegate(whole));
      const result = await (session ? delegate({ ...task, session }) : inRememberedSession(delegator, task));
      const viewer = result.outcome.ok && !channel.background ? agent : undefined;
      return { ...result, sessionMode, images: await deliverImages(delegator.ctx, viewer, result.outcome, journal) };
    },
  };
}
