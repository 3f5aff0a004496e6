import type { Agent } from '@deepseek-ai/dsh-agent';
import { createUserMessage, type UserMessage } from '@deepseek-ai/dsh-llm';
import { isToolHidden } from '@dsh-claude/internal/host';
import type { View } from '../workspace/view.ts';
import type { Listed } from './listing.ts';
import { SKILL_TOOL } from './tool.ts';

/** Newer hosts let nobody add to the tool's schema, but pass an undeclared argument through. */
const ARGUMENTS_NOTE = `To give a skill arguments, as a user would type them after its name, pass them to \`${SKILL_TOOL}\` as the string \`args\`.`;

/** Drops the punctuation around each name without a description, where thousands would add up. */
const withBareNames = (text: string): string => text.replaceAll(/^- `([a-z\d-]+)`: $/gm, '- $1');

/** dsh has an agent's description for its `/` menu. The model has that in the list of agents, so here it gets our own line. */
function withBriefAgents(text: string, listing: readonly Listed[]): string {
  const agents = new Map(
    listing.flatMap(({ definition, dshName, description }) => (definition ? [[dshName, description]] : [])),
  );
  return text.replaceAll(/^(- `([a-z\d-]+)`: ).*$/gm, (line, start: string, name: string) =>
    agents.has(name) ? start + agents.get(name) : line,
  );
}

/** Fits dsh's skill catalog to our skills. Any other message stays as it is. */
export function adaptCatalog(agent: Agent, view: View, message: UserMessage): UserMessage[] {
  if ((message.source.kind as string) !== 'skill-catalog') return [message];
  // 0.2.3 sends it to an agent that lacks the tool too.
  if (isToolHidden(agent, SKILL_TOOL)) return [];
  const listing = view.listing();
  if (listing.length === 0) return [message];
  const content = message.content.map((block) =>
    block.type === 'text'
      ? { ...block, text: `${withBareNames(withBriefAgents(block.text, listing))}\n${ARGUMENTS_NOTE}` }
      : block,
  );
  return [createUserMessage({ content, source: message.source })];
}
