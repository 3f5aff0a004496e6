// The files of an install that its installer did not put there as they are. Python's installers keep a digest of each
// file. Those of JavaScript keep none, so there the files' times are compared with the end of the install.
import { createHash } from 'node:crypto';
import { readFileSync, type Stats } from 'node:fs';
import { posix } from 'node:path';
import { setImmediate as yieldToHost } from 'node:timers/promises';
import { INSTALL_MARKS, isCache, isPythonEnvironment } from './generated.ts';
import { type GitPath, listFolder, lookAt, onDisk, stepsTo } from './paths.ts';
import type { OpenWorktree } from './records.ts';

type File = readonly [path: GitPath, stats: Stats];

/** A package's folder, at the start of the path of one of its files. */
const PACKAGE = /^(?:.*\/)?node_modules\/(?:@[^/]+\/)?[^/]+(?=\/)/s;
/** Such as `.vite` or `.prisma`, but not a package further down, as in `.pnpm`. */
const KEPT_BY_A_TOOL = /(?:^|\/)node_modules\/\.(?!bin\/|.*\/node_modules\/)/s;

/** What makes an environment lists none of its own files. People edit the first kind. */
const ACTIVATION = /^(?:pyvenv\.cfg|(?:bin|Scripts)\/(?:de)?activate[^/]*)$/i;
const INTERPRETER =
  /^(?:\.gitignore|\.lock|CACHEDIR\.TAG|(?:bin|Scripts)\/py(?:thon|py|doc)[^/]*)$|\/_virtualenv\.\w+$/;
/** A row of a `RECORD`: the path, which may be in quotes, and the digest if there is one. */
const RECORD_ROW = /^(?:"((?:[^"]|"")*)"|([^,\r\n]*)),(?:(\w+)=([\w-]+))?/gm;

/** Follows no link, and enters no cache. */
async function listFiles(root: string, path: GitPath, files: File[] = []): Promise<File[]> {
  const stats = lookAt(root, path);
  if (stats?.isFile()) files.push([path, stats]);
  if (!stats?.isDirectory() || (!isPythonEnvironment(root, path) && isCache(root, path))) return files;
  await yieldToHost();
  for (const entry of listFolder(root, path)) await listFiles(root, entry, files);
  return files;
}

const firstAfter = (start: number, times: readonly number[]): number =>
  Math.min(...times.filter((time) => time >= start));

/** `install` is the outermost `node_modules`. */
function findNodePatches({ path: root, commandEnds = [] }: OpenWorktree, install: GitPath, files: File[]): File[] {
  // An installer writes its mark last. A file system that does not know a file's birth gives 0 for it.
  const marks = INSTALL_MARKS.flatMap((name) => lookAt(root, `${install}/${name}`) ?? []);
  const lastInstall = marks.length > 0 ? Math.max(...marks.map(({ mtimeMs }) => mtimeMs)) : Infinity;
  const ends = [...commandEnds, ...marks.map(({ birthtimeMs }) => birthtimeMs)];
  const completions = new Map<GitPath, number>();
  // A later install moves the mark, and leaves the packages that it does not replace as they are.
  const findCompletion = (folder: GitPath): number => {
    const known = completions.get(folder) ?? firstAfter(lookAt(root, folder)?.birthtimeMs || Infinity, ends);
    completions.set(folder, known);
    return known;
  };
  return files.filter(([path, { mtimeMs, ctimeMs, nlink }]) => {
    if (KEPT_BY_A_TOOL.test(path)) return false;
    const writtenAt = Math.min(mtimeMs, ctimeMs);
    // A copy can keep an old mtime. But the ctime of a file from pnpm's store moves with each project that links it.
    const touchedAt = nlink > 1 ? writtenAt : ctimeMs;
    if (touchedAt > lastInstall) return true;
    // Each install writes the commands anew.
    return !path.includes('/.bin/') && writtenAt > findCompletion(PACKAGE.exec(path)?.[0] ?? install);
  });
}

interface Listing {
  readonly listedAt: number;
  readonly algorithm: string | undefined;
  readonly digest: string | undefined;
}

function readListings(root: string, files: readonly File[]): Map<GitPath, Listing[]> {
  const listings = new Map<GitPath, Listing[]>();
  for (const [record, { mtimeMs: listedAt }] of files.filter(([path]) => path.endsWith('.dist-info/RECORD'))) {
    const rows = readFileSync(onDisk(root, record), 'latin1').matchAll(RECORD_ROW);
    for (const [, quoted, plain = '', algorithm, digest] of rows) {
      const path = posix.join(record, '../..', quoted?.replaceAll('""', '"') ?? plain);
      listings.set(path, [...(listings.get(path) ?? []), { listedAt, algorithm, digest }]);
    }
  }
  return listings;
}

function isAsListed(root: string, [path, { ctimeMs }]: File, { listedAt, algorithm, digest }: Listing): boolean {
  if (!algorithm || ctimeMs < listedAt) return true;
  return (
    createHash(algorithm)
      .update(readFileSync(onDisk(root, path)))
      .digest('base64url') === digest
  );
}

async function findPythonPatches({ path: root, commandEnds = [] }: OpenWorktree, folder: GitPath): Promise<File[]> {
  const files = await listFiles(root, folder);
  const listings = readListings(root, files);
  const nameOf = (path: GitPath) => path.slice(folder.length + 1);
  const activation = files.filter(([path]) => ACTIVATION.test(nameOf(path)));
  const madeAt = firstAfter(Math.min(...activation.map(([, { ctimeMs }]) => ctimeMs)), commandEnds);
  return files.filter((file) => {
    const [path, { ctimeMs }] = file;
    if (ACTIVATION.test(nameOf(path))) return ctimeMs > madeAt;
    return !INTERPRETER.test(nameOf(path)) && !listings.get(path)?.some((each) => isAsListed(root, file, each));
  });
}

/** The files at or below `path`, which a tool has generated, that were changed or added since. A cache has none. */
export async function findPatches(worktree: OpenWorktree, path: GitPath): Promise<File[]> {
  const root = worktree.path;
  const environment = [path, posix.parse(path).dir].find((folder) => isPythonEnvironment(root, folder));
  const install = stepsTo(path).find((step) => posix.basename(step) === 'node_modules');
  if (install) return findNodePatches(worktree, install, await listFiles(root, path));
  const patches = environment ? await findPythonPatches(worktree, environment) : [];
  return patches.filter(([file]) => stepsTo(file).includes(path));
}
