// What a run really changed. A file that an edit tool names is read before its first edit. A command can write anywhere,
// so the first one waits for a snapshot of the whole folder. Both are compared with the disk when the run is over. A
// delegation that takes several runs keeps one watch, so that each comparison is with the files before the first.
import { rm } from 'node:fs/promises';
import { resolve } from 'node:path';
import { guardTree, isWithin, messageOf, newTreeTag, orElse, realPath } from '@dsh-claude/internal/system';
import type { ToolUse } from '../../options.ts';
import { makeScratchDir } from '../../process/scratch-dir.ts';
import { editedPath, mayWriteAnywhere, oneLine } from '../../tools.ts';
import { type Difference, type FileChange, withLines, withoutLines } from './file-change.ts';
import { type FileState, isUnchanged, ReadBudget, readFileState, toRawPath } from './file-state.ts';
import { findOwnRecords } from './own-records.ts';
import { type Scan, Snapshot } from './snapshot.ts';
import { announceWriter, type Writer } from './writers.ts';

/** As many as a receipt names. */
const FILES_WITH_LINES = 40;
const SCAN_LIMIT_MS = 10_000;

export interface Changes {
  readonly files: readonly FileChange[];
  /** The whole folder was compared, so the list has whatever anyone changed there. */
  readonly wasScanned: boolean;
  /** Why the list has only the work of the edit tools, if it should have had that of commands too. */
  readonly unknownBecause: string | undefined;
  /** Another run could write to the folder at the same time, so the list may have its changes too. */
  readonly wasShared: boolean;
}

export interface WatchedFolder {
  /** A real path. */
  readonly folder: string;
  readonly cwd: string;
  /** Where a confined command of any of the runs can write. */
  readonly writableRoots?: readonly string[];
  /** For each look at the folder. */
  readonly scanLimitMs?: number;
}

export class ChangeWatch {
  readonly #watched: WatchedFolder;
  /** By real path, as they were before their first edit. */
  readonly #edited = new Map<string, FileState | undefined>();
  /** Edited files that the snapshot has, from before any command could change them. */
  readonly #leftToSnapshot = new Set<string>();
  readonly #budget = new ReadBudget();
  #snapshot: Promise<Snapshot | undefined> | undefined;
  #unknownBecause: string | undefined;
  #writer: Writer | undefined;
  #removeScratch: (() => Promise<unknown>) | undefined;
  #isOver = false;

  constructor(watched: WatchedFolder) {
    this.#watched = watched;
  }

  /** Call it before each tool call that may go ahead. Never rejects. */
  async prepareFor({ name, input }: Pick<ToolUse, 'name' | 'input'>): Promise<void> {
    const path = editedPath(name, input);
    if (this.#isOver || (path === undefined && !mayWriteAnywhere(name))) return;
    this.#writer ??= orElse(() => announceWriter(this.#watched.folder), undefined);
    if (path !== undefined) return this.#noteEdit(realPath(resolve(this.#watched.cwd, path)));
    this.#snapshot ??= this.#takeSnapshot().catch((error: unknown) => this.#giveUp(error));
    await this.#snapshot;
  }

  /** All changes so far. Call it when nothing of a run writes any more. Never rejects. */
  async compare(): Promise<Changes> {
    const snapshot = await this.#snapshot;
    if (snapshot) this.#unknownBecause = undefined;
    const scanned = await snapshot?.compare(this.#startScan()).catch((error: unknown) => this.#giveUp(error));
    const edits = [...this.#edited].filter(([path]) => !(scanned && this.#leftToSnapshot.has(path)));
    const editedPaths = new Set(edits.map(([path]) => path));
    const records = scanned?.length ? findOwnRecords(this.#watched.folder) : [];
    const byCommands = (scanned ?? []).filter(({ path }) => !editedPaths.has(path) && !isWithin(records, path));
    const differences = [...compareEdits(edits), ...byCommands].sort((a, b) => (a.path < b.path ? -1 : 1));
    const files = differences.map(withoutLines);
    for (const [index, each] of differences.slice(0, FILES_WITH_LINES).entries()) files[index] = await withLines(each);
    const wasShared = this.#writer?.hasMetAnother() === true && files.length > 0;
    return { files, wasScanned: scanned !== undefined, unknownBecause: this.#unknownBecause, wasShared };
  }

  /** Never rejects. */
  async close(): Promise<void> {
    this.#isOver = true;
    await this.#snapshot;
    await this.#removeScratch?.().catch(() => {});
    this.#writer?.withdraw();
  }

  async #noteEdit(path: string): Promise<void> {
    if (this.#edited.has(path)) return;
    this.#edited.set(path, readFileState(toRawPath(path), this.#budget));
    const snapshot = await this.#snapshot;
    if (await snapshot?.covers(path, this.#startScan().signal).catch(() => false)) this.#leftToSnapshot.add(path);
  }

  async #takeSnapshot(): Promise<Snapshot> {
    const scratchDir = makeScratchDir({ argv: [], writableRoots: this.#watched.writableRoots ?? [] });
    // The watchdog also removes it if dsh is killed.
    const endGuard =
      process.platform === 'win32' ? undefined : guardTree({ tag: newTreeTag(), graceMs: 0, scratchDir });
    this.#removeScratch = () => rm(scratchDir, { recursive: true, force: true }).finally(() => void endGuard?.());
    return Snapshot.take(this.#watched.folder, scratchDir, this.#startScan());
  }

  #startScan(): Scan {
    return { budget: new ReadBudget(), signal: AbortSignal.timeout(this.#watched.scanLimitMs ?? SCAN_LIMIT_MS) };
  }

  #giveUp(error: unknown): undefined {
    const isTooSlow = error instanceof Error && error.name === 'TimeoutError';
    this.#unknownBecause = isTooSlow ? 'the folder took too long to scan' : oneLine(messageOf(error), 200);
  }
}

function compareEdits(edits: readonly [string, FileState | undefined][]): Difference[] {
  const budget = new ReadBudget();
  return edits
    .map(([path, before]) => ({ path, before, after: readFileState(toRawPath(path), budget, before?.stamp) }))
    .filter(({ before, after }) => !isUnchanged(before, after));
}
