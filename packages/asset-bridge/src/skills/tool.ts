import type { ToolExecutionResult } from '@deepseek-ai/dsh-tools';
import { errorResult, rewriteStepTools } from '@dsh-claude/internal/host';
import { messageOf, toFields, toText } from '@dsh-claude/internal/system';
import { ROW_ID } from '../config.ts';
import type { Bridge } from '../bridge.ts';
import { identityOf } from './provider.ts';

export const SKILL_TOOL = 'skill';
const ARGS = { type: 'string', description: 'Arguments for the skill, as a user would type them after its name.' };

/** Tells the model that dsh's skill tool takes arguments, as Claude's does. dsh passes undeclared ones through. */
function declareArguments(bridge: Bridge): void {
  rewriteStepTools(bridge.ctx, (agent, tools) =>
    tools.map((tool) => {
      if (tool.name !== SKILL_TOOL || !bridge.lastViewOf(agent)?.listing().length) return tool;
      const properties = { ...toFields(tool.parameters['properties']), args: ARGS };
      return { ...tool, parameters: { ...tool.parameters, properties } };
    }),
  );
}

/** Completes the model's calls to our skills, by dsh's name or by Claude's, which skills use to name each other. */
export function mountSkillTool(bridge: Bridge): void {
  declareArguments(bridge);
  bridge.ctx.on(
    'tools/execute',
    async ({ agent, name, arguments: input, signal }, next): Promise<ToolExecutionResult> => {
      const result = await next();
      if (name !== SKILL_TOOL || !agent) return result;
      // An agent that was not given the tool must not get it from us.
      const mayBeOurs = result.isError
        ? result.error.info?.code !== 'UNKNOWN_TOOL'
        : toFields(result.value)['provider'] === ROW_ID;
      if (!mayBeOurs) return result;
      const view = await bridge.viewOf(agent);
      const { name: wanted, args } = toFields(input);
      const entry = view.find(toText(wanted)?.replace(/^\//, '') ?? '');
      if (!entry) return result;
      try {
        const { invoke } = await import('./invoke.ts');
        const content = await invoke(bridge, { agent, view, signal }, { entry, args: toText(args) ?? '', by: 'model' });
        // dsh renders the value itself.
        return { isError: false, value: { ...identityOf(entry), content }, content: [] };
      } catch (error) {
        return errorResult(messageOf(error));
      }
    },
  );
}
