// Where the user's Claude files really lie. A dotfiles manager links them to a repository, which may then be a workspace.
import { join } from 'node:path';
import {
  cacheByKey,
  type Disk,
  isDependencyFolder,
  isInside,
  isWithin,
  readLinkTargets,
  realPath,
  walk,
  type Walked,
} from '../system/index.ts';
import { readUserAssets } from './assets.ts';
import { ofKind, partsOf } from './entries.ts';
import type { Project } from './project.ts';
import { scriptFinder } from './scripts.ts';

const DECLARING_FOLDERS = ['hooks', 'skills', 'commands', 'agents'];

const scripts = cacheByKey<string[]>();
const links = cacheByKey<string[]>();

/** The real paths of the scripts that the user's own hooks take from their Claude folder. */
export function readUserScripts({ entries, places }: Project): string[] {
  const declared = [...entries, ...readUserAssets(places)].filter(({ origin }) => !origin.folder && !origin.plugin);
  const hooks = ofKind('hook', declared.flatMap(partsOf));
  return scripts([places.userDir, ...hooks.map(({ digest }) => digest)].join('\0'), (disk) =>
    [...new Set(hooks.flatMap(scriptFinder(disk, places)))].map(({ path }) => realPath(path)),
  );
}

function loadLinkTargets(disk: Disk, userDir: string): string[] {
  const targets = readLinkTargets(disk, userDir);
  const mayFollow = (link: Walked) => {
    targets.push(link.realPath);
    return true;
  };
  const options = { wantsFile: () => true, entersFolder: (name: string) => !isDependencyFolder(name), mayFollow };
  for (const name of DECLARING_FOLDERS) walk(disk, join(userDir, name), options);
  // The walk skips a dead link, whose target an agent could create.
  return [...targets, ...disk.skipped.map(({ path }) => realPath(path))];
}

/** Whether one of the real `roots` holds a file of the user's Claude set-up, or lies in one of its folders. */
export function holdsUserFiles(roots: readonly string[], project: Project): boolean {
  const { userDir, statePath } = project.places;
  const linked = links(userDir, (disk) => loadLinkTargets(disk, userDir));
  const paths = [realPath(userDir), realPath(statePath), ...linked, ...readUserScripts(project)];
  return roots.some((root) => isWithin(paths, root) || paths.some((path) => isInside(root, path)));
}
