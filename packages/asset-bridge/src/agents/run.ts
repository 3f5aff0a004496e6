import { routeOptions, runChild } from '@dsh-claude/internal/host';
import { skillMessages } from '@dsh-claude/internal/messages/assets';
import { TextError } from '@dsh-claude/internal/messages/text-error';
import type { AgentDefinition } from './load.ts';
import { hasCounterpart } from './tool-access.ts';
import type { Bridge, Caller } from '../bridge.ts';
import { contentOf, framed } from '../skills/content.ts';
import { bindDefinition, definitionOf } from './definitions.ts';
import { chooseRoute } from './route.ts';
import { recallMemory } from './memory.ts';
import { confinedTo, inWorktree } from './worktree.ts';
import { pluginVariables } from '../workspace/plugin-variables.ts';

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

function withPluginVariables(definition: AgentDefinition, { view }: Caller): AgentDefinition {
  const variables = new Map(Object.entries(pluginVariables(definition, view.workspace)));
  const prompt = definition.prompt.replaceAll(/\$\{([\w.]+)\}/g, (whole, key: string) => variables.get(key) ?? whole);
  return { ...definition, prompt };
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
  const context = [
    ...(await recallMemory(bridge, caller, definition)),
    ...(await preloadedSkills(bridge, caller, definition)),
  ];
  const route = await chooseRoute(bridge, caller.agent, definition);

  async function run(held: AgentDefinition): Promise<string> {
    const bound = bindDefinition(bridge.ctx, held);
    const agentOptions = { ...(route && routeOptions(route)), ...bound.agentOptions };
    const task = [...context, prompt].join('\n\n');
    const child = { ...bound, agentOptions, provider: 'spawn', label, parent: caller.agent, prompt: task };
    const { text } = await runChild(bridge.ctx, child, caller.signal);
    return text || `${name} finished without an answer.`;
  }

  const filled = withPluginVariables(definition, caller);
  // A skill that an isolated agent forks shares that agent's worktree.
  const shared = definitionOf(caller.agent)?.worktree;
  const answer = await (definition.fields['isolation'] === 'worktree' && !shared
    ? inWorktree(bridge, caller, filled, run)
    : run(shared ? confinedTo(shared, filled, caller) : filled));
  return route ? `${answer}\n\n[${name} ran on ${route.model}]` : answer;
}
