import { createHash, randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import fs from 'stubborn-fs';
import { orElse } from './errors.ts';
import { storePath } from './state-dir.ts';

/** A file name for a key that may hold any text. */
export const fileNameFor = (key: string): string => createHash('sha256').update(key).digest('hex').slice(0, 32);

/** On Windows a virus scanner may hold a new file for a moment. */
const rename = fs.retry.renameSync({ timeout: 1000 });

/** Replaces a file in one step, for its owner's eyes only. Unless all of it was written, the old file stays. */
export function writePrivateFile(path: string, data: string | Uint8Array, mode = 0o600): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const draft = `${path}.${randomUUID()}.tmp`;
  try {
    writeFileSync(draft, data, { mode, flag: 'wx' });
    rename(draft, path);
  } catch (error) {
    rmSync(draft, { force: true });
    throw error;
  }
}

/** One kind of stored record. Each key has a file of its own, so two dsh processes can write under different keys at once. */
export class Records<Value extends object> {
  readonly #kind: string;
  readonly #version: number;

  constructor(kind: string, version: number) {
    this.#kind = kind;
    this.#version = version;
  }

  pathOf(key: string): string {
    return storePath(this.#kind, `${fileNameFor(key)}.json`);
  }

  /** Throws, naming the file, when it is damaged or comes from a newer release. */
  read(key: string): Value | undefined {
    return this.#readFile(this.pathOf(key));
  }

  /** Leaves out a record that cannot be read. */
  list(): Value[] {
    const names = orElse(() => readdirSync(storePath(this.#kind)), []).filter((name) => name.endsWith('.json'));
    return names.flatMap((name) => orElse(() => this.#readFile(storePath(this.#kind, name)), undefined) ?? []);
  }

  write(key: string, value: Value): void {
    writePrivateFile(this.pathOf(key), `${JSON.stringify({ version: this.#version, key, value })}\n`);
  }

  delete(key: string): void {
    rmSync(this.pathOf(key), { force: true });
  }

  #readFile(path: string): Value | undefined {
    let record: { version?: unknown; value?: Value } | null;
    try {
      record = JSON.parse(readFileSync(path, 'utf8'));
    } catch (cause) {
      if ((cause as NodeJS.ErrnoException).code === 'ENOENT') return undefined;
      throw new Error(`${path} cannot be read (${(cause as Error).message}). Repair or delete it.`, { cause });
    }
    if (record?.version === this.#version && record.value) return record.value;
    throw new Error(`${path} is not in format ${this.#version}. Update the dsh-claude packages, or delete the file.`);
  }
}
