import { messageOf } from '@dsh-claude/internal/system';
import { ClaudeError } from '../errors.ts';
import type { WireRequest } from '../protocol/wire.ts';
import type { Checked, CompiledSchema } from '../schema.ts';

export const SCHEMA_TOOL = 'StructuredOutput';

const MAX_REFUSALS = 3;

const mismatch = (faults: string) =>
  new ClaudeError('schema', `Claude's value does not match the output schema: ${faults}.`);

/** A run's structured value. The CLI checks it against a looser schema, so Claude hears of the other faults from here. */
export class StructuredValue {
  /** As the CLI last reported it. */
  output: unknown;
  readonly #schema: CompiledSchema;
  readonly #faults: ClaudeError[] = [];

  constructor(schema: CompiledSchema) {
    this.#schema = schema;
  }

  /** The answer to the CLI, if `request` announces a value that Claude should correct. */
  async refuse(request: WireRequest): Promise<object | undefined> {
    if (request.subtype !== 'hook_callback' || this.#faults.length >= MAX_REFUSALS) return undefined;
    const { tool_name: tool, tool_input: value, agent_id: subagent } = request.input;
    if (tool !== SCHEMA_TOOL || subagent) return undefined;
    const checked = await this.#check(value);
    if (checked.ok) return undefined;
    const fault = mismatch(checked.faults);
    this.#faults.push(fault);
    const decision = { permissionDecision: 'deny', permissionDecisionReason: `${fault.message} Correct it.` };
    return { hookSpecificOutput: { hookEventName: 'PreToolUse', ...decision } };
  }

  /** Rejects unless Claude gave a value that conforms. */
  async read(): Promise<unknown> {
    if (this.output === undefined) {
      throw this.#faults.at(-1) ?? new ClaudeError('schema', 'Claude ended without giving a structured value.');
    }
    const checked = await this.#check(this.output);
    if (!checked.ok) throw mismatch(checked.faults);
    return checked.value;
  }

  #check(value: unknown): Promise<Checked> {
    // A transform such as `JSON.parse` throws on a bad value.
    return this.#schema.check(value).catch((error: unknown) => ({ ok: false, faults: messageOf(error) }));
  }
}
