// Gives a new worktree what git does not check out. The project chooses these paths, so none may lead out of the main
// checkout when it is read, or out of the worktree when it is written.
import { constants, readFileSync, realpathSync, statSync, symlinkSync } from 'node:fs';
import { copyFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Worktree } from '@dsh-claude/core/dsh/workspace';
import { type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { explainError, TextError } from '@dsh-claude/internal/messages/text-error';
import { omissionReasons, worktreeNotices } from '@dsh-claude/internal/messages/worktrees';
import { isInside } from '@dsh-claude/internal/system';
import type { Git } from './git.ts';
import { listIgnored } from './hazards.ts';
import { linkFolder } from './link-folder.ts';
import {
  describePaths,
  type GitPath,
  lookAt,
  makeRoom,
  onDisk,
  readLink,
  staysInTree,
  stepsTo,
  toGitPath,
} from './paths.ts';

export interface Provided {
  /** The files and links that were made, with a folder in place of its files where it is ignored as a whole. */
  readonly paths: GitPath[];
  /** The folders among them that were linked. */
  readonly linked: GitPath[];
  /** What was asked for and could not be done. */
  readonly notes: Text[];
}

const INCLUDE_FILE = '.worktreeinclude';
const INSTRUCTIONS = ['**/CLAUDE.md', '**/CLAUDE.local.md', '**/AGENTS.md', '**/.claude/rules/**'];

/** The files that `.worktreeinclude` matches and git ignores, each with the ignored folder that holds it, or else itself. */
async function listIncluded(main: Git, repository: string): Promise<Map<GitPath, GitPath>> {
  const included = new Map<GitPath, GitPath>();
  if (!lookAt(repository, INCLUDE_FILE)?.isFile()) return included;
  const list = ['ls-files', '-z', '--others', '--ignored', `--exclude-from=${INCLUDE_FILE}`];
  const ignored = new Set(await listIgnored(main));
  const matchedWhole = new Set(await main.list([...list, '--directory']));
  const patterns = readFileSync(join(repository, INCLUDE_FILE), 'latin1').split('\n');
  const named = new Set(patterns.flatMap((pattern) => pattern.trim().split('/').slice(0, -1)));
  // As in Claude Code, `.env` does not reach into a node_modules, whereas `node_modules/x/.env` does.
  const reaches = (folder: GitPath) =>
    stepsTo(folder).some((step) => matchedWhole.has(`${step}/`) || named.has(posix.basename(step)));
  for (const file of await main.list(list)) {
    const holder = stepsTo(file).find((step) => ignored.has(step));
    if (holder && !file.endsWith('/') && (holder === file || reaches(holder))) included.set(file, holder);
  }
  return included;
}

/** Those that git does not track, ignored or not. No ignored folder is searched, but for `.claude`. */
function listInstructions(main: Git): Promise<GitPath[]> {
  const unignored = [...INSTRUCTIONS, '.claude/', '**/.claude/rules/'].map((pattern) => `--exclude=!${pattern}`);
  const wanted = INSTRUCTIONS.map((pattern) => `:(glob)${pattern}`);
  return main.list(['ls-files', '-z', '--others', '--exclude-standard', ...unignored, '--', ...wanted]);
}

const copy = (source: Buffer, target: Buffer): Promise<void> =>
  copyFile(source, target, constants.COPYFILE_EXCL | constants.COPYFILE_FICLONE);

async function copyIncluded({ repository, path: root }: Worktree, path: GitPath): Promise<boolean> {
  const target = lookAt(repository, path)?.isSymbolicLink() ? readLink(repository, path) : undefined;
  if (target && !staysInTree(path, target)) throw new TextError(omissionReasons.link);
  if (!makeRoom(root, path)) return false;
  if (target) symlinkSync(Buffer.from(target, 'latin1'), onDisk(root, path));
  else await copy(onDisk(repository, path), onDisk(root, path));
  return true;
}

/** A link out of the repository stays one, so that it is judged as in the workspace. Its target is not read here. */
async function copyInstruction({ repository, path: root }: Worktree, path: GitPath): Promise<boolean> {
  if (path.endsWith('/') || !makeRoom(root, path)) return false;
  const source = realpathSync.native(onDisk(repository, path), 'buffer');
  const isOwnFile = isInside(repository, source.toString()) && statSync(source).isFile();
  if (isOwnFile) await copy(source, onDisk(root, path));
  else symlinkSync(source, onDisk(root, path));
  return true;
}

/** Links `linkedFolders`, and copies what `.worktreeinclude` names and the instruction files that git does not track. */
export async function provideFiles(main: Git, worktree: Worktree, linkedFolders: readonly string[]): Promise<Provided> {
  const paths = new Set<GitPath>();
  const failures = new Map<string, { reason: Text; failed: GitPath[] }>();
  const attempt = async (path: GitPath, provide: () => Promise<GitPath | false | undefined>) => {
    try {
      const made = await provide();
      if (made) paths.add(made);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      const reason = code ? verbatim(code) : explainError(error);
      const failure = failures.get(reason.en) ?? { reason, failed: [] };
      failure.failed.push(path);
      failures.set(reason.en, failure);
    }
  };
  for (const folder of linkedFolders) await attempt(toGitPath(folder), async () => linkFolder(worktree, folder));
  const linked = [...paths];
  for (const [file, holder] of await listIncluded(main, worktree.repository)) {
    await attempt(file, async () => (await copyIncluded(worktree, file)) && holder);
  }
  for (const file of await listInstructions(main)) {
    await attempt(file, async () => (await copyInstruction(worktree, file)) && file);
  }
  const notes = [...failures.values()].map(({ reason, failed }) =>
    worktreeNotices.lacks(describePaths(failed), reason),
  );
  return { paths: [...paths], linked, notes };
}
