import type { Origin } from '@dsh-claude/internal/project';
import { walk, type Walked, type WalkOptions } from '@dsh-claude/internal/system';
import { mayReach, type Scan } from './scan.ts';

export type Found = Origin & Walked;

/** The wanted files under `root`, through the links that its project may follow. */
export function findFiles(scan: Scan, root: Origin, options: WalkOptions): Found[] {
  const mayFollow = ({ path, realPath }: Walked) => mayReach(scan, { ...root, path }, realPath);
  return walk(scan.disk, root.path, { ...options, mayFollow }).map((file) => ({ ...root, ...file }));
}
