// A dsh plugin with one tool of its own: Claude reads the workspace and judges a claim.
import type { Context } from '@deepseek-ai/cordis';
import { Delegator, ToolBuilder } from '@dsh-claude/core/dsh';

export const name = 'second-opinion';
export const inject = ['tools'];

export function apply(ctx: Context): void {
  // Joins the one pool of this dsh process. What is not set here comes from core's row.
  const delegator = new Delegator(ctx, { rowId: name, config: { maxTurns: 20 } });

  const tool = new ToolBuilder(delegator).define({
    name: 'second_opinion',
    description: 'Have Claude Code check a claim against the code. It changes nothing.',
    parameters: { claim: { type: 'string', required: true } },
    plan({ claim }, agent) {
      const label = 'Second opinion';
      // Narrows the calling session's access. Asking for more than it has would throw.
      const access = delegator.access(agent, { permissionMode: 'plan' });
      const prompt = `Check this claim against the code, and cite the files that decide it:\n\n${claim}`;
      return {
        label,
        async run(channel) {
          const result = await delegator.delegate({
            ...channel,
            agent,
            access,
            label,
            prompt,
            session: { kind: 'ephemeral' },
          });
          return { ...result, sessionMode: 'ephemeral' };
        },
      };
    },
  });
  ctx.tools.register(tool);
}
