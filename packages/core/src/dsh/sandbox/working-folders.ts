// The CLI's edit tools run outside the sandbox, so a command could put a link in a write's way after the gate has seen
// it. The CLI looks once more, holds the write to what it saw, and asks us if a link leaves its working folders. So
// those must be the folders that may be written: it gets the roots, and `ask` rules for whatever else it counts.
import { basename, dirname, resolve } from 'node:path';
import { settingsNamed } from '@dsh-claude/internal/project';
import {
  ancestry,
  configurationIn,
  type Env,
  expandHome,
  type Fields,
  isInside,
  isWithin,
  realPath,
  toFields,
  toStrings,
} from '@dsh-claude/internal/system';
import { asPattern } from '../project/path-rules.ts';
import type { PreparedProject } from '../project/prepare.ts';
import type { Reach } from './reach.ts';

const NAME_CHARACTERS = Array.from('abcdefghijklmnopqrstuvwxyz0123456789._@~ -');
const BEYOND_ASCII = '\u00A1-\uFFFD';

/** Patterns for the names that are not among `names`. A rule can neither negate a class nor except a path. */
function otherNames(names: readonly string[]): string[] {
  const spelled = names.map((name) => Array.from(name.toLowerCase()));
  const steps = spelled.flatMap((name) =>
    [...name, ''].map((next, at) => ({ start: name.slice(0, at).join(''), next })),
  );
  return [...Map.groupBy(steps, ({ start }) => start)].flatMap(([start, group]) => {
    const next = group.map((step) => step.next);
    const others = NAME_CHARACTERS.filter((each) => !next.includes(each)).join('');
    const goingOn = `${asPattern(start)}[${next.every((each) => each < '\x80') ? BEYOND_ASCII : ''}${others}]*`;
    return /[^ ]$/.test(start) && !next.includes('') ? [goingOn, asPattern(start)] : [goingOn];
  });
}

/** Patterns for what lies in `folder` and in none of `roots`. */
function beyondRoots(folder: string, roots: readonly string[]): string[] {
  if (isWithin(roots, folder)) return [];
  const onTheWay = new Set(roots.filter((root) => isInside(folder, root)).flatMap(ancestry));
  const children = [...onTheWay].filter((path) => path !== folder && dirname(path) === folder);
  const others = children.length > 0 ? otherNames(children.map((path) => basename(path))) : ['**'];
  return [
    ...others.map((name) => `${asPattern(folder).replace(/\/$/, '')}/${name}`),
    ...children.flatMap((child) => beyondRoots(child, roots)),
  ];
}

/** The project's `permissions`, with the CLI's working folders made the same as the reach. */
export function permissionsWithin({ roots, confinement }: Reach, project: PreparedProject, env: Env): Fields {
  const permissions = toFields(project.options.settings?.['permissions']);
  if (!confinement || roots.length === 0) return permissions;
  const { cwd, home } = project.verdict.project.places;
  const configured = settingsNamed('permissions.additionalDirectories', project.verdict.inForce)
    .flatMap(({ value }) => toStrings(value))
    .map((folder) => resolve(cwd, expandHome(folder, home)));
  const added = [...configured, ...(project.options.addDirs ?? [])].map(realPath);
  const rootsBelow = (path: string) => roots.filter((root) => root !== path && isInside(path, root));
  const patterns = new Set([
    ...added.flatMap((folder) => beyondRoots(folder, roots)),
    ...configurationIn(roots, env).flatMap((path) => beyondRoots(path, rootsBelow(path))),
  ]);
  return {
    ...permissions,
    additionalDirectories: [
      ...toStrings(permissions['additionalDirectories']),
      ...roots.filter((root) => !isInside(cwd, root)),
    ],
    ask: [...toStrings(permissions['ask']), ...[...patterns].map((pattern) => `Edit(/${pattern})`)],
  };
}
