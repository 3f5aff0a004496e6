import { accessSync, constants } from 'node:fs';
import { basename } from 'node:path';
import { ancestry, orElse, realPath, statOf } from '@dsh-claude/internal/system';
import type { RunEvent } from '../../events.ts';
import type { Denial } from '../../outcome.ts';
import type { Reach } from '../sandbox/reach.ts';
import type { Access } from './decide.ts';
import { guessRefusedPaths } from './refused-writes.ts';

/** The shell's status for a file that it may not run, which no sandbox of writes causes. */
const NOT_EXECUTABLE = /^Exit code 126\b/;

const findFolder = (path: string): string => ancestry(path).find((each) => statOf(each)?.isDirectory()) ?? path;

/** If dsh itself may not write there, the system refused, and no setting of ours would help. */
function isWritableOutside(path: string): boolean {
  const nearest = statOf(path) ? path : findFolder(path);
  return orElse(() => accessSync(nearest, constants.W_OK) === undefined, false);
}

/** Collects the shell commands that ran into the sandbox. The CLI sees no denial in them, and behind a pipe not even a failure. */
export class BlockedCommands {
  readonly #access: Access;
  readonly #reach: Pick<Reach, 'covers'>;
  readonly #signatures: readonly string[];
  readonly #running = new Map<string, Denial['input']>();
  readonly #blocked = new Map<string, Denial>();

  constructor(access: Access, reach: Pick<Reach, 'covers'>, signatures: readonly string[]) {
    this.#access = access;
    this.#reach = reach;
    this.#signatures = signatures;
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
    const command = String(input['command']);
    const path = this.#findRefusedPath(command, event);
    if (path) this.#blocked.set(command, { tool: 'Bash', input, reason: this.#explain(path), isGuess: true });
    else if (!event.isError) this.#blocked.delete(command);
  }

  #findRefusedPath(command: string, { text, isError }: RunEvent & { type: 'tool-result' }): string | undefined {
    if (NOT_EXECUTABLE.test(text)) return undefined;
    const result = { command, cwd: this.#access.cwd, output: text, failed: isError };
    const paths = new Set(guessRefusedPaths(result, this.#signatures));
    return [...paths].map(realPath).find((path) => !this.#reach.covers(path) && isWritableOutside(path));
  }

  #explain(path: string): string {
    const { readOnlyBecause } = this.#access;
    const guess = "The output looks as if dsh's sandbox refused a write";
    if (readOnlyBecause) return `${guess}, because ${readOnlyBecause}.`;
    if (this.#access.isIsolated && ancestry(path).some((each) => basename(each) === '.git')) {
      return `${guess} to the repository. A worktree's changes are committed when the call ends.`;
    }
    return `${guess} in ${findFolder(path)}. If the task needs it, the user can add that folder to writableRoots.`;
  }
}
