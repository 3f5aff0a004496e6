import { dirname, join } from 'node:path';
import { INSTRUCTION_FILES, type Places } from '@dsh-claude/internal/project';
import { ancestry, Disk, isInside, markdownFiles, realPath, walk } from '@dsh-claude/internal/system';

/** The folders from the working directory up to the root of its checkout. */
export const foldersUpToRoot = ({ ancestors, checkout }: Places): string[] =>
  ancestors.filter((folder) => isInside(checkout.root, folder));

/** The folders between `file` and the working directory. */
export const subfoldersAbove = ({ cwd }: Places, file: string): string[] =>
  ancestry(dirname(file)).filter((folder) => folder !== cwd && isInside(cwd, folder));

function linksOutOf({ checkout }: Places, folders: readonly string[]): string[] {
  const disk = new Disk();
  const rulesIn = (folder: string) => walk(disk, join(folder, '.claude/rules'), markdownFiles).map(({ path }) => path);
  return folders
    .flatMap((folder) => [...INSTRUCTION_FILES.map((name) => join(folder, name)), ...rulesIn(folder)])
    .filter((file) => disk.kindOf(file) && !isInside(checkout.root, realPath(file)));
}

/** The instruction files that the CLI loads at its start and that link out of the project, perhaps to a private key. */
export const linksOutAtStart = (places: Places): string[] => linksOutOf(places, foldersUpToRoot(places));

/** The same for those of subfolders, which the CLI loads when a tool touches `file`. */
export const linksOutBeside = (places: Places, file: string): string[] =>
  linksOutOf(places, subfoldersAbove(places, file));
