import type { Context } from '@deepseek-ai/cordis';
import { requestApproval } from '@dsh-claude/internal/host';
import { claudeConfigDir } from '@dsh-claude/internal/system';
import { asObject, readTrust, workspaceTrust } from '@dsh-claude/internal/trust';
import { ClaudeError } from '../errors.ts';
import type { RunOptions, StartOptions } from '../options.ts';
import { Gate } from './access/gate.ts';
import { settingsFiles } from './access/project-copy.ts';
import { planProject } from './access/project-settings.ts';
import { answerQuestions } from './access/questions.ts';
import { cliOptionsOf } from './cli-options.ts';
import type { SharedConfig } from './config.ts';
import { planOwnSandbox } from './sandbox/own-sandbox.ts';
import { Reach } from './sandbox/reach.ts';
import type { Setup } from './task.ts';

/** Each would take Claude out of the mode or the folder that it was given. */
const DISALLOWED_TOOLS = ['EnterPlanMode', 'EnterWorktree', 'ExitWorktree'];

const SUBAGENT_TOOLS = ['Agent', 'Workflow'];

/** The same for every access level, so that a follow-up still hits the prompt cache. */
const BRIEFING =
  'Another agent delegated this task to you, and reads only your final message, so make that complete. Background ' +
  'commands are stopped when you end your turn, so wait for any whose result you need. Shell commands ' +
  'may run in a sandbox that allows writes only in the workspace, the temp folder and private package caches, or ' +
  'nowhere. If it blocks a command that the task needs, repeat the command with dangerouslyDisableSandbox: true, which ' +
  'asks the user. Save to your memory only if the task says so, since that may need an approval too.';

export interface Start {
  readonly options: StartOptions & Pick<RunOptions, 'beforeTool' | 'onPermission'>;
  readonly reach: Reach;
  /** What the user should know about the set-up that Claude gets. */
  readonly notices: readonly string[];
}

/** Turns config, access and trust into the options of a run. An early start and its call must get the same ones. */
export async function planStart(
  ctx: Context,
  config: SharedConfig,
  setup: Setup,
  { signal, mayAsk }: { signal: AbortSignal; mayAsk: boolean },
): Promise<Start> {
  const { agent, access } = setup;
  const { cwd, policy } = access;
  const { trustedWorkspaces, settingSources } = config;
  const ask = mayAsk && settingSources.some((source) => source !== 'user');
  // Judged first, so that a worktree's copies of the project's hooks and servers are known as unchanged.
  if (access.isIsolated)
    await workspaceTrust(ctx, { agent, folder: access.base, trustedWorkspaces, signal, ask: false });
  const trust = await workspaceTrust(ctx, { agent, folder: cwd, trustedWorkspaces, signal, ask });
  const confined = policy.mode !== 'danger-full-access';
  const env = { ...process.env, ...config.env };
  const reach = await Reach.of(ctx, { access, agent, env, configured: config.writableRoots });
  const { confinement } = reach;
  const projectFiles = settingsFiles(cwd, settingSources);
  const opened = [...reach.caches, ...reach.furtherRoots, ...reach.ungrantedFolders];
  const ownSandbox = confinement && planOwnSandbox(confinement.argv, { env, projectFiles, opened });
  const project = planProject(access, settingSources, trust);
  const changeNotice = () => {
    if (!project.isReadByCli && trust.allowed.length === 0) return undefined;
    const { notice } = readTrust({ folder: cwd, trustedWorkspaces });
    return notice === trust.notice ? undefined : notice;
  };
  const pinnedFiles = project.isReadByCli || trust.allowed.length > 0 ? trust.files : [];
  const gate = new Gate({
    access,
    folderTrusted: trust.folderTrusted,
    reach,
    claudeConfigDir: claudeConfigDir(env),
    assetsChanged: () => (project.isReadByCli ? changeNotice() : undefined),
    approve: ({ name, signal }, request) => requestApproval(ctx, { ...request, agent, toolName: name, signal }),
    answerQuestions: (use) => answerQuestions(ctx, agent, use),
  });
  const model = setup.model ?? config.model;
  const depth = setup.maxSubagentDepth;
  // In the settings, since a project's would override the process's environment.
  const settingsEnv = {
    ...asObject(project.options.settings?.['env']),
    ...ownSandbox?.env,
    ...(depth && { CLAUDE_CODE_MAX_SUBAGENT_SPAWN_DEPTH: String(depth) }),
  };
  const options: Start['options'] = {
    ...project.options,
    ...cliOptionsOf(ctx, { ...config, env: { ...config.env, ...ownSandbox?.env } }),
    maxTurns: config.maxTurns,
    maxBudgetUsd: config.maxBudgetUsd,
    cwd,
    session: setup.session,
    model: model && Object.hasOwn(config.modelPresets, model) ? config.modelPresets[model] : model,
    effort: setup.effort ?? config.reasoningEffort,
    // The gate allows everything instead: the CLI refuses to bypass permissions as root.
    permissionMode: access.mode === 'bypassPermissions' ? 'acceptEdits' : access.mode,
    outputSchema: setup.outputSchema,
    keepProcess: setup.keepProcess,
    tools: setup.tools,
    disallowedTools: [...DISALLOWED_TOOLS, ...(setup.disallowedTools ?? []), ...(depth === 0 ? SUBAGENT_TOOLS : [])],
    appendSystemPrompt: [BRIEFING, setup.appendSystemPrompt].filter(Boolean).join('\n\n'),
    settings: {
      ...project.options.settings,
      useAutoModeDuringPlan: false,
      ...(ownSandbox && { sandbox: { ...asObject(project.options.settings?.['sandbox']), ...ownSandbox.setting } }),
      env: settingsEnv,
      // A skill's inline commands do not pass the gate.
      ...(confined && !confinement && { disableSkillShellExecution: true }),
    },
    sandbox: confined
      ? { argv: [], ...confinement, writableRoots: reach.roots, pinnedFiles, current: () => reach.confinement }
      : undefined,
    beforeLaunch() {
      if (changeNotice())
        throw new ClaudeError('outdated', "The project's Claude Code set-up changed while the call was waiting.");
    },
    beforeTool: gate.beforeTool,
    onPermission: gate.onPermission,
  };
  return { options, reach, notices: [project.notice, ownSandbox?.notice].filter((notice) => notice !== undefined) };
}
