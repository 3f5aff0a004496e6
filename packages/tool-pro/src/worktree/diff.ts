import type { Git } from './git.ts';
import type { GitPath } from './paths.ts';

export interface Change {
  readonly path: GitPath;
  readonly oldMode: string;
  readonly newMode: string;
  readonly oldBlob: string;
  readonly newBlob: string;
}

export const MODES = { absent: '000000', link: '120000', submodule: '160000' };

/** Runs one of git's diff commands. `--ignore-submodules` keeps it from running git in them, under their config. */
export async function listChanges(git: Git, command: string, ...args: string[]): Promise<Change[]> {
  const fields = await git.list([command, '--raw', '-z', '--no-renames', '--ignore-submodules=dirty', ...args]);
  return fields.flatMap((field, index) => {
    if (index % 2 === 1) return [];
    const [oldMode = '', newMode = '', oldBlob = '', newBlob = ''] = field.slice(1).split(' ');
    return { path: fields[index + 1] ?? '', oldMode, newMode, oldBlob, newBlob };
  });
}
