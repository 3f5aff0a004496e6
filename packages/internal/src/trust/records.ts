// What trust stores, under `$DSH_HOME/dsh-claude/approvals`.
import { renameSync } from 'node:fs';
import { join } from 'node:path';
import type { Guard } from '../project/index.ts';
import { cacheByKey, Records, statOf } from '../system/index.ts';
import type { Standing } from './decide.ts';

export interface FolderAnswer {
  /** `false` outranks every other source of trust. */
  readonly isTrusted?: boolean;
  /** Its hooks and servers run outside the sandbox. */
  readonly isUnconfined?: boolean;
}

/** The user's answers for one repository, for one folder outside git, or for their own Claude folder. */
export interface AnswerRecord {
  readonly folders: Readonly<Record<string, FolderAnswer>>;
  /** By digest, oldest first. */
  readonly standing: Readonly<Record<string, Standing | undefined>>;
}

/** The guards that are known in one working directory. It exists from the first sight of that. */
export interface GuardRecord {
  /** The git folder that it belonged to, or none. */
  readonly gitDir: string;
  readonly hasSeenAssets: boolean;
  /** The digests of the entries that switched hooks or rules off when it was last seen. */
  readonly switches: readonly string[];
  /** The branch that was seen last comes last. */
  readonly branches: readonly { readonly head: string; readonly guards: readonly Guard[] }[];
}

/** Records that are read on the path of every tool call. */
export class CachedRecords<Value extends object> extends Records<Value> {
  readonly #cache = cacheByKey<Value | undefined>();

  override read(key: string): Value | undefined {
    const path = this.pathOf(key);
    return this.#cache(path, (disk) => disk.watch(path) && super.read(key));
  }

  /** A damaged record is kept beside its place, so that a new one can be written. */
  setAsideIfDamaged(key: string): void {
    try {
      this.read(key);
    } catch {
      renameSync(this.pathOf(key), `${this.pathOf(key)}.damaged`);
    }
  }
}

export const answerRecords = new CachedRecords<AnswerRecord>(join('approvals', 'answers'), 1);
export const guardRecords = new CachedRecords<GuardRecord>(join('approvals', 'guards'), 1);

const workedRecords = new Records<object>(join('approvals', 'worked'), 1);

/** Whether a sandboxed session could write to exactly this folder. */
export const wasWorkedIn = (folder: string): boolean => statOf(workedRecords.pathOf(folder)) !== undefined;

export const recordWorkIn = (folder: string): void => workedRecords.write(folder, {});
