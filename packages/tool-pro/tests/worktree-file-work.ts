import * as fs from 'node:fs';
import { posix } from 'node:path';
import { listFolder, lookAt, onDisk, readLink, stepsTo } from '../src/worktree/paths.ts';
import type { Project } from './worktree-project.ts';

export const ACTS = ['write', 'delete', 'chmod', 'link', 'link to main', 'link up', 'move', 'unignore'] as const;

/** One thing that Claude does to the files. `other` is where a link points or a file goes. */
export interface Step {
  readonly act: (typeof ACTS)[number];
  readonly path: string;
  readonly other: string;
}

/** Each file and link, with all that git keeps of it. */
export function snapshot(root: string, folder = ''): Map<string, string> {
  if (!fs.existsSync(root)) return new Map();
  const entries = listFolder(root, folder).flatMap((each): [string, string][] => {
    const stats = lookAt(root, each);
    if (each === '.git' || !stats) return [];
    if (stats.isDirectory()) return [...snapshot(root, each)];
    if (stats.isSymbolicLink()) return [[each, `link ${readLink(root, each)}`]];
    return [[each, `${stats.mode & 0o100 ? 'program' : 'file'} ${fs.readFileSync(onDisk(root, each), 'utf8')}`]];
  });
  return new Map(entries);
}

/** Clears the way as `rm -rf` and `mkdir -p` would, and never through a link, which the sandbox would stop. */
function clear(root: string, target: string): Buffer {
  for (const folder of stepsTo(target).slice(0, -1)) {
    if (lookAt(root, folder)?.isDirectory()) continue;
    fs.rmSync(onDisk(root, folder), { force: true });
    fs.mkdirSync(onDisk(root, folder));
  }
  const remove = (each: string): void => {
    const stats = lookAt(root, each);
    if (!stats?.isDirectory()) return stats && fs.unlinkSync(onDisk(root, each));
    for (const entry of listFolder(root, each)) remove(entry);
    fs.rmdirSync(onDisk(root, each));
  };
  remove(target);
  return onDisk(root, target);
}

let writes = 0;

export function take(project: Project, root: string, { act, path: target, other }: Step): void {
  const link = (to: string) => fs.symlinkSync(Buffer.from(to, 'latin1'), clear(root, target));
  const isFile = /^(file|program)/.test(snapshot(root).get(target) ?? '');
  const overlaps = stepsTo(target).includes(other) || stepsTo(other).includes(target);
  if (act === 'write') fs.writeFileSync(clear(root, target), `text ${++writes}`);
  if (act === 'unignore') fs.writeFileSync(clear(root, '.gitignore'), '');
  if (act === 'delete') clear(root, target);
  if (act === 'chmod' && isFile) fs.chmodSync(onDisk(root, target), 0o755);
  if (act === 'move' && isFile && !overlaps) fs.renameSync(onDisk(root, target), clear(root, other));
  if (act === 'link') link(posix.relative(posix.dirname(`/${target}`), `/${other}`) || '.');
  if (act === 'link to main') link(`${project.main}/${other}`);
  if (act === 'link up') link(`../../${other}`);
}
