import { basename, dirname, join, relative, sep } from 'node:path';
import { setImmediate as yieldToHost } from 'node:timers/promises';
import { findCheckout } from '@dsh-claude/internal/project';
import { isInside, realPath, statOf } from '@dsh-claude/internal/system';
import type { Difference } from './file-change.ts';
import {
  type FileState,
  isUnchanged,
  type RawPath,
  type ReadBudget,
  readFileState,
  toRawPath,
  toShownPath,
} from './file-state.ts';
import { FrozenIndex } from './frozen-index.ts';

const FILES_BETWEEN_YIELDS = 1000;
/** Stands for a repository that was made during the run, whose files are not listed one by one. */
const WHOLE_REPOSITORY: FileState = { kind: 'file' };

export interface Scan {
  readonly budget: ReadBudget;
  readonly signal: AbortSignal;
}

const isRepository = (path: RawPath): boolean => path.endsWith('/');

async function* paced<Item>(items: readonly Item[], signal: AbortSignal): AsyncIterable<readonly Item[]> {
  for (let start = 0; start < items.length; start += FILES_BETWEEN_YIELDS) {
    await yieldToHost();
    signal.throwIfAborted();
    yield items.slice(start, start + FILES_BETWEEN_YIELDS);
  }
}

/** A folder's files at one moment, without those that git ignores. Only those that differ from git's index are read. */
export class Snapshot {
  readonly #folder: string;
  readonly #root: string;
  readonly #index: FrozenIndex;
  readonly #takenAt = Date.now();
  /** The files that the index does not describe. One that is tracked and was missing has no state. */
  readonly #states = new Map<RawPath, FileState | undefined>();
  /** Submodules and other repositories in the folder, by their full paths. */
  readonly #nested = new Map<string, Snapshot>();

  private constructor(folder: string, root: string, index: FrozenIndex) {
    this.#folder = folder;
    this.#root = root;
    this.#index = index;
  }

  static async take(folder: string, scratchDir: string, scan: Scan): Promise<Snapshot> {
    const checkout = findCheckout(folder);
    let snapshot = new Snapshot(folder, checkout.root, new FrozenIndex(checkout, scratchDir));
    // As in a home folder that is a repository of dotfiles, and ignores all else.
    if (checkout.root !== folder && (await snapshot.#index.isIgnored(snapshot.#scope, scan.signal))) {
      snapshot = new Snapshot(folder, folder, new FrozenIndex({ root: folder, gitDir: undefined }, scratchDir));
    }
    await snapshot.#record(scratchDir, scan);
    return snapshot;
  }

  /** Whether `compare` would notice a change to this file. */
  async covers(path: string, signal: AbortSignal): Promise<boolean> {
    const nested = [...this.#nested].find(([folder]) => isInside(folder, path))?.[1];
    if (nested) return nested.covers(path, signal);
    const inner = relative(this.#root, path);
    if (!isInside(this.#folder, path) || inner.split(sep).includes('.git')) return false;
    return !(await this.#index.isIgnored(inner, signal));
  }

  /** What differs now. */
  async compare(scan: Scan): Promise<Difference[]> {
    const { touched, untracked } = await this.#list(scan.signal);
    const paths = [...new Set([...this.#states.keys(), ...touched.keys(), ...untracked])];
    const found: Difference[] = [];
    const linked = new Map<string, boolean>();
    const isBehindLink = (path: RawPath) => {
      const parent = dirname(this.#fullPath(path));
      if (!linked.has(parent)) linked.set(parent, realPath(parent) !== parent);
      return linked.get(parent) === true;
    };
    for await (const batch of paced(paths, scan.signal)) {
      found.push(
        ...batch.flatMap((path) => this.#compareFile(path, touched.get(path), isBehindLink(path), scan) ?? []),
      );
    }
    // A file that is no longer ignored shows up for the first time, though it may be old.
    const haveRulesChanged = found.some(({ path }) => path.endsWith(`${sep}.gitignore`));
    // So does one in a folder that was moved, but that has a deleted namesake.
    const deletedNames = new Set(found.filter(({ after }) => !after).map(({ path }) => basename(path)));
    const wasHidden = ({ path, before, after }: Difference) =>
      !before && (after?.changedAt ?? Infinity) < this.#takenAt && !deletedNames.has(basename(path));
    const converted = await this.#findConverted(found, scan.signal);
    let differences = found.filter((each) => !(haveRulesChanged && wasHidden(each)) && !converted.has(each));
    for (const [path, nested] of this.#nested) {
      const whole = { path: path + sep, before: WHOLE_REPOSITORY, after: undefined };
      differences = differences.concat(statOf(path) ? await nested.compare(scan) : whole);
    }
    return differences;
  }

  /** The files that differ from the index only in the line ends that git gives them at a checkout. */
  async #findConverted(found: readonly Difference[], signal: AbortSignal): Promise<Set<Difference>> {
    const candidates = found.filter(
      ({ path, before, after }) =>
        before?.blob && before.kind === after?.kind && after.content?.includes('\r\n') && statOf(path),
    );
    const blobs = await this.#index.nameContents(
      candidates.map(({ path }) => path),
      signal,
    );
    return new Set(candidates.filter(({ before }, index) => before?.blob === blobs[index]));
  }

  get #scope(): string {
    return relative(this.#root, this.#folder) || '.';
  }

  #fullPath(path: RawPath): string {
    return join(this.#root, toShownPath(path.replace(/\/$/, '')));
  }

  #read(path: RawPath, { budget }: Scan, knownStamp?: string): FileState | undefined {
    return readFileState(toRawPath(this.#root + sep) + path, budget, knownStamp);
  }

  async #list(signal: AbortSignal): Promise<{ touched: Map<RawPath, FileState>; untracked: RawPath[] }> {
    const [touched, untracked] = await Promise.all([
      this.#index.listTouched(this.#scope, signal),
      this.#index.listUntracked(this.#scope, signal),
    ]);
    return { touched, untracked };
  }

  async #record(scratchDir: string, scan: Scan): Promise<void> {
    const { touched, untracked } = await this.#list(scan.signal);
    const files = [...touched.keys(), ...untracked.filter((path) => !isRepository(path))];
    for await (const batch of paced(files, scan.signal)) {
      for (const path of batch) this.#states.set(path, this.#read(path, scan));
    }
    const submodules = await this.#index.listSubmodules(this.#scope, scan.signal);
    for (const folder of [...untracked.filter(isRepository), ...submodules].map((path) => this.#fullPath(path))) {
      if (folder === this.#folder || !statOf(join(folder, '.git'))) continue;
      this.#nested.set(folder, await Snapshot.take(folder, scratchDir, scan));
    }
  }

  #compareFile(path: RawPath, inIndex: FileState | undefined, isGone: boolean, scan: Scan): Difference | undefined {
    if (isRepository(path)) {
      const folder = this.#fullPath(path);
      return this.#nested.has(folder) ? undefined : { path: folder + sep, before: undefined, after: WHOLE_REPOSITORY };
    }
    const before = this.#states.has(path) ? this.#states.get(path) : inIndex;
    const after = isGone ? undefined : this.#read(path, scan, before?.stamp);
    if (isUnchanged(before, after)) return undefined;
    const readBefore = async () => (before?.blob ? this.#index.readBlob(before.blob, scan.signal) : undefined);
    return { path: this.#fullPath(path), before, after, readBefore };
  }
}
