// Instructions that come from no rule file: the output style, and what MCP servers say about their use.
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { Message, UserMessage } from '@deepseek-ai/dsh-llm';
import { isChild } from '@dsh-claude/internal/host';
import { clip, shortDigestOf } from '@dsh-claude/internal/system';
import type { Bridge } from '../bridge.ts';
import { markedMessage, shownIn } from '../workspace/shown.ts';
import type { View } from '../workspace/view.ts';

/** Claude Code's limit. */
const MAX_SERVER_CHARS = 2048;

/** Each text by what it is called. */
function standingTexts(bridge: Bridge, agent: Agent, view: View): Map<string, string> {
  const texts = new Map<string, string>();
  const { style } = view.workspace.rules();
  if (style && !isChild(agent)) {
    texts.set("The user's output style for your answers", clip(style.text, bridge.config.ruleMaxSourceBytes));
  }
  for (const { server, greeting } of bridge.healthOf(agent)?.servers ?? []) {
    const title = `What the MCP server ${server.name} says about its tools`;
    if (greeting?.instructions) texts.set(title, clip(greeting.instructions, MAX_SERVER_CHARS));
  }
  return texts;
}

/** One message with those that are not in `context` in their present form; none if all are. */
export function standingMessages(bridge: Bridge, agent: Agent, view: View, context: readonly Message[]): UserMessage[] {
  const shown = shownIn(context, 'standing');
  const texts = standingTexts(bridge, agent, view);
  const changes = [...new Set([...texts.keys(), ...shown.keys()])].flatMap((id) => {
    const text = texts.get(id);
    const digest = text ? shortDigestOf(text) : '';
    if (digest === (shown.get(id)?.digest ?? '')) return [];
    return [{ mark: { id, digest }, section: text ? `${id}:\n\n${text}` : `${id} no longer applies.` }];
  });
  if (changes.length === 0) return [];
  const text = changes.map(({ section }) => section).join('\n\n');
  return [markedMessage(agent, { topic: 'standing', marks: changes.map(({ mark }) => mark), text })];
}
