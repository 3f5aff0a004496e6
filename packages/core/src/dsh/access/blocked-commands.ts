import { resolve } from 'node:path';
import { realPath, REFUSAL } from '@dsh-claude/internal/system';
import type { RunEvent } from '../../events.ts';
import type { Denial } from '../../outcome.ts';
import type { Reach } from '../sandbox/reach.ts';
import type { Access } from './decide.ts';

/** A path among the words of an error, other than the name of the program that starts the line. */
const PATH = /(?<=[\s'"‘`])(?:\.\.)?\/[^\s'"’`:,]+/g;
const REASON =
  "Its output shows a refused write, which dsh's sandbox does not allow. The user can add the folder to writableRoots, or widen the session's access.";

/** Collects the shell commands that ran into the sandbox. The CLI sees no denial in them, and behind a pipe not even a failure. */
export class BlockedCommands {
  readonly #access: Access;
  readonly #reach: Reach;
  readonly #running = new Map<string, Denial['input']>();
  readonly #blocked = new Map<unknown, Denial>();

  constructor(access: Access, reach: Reach) {
    this.#access = access;
    this.#reach = reach;
  }

  get denials(): Denial[] {
    return [...this.#blocked.values()];
  }

  observe(event: RunEvent): void {
    if (event.type === 'tool-call' && event.name === 'Bash') this.#running.set(event.id, event.input);
    if (event.type !== 'tool-result') return;
    const input = this.#running.get(event.id);
    if (!input) return;
    this.#running.delete(event.id);
    const refusals = event.text.split('\n').filter((line) => REFUSAL.test(line));
    if (refusals.some((line) => this.#isSandbox(line, event.isError))) {
      this.#blocked.set(input['command'], { tool: 'Bash', input, reason: REASON });
    } else if (!event.isError) this.#blocked.delete(input['command']);
  }

  #isSandbox(line: string, failed: boolean): boolean {
    const { cwd, policy } = this.#access;
    if (policy.mode === 'read-only') return failed || /: (permission denied|read-only file system)$/i.test(line);
    return (line.match(PATH) ?? []).some((path) => !this.#reach.covers(realPath(resolve(cwd, path))));
  }
}
