import type { DelegationToolSpec, Delegator } from '@dsh-claude/core/dsh';
import type { Config } from './config.ts';
import { DESCRIPTION, parameters } from './parameters.ts';
import { usualSession } from './sessions.ts';

export function toolSpec(delegator: Delegator, config: Config): DelegationToolSpec<typeof parameters> {
  return {
    name: config.toolName,
    description: DESCRIPTION,
    parameters,
    hidden: config.modelSelection ? [] : ['model', 'reasoning_effort'],
    plan: async (args, agent) => (await import('./call.ts')).planCall(delegator, config, args, agent),
    guess(agent, position) {
      const access = delegator.access(agent);
      if (config.sessionMode === 'ephemeral') return { agent, access, session: { kind: 'ephemeral' } };
      const usual = config.sessionMode === 'session' && position === 0 && usualSession(agent, access.cwd);
      // A process that forks reads its original as it starts, which only a call may do, under the session's lock.
      const isFree = usual && usual.kind === 'resume' && !delegator.isInUse(usual.id);
      return { agent, access, session: isFree ? usual : { kind: 'new' } };
    },
  };
}
