import type { DelegationToolSpec, Delegator } from '@dsh-claude/core/dsh';
import type { Config } from './config.ts';
import { DESCRIPTION, parameters } from './parameters.ts';
import { continuing, rememberedId } from './sessions.ts';

export function toolSpec(delegator: Delegator, config: Config): DelegationToolSpec<typeof parameters> {
  return {
    name: config.toolName,
    description: DESCRIPTION,
    parameters,
    hidden: config.modelSelection ? [] : ['model', 'reasoning_effort'],
    plan: async (args, agent) => (await import('./call.ts')).planCall(delegator, config, args, agent),
    guess(agent, position) {
      const access = delegator.access(agent);
      const id = config.sessionMode === 'session' && position === 0 ? rememberedId(agent, access.cwd) : undefined;
      const free = id && !delegator.isInUse(id) ? id : undefined;
      return { agent, access, session: config.sessionMode === 'ephemeral' ? { kind: 'ephemeral' } : continuing(free) };
    },
  };
}
