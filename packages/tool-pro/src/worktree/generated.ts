import { readFileSync } from 'node:fs';
import { posix } from 'node:path';
import { orElse } from '@dsh-claude/internal/system';
import { type GitPath, listFolder, lookAt, onDisk } from './paths.ts';

const CACHE_FOLDERS = ['.pnpm-store', '__pycache__'];

/** How the tag of a cache begins, by https://bford.info/cachedir. */
const CACHE_SIGNATURE = 'Signature: 8a477f597d28d172789f06886806bc55';
const PYTHON_ENTRY = /^(?:bin|Scripts|[iI]nclude|share|etc|lib64|Lib|pyvenv\.cfg|CACHEDIR\.TAG|\.gitignore|\.lock)$/;
/** The files by which npm, pnpm and yarn mark an install. */
export const INSTALL_MARKS = ['.package-lock.json', '.modules.yaml', '.yarn-integrity', '.yarn-state.yml'];

export const isPythonEnvironment = (root: string, folder: GitPath): boolean =>
  folder !== '' && Boolean(lookAt(root, `${folder}/pyvenv.cfg`));

/** `python -m venv .` shares a folder with the sources, so each entry is judged by itself. */
function belongsToPython(root: string, path: GitPath): boolean {
  const name = posix.basename(path);
  if (name !== 'lib') return PYTHON_ENTRY.test(name);
  return orElse(() => listFolder(root, path).every((entry) => /\/(?:python|pypy)[\d.t]*$/.test(entry)), false);
}

const hasCacheTag = (root: string, folder: GitPath): boolean =>
  lookAt(root, `${folder}/CACHEDIR.TAG`)?.isFile() === true &&
  orElse(() => readFileSync(onDisk(root, `${folder}/CACHEDIR.TAG`), 'latin1').startsWith(CACHE_SIGNATURE), false);

export const isCache = (root: string, folder: GitPath): boolean =>
  CACHE_FOLDERS.includes(posix.basename(folder)) || hasCacheTag(root, folder);

/** Whether a tool made `path`, and would make it again. The name `node_modules` is not enough: tests have such fixtures. */
export function isGenerated(root: string, path: GitPath, trackedFolders: ReadonlySet<GitPath>): boolean {
  const { dir: folder, base: name } = posix.parse(path);
  const stats = lookAt(root, path);
  // In a monorepo only the root's node_modules is marked. The others hold links, `.bin` and caches.
  const isInInstall = folder.split('/').includes('node_modules') && !trackedFolders.has(folder);
  if (isInInstall && (name.startsWith('.') || stats?.isSymbolicLink())) return true;
  if (isPythonEnvironment(root, folder) && belongsToPython(root, path)) return true;
  if (!stats?.isDirectory()) return false;
  if (isPythonEnvironment(root, path)) return listFolder(root, path).every((entry) => belongsToPython(root, entry));
  if (name === 'node_modules') return INSTALL_MARKS.some((mark) => lookAt(root, `${path}/${mark}`));
  return isCache(root, path);
}
