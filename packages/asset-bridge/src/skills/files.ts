import { basename, dirname, join, relative, sep } from 'node:path';
import { assetFaults } from '@dsh-claude/internal/messages/assets';
import { isAmongSkills, manifestIn, type Origin, type Plugin } from '@dsh-claude/internal/project';
import { type Fields, isDependencyFolder, markdownFiles, statOf, toFields, toText } from '@dsh-claude/internal/system';
import { pluginPath, pluginRoots, projectRoots, userRoot } from '../workspace/roots.ts';
import type { Scan } from '../workspace/scan.ts';
import { findFiles, type Found } from '../workspace/walk.ts';

/** Where a skill or a command was found, and the name that its place gives it. */
export interface SkillFile extends Origin {
  readonly kind: 'skill' | 'command';
  readonly name: string;
  /** Two files with one identity load once. */
  readonly identity: string;
  /** Deeper than Claude Code looks. */
  readonly isDeep?: boolean;
  /** In a folder that a plugin names itself, where the frontmatter's `name` comes first. */
  readonly namesItself?: boolean;
  /** A command's entry in a plugin's manifest, which may hold its `description` and its `content`. */
  readonly declared?: Fields;
}

const SKILL_FILE = 'SKILL.md';

const isSkillFile = (name: string): boolean => name.toLowerCase() === SKILL_FILE.toLowerCase();

export const qualified = ({ plugin }: Pick<Origin, 'plugin'>, ...names: string[]): string =>
  [plugin?.name ?? [], names].flat().join(':');

function toSkillFile({ segments: _segments, realPath, ...origin }: Found, kind: SkillFile['kind'], ...names: string[]) {
  // Plugins may share a folder, each under its own prefix.
  return { ...origin, kind, name: qualified(origin, ...names), identity: qualified(origin, realPath) };
}

function skillsUnder(scan: Scan, root: Origin): SkillFile[] {
  const entersFolder = (name: string, depth: number) =>
    depth === 1 ? name !== 'synced' : scan.config.extensions && !isDependencyFolder(name);
  const files = findFiles(scan, root, { wantsFile: isSkillFile, entersFolder });
  const isOneSkill = root.plugin !== undefined && files[0]?.segments.length === 1;
  return (isOneSkill ? files.slice(0, 1) : files).flatMap((file) => {
    const { segments, path, scope } = file;
    if (segments.at(-1) !== SKILL_FILE || (segments.length === 1 && !isOneSkill)) {
      return scan.disk.skip(path, assetFaults.misspeltSkill) ?? [];
    }
    const isDeep = segments.length > 2 && scope !== 'adapted';
    // The skills of a plugin among the user's skills load under its name, and only while it is on.
    if (isDeep && scope === 'user' && statOf(manifestIn(join(root.path, segments[0] ?? '')))) return [];
    return [{ ...toSkillFile(file, 'skill', basename(dirname(path))), isDeep, namesItself: isOneSkill }];
  });
}

/** A folder with a `SKILL.md` is one command, which hides the folder's other files. */
function commandsUnder(scan: Scan, root: Origin): SkillFile[] {
  const { folders = [], plain = [] } = Object.groupBy(findFiles(scan, root, markdownFiles), ({ path }) =>
    isSkillFile(basename(path)) ? 'folders' : 'plain',
  );
  const hiding = new Set(folders.map(({ path }) => dirname(path)));
  return [
    ...plain
      .filter(({ path }) => !hiding.has(dirname(path)))
      .map((file) => toSkillFile(file, 'command', ...file.segments.slice(0, -1), basename(file.path, '.md'))),
    ...folders.map((file) => toSkillFile(file, 'command', ...file.segments.slice(0, -2), basename(dirname(file.path)))),
  ];
}

function declaredCommands(scan: Scan, plugin: Plugin): SkillFile[] {
  return Object.entries(toFields(plugin.manifest['commands'])).flatMap(([key, value]) => {
    const declared = toFields(value);
    const name = qualified({ plugin }, key);
    const origins = pluginPath(scan, plugin, toText(declared['source']) ?? '.claude-plugin/plugin.json');
    return origins.map((origin) => ({ ...origin, kind: 'command', name, identity: name, declared }));
  });
}

/** A plugin with no skills folder may be one skill itself. */
function wholePluginSkills(scan: Scan, plugin: Plugin): Origin[] {
  const hasOthers =
    scan.disk.kindOf(join(plugin.root, 'skills')) ?? plugin.manifest['skills'] ?? plugin.entry['skills'];
  return hasOthers || isAmongSkills(plugin) ? [] : pluginPath(scan, plugin, SKILL_FILE);
}

/** Claude Code offers these as commands too, but they are scripts for its own runtime. */
function skipWorkflows(scan: Scan): void {
  const roots = [userRoot(scan, 'workflows'), ...projectRoots(scan, 'workflows'), ...pluginRoots(scan, 'workflows')];
  for (const { path } of roots.flatMap((root) =>
    findFiles(scan, root, { wantsFile: (name) => name.endsWith('.js') }),
  )) {
    scan.disk.skip(path, assetFaults.workflow);
  }
}

/** In order of precedence. */
export function findSkillFiles(scan: Scan): SkillFile[] {
  const { config, projectConfig, places, plugins } = scan;
  const skills = (roots: Origin[]) => (config.loadSkills ? roots.flatMap((root) => skillsUnder(scan, root)) : []);
  const commands = (roots: Origin[]) => (config.loadCommands ? roots.flatMap((root) => commandsUnder(scan, root)) : []);
  const adapted = [...new Set([places.cwd, ...places.projectFolders])].map((folder): Origin => ({
    path: join(folder, config.adaptDir, 'skills'),
    scope: 'adapted',
    isExtension: true,
    folder,
  }));
  const files = [
    ...skills([
      ...(projectConfig.loadSkills ? adapted : []),
      userRoot(scan, 'skills'),
      ...projectRoots(scan, 'skills'),
    ]),
    ...commands([userRoot(scan, 'commands'), ...projectRoots(scan, 'commands'), ...pluginRoots(scan, 'commands')]),
    ...(config.loadCommands ? plugins.flatMap((plugin) => declaredCommands(scan, plugin)) : []),
    ...skills([...pluginRoots(scan, 'skills'), ...plugins.flatMap((plugin) => wholePluginSkills(scan, plugin))]),
  ];
  if (config.loadCommands) skipWorkflows(scan);
  // What only the extensions find never displaces what Claude Code loads.
  return files.sort((a, b) => Number(a.isDeep ?? false) - Number(b.isDeep ?? false));
}

/** The skills of a folder below the workspace, unless it belongs to a dependency. */
export function findNestedSkillFiles(scan: Scan, folder: string): SkillFile[] {
  const isDependency = relative(scan.places.cwd, folder).split(sep).some(isDependencyFolder);
  const roots = scan.config.loadSkills && !isDependency ? projectRoots(scan, 'skills', [folder]) : [];
  return roots.flatMap((root) => skillsUnder(scan, root));
}
