import { posix } from 'node:path';
import { type GitPath, lookAt } from './paths.ts';

const CACHE_FOLDERS = ['.pnpm-store', '__pycache__'];

/** A file by which a tool marks the folder as its own: any cache, a Python environment, and npm, pnpm or yarn. */
const MARKS = ['CACHEDIR.TAG', 'pyvenv.cfg'];
const INSTALL_MARKS = ['.package-lock.json', '.modules.yaml', '.yarn-integrity', '.yarn-state.yml'];

/** Whether a tool made `path`, and would make it again. The name `node_modules` is not enough: tests have such fixtures. */
export function isGenerated(root: string, path: GitPath, trackedFolders: ReadonlySet<GitPath>): boolean {
  const { dir: folder, base: name } = posix.parse(path);
  const stats = lookAt(root, path);
  // In a monorepo only the root's node_modules is marked. The others hold links, `.bin` and caches.
  const isInInstall = folder.split('/').includes('node_modules') && !trackedFolders.has(folder);
  if (isInInstall && (name.startsWith('.') || stats?.isSymbolicLink())) return true;
  if (!stats?.isDirectory()) return false;
  const marks = name === 'node_modules' ? INSTALL_MARKS : MARKS;
  return CACHE_FOLDERS.includes(name) || marks.some((mark) => lookAt(root, `${path}/${mark}`));
}
