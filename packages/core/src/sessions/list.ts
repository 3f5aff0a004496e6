import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { comparablePath, messageOf, realPath } from '@dsh-claude/internal/system';
import { ClaudeError } from '../errors.ts';
import type { LaunchOptions } from '../options.ts';
import { projectNameOf, projectsFolder } from '../pool/transcript.ts';
import { ambientEnv, childEnvironment } from '../process/environment.ts';
import { isSessionId } from '../session-id.ts';
import { readSummary } from './summary.ts';

const FILES_AT_ONCE = 16;
/** The CLI cuts a long project name somewhere after this, and adds a hash. */
const KEPT_NAME_CHARS = 120;

export interface SessionQuery extends Pick<LaunchOptions, 'cwd' | 'env' | 'forwardEnv'> {
  /** Only so many of the newest. */
  readonly limit?: number | undefined;
}

export interface Session {
  readonly id: string;
  /** The name that the user or Claude Code gave it, or else `firstPrompt`. */
  readonly title: string;
  /** In one line of up to 200 characters. */
  readonly firstPrompt: string;
  /** What began it, in the CLI's words: `cli` for a terminal, `sdk-cli` for a program such as this library. */
  readonly entrypoint: string | undefined;
  /** Both in milliseconds since 1970. */
  readonly createdAt: number;
  readonly updatedAt: number;
}

interface SessionFile {
  readonly id: string;
  readonly path: string;
  readonly size: number;
  readonly updatedAt: number;
}

const stemOf = (path: string): string => projectNameOf(path.normalize()).slice(0, KEPT_NAME_CHARS).toLowerCase();

/** Folders such as `a-b` and `a/b` share a project. A session of any third folder was forked or moved to this one. */
function isOfNamesake(began: string, cwd: string): boolean {
  return stemOf(began) === stemOf(cwd) && comparablePath(began.normalize()) !== comparablePath(cwd.normalize());
}

async function listNames(folder: string): Promise<string[]> {
  return readdir(folder).catch((cause: NodeJS.ErrnoException) => {
    if (cause.code === 'ENOENT' || cause.code === 'ENOTDIR') return [];
    throw new ClaudeError('session', `Claude's sessions could not be listed: ${messageOf(cause)}`, {
      cause,
      remedy: `Make ${folder} readable.`,
    });
  });
}

async function findFiles(project: string): Promise<SessionFile[]> {
  const files = (await listNames(project)).map(async (name): Promise<SessionFile[]> => {
    const [id, path] = [basename(name, '.jsonl'), join(project, name)];
    if (id === name || !isSessionId(id)) return [];
    const stats = await stat(path).catch(() => undefined);
    return stats?.isFile() ? [{ id, path, size: stats.size, updatedAt: Math.round(stats.mtimeMs) }] : [];
  });
  return (await Promise.all(files)).flat();
}

async function readSession({ id, path, size, updatedAt }: SessionFile, cwd: string): Promise<Session[]> {
  // One file that is unreadable, or was deleted just now, does not hide the others.
  const summary = await readSummary(path, size).catch(() => undefined);
  if (!summary || (summary.cwd && isOfNamesake(summary.cwd, cwd))) return [];
  const { firstPrompt, title = firstPrompt, entrypoint, createdAt = updatedAt } = summary;
  return [{ id, title, firstPrompt, entrypoint, createdAt, updatedAt }];
}

export async function listSessions(query: SessionQuery): Promise<Session[]> {
  const { limit = Infinity } = query;
  if (!(limit >= 0)) throw new ClaudeError('input', `${limit} is no limit.`, { remedy: 'Give a number from 0.' });
  const cwd = realPath(resolve(query.cwd ?? '.'));
  const root = projectsFolder(childEnvironment(ambientEnv(query), { ...query, cwd }).env);
  const projects = (await listNames(root)).filter((name) => stemOf(name) === stemOf(cwd));
  const files = (await Promise.all(projects.map((name) => findFiles(join(root, name))))).flat();
  files.sort((a, b) => b.updatedAt - a.updatedAt);
  const sessions: Session[] = [];
  while (files.length > 0 && sessions.length < limit) {
    const batch = await Promise.all(files.splice(0, FILES_AT_ONCE).map((file) => readSession(file, cwd)));
    sessions.push(...batch.flat());
  }
  return sessions.slice(0, limit);
}
