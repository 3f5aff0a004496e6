import { skillMessages } from '@dsh-claude/internal/messages/assets';
import { explainError, TextError } from '@dsh-claude/internal/messages/text-error';
import { toText } from '@dsh-claude/internal/system';
import { type AgentDefinition, disallowedIn, toEffort } from '../agents/load.ts';
import type { Listed } from './listing.ts';
import type { Skill } from './load.ts';
import { plainAgent } from '../agents/definitions.ts';
import { runDefinition } from '../agents/run.ts';
import type { Bridge, Caller } from '../bridge.ts';
import { contentOf, sourceTextOf, withBaseDirectory } from './content.ts';

interface Invocation {
  readonly entry: Listed;
  readonly args: string;
  readonly by: 'user' | 'model';
}

/** Claude Code's built-in agents that change nothing. */
const READ_ONLY_AGENTS = ['Explore', 'Plan'];

/** The agent that a `context: fork` skill names, or a general one, under the skill's own model and effort. */
function forkAgentOf({ view }: Caller, { fields, path, scope }: Skill): AgentDefinition {
  const name = toText(fields['agent']) ?? 'general-purpose';
  const base: AgentDefinition = view.workspace.catalog(true).agents.find((known) => known.name === name) ?? {
    ...plainAgent(name, path),
    scope,
    disallowedTools: READ_ONLY_AGENTS.includes(name) ? ['Write', 'Edit', 'Agent'] : [],
  };
  return {
    ...base,
    model: toText(fields['model']) ?? base.model,
    effort: toEffort(fields['effort']) ?? base.effort,
    denyRules: disallowedIn(fields),
  };
}

/** What the model gets for an invocation: the skill's instructions or, for a forked skill, its subagent's answer. */
export async function invoke(bridge: Bridge, caller: Caller, { entry, args, by }: Invocation): Promise<string> {
  const { skill, name } = entry;
  if (!skill) return `${sourceTextOf(entry)}${args && `\n\nThe task: ${args}`}`;
  if (by === 'model' && !skill.modelInvocable) throw new Error(`Only the user can start ${name}, by typing /${name}.`);
  try {
    for (const listener of bridge.skillListeners) await listener({ agent: caller.agent, skill, by });
    const content = await contentOf(bridge, caller, skill, args);
    if (skill.fields['context'] !== 'fork') return content;
    const prompt = withBaseDirectory(skill, content);
    const answer = await runDefinition(bridge, caller, { definition: forkAgentOf(caller, skill), label: name, prompt });
    return `A subagent has already carried out this skill, so do not repeat its work. Its result:\n\n${answer}`;
  } catch (cause) {
    throw new TextError(skillMessages.unfinished(name, skill.path, explainError(cause)));
  }
}
