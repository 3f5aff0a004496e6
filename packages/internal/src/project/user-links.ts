// A dotfiles manager links the user's Claude files to a repository, which may then be somebody's workspace.
import {
  cacheByKey,
  claudeConfigDir,
  claudeStatePath,
  type Env,
  isDependencyFolder,
  isInside,
  isWithin,
  realPath,
  walk,
  type Walked,
} from '../system/index.ts';

const DECLARING_FILE = /^(?:settings|hooks)\.json$/;
const DECLARING_FOLDER = /^(?:hooks|skills|commands|agents)$/;

const targets = cacheByKey<string[]>();

/** Where the links among the files that can declare hooks lead. */
const readUserLinks = (userDir: string): string[] =>
  targets(userDir, (disk) => {
    const found: string[] = [];
    const mayFollow = ({ realPath: target, segments: [name] }: Walked) => {
      if (name === undefined) return true;
      const declares = DECLARING_FILE.test(name) || DECLARING_FOLDER.test(name);
      if (declares) found.push(target);
      return declares;
    };
    const entersFolder = (name: string, depth: number) =>
      depth === 1 ? DECLARING_FOLDER.test(name) : !isDependencyFolder(name);
    walk(disk, userDir, { wantsFile: () => true, entersFolder, mayFollow });
    return found;
  });

/** Whether one of the real `roots` holds a file of the user's Claude set-up, or lies in one of its folders. */
export function holdsClaudeFiles(roots: readonly string[], env: Env): boolean {
  const userDir = realPath(claudeConfigDir(env));
  const paths = [userDir, realPath(claudeStatePath(env)), ...readUserLinks(userDir)];
  return roots.some((root) => isWithin(paths, root) || paths.some((path) => isInside(root, path)));
}
