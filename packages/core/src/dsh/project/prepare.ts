// Reads and asks what `planProject` needs, and turns its plan into the options of a run.
import { join } from 'node:path';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { leavesOpen } from '@dsh-claude/internal/host';
import type { Text } from '@dsh-claude/internal/messages/text';
import { trustNotices } from '@dsh-claude/internal/messages/trust';
import { type Entry, isGuard, needsApproval, readUserScripts, siteAt } from '@dsh-claude/internal/project';
import {
  type Env,
  isInBounds,
  isWithin,
  realPath,
  spellingsOf,
  toFields,
  toStrings,
} from '@dsh-claude/internal/system';
import { readTrust, requestTrust, type TrustQuery, type TrustRequest, type Verdict } from '@dsh-claude/internal/trust';
import type { LaunchOptions, ProjectSandbox } from '../../options.ts';
import { childEnvironment } from '../../process/environment.ts';
import type { Access } from '../access/decide.ts';
import { askRulesFor } from '../access/edit-rules.ts';
import { cliOptionsOf } from '../cli-options.ts';
import type { SharedConfig } from '../config.ts';
import type { Reach } from '../sandbox/reach.ts';
import { foldersUpToRoot, linksOutAtStart } from './links-out.ts';
import { type Exposure, findExposedPlugins, findOwnCommands, readManaged } from './own-commands.ts';
import { planProject, type ProjectFacts, type ProjectPlan, type Rights, sourceOf } from './plan.ts';
import { ProjectWatch } from './watch.ts';

export interface ProjectRequest {
  readonly agent: Agent;
  readonly access: Access;
  readonly reach: Reach;
  readonly env: Env;
  readonly signal: AbortSignal;
  readonly mayAsk: boolean;
  readonly awaitTrust: NonNullable<TrustRequest['awaitAnswer']>;
}

export interface PreparedProject {
  readonly verdict: Verdict;
  readonly options: Required<Pick<LaunchOptions, 'settingSources' | 'settings'>> &
    Pick<LaunchOptions, 'addDirs' | 'mcpServers'>;
  /** Absent where the project's hooks and servers have the user's rights. */
  readonly sandbox: ProjectSandbox | undefined;
  readonly innerEnv: ProjectPlan['innerEnv'];
  readonly watch: ProjectWatch;
  readonly notices: readonly Text[];
  /** Whether the files have changed in a way that this plan does not allow for. */
  isOutdated(): boolean;
}

/** The patterns of `claudeMdExcludes` have no escape character. */
const asGlob = (path: string): string => path.replace(/[^\w/.-]/g, '?');

/** An added folder gives the CLI its instructions and nothing else. Those of an untrusted one may not lead out of it. */
function withInstructions({ here, sources }: ProjectFacts, plan: ProjectPlan) {
  const { places } = here.project;
  const links = here.trustedBy || sources.every((source) => source === 'user') ? [] : linksOutAtStart(places);
  const addsFolders = sources.includes('project') && !plan.readsProject;
  const settings = {
    ...plan.settings,
    claudeMdExcludes: [
      ...toStrings(plan.settings['claudeMdExcludes']),
      ...[...links, ...links.map(realPath)].map(asGlob),
    ],
    env: {
      ...toFields(plan.settings['env']),
      ...(addsFolders && { CLAUDE_CODE_ADDITIONAL_DIRECTORIES_CLAUDE_MD: '1' }),
    },
  };
  return {
    options: {
      settingSources: plan.settingSources,
      settings,
      mcpServers: plan.mcpServers,
      addDirs: addsFolders ? foldersUpToRoot(places) : [],
    },
    notices: links.length > 0 ? [trustNotices.linksOut(links.join(', '))] : [],
  };
}

function exposureOf({ project }: Verdict, { reach }: ProjectRequest): Exposure {
  const { userDir, projectFolders, claudeDir, checkout } = project.places;
  const claudeFolders = projectFolders.flatMap((folder) => spellingsOf(join(folder, claudeDir)));
  const { bounds, confinement } = reach;
  const realUserDir = realPath(userDir);
  const isFolderOpen = isWithin(bounds.keptOut, realUserDir) && leavesOpen(confinement?.argv ?? [], realUserDir);
  const isUsersWritable = isFolderOpen || readUserScripts(project).some((script) => isInBounds(bounds, script));
  return {
    projectFolders: [...new Set([...reach.roots, ...reach.ungrantedFolders, ...claudeFolders, checkout.root])],
    ownFolders: isUsersWritable ? [] : spellingsOf(userDir),
  };
}

const fingerprintOf = ({ inForce, withheld, project }: Verdict): string =>
  JSON.stringify([
    inForce.filter(needsApproval).map(({ digest }) => digest),
    withheld.map(({ digest }) => digest),
    project.broken,
  ]);

export async function prepareProject(
  ctx: Context,
  config: SharedConfig,
  request: ProjectRequest,
): Promise<PreparedProject> {
  const { agent, access, reach, env, signal, mayAsk, awaitTrust: awaitAnswer } = request;
  const { trustedWorkspaces, settingSources: sources } = config;
  const isRead = ({ origin }: Entry) => !origin.isExtension && sources.includes(sourceOf(origin));
  const isCarried = (entry: Entry) =>
    isRead(entry) && (isGuard(entry) || (entry.kind === 'setting' && ['disableAllHooks', 'env'].includes(entry.key)));
  const queryAt = (folder: string): TrustQuery => ({
    site: siteAt(folder, env),
    trustedWorkspaces,
    uses: folder === access.cwd ? isRead : isCarried,
  });
  const judge = (folder: string) =>
    requestTrust(ctx, { ...queryAt(folder), withAssets: true, agent, signal, ask: mayAsk, awaitAnswer });
  // The session's folder comes first, so that a worktree's copies of what it holds are known.
  const base = access.base === access.cwd ? undefined : await judge(access.base);
  const here = await judge(access.cwd);

  const managed = readManaged(here.project);
  const hasUsersRights = access.policy.mode === 'danger-full-access' || here.isUnconfined;
  const confinement = hasUsersRights || managed.replacesWrapper ? undefined : await reach.confineProject();
  const rightsBelowFull: Rights = confinement ? 'sandbox' : 'none';
  const exposure = exposureOf(here, request);
  const facts: ProjectFacts = {
    here,
    base,
    sources,
    rights: hasUsersRights ? 'user' : rightsBelowFull,
    confinesUsersHooks: confinement !== undefined && exposure.ownFolders.length === 0,
    exposedPlugins: hasUsersRights ? [] : findExposedPlugins(here.project, exposure),
    askRules: askRulesFor(reach),
    hasManagedServers: managed.hasServers,
    env: childEnvironment(env, { ...cliOptionsOf(ctx, config), cwd: access.cwd }).env,
  };
  const plan = planProject(facts);
  const { options, notices } = withInstructions(facts, plan);
  return {
    verdict: here,
    options,
    sandbox: confinement && { ...confinement, ...findOwnCommands(here, managed, exposure, env) },
    innerEnv: plan.innerEnv,
    watch: new ProjectWatch(facts, plan, (verdict, more) =>
      requestTrust(ctx, { ...queryAt(verdict === base ? access.base : access.cwd), ...more, agent, awaitAnswer }),
    ),
    notices: [...plan.notices, ...notices],
    isOutdated: () => fingerprintOf(readTrust({ ...queryAt(access.cwd), withAssets: true })) !== fingerprintOf(here),
  };
}
