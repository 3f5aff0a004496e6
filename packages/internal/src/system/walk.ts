import { basename, sep } from 'node:path';
import { fileMessages } from '../messages/files.ts';
import type { Disk } from './disk.ts';
import { realPath } from './paths.ts';

export interface Walked {
  readonly path: string;
  readonly realPath: string;
  /** The way from the walk's root, the file's name last. */
  readonly segments: readonly string[];
}

export interface WalkOptions {
  wantsFile(name: string): boolean;
  entersFolder?(name: string, depth: number): boolean;
  /** Asked for the root and for each link. */
  mayFollow?(place: Walked): boolean;
}

/** A link to a large tree must not stall the session. */
const MAX_FOLDERS = 20_000;

export const isDependencyFolder = (name: string): boolean => /^(?:node_modules|\.git|\.?venv|__pycache__)$/.test(name);

export const markdownFiles: WalkOptions = { wantsFile: (name) => name.endsWith('.md') };

/**
 * The wanted files under `root`, shallowest first, or `root` itself if it is one. Links are followed, after their plain
 * neighbours, and each folder is entered once, which also ends cycles. A search that is cut short skips `root`.
 */
export function walk(disk: Disk, root: string, options: WalkOptions): Walked[] {
  const kind = disk.kindOf(root);
  if (!kind) return [];
  const start: Walked = { path: root, segments: [], realPath: realPath(root) };
  if (options.mayFollow?.(start) === false) return [];
  if (kind === 'file') return options.wantsFile(basename(root)) ? [{ ...start, segments: [basename(root)] }] : [];

  const files: Walked[] = [];
  const folders = new Map([[start.realPath, start]]);
  for (const folder of folders.values()) {
    if (folders.size > MAX_FOLDERS) {
      disk.skip(root, fileMessages.tooManyFolders(MAX_FOLDERS));
      break;
    }
    const entries = disk.list(folder.path).sort((a, b) => Number(a.isSymbolicLink()) - Number(b.isSymbolicLink()));
    for (const entry of entries) {
      const path = folder.path + sep + entry.name;
      const isLink = entry.isSymbolicLink();
      if (isLink && !disk.kindOf(path)) {
        disk.skip(path, fileMessages.deadLink);
        continue;
      }
      const isFolder = isLink ? disk.kindOf(path) === 'folder' : entry.isDirectory();
      const segments = [...folder.segments, entry.name];
      const isWanted = isFolder ? options.entersFolder?.(entry.name, segments.length) : options.wantsFile(entry.name);
      if (isWanted === false) continue;
      const found = { path, segments, realPath: isLink ? realPath(path) : folder.realPath + sep + entry.name };
      if (isLink && options.mayFollow?.(found) === false) continue;
      if (!isFolder) files.push(found);
      else if (!folders.has(found.realPath)) folders.set(found.realPath, found);
    }
  }
  return files;
}
