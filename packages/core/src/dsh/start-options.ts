import type { Context } from '@deepseek-ai/cordis';
import { joinTexts, SPACE, type Text } from '@dsh-claude/internal/messages/text';
import { trustNotices } from '@dsh-claude/internal/messages/trust';
import { claudeConfigDir, toFields, toStrings } from '@dsh-claude/internal/system';
import { unconfineRemedy } from '@dsh-claude/internal/trust';
import { ClaudeError } from '../errors.ts';
import type { RunEvent } from '../events.ts';
import type { Refusal, RunOptions, StartOptions } from '../options.ts';
import { ambientEnv } from '../process/environment.ts';
import { paragraphs } from '../run/answer.ts';
import { oneLine } from '../tools.ts';
import { Asker } from './access/asker.ts';
import { planEditRules } from './access/edit-rules.ts';
import { Gate } from './access/gate.ts';
import { assertNotDenied, readClaudeAgent, recordClaudeAgent } from './claude-agent.ts';
import { cliOptionsOf } from './cli-options.ts';
import type { SharedConfig } from './config.ts';
import { type HandOver, prepareHandOver } from './conversation/hand-over.ts';
import { Journal } from './journal.ts';
import { prepareProject } from './project/prepare.ts';
import { planOwnSandbox } from './sandbox/own-sandbox.ts';
import { Reach } from './sandbox/reach.ts';
import type { Setup, Task } from './task.ts';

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
  readonly options: StartOptions &
    Pick<RunOptions, 'beforeTool' | 'onPermission' | 'isReusable' | 'isTyped' | 'preamble'>;
  readonly reach: Reach;
  /** What the user should know about the set-up that Claude gets. */
  readonly notices: readonly Text[];
  /** Takes the run's events, to know who is asking and to store what a follow-up needs. */
  readonly observe: (event: RunEvent) => void;
}

const noteOfRefusal = ({ command, error }: Refusal, folder: string): Text =>
  joinTexts([trustNotices.ranIntoSandbox(oneLine(command, 100), oneLine(error, 200)), unconfineRemedy(folder)], SPACE);

/** Turns config, access and trust into the options of a run. An early start and its call must get the same ones. */
export async function planStart(
  ctx: Context,
  config: SharedConfig,
  setup: Setup & Partial<Task>,
  { signal, mayAsk }: { signal: AbortSignal; mayAsk: boolean },
): Promise<Start> {
  // An early start has no call yet, and asks nobody.
  const { agent, access, label = '', journal = new Journal() } = setup;
  const { cwd, policy } = access;
  const confined = policy.mode !== 'danger-full-access';
  const env = { ...ambientEnv(config), ...config.env };
  const reach = await Reach.of(ctx, { access, agent, env, configured: config.writableRoots });
  const { confinement } = reach;
  const asker = new Asker(ctx, { agent, label, journal });
  const { awaitTrust } = asker;
  const project = await prepareProject(ctx, config, { agent, access, reach, env, signal, mayAsk, awaitTrust });
  const claudeAgent = readClaudeAgent(setup);
  if (claudeAgent) assertNotDenied(claudeAgent, project.verdict.inForce);
  const handOver = setup.withConversation ? prepareHandOver(ctx, setup) : undefined;
  const layers = project.verdict.project.settings.filter(({ scope }) =>
    config.settingSources.some((source) => source === scope),
  );
  const opened = [...reach.caches, ...reach.furtherRoots, ...reach.ungrantedFolders];
  const ownSandbox =
    confinement && planOwnSandbox(confinement.argv, { env, files: layers.map(({ values }) => values), opened });
  const editRules = planEditRules(access, reach, project.options.addDirs);
  const permissions = toFields(project.options.settings?.['permissions']);
  // The gate allows everything instead: the CLI refuses to bypass permissions as root.
  const mode = access.mode === 'bypassPermissions' ? 'acceptEdits' : access.mode;
  const gate = new Gate({
    access,
    reach,
    project: project.watch,
    editRules,
    claudeConfigDir: claudeConfigDir(env),
    approve: asker.approve,
    answerQuestions: asker.answerQuestions,
    askAbout: asker.askAbout,
    onDenial: (reason) => journal.inEnglish(reason),
  });
  const model = setup.model ?? config.model;
  const depth = setup.maxSubagentDepth;
  // In the settings, since a project's would override the process's environment.
  const settingsEnv = {
    ...toFields(project.options.settings?.['env']),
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
    agent: claudeAgent,
    isTyped: setup.isTyped,
    preamble: paragraphs([handOver?.text ?? '', setup.preamble ?? '']),
    model: model && Object.hasOwn(config.modelPresets, model) ? config.modelPresets[model] : model,
    effort: setup.effort ?? config.reasoningEffort,
    permissionMode: editRules.replacesMode ? 'default' : mode,
    outputSchema: setup.outputSchema,
    keepProcess: setup.keepProcess,
    tools: setup.tools,
    disallowedTools: [...DISALLOWED_TOOLS, ...(setup.disallowedTools ?? []), ...(depth === 0 ? SUBAGENT_TOOLS : [])],
    appendSystemPrompt: [BRIEFING, setup.appendSystemPrompt].filter(Boolean).join('\n\n'),
    settings: {
      ...project.options.settings,
      permissions: { ...permissions, allow: [...toStrings(permissions['allow']), ...editRules.allow] },
      useAutoModeDuringPlan: false,
      ...(ownSandbox && { sandbox: { ...toFields(project.options.settings?.['sandbox']), ...ownSandbox.setting } }),
      env: settingsEnv,
      // A skill's inline commands do not pass the gate.
      ...(confined && !confinement && { disableSkillShellExecution: true }),
    },
    sandbox: confined
      ? {
          argv: [],
          ...confinement,
          writableRoots: reach.roots,
          project: project.sandbox,
          innerEnv: project.innerEnv,
          current: () => reach.confinement,
          onRefusal: (refusal) => reach.notes.push(noteOfRefusal(refusal, access.base)),
        }
      : undefined,
    beforeLaunch() {
      if (project.isOutdated())
        throw new ClaudeError('outdated', "The project's Claude Code set-up changed while the call was waiting.");
    },
    beforeTool: gate.beforeTool,
    onPermission: gate.onPermission,
    isReusable: () => project.watch.isReusable,
  };
  const notices = [...project.notices, ...(ownSandbox?.notice ? [ownSandbox.notice] : [])];
  const record = keepRecords(options, handOver);
  const observe: Start['observe'] = (event) => {
    asker.observe(event);
    record(event);
  };
  return { options, reach, notices, observe };
}

function keepRecords({ session, agent: claudeAgent }: StartOptions, handOver: HandOver | undefined): Start['observe'] {
  let unconfirmed: string | undefined;
  return (event) => {
    if (event.type === 'start' && session?.kind !== 'ephemeral') {
      unconfirmed = event.sessionId;
      if (claudeAgent) recordClaudeAgent(event.sessionId, claudeAgent);
    }
    // Until the model answers, a hook may still refuse the prompt.
    if (event.type === 'message-start' && unconfirmed) {
      handOver?.confirm(unconfirmed);
      unconfirmed = undefined;
    }
  };
}
