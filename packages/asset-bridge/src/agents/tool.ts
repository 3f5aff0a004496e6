import { defineTool } from '@deepseek-ai/dsh-tools';
import { startJob } from '@dsh-claude/internal/host';
import { AGENT_TOOL, type Bridge } from '../bridge.ts';

export const agentTool = (bridge: Bridge) =>
  defineTool({
    name: AGENT_TOOL,
    description:
      "Hand a task to one of the user's specialised agents, which are listed in <available_agents>. It runs on one of dsh's models, not on Claude, with its own context, instructions and tools.",
    parameters: {
      agent: { type: 'string', required: true, description: 'The name of the agent, as listed.' },
      description: { type: 'string', required: true, description: 'A label for the task, in three to five words.' },
      prompt: {
        type: 'string',
        required: true,
        description: 'The whole task. The agent cannot see this conversation.',
      },
      run_in_background: { type: 'boolean', description: 'Return a job id at once instead of waiting for the answer.' },
    },
    output: { schema: { type: 'string' }, render: (_args, text) => [{ type: 'text', text }] },
    isConcurrencySafe: () => true,
    async execute({ agent: name, description: task, prompt, run_in_background: inBackground }, { agent, signal }) {
      if (!agent) throw new Error(`${AGENT_TOOL} can only be called by an agent.`);
      if (!prompt.trim()) throw new Error('"prompt" is empty. Describe the task in it.');
      const view = await bridge.viewOf(agent);
      const { agents } = view.workspace.catalog(true);
      const definition = agents.find((known) => known.name === name) ?? view.find(name)?.definition;
      if (!definition) {
        throw new Error(`Unknown agent "${name}". Use one of: ${agents.map((known) => known.name).join(', ')}.`);
      }
      const label = `${definition.name}: ${task}`;
      const { runDefinition } = await import('./run.ts');
      const run = (stop: AbortSignal) =>
        runDefinition(bridge, { agent, view, signal: stop }, { definition, label, prompt });
      if (!inBackground) return run(signal);
      const id = startJob(bridge.ctx, { kind: 'claude-agent', label, owner: agent, work: (_write, stop) => run(stop) });
      return `Started background job ${id}. You are told when it ends; job_output then has the answer.`;
    },
  });
