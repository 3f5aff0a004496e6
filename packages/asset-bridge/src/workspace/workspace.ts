import { isDeepStrictEqual } from 'node:util';
import {
  type Adaptation,
  type Entry,
  type Project,
  readProject,
  settingsNamed,
  type Site,
  siteAt,
} from '@dsh-claude/internal/project';
import { Cached, type Disk, type Skipped, userEnv } from '@dsh-claude/internal/system';
import { isTrustedFolder, readTrust } from '@dsh-claude/internal/trust';
import type { Config } from '../config.ts';
import { type AgentDefinition, loadAgents } from '../agents/load.ts';
import { type Instruction, loadInstructions, loadNestedInstructions } from '../instructions/load.ts';
import { type Listed, listingOf } from '../skills/listing.ts';
import type { Scan } from './scan.ts';
import { loadNestedSkills, loadSkills, type Skill } from '../skills/load.ts';
import { isPluginOn, isRead, trustQueryOf } from './trust.ts';
import { loadOutputStyle, type OutputStyle } from '../instructions/output-style.ts';

export interface Catalog {
  readonly skills: readonly Skill[];
  readonly agents: readonly AgentDefinition[];
  /** Both, as dsh skills. */
  readonly listing: readonly Listed[];
  /** The skills that have `paths`. */
  readonly waiting: readonly Skill[];
  readonly skipped: readonly Skipped[];
}

export interface Rules {
  readonly style?: OutputStyle | undefined;
  readonly instructions: readonly Instruction[];
  readonly skipped: readonly Skipped[];
}

/** What a folder below the workspace adds once a file in it is touched. */
export interface Nested extends Rules {
  readonly skills: readonly Skill[];
}

/** A scan's inputs, with the answers on trust that were needed so far. A new object makes every part load again. */
interface Basis {
  readonly project: Project;
  /** The entries in force that choose which assets load. */
  readonly switches: readonly Entry[];
  readonly trust: Map<string, boolean>;
}

const ALL_OFF = { loadRules: false, loadSkills: false, loadCommands: false, loadAgents: false };

const isSwitch = (entry: Entry): boolean =>
  entry.kind === 'adaptation' ||
  (entry.kind === 'setting' &&
    /^(?:claudeMdExcludes|disableSkillShellExecution|enabledPlugins|skillOverrides)$/.test(entry.key));

const under = (config: Config, switches: Adaptation['switches'] = {}): Config => ({
  ...config,
  ...switches,
  ...(switches.enabled === false && ALL_OFF),
});

/**
 * What applies in one working directory. Each part is read on first use, looked at again with `recheck`, and keeps its
 * identity while it is unchanged.
 */
export class Workspace {
  readonly cwd: string;
  readonly config: Config;
  readonly site: Site;
  readonly #nested = new Map<string, Cached<Nested, Basis>>();
  readonly #rules = this.#part((scan): Rules => ({
    instructions: loadInstructions(scan),
    style: loadOutputStyle(scan),
    skipped: scan.disk.skipped,
  }));
  readonly #catalog = this.#part((scan): Catalog => {
    const [skills, agents] = [loadSkills(scan), loadAgents(scan)];
    const waiting = skills.filter(({ when }) => when);
    return { skills, agents, listing: listingOf(skills, agents), waiting, skipped: scan.disk.skipped };
  });
  #project: Project | undefined;
  #basis: Basis | undefined;

  constructor(site: Site, config: Config) {
    this.cwd = site.cwd;
    this.site = site;
    this.config = config;
  }

  /** Settings, plugins, hooks and servers, before trust has had its say. */
  project(recheck = true): Project {
    return (this.#project = recheck || !this.#project ? readProject(this.site) : this.#project);
  }

  /** Skills, commands and agents. */
  catalog(recheck = false): Catalog {
    return this.#catalog.get(this.#currentBasis(recheck), recheck);
  }

  rules(recheck = false): Rules {
    return this.#rules.get(this.#currentBasis(recheck), recheck);
  }

  nested(folder: string, recheck = false): Nested {
    const part =
      this.#nested.get(folder) ??
      this.#part((scan) => ({
        instructions: loadNestedInstructions(scan, folder),
        skills: loadNestedSkills(scan, folder),
        skipped: scan.disk.skipped,
      }));
    this.#nested.set(folder, part);
    return part.get(this.#currentBasis(false), recheck);
  }

  isTrusted(folder: string): boolean {
    return isTrustedFolder(this.project(false), this.config.trustedWorkspaces, folder);
  }

  #readSwitches({ entries }: Project): Entry[] {
    // Most projects have none, and need no verdict then.
    const declared = entries.filter(isSwitch);
    const needsVerdict = declared.some(({ origin }) => origin.folder);
    return needsVerdict ? readTrust(trustQueryOf(this.site, this.config)).inForce.filter(isSwitch) : declared;
  }

  #currentBasis(recheck: boolean): Basis {
    const project = this.project(recheck);
    const last = this.#basis;
    if (last?.project === project && !recheck) return last;
    const switches = this.#readSwitches(project);
    const hasFlipped = ([folder, answer]: [string, boolean]) => this.isTrusted(folder) !== answer;
    const holds =
      last?.project === project && isDeepStrictEqual(last.switches, switches) && ![...last.trust].some(hasFlipped);
    return (this.#basis = holds ? last : { project, switches, trust: new Map() });
  }

  #scanOf(disk: Disk, { project, switches, trust }: Basis): Scan {
    const { config, site } = this;
    const adaptation = project.adaptation && isRead(project.adaptation, site, config) ? project.adaptation : undefined;
    const declared = project.entries.filter((entry) => isSwitch(entry) && isRead(entry.origin, site, config));
    const nearest = (folders: readonly string[]) =>
      config.searchParents ? folders : folders.filter((each) => each === site.cwd);
    const { ancestors, projectFolders } = project.places;
    return {
      disk,
      places: { ...project.places, ancestors: nearest(ancestors), projectFolders: nearest(projectFolders) },
      answers: project.answers,
      styleSetting: settingsNamed('outputStyle', project.entries).findLast(({ origin }) =>
        isRead(origin, site, config),
      ),
      // The assets of a plugin that a project switches on only instruct, as the project's own do.
      plugins: project.plugins.filter(
        (plugin) => config.loadPlugins && (!plugin.disabledBy || isPluginOn(plugin, switches)),
      ),
      config: under(config, switches.some(({ kind }) => kind === 'adaptation') ? adaptation?.switches : {}),
      projectConfig: under(config, adaptation?.switches),
      settingFor: ({ folder }, key) => settingsNamed(key, folder ? declared : switches).map(({ value }) => value),
      isTrusted: (folder) => {
        const answer = trust.get(folder) ?? this.isTrusted(folder);
        trust.set(folder, answer);
        return answer;
      },
    };
  }

  #part<Value>(load: (scan: Scan) => Value): Cached<Value, Basis> {
    return new Cached((disk, basis) => load(this.#scanOf(disk, basis)));
  }
}

export const openWorkspace = (folder: string, config: Config, env = userEnv()): Workspace =>
  new Workspace(siteAt(folder, env, config), config);
