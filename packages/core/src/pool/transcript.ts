import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { claudeConfigDir } from '@dsh-claude/internal/system';
import type { Launch } from '../process/launch.ts';

export const projectsFolder = (env: Launch['env']): string => join(claudeConfigDir(env), 'projects');

/** The name under which the CLI files a folder's sessions, unless that is very long. */
export const projectNameOf = (cwd: string): string => cwd.replace(/[^a-zA-Z0-9]/g, '-');

/** The file in which the CLI keeps a session. It is filed under the folder where the session began. */
export function findTranscript({ env, cwd }: Launch, sessionId: string): string | undefined {
  const projects = projectsFolder(env);
  const pathIn = (project: string) => join(projects, project, `${sessionId}.jsonl`);
  const likely = pathIn(projectNameOf(cwd));
  if (existsSync(likely)) return likely;
  try {
    return readdirSync(projects).map(pathIn).find(existsSync);
  } catch {
    return undefined;
  }
}
