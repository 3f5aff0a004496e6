import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { claudeConfigDir, type Env, orElse, statOf, toFields, toStrings } from '@dsh-claude/internal/system';

/** `worktree.symlinkDirectories` of the user's, the project's and the local settings, which Claude Code adds up. */
export function readLinkedFolders(folder: string, env: Env): string[] {
  const project = ['settings.json', 'settings.local.json'].map((name) => join(folder, '.claude', name));
  const files = [join(claudeConfigDir(env), 'settings.json'), ...project].filter((file) => statOf(file)?.isFile());
  return files.flatMap((file) => {
    const settings = orElse((): unknown => JSON.parse(readFileSync(file, 'utf8').trim()), {});
    return toStrings(toFields(toFields(settings)['worktree'])['symlinkDirectories']);
  });
}
