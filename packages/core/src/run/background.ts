import type { RunEvent } from '../events.ts';
import type { WireSystem } from '../protocol/wire.ts';

const SHELL_TOOLS = new Set(['Bash', 'PowerShell']);
const AGENT_TYPES = new Set(['local_agent', 'local_workflow']);

/** Follows what Claude has running in the background. */
export class BackgroundTasks {
  hadAgents = false;
  hadShells = false;
  #shells: { id: string; description: string }[] = [];
  readonly #foregroundCalls = new Set<string>();
  readonly #foregroundTasks = new Set<string>();

  /** A command that outlasted its timeout is moved to the background, and Claude may end its turn to wait for it. */
  get isAwaited(): boolean {
    return this.awaited.length > 0;
  }

  get awaited(): { id: string; description: string }[] {
    return this.#shells.filter(({ id }) => this.#foregroundTasks.has(id));
  }

  get running(): string[] {
    return this.#shells.map(({ description }) => description);
  }

  stopAwaiting(ids: readonly string[]): void {
    for (const id of ids) this.#foregroundTasks.delete(id);
  }

  addEvent(event: RunEvent): void {
    if (event.type === 'tool-call' && SHELL_TOOLS.has(event.name) && !event.input['run_in_background'])
      this.#foregroundCalls.add(event.id);
  }

  addMessage(message: WireSystem): void {
    if (message.subtype === 'task_started' && this.#foregroundCalls.has(message.tool_use_id ?? '')) {
      this.#foregroundTasks.add(message.task_id);
    }
    if (message.subtype !== 'background_tasks_changed') return;
    const shells = message.tasks.filter(({ task_type: type }) => !AGENT_TYPES.has(type));
    this.#shells = shells.map(({ task_id: id, description = id }) => ({ id, description }));
    this.hadShells ||= shells.length > 0;
    this.hadAgents ||= shells.length < message.tasks.length;
  }
}
