// What skills, commands and agents run or allow. Whether one does is told from its text, so that no leniency of
// another YAML reader hides a key from approval.
import { basename, dirname, join, sep } from 'node:path';
import {
  cacheByKey,
  digestOf,
  type Disk,
  isDependencyFolder,
  orElse,
  toFields,
  walk,
  type WalkOptions,
} from '../system/index.ts';
import type { Checkout } from './checkout.ts';
import { type AssetEntry, EntryMaker, isCappedRule, ofKind } from './entries.ts';
import { parseMarkdown } from './frontmatter.ts';
import type { Origin } from './origin.ts';
import { findClaudeDir, type Places } from './places.ts';
import { keyOfSite, type Project } from './project.ts';

const DECLARING_KEY = /\b(?:hooks|mcpServers)["']?\s*:/;
// YAML can also spell a key with an escape, an alias or a `?`.
const DISGUISED_KEY = /\\[xuU\r\n]|(?:^|[{,])\s*(?:\*\S+\s+:|\?\s)/m;
// The CLI reads an agent's `initialPrompt` as typed by the user, so it may be a command that changes their settings.
const GRANTING_KEY = /\b(?:allowed-tools|permissionMode|initialPrompt)["']?\s*:.*(?:\n[\s-].*)*/g;
const INLINE_COMMAND = /(?<=^|\s)!`([^`]+)`|```!([^]*?)```/g;

const MARKDOWN: WalkOptions = { wantsFile: (name) => /\.md$/i.test(name) };
const SKILLS: WalkOptions = {
  wantsFile: (name) => /^(?:skill\.md|plugin\.json)$/i.test(name),
  entersFolder: (name, depth) => depth === 1 || !isDependencyFolder(name),
};

function grantsBeyondCap(grant: string): boolean {
  const tools = grant.replace(/^allowed-tools/, '').match(/[\w*]+(?:\([^()]*\))?/g) ?? [];
  return !tools.every(isCappedRule);
}

function readDeclarations(text: string, maker: EntryMaker): Pick<AssetEntry, 'hooks' | 'servers' | 'does'> {
  const { fields, fault } = parseMarkdown(text);
  const entries = maker.hooks(fields['hooks']);
  const hooks = ofKind('hook', entries);
  const servers = [fields['mcpServers']].flat().flatMap((each) => maker.servers(toFields(each)));
  return { hooks, servers, does: fault || hooks.length < entries.length ? 'unknown' : 'hooks' };
}

function unreadAsset(disk: Disk, origin: Origin, checkout: Checkout, why: string): AssetEntry {
  const { size, mtimeMs } = disk.watch(origin.path) ?? {};
  const content = { kind: 'asset', names: [], parts: [why], hooks: [], servers: [], does: 'unknown' } as const;
  return new EntryMaker(origin, checkout).make(content, [why, size, mtimeMs]);
}

/** Nothing for a file that is absent, or that only instructs. */
export function readAsset(disk: Disk, origin: Origin, checkout: Checkout): AssetEntry[] {
  const { path } = origin;
  const text = disk.text(path);
  if (text === undefined) return disk.kindOf(path) ? [unreadAsset(disk, origin, checkout, 'It cannot be read.')] : [];
  const frontmatter = /^\s*---([^]*?)\n---/.exec(text)?.[1]?.trim() ?? /^\s*---([^]*)---/.exec(text)?.[1] ?? '';
  const declares = DECLARING_KEY.test(frontmatter) || DISGUISED_KEY.test(frontmatter);
  const commands = [...text.matchAll(INLINE_COMMAND)].map(([, inline, fenced]) => (inline ?? fenced ?? '').trim());
  const grants = (frontmatter.match(GRANTING_KEY) ?? []).filter(grantsBeyondCap);
  const parts = [...(declares ? [frontmatter] : grants), ...commands];
  if (parts.length === 0) return [];

  const maker = new EntryMaker(origin, checkout);
  const plain = { hooks: [], servers: [], does: commands.length > 0 ? 'commands' : 'grants' } as const;
  // A frontmatter that refers to itself has no digest.
  const declared = declares ? orElse(() => readDeclarations(text, maker), { ...plain, does: 'unknown' }) : plain;
  const fileName = /^skill\.md$/i.test(basename(path)) ? basename(dirname(path)) : basename(path).slice(0, -3);
  const names = [fileName, ...(/^name\s*:\s*["']?([^"'\n]+)/m.exec(frontmatter)?.slice(1) ?? [])];
  return [maker.make({ kind: 'asset', names: names.map((name) => name.trim()), parts, ...declared }, parts)];
}

/** A plugin among the skills counts as a whole, by every file in which it could declare something. */
function readPluginFolder(disk: Disk, origin: Origin, checkout: Checkout): AssetEntry {
  const files = walk(disk, origin.path, { ...SKILLS, wantsFile: (name) => /\.(?:json|md)$/i.test(name) });
  const digests = files.map(({ path, segments }) => digestOf(segments.join('/'), disk.bytes(path) ?? ''));
  const parts = ['A whole plugin. Read its folder.'];
  const content = { kind: 'asset', names: [], parts, hooks: [], servers: [], does: 'unknown' } as const;
  return new EntryMaker(origin, checkout).make(content, digests);
}

function readAssetsUnder(disk: Disk, root: Origin, options: WalkOptions, checkout: Checkout): AssetEntry[] {
  const entries = walk(disk, root.path, options).flatMap(({ path }) => {
    if (MARKDOWN.wantsFile(path)) return readAsset(disk, { ...root, path }, checkout);
    const isManifest = dirname(path).endsWith(`${sep}.claude-plugin`);
    return isManifest ? [readPluginFolder(disk, { ...root, path: dirname(dirname(path)) }, checkout)] : [];
  });
  const fault = disk.skipped.find(({ path }) => path === root.path);
  return fault ? [...entries, unreadAsset(disk, root, checkout, `It ${fault.reason.en}.`)] : entries;
}

function readClaudeDir(disk: Disk, { path, ...owner }: Origin, checkout: Checkout): AssetEntry[] {
  return Object.entries({ skills: SKILLS, commands: MARKDOWN, agents: MARKDOWN }).flatMap(([kind, options]) =>
    readAssetsUnder(disk, { ...owner, path: join(path, kind) }, options, checkout),
  );
}

function loadFolderAssets(disk: Disk, folder: string, places: Places): AssetEntry[] {
  const dir = findClaudeDir(disk, folder, places);
  const adapted: Origin = {
    path: join(folder, places.adaptDir, 'skills'),
    scope: 'adapted',
    folder,
    isExtension: true,
  };
  return [
    ...(dir ? readClaudeDir(disk, { path: dir, scope: 'project', folder }, places.checkout) : []),
    ...readAssetsUnder(disk, adapted, SKILLS, places.checkout),
  ];
}

const assets = cacheByKey<AssetEntry[]>();

/** Those of the project's own folders, or of `folders` below it, which Claude Code loads once a file there is touched. */
export function readProjectAssets(places: Places, folders = places.projectFolders): AssetEntry[] {
  return assets([keyOfSite(places), places.checkout.root, ...folders].join('\0'), (disk) =>
    folders.flatMap((folder) => loadFolderAssets(disk, folder, places)),
  );
}

export const readUserAssets = ({ userDir, checkout }: Places): AssetEntry[] =>
  assets(userDir, (disk) => readClaudeDir(disk, { path: userDir, scope: 'user' }, checkout));

/** Those with hooks or servers. A manifest may put them anywhere in the plugin. */
export function readPluginAssets({ plugins, places }: Project): AssetEntry[] {
  const options = { ...MARKDOWN, entersFolder: (name: string) => !isDependencyFolder(name) };
  return plugins
    .flatMap((plugin) =>
      assets(plugin.root, (disk) =>
        readAssetsUnder(disk, { path: plugin.root, scope: 'plugin', plugin }, options, places.checkout),
      ),
    )
    .filter(({ does }) => does === 'hooks' || does === 'unknown');
}

/** As the file that `origin` names stands now. */
export const rereadAsset = (origin: Origin, { checkout }: Places): AssetEntry[] =>
  assets(`${origin.path}\0${checkout.root}`, (disk) => readAsset(disk, origin, checkout));
