import { resolve } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type { PostToolDecision, ToolExecution, ToolExecutionResult } from '@deepseek-ai/dsh-tools';
import { claudeToolsOf, guardCalls, markAsSeen, reportLoss, withoutFiles } from '@dsh-claude/internal/host';
import { Disk } from '@dsh-claude/internal/system';
import type { HookedAgent, HookedOf } from '../hooks/runner.ts';
import { type Call, withOriginal } from '../permissions/call.ts';
import { hiddenFiles } from '../permissions/matching.ts';
import { admit } from '../permissions/before-call.ts';
import { toCalls } from '../permissions/claude-calls.ts';
import { failureOf, type Finished, replacementOf, responseOf } from '../hooks/claude-results.ts';
import { type Outcome, SILENCE } from '../hooks/output.ts';
import type { RunningCalls } from '../permissions/asking.ts';
import { withShellVariables } from '../hooks/shell-variables.ts';
import { definitionOf } from '../agents/definitions.ts';

interface Progress {
  readonly exec: ToolExecution;
  readonly bridged: HookedAgent;
  readonly calls: readonly Call[];
  contexts: readonly string[];
  /** Absent for a call that was refused, which has no events after it. */
  ran?: { readonly durationMs: number; readonly versions: ReadonlyMap<Call, Finished['versions']> };
}

/** Takes what a `Read` rule denies out of a search's result. */
function withoutHiddenFiles({ bridged, exec }: Progress, result: ToolExecutionResult): ToolExecutionResult {
  const isHidden = hiddenFiles(bridged.policy.current.rules);
  if (!isHidden) return result;
  const { cwd, agent } = bridged;
  const { worktree } = definitionOf(agent) ?? {};
  return withoutFiles(exec.name, result, (path) => withOriginal(resolve(cwd, path), worktree).some(isHidden));
}

const readFileOf = (call: Call): string | undefined => new Disk().text(call.text('file_path'));

async function run(progress: Progress, next: () => Promise<ToolExecutionResult>): Promise<ToolExecutionResult> {
  const { exec, bridged, calls } = progress;
  // A tool that is several of Claude's does not return the files' texts, which a hook's input has.
  const watched =
    claudeToolsOf(exec.name).length > 1 ? calls.filter((call) => bridged.hooks.has('PostToolUse', { call })) : [];
  const before = watched.map(readFileOf);
  const start = performance.now();
  const result = await (exec.name === 'bash' ? withShellVariables(bridged, exec, next) : next());
  const durationMs = Math.round(performance.now() - start);
  const versions = new Map(watched.map((call, index) => [call, { before: before[index], after: readFileOf(call) }]));
  progress.ran = { durationMs, versions };
  return withoutHiddenFiles(progress, result);
}

/** A hook such as a formatter may change the file that was just written. That must not fail the next edit as stale. */
async function followingFile({ ctx }: HookedAgent, exec: ToolExecution, call: Call, fire: () => Promise<Outcome>) {
  const path = call.text('file_path');
  const disk = new Disk();
  const written = disk.bytes(path);
  const outcome = await fire();
  const present = disk.bytes(path);
  if (!written || !present) return outcome;
  const hasOtherText = !present.equals(written);
  if (hasOtherText || disk.hasChanged()) await markAsSeen(ctx, exec, path);
  const note = `A PostToolUse hook has changed ${path}. Read it again before you edit a part that the hook may have touched.`;
  return hasOtherText ? { ...outcome, contexts: [...outcome.contexts, note] } : outcome;
}

async function fireAfter({ exec, bridged }: Progress, finished: Finished, durationMs: number): Promise<Outcome> {
  const { call } = finished;
  const error = failureOf(finished);
  const event = error === undefined ? 'PostToolUse' : 'PostToolUseFailure';
  if (!bridged.hooks.has(event, { call })) return SILENCE;
  const own =
    error === undefined ? { tool_response: responseOf(finished) } : { error, is_interrupt: exec.signal.aborted };
  const fields = { ...own, tool_use_id: exec.callId, duration_ms: durationMs };
  const fire = () => bridged.hooks.fire(event, { call, fields, signal: exec.signal });
  const hasWritten = error === undefined && (call.tool === 'Write' || call.tool === 'Edit');
  if (!exec.signal.aborted) return hasWritten ? followingFile(bridged, exec, call, fire) : fire();
  // A cancelled turn does not wait for its hooks.
  void bridged.hooks.fire(event, { call, fields });
  return SILENCE;
}

async function review(
  progress: Progress,
  result: ToolExecutionResult,
  decision: PostToolDecision,
): Promise<PostToolDecision> {
  const { exec, bridged, calls, ran } = progress;
  if (!ran && !result.isError && withoutHiddenFiles(progress, result) !== result) {
    reportLoss(bridged.ctx, 'call events', 'a call skipped tools/execute');
    return {
      kind: 'block',
      feedback: [{ type: 'text', text: 'The result names files that a rule denies. Search more narrowly.' }],
    };
  }
  const texts = [...progress.contexts];
  let replacement: PostToolDecision | undefined;
  for (const call of ran ? calls : []) {
    const finished = { call, result, versions: ran?.versions.get(call) };
    const { blocks, contexts, updatedOutput } = await fireAfter(progress, finished, ran?.durationMs ?? 0);
    texts.push(...blocks.map(({ en }) => en), ...contexts);
    if (updatedOutput !== undefined && decision.kind === 'accept')
      replacement ??= replacementOf(exec, finished, updatedOutput);
  }
  if (texts.length === 0 && !replacement) return decision;
  const additionalContexts = [
    ...(decision.additionalContexts ?? []),
    ...texts.map((text) => bridged.notices.toMessage(text)),
  ];
  return { ...(replacement ?? decision), additionalContexts };
}

/** Puts every tool call, those of subagents and of programs in code mode too, through the hooks and rules. */
export function mountToolCalls(ctx: Context, hookedOf: HookedOf): RunningCalls {
  const running = new Map<ToolExecution['token'], Progress>();
  const outermost = { prepend: true };

  ctx.on(
    'tools/execute',
    (exec, next) => {
      const progress = running.get(exec.token);
      return progress ? run(progress, next) : next();
    },
    outermost,
  );
  // Registered after that listener, so that it lies outside it.
  guardCalls(
    ctx,
    async (exec, next) => {
      const bridged = hookedOf(exec.agent);
      if (!bridged) return next();
      if (!bridged.policy.view) await bridged.policy.refresh(exec.signal);
      const calls = toCalls(bridged, exec.name, exec.arguments);
      const progress: Progress = { exec, bridged, calls: calls ?? [], contexts: [] };
      running.set(exec.token, progress);
      const { decision, contexts } = await admit(bridged, exec, calls, next);
      progress.contexts = contexts;
      return decision;
    },
    outermost,
  );
  ctx.on(
    'tools/post-execute',
    async (exec, result, next) => {
      const progress = running.get(exec.token);
      return progress ? review(progress, result, await next()) : next();
    },
    outermost,
  );
  ctx.on('tools/result', ({ token }) => void running.delete(token));

  return (callId) => [...running.values()].find(({ exec }) => exec.callId === callId);
}
