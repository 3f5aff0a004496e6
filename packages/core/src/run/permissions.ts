import { randomUUID } from 'node:crypto';
import { messageOf, untilAborted } from '@dsh-claude/internal/system';
import { ClaudeError } from '../errors.ts';
import type { Decision, RunOptions, ToolUse } from '../options.ts';
import { BEFORE_TOOL, type CliProcess } from '../process/cli-process.ts';
import type { WireRequest } from '../protocol/wire.ts';
import { ASSET_TOOLS, runsCommand } from '../tools.ts';
import { isAskedByUser } from './asked-by-user.ts';
import type { ImpliedCall } from './implied-calls.ts';
import { whyUnconfined } from './shell-check.ts';
import type { Tally } from './tally.ts';
import type { Waits } from './waits.ts';

const NOBODY_TO_ASK: Decision = { allow: false, reason: 'It needs an approval, and there is nobody to ask.' };
const PLAN_DELIVERED: Decision = {
  allow: false,
  reason: 'The plan has been handed to the caller, who will decide on it. Stay in plan mode and end your turn now.',
};

/** Puts the CLI's questions about tool calls to a run's callbacks. */
export class Permissions {
  /** The plan that Claude presented in plan mode. */
  plan: string | undefined;
  readonly #options: RunOptions;
  readonly #waits: Waits;
  readonly #tally: Tally;

  constructor(options: RunOptions, waits: Waits, tally: Tally) {
    this.#options = options;
    this.#waits = waits;
    this.#tally = tally;
  }

  async answer(request: WireRequest, signal: AbortSignal, cli: CliProcess): Promise<object> {
    switch (request.subtype) {
      case 'hook_callback': {
        const { tool_use_id: id, tool_name: name, tool_input: input } = request.input;
        const use = { id, name, input, signal };
        this.#tally.resolveCall(id, { tool: name, input });
        const decision = this.#holdPlan(use) ?? (await this.#decide(use, (each) => this.#beforeTool(each, cli)));
        if (!decision) return {};
        const fields = decision.allow
          ? { permissionDecision: 'allow', updatedInput: replacedInput(use, decision, cli) }
          : { permissionDecision: 'deny', permissionDecisionReason: decision.reason };
        return { hookSpecificOutput: { hookEventName: BEFORE_TOOL, ...fields } };
      }
      case 'can_use_tool': {
        const { tool_use_id: id, tool_name: name, input } = request;
        const reason = request.hook_ask_reason ?? request.decision_reason;
        const askedByUser = await isAskedByUser(cli, request);
        const isOutsideFolders = request.decision_reason_type === 'workingDir';
        const use = {
          id,
          name,
          input,
          reason,
          blockedPath: request.blocked_path,
          isOutsideFolders,
          askedByUser,
          signal,
        };
        const decision =
          (await this.#decide(use, this.#options.onPermission ?? (() => NOBODY_TO_ASK))) ?? NOBODY_TO_ASK;
        return decision.allow
          ? { behavior: 'allow', updatedInput: replacedInput(use, decision, cli) ?? input }
          : { behavior: 'deny', message: decision.reason };
      }
      default:
        throw new Error('This request is not supported.');
    }
  }

  /** Throws unless `beforeTool` lets the call pass. */
  async admit(call: ImpliedCall, signal: AbortSignal): Promise<void> {
    const use = { ...call, id: randomUUID(), signal };
    const decided = this.#decide(use, (each) => this.#options.beforeTool?.(each));
    const decision = await untilAborted(decided, signal);
    if (decision?.allow !== false) return;
    throw new ClaudeError('permission', decision.reason, { remedy: 'Until then, leave it out of the task.' });
  }

  async #beforeTool(use: ToolUse, cli: CliProcess): Promise<Decision | undefined> {
    const { beforeTool, sandbox } = this.#options;
    const isCommand = runsCommand(use.name, use.input);
    const unconfinable = isCommand || ASSET_TOOLS.has(use.name) ? await whyUnconfined(cli) : undefined;
    if (!isCommand) return beforeTool?.(use);
    const decision = await beforeTool?.({ ...use, unconfinable });
    cli.spawned.shell?.confine(sandbox?.current?.() ?? sandbox);
    if (!unconfinable) return decision;
    if (decision && (!decision.allow || decision.unconfined)) return decision;
    return { allow: false, reason: `The sandbox cannot hold this command, because ${unconfinable}.` };
  }

  #holdPlan({ name, input }: ToolUse): Decision | undefined {
    if (name !== 'ExitPlanMode' || this.#options.permissionMode !== 'plan') return undefined;
    if (typeof input['plan'] !== 'string') return { allow: false, reason: 'Give the whole plan as your final answer.' };
    this.plan = input['plan'];
    return PLAN_DELIVERED;
  }

  async #decide(use: ToolUse, callback: NonNullable<RunOptions['beforeTool']>): Promise<Decision | undefined> {
    const decision = await this.#waits
      .forPerson(() => callback(use))
      .catch((error: unknown): Decision => ({
        allow: false,
        reason: `The permission check failed: ${messageOf(error)}`,
      }));
    if (decision && !decision.allow && !use.signal.aborted) {
      this.#tally.deny(use.id, decision.reason, { tool: use.name, input: use.input });
    }
    return decision;
  }
}

function replacedInput(use: ToolUse, { input, unconfined }: Decision & { allow: true }, { spawned }: CliProcess) {
  if (!unconfined || !spawned.shell) return input;
  const whole = input ?? use.input;
  return { ...whole, command: spawned.shell.issueTicket(String(whole['command'])) };
}
