import { type Dirent, readdirSync, readFileSync, type Stats } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { fileMessages } from '../messages/files.ts';
import type { Text } from '../messages/text.ts';
import { messageOf } from './errors.ts';
import { type Fields, isFields } from './fields.ts';
import { statOf } from './paths.ts';

/** A file, or a part of one, that has no effect, and why. */
export interface Skipped {
  readonly path: string;
  readonly name?: string;
  readonly reason: Text;
  /** For a link or import that leaves its project: the folder whose trust would let it load, and where it leads. */
  readonly needsTrust?: { readonly folder: string; readonly target: string };
}

/** Claude Code skips larger files too. */
const MAX_FILE_BYTES = 4 * 1024 * 1024;
/** File times lag the clock by up to a kernel tick, so a younger file may change again and keep its time. */
const CLOCK_TICK_MS = 20;
const GLANCE_INTERVAL_MS = 1000;

const isSameKind = (a?: Stats, b?: Stats): boolean => a?.mode === b?.mode;

const isSameContent = (a?: Stats, b?: Stats): boolean =>
  a?.ctimeMs === b?.ctimeMs && a?.mtimeMs === b?.mtimeMs && a?.size === b?.size && a?.ino === b?.ino;

/**
 * Reads files for one load. It never throws: what it cannot read goes to `skipped`. It remembers what it looked at, so
 * that `hasChanged` can tell whether the same load would now come out differently.
 */
export class Disk {
  readonly skipped: Skipped[] = [];
  /** It saw a file so new that a further change might not show. */
  isUnsettled = false;
  readonly #probed = new Map<string, Stats | undefined>();
  readonly #watched = new Map<string, Stats | undefined>();
  readonly #absent: string[] = [];
  #glancedAt = performance.now();

  skip(path: string, reason: Text, more: Pick<Skipped, 'name' | 'needsTrust'> = {}): undefined {
    this.skipped.push({ path, ...more, reason });
  }

  kindOf(path: string): 'file' | 'folder' | undefined {
    const stats = statOf(path);
    this.#probed.set(path, stats);
    if (stats?.isFile()) return 'file';
    return stats?.isDirectory() ? 'folder' : undefined;
  }

  /** Whether it exists, for paths that are many and mostly absent. `hasChanged` looks for those only once a second. */
  glance(path: string): boolean {
    const exists = statOf(path) !== undefined;
    if (!exists) this.#absent.push(path);
    return exists;
  }

  /** From now on, a change to this file or to this folder's list of names counts. */
  watch(path: string): Stats | undefined {
    const stats = statOf(path);
    if (!this.#watched.has(path)) this.#watched.set(path, stats);
    if (stats && Math.abs(Date.now() - stats.ctimeMs) < CLOCK_TICK_MS) this.isUnsettled = true;
    return stats;
  }

  /** A folder's entries by name; none if it is no folder. */
  list(path: string): Dirent[] {
    if (!this.watch(path)?.isDirectory()) return [];
    try {
      return readdirSync(path, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      return this.skip(path, fileMessages.unreadable(messageOf(error))) ?? [];
    }
  }

  /** A file that is absent is no fault. */
  bytes(path: string, maxBytes = MAX_FILE_BYTES): Buffer | undefined {
    const stats = this.watch(path);
    // Reading a pipe or a device could block for ever.
    if (!stats?.isFile()) return undefined;
    if (stats.size > maxBytes) return this.skip(path, fileMessages.tooLarge(stats.size, maxBytes));
    try {
      return readFileSync(path);
    } catch (error) {
      return this.skip(path, fileMessages.unreadable(messageOf(error)));
    }
  }

  /** A file's text with `\n` line ends. */
  text(path: string, maxBytes?: number): string | undefined {
    const bytes = this.bytes(path, maxBytes);
    if (!bytes) return undefined;
    const text = legacyHookDecode(bytes);
    if (text.includes('\0')) return this.skip(path, fileMessages.notText);
    if (text.includes('\uFFFD')) this.skip(path, fileMessages.garbled);
    return text.replaceAll(/\r\n?/g, '\n');
  }

  /** A file that holds one JSON object. An empty file holds an empty one. */
  json(path: string, maxBytes?: number): Fields | undefined {
    const text = this.text(path, maxBytes);
    if (text === undefined) return undefined;
    try {
      const value: unknown = JSON.parse(text.trim() ? text : '{}');
      return isFields(value) ? value : this.skip(path, fileMessages.notAnObject);
    } catch (error) {
      return this.skip(path, fileMessages.notJson(messageOf(error)));
    }
  }

  hasChanged(): boolean {
    for (const [path, stats] of this.#probed) if (!isSameKind(stats, statOf(path))) return true;
    for (const [path, stats] of this.#watched) if (!isSameContent(stats, statOf(path))) return true;
    if (performance.now() - this.#glancedAt < GLANCE_INTERVAL_MS) return false;
    if (this.#absent.some((path) => statOf(path))) return true;
    this.#glancedAt = performance.now();
    return false;
  }
}
