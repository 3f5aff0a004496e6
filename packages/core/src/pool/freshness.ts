import { dirname, join, resolve } from 'node:path';
import { INSTRUCTION_FILES, ofKind, readProject, type Site, siteAt } from '@dsh-claude/internal/project';
import { ancestry, Disk, expandHome, markdownFiles, statOf, walk } from '@dsh-claude/internal/system';
import type { Launch } from '../process/launch.ts';
import { findTranscript } from './transcript.ts';

const MAX_IMPORT_DEPTH = 5;
const MAX_INSTRUCTION_BYTES = 256 * 1024;

/** Watches the instructions, skills and agents that the CLI reads once, at its start, and the folders that hold them. */
function watchAssets(disk: Disk, { cwd, home, userDir, claudeDir }: Site): void {
  const seen = new Set<string>();
  // Whatever looks like an `@import` counts. A false match does no harm.
  const withImports = (path: string, depth = 0): void => {
    if (seen.has(path) || depth > MAX_IMPORT_DEPTH) return;
    seen.add(path);
    const text = disk.kindOf(path) === 'file' ? disk.text(path, MAX_INSTRUCTION_BYTES) : undefined;
    for (const [, target = ''] of text?.matchAll(/(?:^|\s)@([^\s#]+)/g) ?? []) {
      withImports(resolve(dirname(path), expandHome(target, home)), depth + 1);
    }
  };
  for (const folder of ancestry(cwd)) for (const name of INSTRUCTION_FILES) withImports(join(folder, name));
  for (const folder of [userDir, ...ancestry(cwd).map((each) => join(each, claudeDir))]) {
    const filesIn = (kind: string) => walk(disk, join(folder, kind), markdownFiles).map(({ path }) => path);
    for (const path of [join(folder, 'CLAUDE.md'), ...filesIn('rules')]) withImports(path);
    const skills = disk.list(join(folder, 'skills')).map(({ name }) => join(folder, 'skills', name, 'SKILL.md'));
    for (const path of [...filesIn('agents'), ...filesIn('commands'), ...skills]) disk.watch(path);
  }
}

/** Stands for the settings, servers and plugins. Their files also hold counters that every CLI start rewrites. */
function readSetUp(site: Site): string {
  const { settings, plugins, entries } = readProject(site);
  return JSON.stringify([
    settings,
    plugins.map(({ root }) => root),
    ofKind('server', entries).map(({ digest }) => digest),
  ]);
}

/** Tells a folder from one that was made in its place, in which a process would have no working directory. */
function identityOf(folder: string): string {
  const stats = statOf(folder);
  return `${stats?.ino}:${stats?.birthtimeMs}`;
}

/** Remembers what a process has read from disk, to tell whether it may serve another run. */
export class Freshness {
  readonly #launch: Launch;
  readonly #site: Site;
  readonly #cwdIdentity: string;
  readonly #setUp: string;
  readonly #assets = new Disk();
  #history = new Disk();

  constructor(launch: Launch) {
    this.#launch = launch;
    this.#site = siteAt(launch.cwd, launch.env);
    this.#cwdIdentity = identityOf(launch.cwd);
    this.#setUp = readSetUp(this.#site);
    watchAssets(this.#assets, this.#site);
    if ('id' in launch.session) this.noteHistory(launch.session.id);
  }

  /** Marks the session's file, as it is now, as known to the process. */
  noteHistory(sessionId: string): void {
    const path = findTranscript(this.#launch, sessionId);
    this.#history = new Disk();
    if (path) this.#history.watch(path);
  }

  get holds(): boolean {
    if (identityOf(this.#launch.cwd) !== this.#cwdIdentity) return false;
    return !this.#history.hasChanged() && !this.#assets.hasChanged() && readSetUp(this.#site) === this.#setUp;
  }
}
