import { dirname } from 'node:path';
import { policyMessages } from '@dsh-claude/internal/messages/policy';
import {
  type AssetEntry,
  type Entry,
  EntryMaker,
  findUnsetOption,
  isGuard,
  ofKind,
  type Origin,
  type Places,
  readAsset,
  readPluginOptions,
} from '@dsh-claude/internal/project';
import { Disk, type Fields, orElse } from '@dsh-claude/internal/system';
import type { Verdict } from '@dsh-claude/internal/trust';
import { optionFaults } from '@dsh-claude/internal/messages/differences';
import type { Config } from '../config.ts';
import { compileHook, type Hook, nameOf, type Unused } from './compile.ts';

/** A skill in use, or the agent definition that a child runs. */
export interface UsedAsset {
  readonly origin: Origin;
  readonly isAgent: boolean;
  /** What its frontmatter held when it was loaded. */
  readonly declared: readonly Entry[];
  /** Its file as trust judges it, if it has hooks. */
  readonly entry: AssetEntry | undefined;
}

export function readUsedAsset(
  origin: Origin & { readonly fields: Fields },
  isAgent: boolean,
  { checkout }: Places,
): UsedAsset {
  // A frontmatter that refers to itself has no digest.
  const declared = orElse(() => new EntryMaker(origin, checkout).hooks(origin.fields['hooks']), []);
  const [entry] = origin.fields['hooks'] ? readAsset(new Disk(), origin, checkout) : [];
  return { origin, isAgent, declared, entry };
}

function hooksOfAsset(
  { origin, isAgent, declared, entry }: UsedAsset,
  { inForce, project }: Verdict,
  unused: Unused,
): Hook[] {
  const { path, plugin } = origin;
  if (isAgent && plugin) {
    if (declared.length > 0) unused.notes.push({ path, reason: policyMessages.pluginAgentHooks });
    return [];
  }
  const approved = entry && inForce.includes(entry) ? [...entry.hooks, ...ofKind('setting', declared)] : [];
  const root = plugin?.root ?? (isAgent ? undefined : dirname(path));
  return approved
    .flatMap((each) => compileHook(each, root, project.places, unused))
    .map((hook) => (isAgent && hook.event === 'Stop' ? { ...hook, event: 'SubagentStop' } : hook))
    .map((hook) => ({ ...hook, once: !isAgent && hook.handler['once'] === true }) as Hook);
}

function withOptions(hook: Hook, { inForce }: Verdict, unused: Unused): Hook[] {
  const { event, action, origin } = hook;
  if (!origin.plugin || action.type !== 'command') return [hook];
  const options = readPluginOptions(origin.plugin, inForce);
  const unset = findUnsetOption(nameOf(action), options);
  // A shell would run what the value holds.
  const isInShell = !action.args && action.command.includes('${user_config.');
  const fault = isInShell ? optionFaults.inShell : unset && optionFaults.unset(unset, origin.plugin.id);
  if (!fault) return [{ ...hook, options }];
  unused.faults.push({ path: origin.path, name: event, reason: policyMessages.hookUnused(event, fault) });
  return [];
}

/** In the order in which their output is merged: the project's, the user's, those of plugins, then those of `assets`. */
export function hooksInForce(verdict: Verdict, assets: readonly UsedAsset[], config: Config, unused: Unused): Hook[] {
  const rankOf = ({ origin }: Entry) => (origin.plugin ? 2 : Number(!origin.folder));
  const inFiles = verdict.inForce
    .toSorted((a, b) => rankOf(a) - rankOf(b))
    .flatMap((entry) => {
      const root = entry.origin.plugin?.root ?? (config.extensions ? dirname(entry.origin.path) : undefined);
      return compileHook(entry, root, verdict.project.places, unused);
    });
  const ofAssets = assets.flatMap((asset) => hooksOfAsset(asset, verdict, unused));
  return [...inFiles, ...ofAssets].flatMap((hook) => withOptions(hook, verdict, unused));
}

/** For matching alone. They include the guards that one of `assets` had, and that its file has lost since. */
export function suspendedHooks({ suspended, withheld, project }: Verdict, assets: readonly UsedAsset[]): Hook[] {
  const lost = assets.flatMap(({ origin, isAgent, declared, entry }) => {
    const isGone = ({ digest }: Entry) => !entry?.hooks.some((hook) => hook.digest === digest);
    return isAgent && !origin.plugin ? declared.filter((each) => isGuard(each) && isGone(each)) : [];
  });
  const removed = withheld.flatMap(({ entry, reason }) =>
    reason === 'removed' && assets.some(({ origin }) => origin.path === entry.origin.path) ? entry : [],
  );
  const { places } = project;
  return [...suspended, ...lost, ...removed].flatMap((entry) =>
    compileHook(entry, places.cwd, places, { faults: [], notes: [] }),
  );
}
