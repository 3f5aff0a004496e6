import type { DelegationToolSpec, Delegator } from '@dsh-claude/core/dsh';
import { assertSessionId, folderToResume, originOf, PARAMETERS } from '@dsh-claude/core/dsh/workspace';
import type { Alias, Config } from './config.ts';

const parameters = {
  description: PARAMETERS.description,
  task: PARAMETERS.prompt,
  context: PARAMETERS.context,
  agent: PARAMETERS.agent,
  model: PARAMETERS.model,
  effort: PARAMETERS.effort,
  permission_mode: PARAMETERS.permission_mode,
  run_in_background: PARAMETERS.run_in_background,
  timeout_ms: PARAMETERS.timeout_ms,
  session_id: PARAMETERS.session_id,
} as const;

type Spec = DelegationToolSpec<typeof parameters>;

const describe = (model: string | undefined): string =>
  `Start a new Claude Code${model ? ` on ${model}` : ''}, a coding agent with this session's access that the user can ` +
  'watch. Choose it for a task that stands alone, or for several in parallel.';

function toolSpec(delegator: Delegator, config: Config, name: string, pinned: Partial<Alias>): Spec {
  return {
    name,
    description: pinned.description || describe(pinned.model),
    parameters,
    hidden: [
      ...(['model', 'effort'] as const).filter((key) => pinned[key]),
      ...(config.allowPermissionModeOverride ? [] : (['permission_mode'] as const)),
    ],
    plan(args, agent) {
      const { description: label, session_id: id } = args;
      if (id) assertSessionId(id);
      const origin = id ? originOf(id, delegator.config.env) : undefined;
      if (origin?.worktree)
        throw new Error('This session works in a git worktree. Continue it with the tool that began it.');
      const cwd = origin && folderToResume(origin, delegator.access(agent));
      const task = {
        agent,
        access: delegator.access(agent, { permissionMode: args.permission_mode, cwd }),
        session: id ? ({ kind: 'resume', id } as const) : ({ kind: 'new' } as const),
        model: pinned.model ?? args.model,
        effort: pinned.effort ?? args.effort,
        label,
        prompt: args.task,
        withConversation: args.context === 'conversation',
        claudeAgent: args.agent,
        timeoutMs: args.timeout_ms,
      };
      return {
        label,
        background: args.run_in_background,
        run: async (channel) => ({ ...(await delegator.delegate({ ...task, ...channel })), sessionMode: 'persistent' }),
      };
    },
    guess: (agent) => ({
      agent,
      access: delegator.access(agent),
      session: { kind: 'new' },
      model: pinned.model,
      effort: pinned.effort,
    }),
  };
}

/** The main tool, unless it is turned off, and the aliases. */
export const toolSpecs = (delegator: Delegator, config: Config): Spec[] =>
  Object.entries<Partial<Alias>>({ [config.toolName]: {}, ...config.aliases })
    .filter(([name]) => name)
    .map(([name, pinned]) => toolSpec(delegator, config, name, pinned));
