import { policyMessages } from '@dsh-claude/internal/messages/policy';
import { type Entry, envOf, findHookSwitch, type Origin, settingsNamed } from '@dsh-claude/internal/project';
import { type Skipped, toStrings, userEnv } from '@dsh-claude/internal/system';
import type { Verdict } from '@dsh-claude/internal/trust';
import type { Config } from '../config.ts';
import type { Hook, Unused } from '../hooks/compile.ts';
import { hooksInForce, suspendedHooks, type UsedAsset } from '../hooks/in-force.ts';
import { isSwapFor, parseSwaps, swapped } from '../hooks/swaps.ts';
import { type Server, serversInForce } from '../mcp/connection.ts';
import { compileRules, type PermissionRule } from '../permissions/rules.ts';
import { isPluginOn, isRead } from '../workspace/trust.ts';

type Variables = Readonly<Record<string, string>>;

/** The hooks, permission rules and servers that are in force for an agent. */
export interface Policy {
  readonly hooks: readonly Hook[];
  /** PreToolUse hooks that the user counts on and that cannot run for now. What they match is asked about. */
  readonly suspended: readonly Hook[];
  readonly rules: readonly PermissionRule[];
  readonly servers: readonly Server[];
  /** The `env` of all settings, and that of the user's alone. */
  readonly env: Variables;
  readonly usersEnv: Variables;
  /** `allowedHttpHookUrls` and `httpHookAllowedEnvVars`, where a settings file has them. */
  readonly http: { readonly urls?: string[] | undefined; readonly variables?: string[] | undefined };
  /** What the user expects to work and does not. */
  readonly faults: readonly Skipped[];
  /** What else is left out, as the settings would have it. */
  readonly notes: readonly Skipped[];
}

export const NO_POLICY: Policy = {
  hooks: [],
  suspended: [],
  rules: [],
  servers: [],
  env: {},
  usersEnv: {},
  http: {},
  faults: [],
  notes: [],
};

const PLUGIN_FILE = /(?:hooks|\.mcp)\.json$/;

function listOf(key: string, entries: readonly Entry[]): string[] | undefined {
  const lists = settingsNamed(key, entries);
  return lists.length > 0 ? lists.flatMap(({ value }) => toStrings(value)) : undefined;
}

function unreadFiles({ project }: Verdict, config: Config): Skipped[] {
  const broken = project.broken.filter((origin) => isRead(origin, project.places, config));
  const isOfPlugin = ({ path }: Skipped) =>
    PLUGIN_FILE.test(path) && project.plugins.some(({ root }) => path.startsWith(root));
  return [
    ...broken.map(({ path, folder, reason }) => ({
      path,
      reason: folder ? policyMessages.guardsOutlast(reason) : reason,
    })),
    ...project.skipped.filter(isOfPlugin),
  ];
}

function decideHooks(verdict: Verdict, assets: readonly UsedAsset[], config: Config, unused: Unused) {
  const adaptation = verdict.inForce.some(({ kind }) => kind === 'adaptation') ? verdict.project.adaptation : undefined;
  const { enabled, loadHooks } = adaptation?.switches ?? {};
  const switchedOffBy = enabled === false || loadHooks === false ? adaptation : findHookSwitch(verdict.inForce)?.origin;
  if (switchedOffBy) unused.notes.push({ path: switchedOffBy.path, reason: policyMessages.hooksOff });
  if (switchedOffBy || !config.loadHooks) return { hooks: [], suspended: [] };

  const hooks = hooksInForce(verdict, assets, config, unused);
  const swaps = parseSwaps(adaptation, unused.faults);
  for (const swap of swaps.filter((candidate) => !hooks.some((hook) => isSwapFor(hook, candidate)))) {
    const reason = policyMessages.idleSwap(swap.event, swap.from);
    unused.notes.push({ path: adaptation?.path ?? '', reason });
  }
  return { hooks: hooks.map((hook) => swapped(hook, swaps)), suspended: suspendedHooks(verdict, assets) };
}

/** `limits` are the rules that skills in use add. They only restrict, so they need no approval. */
export function policyOf(
  whole: Verdict,
  used: readonly UsedAsset[],
  config: Config,
  limits: readonly Entry[] = [],
): Policy {
  const isOn = ({ origin }: { origin: Origin }) => !origin.plugin || isPluginOn(origin.plugin, whole.inForce);
  const verdict = { ...whole, inForce: whole.inForce.filter(isOn) };
  const { inForce, project } = verdict;
  const unused: Unused = { faults: [], notes: [] };
  const hooks = decideHooks(verdict, used.filter(isOn), config, unused);
  const isOff = inForce.some(({ kind }) => kind === 'adaptation') && project.adaptation?.switches.enabled === false;
  if (isOff) return { ...NO_POLICY, ...unused };

  const [env, usersEnv] = [envOf(inForce), envOf(inForce.filter(({ origin }) => !origin.folder))];
  const variablesFor = ({ folder }: Origin) => ({ ...userEnv(), ...(folder ? env : usersEnv) });
  return {
    ...hooks,
    rules: compileRules([...inForce, ...limits], project.places, unused.faults),
    servers: serversInForce(verdict, variablesFor, unused),
    env,
    usersEnv,
    http: { urls: listOf('allowedHttpHookUrls', inForce), variables: listOf('httpHookAllowedEnvVars', inForce) },
    faults: [...unused.faults, ...unreadFiles(verdict, config)],
    notes: unused.notes,
  };
}
