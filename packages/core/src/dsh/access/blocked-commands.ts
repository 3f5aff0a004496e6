import { accessSync, constants } from 'node:fs';
import { basename } from 'node:path';
import { approvalMessages } from '@dsh-claude/internal/messages/approvals';
import { readOnlyReason } from '@dsh-claude/internal/messages/run-notes';
import type { Text } from '@dsh-claude/internal/messages/text';
import { ancestry, isInside, isWithin, orElse, realPath, statOf } from '@dsh-claude/internal/system';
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
  readonly #reach: Pick<Reach, 'bounds' | 'covers'>;
  readonly #signatures: readonly string[];
  readonly #running = new Map<string, Denial['input']>();
  readonly #blocked = new Map<string, { input: Denial['input']; reason: Text }>();

  constructor(access: Access, reach: Pick<Reach, 'bounds' | 'covers'>, signatures: readonly string[]) {
    this.#access = access;
    this.#reach = reach;
    this.#signatures = signatures;
  }

  get denials(): Denial[] {
    return [...this.#blocked.values()].map(({ input, reason }) => ({
      tool: 'Bash',
      input,
      reason: reason.en,
      isGuess: true,
    }));
  }

  /** Those of the denials, in each language. */
  get reasons(): Text[] {
    return [...this.#blocked.values()].map(({ reason }) => reason);
  }

  observe(event: RunEvent): void {
    if (event.type === 'tool-call' && event.name === 'Bash') this.#running.set(event.id, event.input);
    if (event.type !== 'tool-result') return;
    const input = this.#running.get(event.id);
    if (!input) return;
    this.#running.delete(event.id);
    const command = String(input['command']);
    const path = this.#findRefusedPath(command, event);
    if (path) this.#blocked.set(command, { input, reason: this.#explain(path) });
    else if (!event.isError) this.#blocked.delete(command);
  }

  #findRefusedPath(command: string, { text, isError }: RunEvent & { type: 'tool-result' }): string | undefined {
    if (NOT_EXECUTABLE.test(text)) return undefined;
    const result = { command, cwd: this.#access.cwd, output: text, failed: isError };
    const paths = new Set(guessRefusedPaths(result, this.#signatures));
    const isClosed = (path: string) => !this.#reach.covers(path) || this.#isClosedToCommands(path);
    return [...paths].map(realPath).find((path) => isClosed(path) && isWritableOutside(path));
  }

  /** The edit tools can write directly in the home folder or a dotfiles repository, but on Linux a command may not. */
  #isClosedToCommands(path: string): boolean {
    const { home, linked } = this.#reach.bounds;
    const folder = findFolder(path);
    return folder === home || linked.some((each) => isInside(folder, each));
  }

  #explain(path: string): Text {
    const { readOnlyBecause, isIsolated } = this.#access;
    if (readOnlyBecause) return approvalMessages.blockedAsReadOnly(readOnlyReason(readOnlyBecause));
    if (isIsolated && ancestry(path).some((each) => basename(each) === '.git'))
      return approvalMessages.blockedInRepository;
    const isInRoots = isWithin(this.#reach.bounds.roots, path);
    return approvalMessages[isInRoots ? 'blockedByConfiguration' : 'blockedIn'](findFolder(path));
  }
}
