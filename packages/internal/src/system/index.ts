export { untilAborted } from './abort.ts';
export { type Bounds, boundsOf, isHiddenIn, isInBounds, keepsAnythingOut } from './bounds.ts';
export { cacheByKey, Cached } from './cached.ts';
export { clip, endOf, startOf } from './clip.ts';
export { claudeStatePath, configurationPaths, readLinkTargets } from './configuration.ts';
export { digestOf, shortDigestOf } from './digest.ts';
export { Disk, type Skipped } from './disk.ts';
export { messageOf, orElse, REFUSAL, REFUSED_WRITE } from './errors.ts';
export { type Fields, isFields, isYes, toFields, toStrings, toText } from './fields.ts';
export { gitEnv, type GitSetting } from './git-env.ts';
export { isShellName, toInnerEnv, WITH_INNER_ENV } from './inner-env.ts';
export { lazyParser } from './lazy-parser.ts';
export { type Env, type Machine, pathsOn, thisMachine, variableOn } from './machine.ts';
export { cacheFolderOf, cacheVariables, makeCacheFolder, pnpmStoreIn } from './package-caches.ts';
export {
  ancestry,
  claudeConfigDir,
  expandHome,
  homeOf,
  isInside,
  isWithin,
  realPath,
  realTarget,
  spellingsOf,
  statOf,
} from './paths.ts';
export { isAlive, isRunning, thisProcess } from './process-identity.ts';
export { groupsFolderIn, guardTree, newTreeTag } from './process-tree.ts';
export { findIn, findOnPath, foldersOnPath, inSystem32, isFullPath, locateCommand } from './programs.ts';
export { isSecret, secretsIn } from './secret-names.ts';
export { quote } from './shell-quote.ts';
export { dshHomePath, storePath } from './state-dir.ts';
export { fileNameFor, Records, writePrivateFile } from './store.ts';
export { Turns } from './turns.ts';
export { projectVariables, userEnv } from './user-env.ts';
export { visible } from './visible.ts';
export { isDependencyFolder, markdownFiles, walk, type Walked, type WalkOptions } from './walk.ts';
export { comparablePath, fromGitBashPath, projectEntry, toPosixPath } from './windows-paths.ts';
