// What of a project the CLI gets, as one pure function. The CLI reads the real files wherever all that they declare may
// run as it stands, which keeps Claude Code's own behaviour. Otherwise it gets a copy of what may, and lacks the skills.
import { isDeepStrictEqual } from 'node:util';
import { distinctTexts, joinTexts, SPACE, type Text } from '@dsh-claude/internal/messages/text';
import { trustNotices } from '@dsh-claude/internal/messages/trust';
import {
  type Entry,
  envOf,
  findHookSwitch,
  type HookEntry,
  isCommandSetting,
  isGuard,
  isServerSwitchedOff,
  mayBeCopied,
  ofKind,
  type Origin,
} from '@dsh-claude/internal/project';
import { type Env, type Fields, isFields, toFields } from '@dsh-claude/internal/system';
import { borrowersOf, namesOf, unconfineRemedy, type Verdict } from '@dsh-claude/internal/trust';
import type { LaunchOptions, SettingSource } from '../../options.ts';
import {
  confinedHelper,
  confinedServer,
  escapesSandbox,
  inShellForm,
  isForTheCli,
  needsShellForm,
  runsCode,
  serverNeedsRewrite,
  withVariables,
} from './confined.ts';
import { asCarried, carriedHooks, restrictionsOf, runningIn } from './guards.ts';
import { anchored } from './path-rules.ts';

/** How a project's hooks and servers run: with the user's rights, in the sandbox, or for lack of one not at all. */
export type Rights = 'user' | 'sandbox' | 'none';

export interface ProjectFacts {
  /** For the folder in which Claude works. */
  readonly here: Verdict;
  /** For the session's own folder, where that is another. */
  readonly base: Verdict | undefined;
  readonly sources: readonly SettingSource[];
  readonly rights: Rights;
  /** The sandbox cannot keep Claude from the user's own files, so their hooks are confined too. */
  readonly confinesUsersHooks: boolean;
  /** The ids of plugins whose files Claude can change. */
  readonly exposedPlugins: readonly string[];
  /** Ours, for what Claude may not write to in the workspace. */
  readonly askRules: readonly string[];
  /** The organisation names the servers, and the CLI refuses to start if it is given any. */
  readonly hasManagedServers: boolean;
  /** What the CLI starts with. */
  readonly env: Env;
}

export interface ProjectPlan extends Pick<LaunchOptions, 'mcpServers'> {
  readonly settingSources: readonly SettingSource[];
  readonly settings: Fields;
  /** Whether the CLI reads the project's settings, skills and agents itself. */
  readonly readsProject: boolean;
  /** The project's variables, which only confined commands get. */
  readonly innerEnv: Readonly<Record<string, string>>;
  /** Guard hooks that the CLI does not have. */
  readonly suspended: readonly HookEntry[];
  readonly notices: readonly Text[];
}

export const sourceOf = ({ scope }: Origin): SettingSource =>
  scope === 'project' || scope === 'local' ? scope : 'user';

function isConfined({ kind, origin }: Entry, { rights, confinesUsersHooks }: ProjectFacts): boolean {
  if (origin.folder) return rights !== 'user';
  return confinesUsersHooks && !origin.plugin && (kind === 'hook' || kind === 'asset');
}

/** Whether it is approved and yet cannot be used, since no sandbox would hold it. */
export const cannotBeHeld = (entry: Entry, facts: ProjectFacts): boolean =>
  isConfined(entry, facts) && (facts.rights === 'none' ? runsCode(entry) : escapesSandbox(entry));

/** What the CLI must not load of the user's, since it would run a script of the project. A skill is refused when it is called. */
const waitingIn = ({ withheld }: Verdict): Entry[] => borrowersOf(withheld).filter(({ kind }) => kind !== 'asset');

function chooseSources(facts: ProjectFacts, unheld: readonly Entry[], rewritten: readonly Entry[]): SettingSource[] {
  const { withheld, project } = facts.here;
  const obstacles = [
    ...withheld.flatMap(({ entry, reason }) => (reason === 'removed' ? [] : entry)),
    ...unheld,
    ...rewritten,
  ];
  const isBroken = project.broken.some((file) => file.folder && !file.isExtension);
  const copiesProject = isBroken || obstacles.some(({ origin }) => origin.folder || origin.scope === 'local');
  const copiesUser = [...obstacles, ...waitingIn(facts.here).filter(({ origin }) => !origin.plugin)].some(
    ({ origin }) => sourceOf(origin) === 'user',
  );
  return facts.sources.filter((source) => (source === 'user' ? !copiesUser : !copiesProject));
}

function hookSettings(hooks: readonly (readonly [HookEntry, Fields])[]): Fields {
  const byEvent = Map.groupBy(hooks, ([{ event }]) => event);
  const groupOf = ([{ matcher }, handler]: readonly [HookEntry, Fields]) => ({ matcher, hooks: [handler] });
  return Object.fromEntries([...byEvent].map(([event, all]) => [event, all.map(groupOf)]));
}

/** Later files win, and an object is merged by key. */
function plainSettings(entries: readonly Entry[]): Record<string, unknown> {
  const settings = new Map<string, unknown>();
  const merge = (key: string, value: unknown) =>
    settings.set(key, isFields(value) ? { ...toFields(settings.get(key)), ...value } : value);
  for (const { key, value } of ofKind('setting', entries)) {
    if (!mayBeCopied(key)) continue;
    const [, permission] = /^permissions\.(.*)/s.exec(key) ?? [];
    if (permission) merge('permissions', { [permission]: value });
    else if (!key.startsWith('hooks.')) merge(key, value);
  }
  return Object.fromEntries(settings);
}

/** Those that the CLI cannot take from their file as they are. */
function serversOf(
  usable: readonly Entry[],
  isCopied: (entry: Entry) => boolean,
  innerEnv: Env,
  facts: ProjectFacts,
): Fields | undefined {
  const { project } = facts.here;
  const servers = ofKind('server', usable).filter(
    (entry) => !entry.origin.plugin && !isServerSwitchedOff(entry, project),
  );
  const winners = new Map(servers.map((entry) => [entry.name, entry]));
  const given = [...winners.values()].flatMap((entry) => {
    const confined = isConfined(entry, facts);
    // In the CLI's own environment these are blank.
    const server = withVariables(entry.server, { ...(confined && innerEnv), CLAUDE_PROJECT_DIR: project.places.cwd });
    if (confined && serverNeedsRewrite(server)) return [[entry.name, confinedServer(server)]];
    return isCopied(entry) || !isDeepStrictEqual(server, entry.server) ? [[entry.name, server]] : [];
  });
  return given.length > 0 && !facts.hasManagedServers ? Object.fromEntries(given) : undefined;
}

/** The project's variables that stay inside the sandbox, and the values that the CLI keeps for those names. */
function splitEnv(usable: readonly Entry[], facts: ProjectFacts): { inner: Record<string, string>; outer: Fields } {
  const confined = envOf(usable.filter((entry) => isConfined(entry, facts)));
  const inner = Object.entries(confined).filter(([name]) => !isForTheCli(name));
  const own = { ...facts.env, ...envOf(usable.filter(({ origin }) => !origin.folder)) };
  return {
    inner: Object.fromEntries(inner),
    outer: Object.fromEntries(inner.map(([name]) => [name, own[name] ?? ''])),
  };
}

function noticesOf(facts: ProjectFacts, unheld: readonly Entry[], rewritten: readonly Entry[], lacks: Text[]): Text[] {
  const { here, base, rights, exposedPlugins } = facts;
  const { cwd } = here.project.places;
  const names = (entries: readonly Entry[]) =>
    namesOf(
      cwd,
      entries.map((entry) => ({ entry })),
    );
  const withRemedy = (notice: Text) => joinTexts([notice, unconfineRemedy(cwd)], SPACE);
  const broken = [here, base].flatMap(
    (verdict) => verdict?.project.broken.filter(({ isExtension }) => !isExtension) ?? [],
  );
  const leftOut = rights === 'none' ? trustNotices.noSandbox : trustNotices.cannotBeHeld;
  return distinctTexts([
    ...broken.map(({ path, reason }) => trustNotices.brokenFile(path, reason)),
    here.notice,
    base?.notice,
    unheld.length > 0 && withRemedy(leftOut(names(unheld))),
    exposedPlugins.length > 0 && withRemedy(trustNotices.exposedPlugins(exposedPlugins.join(', '))),
    rewritten.length > 0 && trustNotices.rewritten(names(rewritten)),
    lacks.length > 0 && trustNotices.alsoLacks(lacks),
  ]);
}

export function planProject(facts: ProjectFacts): ProjectPlan {
  const { here, base, sources } = facts;
  const { cwd } = here.project.places;
  const carried = carriedHooks(here, base);
  const unheld = [...here.inForce, ...carried].filter((entry) => cannotBeHeld(entry, facts));
  const usable = here.inForce.filter((entry) => !unheld.includes(entry));
  const rewritten = ofKind('hook', usable).filter((hook) => isConfined(hook, facts) && needsShellForm(hook));
  const settingSources = chooseSources(
    facts,
    unheld.filter((entry) => here.inForce.includes(entry)),
    rewritten,
  );
  const isCopied = ({ origin }: Entry) => !origin.plugin && !settingSources.includes(sourceOf(origin));

  const isGivenAnyway = (hook: HookEntry) =>
    isGuard(hook) && !hook.origin.plugin && (hook.origin.folder || here.watchesUsersFiles);
  const given = ofKind('hook', usable).filter((hook) => isCopied(hook) || isGivenAnyway(hook));
  // A subfolder that switches its hooks off would take the session folder's along.
  const moved = findHookSwitch(usable) ? [] : carried.filter((hook) => !unheld.includes(hook));
  const carriedEnv = moved.length > 0 && base ? envOf(base.inForce.filter(({ origin }) => origin.folder)) : {};
  const hooks = hookSettings([
    ...given.map((hook) => [hook, rewritten.includes(hook) ? inShellForm(hook.handler) : hook.handler] as const),
    ...moved.map((hook) => [hook, runningIn(base?.project.places.cwd ?? cwd, carriedEnv, hook.handler)] as const),
  ]);

  const { deny, ask } = restrictionsOf(here, base);
  const copies = plainSettings(usable.filter(isCopied));
  const helpers = ofKind('setting', usable).filter((entry) => isConfined(entry, facts) && isCommandSetting(entry.key));
  const { inner, outer } = splitEnv(usable, facts);
  const allow = ofKind('rule', usable).filter((entry) => entry.behavior === 'allow' && isCopied(entry));
  const hasChangedPlugin = here.withheld.some(({ entry }) => entry.origin.plugin);
  const waitingPlugins = waitingIn(here).flatMap(({ origin }) => origin.plugin?.id ?? []);
  const switchedOff = [
    ...facts.exposedPlugins,
    ...waitingPlugins,
    ...(hasChangedPlugin ? here.project.plugins.map(({ id }) => id) : []),
  ];
  const settings = {
    ...copies,
    ...Object.fromEntries(helpers.map(({ key, value }) => [key, confinedHelper(value)])),
    hooks,
    env: { ...toFields(copies['env']), ...outer, ...asCarried(carriedEnv) },
    enabledPlugins: {
      ...toFields(copies['enabledPlugins']),
      ...Object.fromEntries(switchedOff.map((id) => [id, false])),
    },
    permissions: {
      ...toFields(copies['permissions']),
      deny,
      ask: [...ask, ...facts.askRules],
      allow: allow.map(({ rule }) => anchored(String(rule), cwd)),
    },
  };

  const isLost = (source: SettingSource) => sources.includes(source) && !settingSources.includes(source);
  const lacks = distinctTexts([
    isLost('project') && trustNotices.projectAssets,
    isLost('user') && trustNotices.userAssets,
    ...waitingPlugins.map(trustNotices.plugin),
  ]);
  const waiting = usable.filter(({ origin }) => origin.plugin && waitingPlugins.includes(origin.plugin.id));
  const absentHooks = ofKind('hook', findHookSwitch(usable) ? [] : [...unheld, ...waiting]);
  return {
    settingSources,
    settings,
    mcpServers: serversOf(usable, isCopied, inner, facts),
    readsProject: settingSources.includes('project'),
    innerEnv: inner,
    suspended: [
      ...suspendedIn(here),
      ...suspendedIn(base),
      ...absentHooks.filter(isGuard),
      ...carried.filter((hook) => !moved.includes(hook)),
    ],
    notices: noticesOf(facts, unheld, rewritten, lacks),
  };
}

/** None where hooks are switched off anyway. */
export const suspendedIn = (verdict: Verdict | undefined): readonly HookEntry[] =>
  verdict && !findHookSwitch(verdict.inForce) ? verdict.suspended : [];
