import { dirname, join, matchesGlob } from 'node:path';
import { assetFaults } from '@dsh-claude/internal/messages/assets';
import { findClaudeDir, nearnessOf, type Origin, parseMarkdown } from '@dsh-claude/internal/project';
import {
  ancestry,
  dshHomePath,
  type Fields,
  isDependencyFolder,
  isInside,
  isYes,
  markdownFiles,
  messageOf,
  realPath as toRealPath,
  shortDigestOf,
  toStrings,
} from '@dsh-claude/internal/system';
import isBinaryPath from 'is-binary-path';
import { readInstructionText } from './markdown-text.ts';
import { resolveMention } from '../workspace/mentions.ts';
import { type PathScope, toPathScope } from '../workspace/patterns.ts';
import { projectRoots, userRoot } from '../workspace/roots.ts';
import { mayReach, type Scan } from '../workspace/scan.ts';
import { findFiles } from '../workspace/walk.ts';

/** A rule, a `CLAUDE.md`, or a file that one of them imports. */
export interface Instruction extends Origin {
  readonly realPath: string;
  readonly text: string;
  readonly bytes: number;
  readonly digest: string;
  /** Waits until a matching file is touched. */
  readonly when: PathScope | undefined;
  readonly importedBy: string | undefined;
  /** Only the import of a whole folder brings it in. Claude Code would not load it. */
  readonly isFromFolder: boolean;
  /** One of the files that dsh shows by itself. */
  readonly isNative: boolean;
}

/** An instruction that applies now. */
export interface Active {
  readonly instruction: Instruction;
  /** The touched file that brought it in. The baseline has none. */
  readonly trigger?: string;
}

type Source = Origin & Partial<Pick<Instruction, 'importedBy' | 'isFromFolder'>> & { readonly isRule?: boolean };

const CLAUDE_IMPORT_DEPTH = 4;
const NATIVE_NAMES = ['AGENTS.md', 'CLAUDE.md', 'AGENTS.local.md', 'CLAUDE.local.md'];

/** Claude Code's own limit, which trust does not lift: the working directory, unless the user approved more there. */
function mayImport(scan: Scan, from: Origin, target: string): boolean {
  const { config, places, answers, disk } = scan;
  if (!config.extensions && from.folder !== undefined && !isInside(places.cwd, target)) {
    if (answers['hasClaudeMdExternalIncludesApproved'] === true) return true;
    return disk.skip(from.path, assetFaults.leavesWorkspace(target)) ?? false;
  }
  return mayReach(scan, from, target);
}

class Collector {
  readonly #scan: Scan;
  readonly #found = new Map<string, Instruction>();
  readonly #folderImports: (() => void)[] = [];
  readonly #native: ReadonlySet<string>;

  /** dsh reads the `AGENTS.md` in its home, and its own files in each folder from the git root down to `deepest`. */
  constructor(scan: Scan, deepest: string) {
    const { disk, places } = scan;
    const nativeFolders = ancestry(deepest).filter((folder) => isInside(places.checkout.root, folder));
    const native = nativeFolders.flatMap((folder) => NATIVE_NAMES.map((name) => join(folder, name)));
    native.push(dshHomePath('AGENTS.md'));
    this.#scan = scan;
    this.#native = new Set(native.filter((path) => disk.kindOf(path)).map((path) => toRealPath(path)));
  }

  /** Folders are imported last, so that a rule which lies in one stays a rule and keeps its paths. */
  finish(): Instruction[] {
    for (const importFolder of this.#folderImports) importFolder();
    return [...this.#found.values()].filter(({ text }) => text !== '').sort((a, b) => nearnessOf(a) - nearnessOf(b));
  }

  /** Claude Code reads `AGENTS.md` only in a project that has no `CLAUDE.md` in force. */
  mainNameIn(folders: readonly string[]): string {
    const { disk, places } = this.#scan;
    const paths = folders.flatMap((folder) => {
      const dir = findClaudeDir(disk, folder, places) ?? folder;
      return [join(folder, 'CLAUDE.md'), join(dir, 'CLAUDE.md'), join(folder, 'CLAUDE.local.md')];
    });
    return paths.some(
      (path) => disk.kindOf(path) === 'file' && !this.#isExcluded({ path, scope: 'project', folder: places.cwd }),
    )
      ? 'CLAUDE.md'
      : 'AGENTS.md';
  }

  addFile(origin: Origin): void {
    const { disk } = this.#scan;
    if (disk.kindOf(origin.path) !== 'file') return;
    const realPath = toRealPath(origin.path);
    if (mayReach(this.#scan, origin, realPath)) this.#add(origin, realPath, 0);
  }

  addRules(root: Origin): void {
    for (const { segments: _segments, realPath, ...origin } of findFiles(this.#scan, root, markdownFiles)) {
      if (realPath !== origin.path && !mayImport(this.#scan, origin, realPath)) continue;
      this.#add({ ...origin, isRule: true }, realPath, 0);
    }
  }

  addFolder(folder: string, mainName: string): void {
    if (!this.#scan.projectConfig.loadRules) return;
    const dir = findClaudeDir(this.#scan.disk, folder, this.#scan.places);
    this.addFile({ path: join(folder, mainName), scope: 'project', folder });
    if (dir) this.addFile({ path: join(dir, mainName), scope: 'project', folder });
    for (const root of projectRoots(this.#scan, 'rules', [folder])) this.addRules(root);
    this.addFile({ path: join(folder, 'CLAUDE.local.md'), scope: 'local', folder });
  }

  #add({ isRule = false, isFromFolder = false, importedBy, ...origin }: Source, realPath: string, depth: number): void {
    const { disk, config } = this.#scan;
    const { path } = origin;
    if (this.#found.has(realPath)) return;
    if (this.#isExcluded(origin, realPath)) return disk.skip(path, assetFaults.excluded);
    const source = disk.text(path);
    if (source === undefined) return;
    const { fields, body, fault } = parseMarkdown(source);
    if (fault && isRule) disk.skip(path, assetFaults.appliesEverywhere(fault));
    const isForced = config.extensions && isYes(fields['alwaysApply']);
    const when = isRule && !isForced ? this.#scopeOf(fields, origin) : undefined;
    if (isRule && !when && !isForced && !config.defaultAlwaysApply) {
      return disk.skip(path, assetFaults.noPaths);
    }
    const isNative = this.#native.has(realPath);
    // A file that is too large to be shown is not parsed either.
    const isTooLarge = !isNative && Buffer.byteLength(body) > config.ruleMaxSourceBytes;
    const { text, imports } = isTooLarge ? { text: body, imports: [] } : this.#read(path, body);
    const [bytes, digest] = [Buffer.byteLength(text), shortDigestOf(text)];
    this.#found.set(realPath, { ...origin, realPath, text, bytes, digest, when, importedBy, isFromFolder, isNative });
    for (const mention of new Set(imports)) {
      this.#import(
        { ...origin, isFromFolder },
        resolveMention(mention, dirname(realPath), this.#scan.places),
        depth + 1,
      );
    }
  }

  #read(path: string, body: string): ReturnType<typeof readInstructionText> {
    try {
      return readInstructionText(body);
    } catch (error) {
      this.#scan.disk.skip(path, assetFaults.badMarkdown(messageOf(error)));
      return { text: body.trim(), imports: [] };
    }
  }

  #import(from: Source, path: string, depth: number): void {
    const { disk, config } = this.#scan;
    const kind = disk.kindOf(path);
    if (!kind || (kind === 'folder' && !config.extensions) || isBinaryPath(path)) return;
    const realPath = toRealPath(path);
    if (this.#found.has(realPath) || !mayImport(this.#scan, from, realPath)) return;
    const maxDepth = Math.min(config.ruleImportMaxDepth, config.extensions ? Infinity : CLAUDE_IMPORT_DEPTH);
    if (depth > maxDepth) return disk.skip(path, assetFaults.tooDeep(from.path, maxDepth));
    const source = { ...from, path, importedBy: from.path };
    if (kind === 'file') return this.#add(source, realPath, depth);
    this.#folderImports.push(() => {
      const entersFolder = (name: string) => !isDependencyFolder(name);
      for (const file of findFiles(this.#scan, source, { ...markdownFiles, entersFolder })) {
        this.#add({ ...source, path: file.path, isFromFolder: true }, file.realPath, depth);
      }
    });
  }

  #scopeOf(fields: Fields, { folder }: Origin): PathScope | undefined {
    const { config, places } = this.#scan;
    return toPathScope([fields['paths'], config.extensions ? fields['globs'] : []].flat(), folder ?? places.cwd);
  }

  #isExcluded(origin: Origin, realPath = origin.path): boolean {
    const globs = this.#scan.settingFor(origin, 'claudeMdExcludes').flatMap(toStrings);
    // `*` must match a leading dot too, as in `.claude`, so such dots are masked on both sides.
    const masked = (text: string) => text.replaceAll(/(?<=^|[/\\{,])\./g, '\u{2024}');
    return globs.some((glob) => [origin.path, realPath].some((path) => matchesGlob(masked(path), masked(glob))));
  }
}

/** The instructions that apply from the start or wait for their paths: the user's, then from the top folder down. */
export function loadInstructions(scan: Scan): Instruction[] {
  const { places, config } = scan;
  if (!config.loadRules) return [];
  const collector = new Collector(scan, places.cwd);
  collector.addFile({ path: join(places.userDir, 'CLAUDE.md'), scope: 'user' });
  collector.addRules(userRoot(scan, 'rules'));
  const mainName = collector.mainNameIn(places.ancestors);
  for (const folder of places.ancestors.toReversed()) collector.addFolder(folder, mainName);
  return collector.finish();
}

/** The instructions of a folder below the workspace. */
export function loadNestedInstructions(scan: Scan, folder: string): Instruction[] {
  if (!scan.config.loadRules) return [];
  const collector = new Collector(scan, folder);
  collector.addFolder(folder, collector.mainNameIn([folder, ...scan.places.ancestors]));
  return collector.finish();
}
