import { runChild } from '@dsh-claude/internal/host';
import { skillMessages } from '@dsh-claude/internal/messages/assets';
import { TextError } from '@dsh-claude/internal/messages/text-error';
import type { AgentDefinition } from './load.ts';
import { hasCounterpart } from './tool-access.ts';
import type { Bridge, Caller } from '../bridge.ts';
import { contentOf, framed } from '../skills/content.ts';
import { bindDefinition } from './definitions.ts';
import { routeOptionsFor } from './route.ts';

interface Task {
  readonly definition: AgentDefinition;
  readonly label: string;
  readonly prompt: string;
}

/** The skills that the definition preloads. Claude Code passes over unknown ones and those kept for the user. */
async function preloadedSkills(bridge: Bridge, caller: Caller, { skills, plugin }: AgentDefinition): Promise<string[]> {
  const texts: string[] = [];
  for (const name of new Set(skills)) {
    const entry = caller.view.find(name) ?? (plugin && caller.view.find(`${plugin.name}:${name}`));
    if (entry?.skill && entry.modelInvocable)
      texts.push(framed(entry, await contentOf(bridge, caller, entry.skill, '')));
  }
  return texts;
}

/** Runs a dsh subagent under a Claude definition and returns its answer. Throws unless it finished. */
export async function runDefinition(
  bridge: Bridge,
  caller: Caller,
  { definition, label, prompt }: Task,
): Promise<string> {
  const { name, path, tools = [] } = definition;
  if (tools.length > 0 && !tools.some(hasCounterpart)) {
    throw new TextError(skillMessages.agentWithoutTools(name, tools.join(', '), path));
  }
  const task = [...(await preloadedSkills(bridge, caller, definition)), prompt].join('\n\n');
  const route = await routeOptionsFor(bridge, caller.agent, definition);
  const bound = bindDefinition(bridge.ctx, definition);
  const agentOptions = { ...route, ...bound.agentOptions };
  const child = { ...bound, agentOptions, provider: 'spawn', label, parent: caller.agent, prompt: task };
  const { text } = await runChild(bridge.ctx, child, caller.signal);
  return text || `${name} finished without an answer.`;
}
