// The CLI and dsh write their own records during every run. In a folder that holds these, they are no work of Claude's.
import { join } from 'node:path';
import {
  claudeConfigDir,
  claudeStatePath,
  dshHomePath,
  isInside,
  realPath,
  storePath,
  userEnv,
} from '@dsh-claude/internal/system';

const CLI_RECORDS = ['backups', 'debug', 'file-history', 'projects', 'session-env', 'sessions', 'shell-snapshots'];

export function findOwnRecords(folder: string): string[] {
  const env = userEnv();
  const ofCli = [claudeStatePath(env), ...CLI_RECORDS.map((name) => join(claudeConfigDir(env), name))];
  const ofDsh = [dshHomePath('sessions'), dshHomePath('storages'), storePath()];
  return [...ofCli, ...ofDsh].map(realPath).filter((path) => path !== folder && isInside(folder, path));
}
