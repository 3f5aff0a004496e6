import { isDeepStrictEqual } from 'node:util';
import { reportMessages } from '@dsh-claude/internal/messages/asset-report';
import { policyMessages } from '@dsh-claude/internal/messages/policy';
import { joinTexts, verbatim } from '@dsh-claude/internal/messages/text';
import { describe, ofKind, type Project } from '@dsh-claude/internal/project';
import type { Skipped } from '@dsh-claude/internal/system';
import { readTrust } from '@dsh-claude/internal/trust';
import { differenceMessages } from '@dsh-claude/internal/messages/differences';
import type { Health } from '../bridge.ts';
import type { Config } from '../config.ts';
import type { Server } from '../mcp/connection.ts';
import type { RunningServer } from '../mcp/servers.ts';
import type { Finding } from './entry.ts';
import { type Hook, nameOf } from '../hooks/compile.ts';
import { readUsedAsset } from '../hooks/in-force.ts';
import { policyOf } from '../session/policy.ts';
import { trustQueryOf } from '../workspace/trust.ts';
import type { Workspace } from '../workspace/workspace.ts';

/** Neither the arguments nor the address, since keys are often written there. */
const whereOf = ({ connection }: Server): string =>
  connection.transport === 'stdio' ? connection.command : new URL(connection.url).host;

/** Without `started` there is no session, and so nothing to say about how a server fares. */
function serverReportOf(servers: readonly Server[], started: readonly RunningServer[] | undefined) {
  const loaded: Finding[] = [];
  const failed: Skipped[] = [];
  for (const server of servers) {
    const { name, origin } = server;
    const { path, scope } = origin;
    const {
      state = 'idle',
      failure,
      greeting,
    } = started?.find((each) => each.server.name === name && isDeepStrictEqual(each.server.entry, server.entry)) ?? {};
    if (failure) failed.push({ path, name, reason: failure });
    if (state === 'failed') continue;
    const { unbridged = [] } = greeting ?? {};
    loaded.push({
      path,
      scope,
      name,
      notes: [
        verbatim(whereOf(server)),
        started && reportMessages.serverState[state],
        unbridged.length > 0 && differenceMessages.serverParts(unbridged.join(', ')),
      ],
    });
  }
  return { loaded, failed };
}

function hookReportOf(hooks: readonly Hook[], faults: Health['hookFaults'] | undefined) {
  const loaded: Finding[] = [];
  const failed: Skipped[] = [];
  for (const { id, origin, event: name, matcher, action } of hooks) {
    const { path, scope } = origin;
    const what = verbatim(`${matcher && `${matcher}: `}${nameOf(action)}`);
    const fault = faults?.get(id);
    if (fault) failed.push({ path, name, reason: joinTexts([fault, reportMessages.triedAgain, what], '\n') });
    else loaded.push({ path, scope, name, notes: [what] });
  }
  return { loaded, failed };
}

function idleAllowRules({ entries }: Project, { loadPermissions }: Config): Skipped[] {
  const rules = loadPermissions ? ofKind('rule', entries).filter(({ behavior }) => behavior === 'allow') : [];
  return [...new Set(rules.map(({ origin }) => origin.path))].map((path) => ({
    path,
    reason: reportMessages.allowRules,
  }));
}

/** The permission rules, hooks and servers that a session would use, those of every skill and agent included. */
export function policyReportOf(workspace: Workspace, health: Health | undefined) {
  const { config } = workspace;
  const project = workspace.project();
  const { places, skipped } = project;
  const { skills, agents } = workspace.catalog();
  const assets = [
    ...skills.flatMap((skill) => (skill.fields['hooks'] ? readUsedAsset(skill, false, places) : [])),
    ...agents.flatMap((definition) => (definition.fields['hooks'] ? readUsedAsset(definition, true, places) : [])),
  ];
  const further = assets.flatMap(({ entry }) => entry ?? []);
  const verdict = readTrust(trustQueryOf(places, config, further));
  const { rules, hooks, servers, faults, notes } = policyOf(verdict, assets, config);
  const ofServers = serverReportOf(servers, health?.servers);
  const ofHooks = hookReportOf(hooks, health?.hookFaults);
  const isListed = (fault: Skipped) =>
    skipped.some(({ path, reason }) => path === fault.path && fault.reason.en.startsWith(reason.en));
  return {
    permissions: rules.map(({ path, text, behavior }): Finding => ({
      path,
      name: text,
      notes: [reportMessages.behavior[behavior]],
    })),
    hooks: ofHooks.loaded,
    mcpServers: ofServers.loaded,
    faults: [...ofServers.failed, ...ofHooks.failed, ...faults.filter((fault) => !isListed(fault))],
    withheld: verdict.withheld.map(({ entry, reason }): Finding => ({
      path: entry.origin.path,
      name: describe(entry).label,
      reason: policyMessages.withheld[reason],
    })),
    notes: [...notes, ...idleAllowRules(project, config)],
  };
}
