import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
import { isInProcess, isToolHidden, offerTool } from '@dsh-claude/internal/host';
import { shortDigestOf } from '@dsh-claude/internal/system';
import type { AgentDefinition } from './load.ts';
import { fairShare, shortened } from '../instructions/budget.ts';
import type { View } from '../workspace/view.ts';
import { AGENT_TOOL, type Bridge } from '../bridge.ts';
import { markedMessage, shownIn } from '../workspace/shown.ts';
import { agentTool } from './tool.ts';

const CATALOG_CHARS = 16_000;
const MAX_DESCRIPTION_CHARS = 1000;

const NONE = { text: `No agents are available any more, so do not call \`${AGENT_TOOL}\`.`, digest: '' };

function catalogOf(agents: readonly AgentDefinition[]): { text: string; digest: string } {
  const entries = agents.map(({ name, description }) => ({
    start: `- ${name.replaceAll(/\s/g, ' ')}: `,
    description: shortened(description.replaceAll(/\s+/g, ' '), MAX_DESCRIPTION_CHARS),
  }));
  const forNames = entries.reduce((sum, { start }) => sum + start.length + 1, 0);
  const lengths = entries.map(({ description }) => description.length);
  const share = fairShare(lengths, CATALOG_CHARS - forNames);
  const lines = entries.map(({ start, description }) => start + shortened(description, share));
  const list = lines.join('\n').replaceAll('</available_agents>', '<\\/available_agents>');
  const text = `When a task fits one of these agents, hand it over with \`${AGENT_TOOL}\`. This list replaces any earlier one.\n\n<available_agents>\n${list}\n</available_agents>`;
  return { text, digest: shortDigestOf(text) };
}

/** Gives an agent the tool and the catalog for as long as its workspace has agents. */
export function offerAgents(bridge: Bridge) {
  const { ctx } = bridge;
  const tool = agentTool(bridge);
  const offers = new WeakMap<Agent, () => unknown>();
  const catalogs = new WeakMap<object, ReturnType<typeof catalogOf>>();

  return {
    /** Whether the agent's tools changed. */
    update(agent: Agent, view: View): boolean {
      const isWanted = view.workspace.catalog().agents.length > 0 && isInProcess(ctx, 'spawn');
      if (isWanted === offers.has(agent)) return false;
      offers.get(agent)?.();
      if (isWanted) offers.set(agent, offerTool(ctx, agent, tool));
      else offers.delete(agent);
      return true;
    },

    messages(agent: Agent, view: View, context: readonly Message[]): UserMessage[] {
      const { agents } = view.workspace.catalog();
      if (!catalogs.has(agents)) catalogs.set(agents, catalogOf(agents));
      const hasTool = offers.has(agent) && !isToolHidden(agent, AGENT_TOOL);
      const { text, digest } = (hasTool && catalogs.get(agents)) || NONE;
      if ((shownIn(context, 'agents').get('catalog')?.digest ?? '') === digest) return [];
      return [markedMessage(agent, { topic: 'agents', marks: [{ id: 'catalog', digest }], text })];
    },
  };
}
