// Which Claude agent a child runs. The definition travels in the child's options. A host that can resume the child
// drops those, so there it is also stored, under an id that marks the child as having one.
import { randomUUID } from 'node:crypto';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { continuesEveryChild, optionOf } from '@dsh-claude/internal/host';
import { parseYaml, toYaml } from '@dsh-claude/internal/project';
import { messageOf, Records, toFields } from '@dsh-claude/internal/system';
import type { AgentDefinition } from './load.ts';

const OPTION = 'dshClaudeAgent';
const ID_PREFIX = 'claude-agent-';

/** `fields` is stored as YAML, because a frontmatter can refer to itself, which JSON cannot hold. */
const stored = new Records<Omit<AgentDefinition, 'fields'> & { fields: string }>('agents', 1);
const restored = new WeakMap<Agent, AgentDefinition>();
const obstacles = new WeakMap<Agent, string>();

/** An agent with every tool and nothing of its own. */
export const plainAgent = (name: string, path: string): AgentDefinition => ({
  path,
  scope: 'user',
  name,
  description: '',
  prompt: '',
  tools: undefined,
  disallowedTools: [],
  skills: [],
  maxTurns: undefined,
  effort: undefined,
  model: undefined,
  fields: {},
});

/** What to start a child with, so that `definitionOf` finds its definition for as long as it exists. */
export function bindDefinition(ctx: Context, definition: AgentDefinition): { childId?: string; agentOptions: object } {
  const agentOptions = { [OPTION]: definition };
  if (!continuesEveryChild(ctx)) return { agentOptions };
  const childId = ID_PREFIX + randomUUID();
  stored.write(childId, { ...definition, fields: toYaml(definition.fields) });
  return { childId, agentOptions };
}

/** Keeps a child that cannot be held to its definition from taking any step. */
export const refuseSteps = (agent: Agent, reason: string): unknown => obstacles.set(agent, reason);

function restore(agent: Agent): AgentDefinition {
  const path = stored.pathOf(agent.id);
  let cause = `${path} is gone.`;
  try {
    const definition = stored.read(agent.id);
    if (definition) return { ...definition, fields: toFields(parseYaml(definition.fields)) };
  } catch (error) {
    cause = messageOf(error);
  }
  refuseSteps(agent, `This agent cannot be continued without the record of its limits: ${cause} Start it anew.`);
  return { ...plainAgent(agent.id, path), tools: [] };
}

/** The Claude agent that this child runs, as it was defined when the child first started. */
export function definitionOf(agent: Agent): AgentDefinition | undefined {
  const carried = optionOf(agent, OPTION) as AgentDefinition | undefined;
  if (carried || !agent.id.startsWith(ID_PREFIX)) return carried;
  const definition = restored.get(agent) ?? restore(agent);
  restored.set(agent, definition);
  return definition;
}

/** Why the child may take no step. Ask `definitionOf` first. */
export const obstacleOf = (agent: Agent): string | undefined => obstacles.get(agent);
