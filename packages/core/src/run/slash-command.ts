import type { WireResult, WireSystem } from '../protocol/wire.ts';

/** These only print something. */
const REPORTS = ['context', 'cost', 'usage'];

/** A typed command that takes no turn ends in a success whether it worked or not. This tells which it was. */
export class SlashCommand {
  #hasCompacted = false;
  /** A skill with `context: fork` runs as a subagent. */
  #hasForkCompleted = false;

  addMessage(message: WireSystem): void {
    if (message.subtype === 'status') this.#hasCompacted ||= message.compact_result === 'success';
    if (message.subtype === 'task_notification') this.#hasForkCompleted = message.status === 'completed';
  }

  /** The result as a turn with that end would have had it. */
  settle(result: WireResult): WireResult {
    const { local_command: name, num_turns: turns, is_error: isError } = result;
    if (!name || turns !== 0 || isError) return result;
    if (this.#hasCompacted) return { ...result, num_turns: 1, result: 'The session is compacted.' };
    if (this.#hasForkCompleted || REPORTS.includes(name)) return { ...result, num_turns: 1 };
    return { ...result, is_error: true, terminal_reason: 'command_failed' };
  }
}
