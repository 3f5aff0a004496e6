import {
  type Entry,
  EntryMaker,
  type Origin,
  type Plugin,
  settingsNamed,
  type Site,
} from '@dsh-claude/internal/project';
import { isInside } from '@dsh-claude/internal/system';
import { requestTrust, type TrustQuery } from '@dsh-claude/internal/trust';
import type { Bridge, Caller } from '../bridge.ts';
import type { Config } from '../config.ts';

/** The settings that the bridge acts on. Nobody is asked about the others for its sake. */
const BRIDGED_SETTINGS = [
  'allowedHttpHookUrls',
  'allowedMcpServers',
  'claudeMdExcludes',
  'deniedMcpServers',
  'disableAllHooks',
  'disableSkillShellExecution',
  'enabledPlugins',
  'env',
  'httpHookAllowedEnvVars',
  'skillOverrides',
];

/** Whether the config lets the bridge read this file. */
export function isRead({ folder, plugin, isExtension, scope }: Origin, site: Site, config: Config): boolean {
  if (plugin) return config.loadPlugins;
  if (isExtension && scope !== 'adapted' && !config.extensions) return false;
  return config.searchParents || folder === undefined || isInside(site.cwd, folder);
}

function isBridged(entry: Entry, config: Config): boolean {
  switch (entry.kind) {
    case 'hook':
      return config.loadHooks;
    case 'server':
      return config.loadMcp;
    case 'rule':
      return config.loadPermissions && entry.behavior !== 'allow';
    case 'setting':
      if (entry.key === 'pluginConfigs') return entry.origin.scope === 'user';
      return entry.key.startsWith('hooks.') ? config.loadHooks : BRIDGED_SETTINGS.includes(entry.key);
    default:
      return true;
  }
}

export const trustQueryOf = (site: Site, config: Config, further: readonly Entry[] = []): TrustQuery => ({
  site,
  trustedWorkspaces: config.trustedWorkspaces,
  further,
  uses: (entry) => isRead(entry.origin, site, config) && isBridged(entry, config),
});

/** A project switches a plugin on or off only with approval. */
export function isPluginOn({ enabledBy, disabledBy }: Plugin, inForce: readonly Entry[]): boolean {
  const counts = (file?: Origin) =>
    settingsNamed('enabledPlugins', inForce).some(({ origin }) => origin.path === file?.path);
  return (!enabledBy || counts(enabledBy)) && !counts(disabledBy);
}

export async function askAboutLinks(
  { ctx, config }: Bridge,
  { agent, view, signal }: Caller,
  links: readonly { path: string; folder: string; target: string }[],
): Promise<void> {
  const { places } = view.workspace.project(false);
  const entries = links.map(({ path, folder, target }) =>
    new EntryMaker({ path, scope: 'project', folder }, places.checkout).make({ kind: 'link', target }),
  );
  await requestTrust(ctx, { ...trustQueryOf(places, config, entries), agent, signal, ask: true });
}
