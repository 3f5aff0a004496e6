import { readTrust } from '@dsh-claude/internal/trust';
import { nameOf } from '../hooks/compile.ts';
import { readUsedAsset } from '../hooks/in-force.ts';
import { policyOf } from '../session/policy.ts';
import { trustQueryOf } from '../workspace/trust.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** The hooks and servers that a session would use, those of every skill and agent included. */
export function policyReportOf(workspace: Workspace) {
  const { config } = workspace;
  const { places, skipped } = workspace.project();
  const { skills, agents } = workspace.catalog();
  const assets = [
    ...skills.flatMap((skill) => (skill.fields['hooks'] ? readUsedAsset(skill, false, places) : [])),
    ...agents.flatMap((definition) => (definition.fields['hooks'] ? readUsedAsset(definition, true, places) : [])),
  ];
  const further = assets.flatMap(({ entry }) => entry ?? []);
  const { hooks, servers, faults, notes } = policyOf(readTrust(trustQueryOf(places, config, further)), assets, config);
  return {
    hooks: hooks.map(({ origin: { path, scope }, event, matcher, action }) => ({
      path,
      scope,
      name: event,
      note: `${matcher && `${matcher}: `}${nameOf(action)}`,
    })),
    // Neither the arguments nor the address, since keys are often written there.
    mcpServers: servers.map(({ origin: { path, scope }, name, connection }) => ({
      path,
      scope,
      name,
      note: connection.transport === 'stdio' ? connection.command : new URL(connection.url).host,
    })),
    skipped: [
      ...faults.filter(
        (fault) => !skipped.some(({ path, reason }) => path === fault.path && fault.reason.en.startsWith(reason.en)),
      ),
      ...notes,
    ],
  };
}
