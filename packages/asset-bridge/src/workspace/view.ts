import { dirname } from 'node:path';
import { ancestry, isInside, type Skipped } from '@dsh-claude/internal/system';
import type { Active, Instruction } from '../instructions/load.ts';
import { type Listed, listingOf } from '../skills/listing.ts';
import { covers, type PathScope } from './patterns.ts';
import type { Skill } from '../skills/load.ts';
import type { Workspace } from './workspace.ts';

const isSameList = (a: readonly unknown[], b: readonly unknown[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

/** A workspace as one agent sees it: what applies from the start, and what the files that it touched have added. */
export class View {
  readonly workspace: Workspace;
  readonly #touched: string[] = [];
  /** The folders below the workspace, each with the first file that was touched in it. */
  readonly #folders = new Map<string, string>();
  readonly #searches = new WeakMap<PathScope, { searched: number; trigger: string | undefined }>();
  #listed: { inputs: readonly unknown[]; listing: readonly Listed[] } | undefined;

  constructor(workspace: Workspace) {
    this.workspace = workspace;
  }

  /** Rules and settings are few. Skills, agents and nested folders can be thousands, so they need `all`. */
  recheck(all: boolean): void {
    this.workspace.rules(true);
    if (!all) return;
    this.workspace.catalog(true);
    for (const folder of this.#folders.keys()) this.workspace.nested(folder, true);
  }

  touch(file: string): void {
    if (this.#touched.includes(file)) return;
    this.#touched.push(file);
    const { cwd } = this.workspace;
    for (const folder of ancestry(dirname(file)).toReversed()) {
      if (folder === cwd || !isInside(cwd, folder) || this.#folders.has(folder)) continue;
      this.#folders.set(folder, file);
      this.workspace.nested(folder, true);
    }
  }

  /** Each file once, the baseline first. */
  instructions(): Active[] {
    const found = new Map<string, Active>();
    const add = (instruction: Instruction, folderTrigger?: string): void => {
      const trigger = instruction.when ? this.#triggerOf(instruction.when) : folderTrigger;
      if (found.has(instruction.realPath) || (instruction.when && !trigger)) return;
      found.set(instruction.realPath, { instruction, ...(trigger && { trigger }) });
    };
    for (const instruction of this.workspace.rules().instructions) add(instruction);
    for (const [folder, file] of this.#folders) {
      for (const instruction of this.workspace.nested(folder).instructions) add(instruction, file);
    }
    return [...found.values()];
  }

  /** The skills that can be invoked now. The list keeps its identity while it is unchanged. */
  listing(): readonly Listed[] {
    const { listing, waiting } = this.workspace.catalog();
    const isUnlocked = (skill?: Skill) => !skill?.when || this.#triggerOf(skill.when) !== undefined;
    const nested = [...this.#folders.keys()]
      .flatMap((folder) => this.workspace.nested(folder).skills)
      .filter(isUnlocked);
    const inputs = [listing, ...waiting.filter(isUnlocked), ...nested];
    if (this.#listed && isSameList(inputs, this.#listed.inputs)) return this.#listed.listing;
    const base = listing.filter(({ skill }) => isUnlocked(skill));
    const names = new Set(listing.map(({ name }) => name));
    const added = nested.filter(({ name }) => names.size < names.add(name).size);
    const taken = new Set(listing.map(({ dshName }) => dshName));
    this.#listed = { inputs, listing: [...base, ...listingOf(added, [], taken)] };
    return this.#listed.listing;
  }

  /** By dsh's name, Claude's name, or the `name` in its frontmatter. */
  find(name: string): Listed | undefined {
    const listing = this.listing();
    return (
      listing.find((entry) => entry.name === name || entry.dshName === name) ??
      listing.find((entry) => entry.skill?.alias === name)
    );
  }

  skipped(): Skipped[] {
    const nested = [...this.#folders.keys()].map((folder) => this.workspace.nested(folder));
    return [this.workspace.rules(), this.workspace.catalog(), ...nested].flatMap(({ skipped }) => skipped);
  }

  #triggerOf(scope: PathScope): string | undefined {
    const last = this.#searches.get(scope);
    const trigger = last?.trigger ?? this.#touched.slice(last?.searched).find((file) => covers(scope, file));
    this.#searches.set(scope, { searched: this.#touched.length, trigger });
    return trigger;
  }
}
