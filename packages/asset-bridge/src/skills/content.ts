import { dirname } from 'node:path';
import { latestRouteOf } from '@dsh-claude/internal/host';
import { assetFaults, skillMessages } from '@dsh-claude/internal/messages/assets';
import { TextError } from '@dsh-claude/internal/messages/text-error';
import { parseMarkdown } from '@dsh-claude/internal/project';
import { Disk } from '@dsh-claude/internal/system';
import { type AgentDefinition, toNames } from '../agents/load.ts';
import type { Listed } from './listing.ts';
import { pathsForBash } from '../hooks/shells.ts';
import { expandBody } from './text.ts';
import type { Skill } from './load.ts';
import { AGENT_TOOL, type Bridge, type Caller } from '../bridge.ts';
import { attachMentions } from './attachments.ts';
import { runInlineCommands } from './inline-commands.ts';
import { pluginVariables } from '../workspace/plugin-variables.ts';

function bodyOf({ name, path, inlineText }: Skill): string {
  const disk = new Disk();
  const text = inlineText ?? disk.text(path);
  if (text === undefined)
    throw new TextError(skillMessages.unusable(name, path, disk.skipped[0]?.reason ?? assetFaults.gone));
  return parseMarkdown(text).body;
}

const agentGuideOf = ({ name, description, prompt }: AgentDefinition): string =>
  [
    `Hand the task to this agent: call \`${AGENT_TOOL}\` with agent ${JSON.stringify(name)} and a prompt that says all it needs to know.`,
    `What it is for: ${description}`,
    `The agent gets these instructions by itself, so leave them out of the prompt:\n\n${prompt}`,
  ].join('\n\n');

/** Read now, so that an edit counts at once. */
export const sourceTextOf = ({ skill, definition }: Listed): string =>
  skill ? bodyOf(skill) : agentGuideOf(definition);

export const withBaseDirectory = (skill: Skill | undefined, content: string): string =>
  skill?.kind === 'skill' ? `Base directory for this skill: ${dirname(skill.path)}\n\n${content}` : content;

/** The frame in which dsh shows a skill, and which its catalog tells the model to look for. */
export function framed({ dshName, skill }: Listed, content: string): string {
  const text = withBaseDirectory(skill, content).replaceAll(/<\/(?=skill_(?:instructions|content)>)/g, '<\\/');
  return `<skill_content name="${dshName}">\n<skill_instructions>\n${text}\n</skill_instructions>\n</skill_content>`;
}

/** A skill's body with its arguments and variables filled in, its commands run and its `@files` attached. */
export async function contentOf(bridge: Bridge, caller: Caller, skill: Skill, args: string): Promise<string> {
  const { agent, view } = caller;
  const variables = pathsForBash({
    CLAUDE_SKILL_DIR: skill.kind === 'skill' ? dirname(skill.path) : undefined,
    CLAUDE_PROJECT_DIR: view.workspace.cwd,
    CLAUDE_SESSION_ID: agent.id,
    CLAUDE_EFFORT: latestRouteOf(bridge.ctx, agent)?.reasoningEffort ?? 'high',
  });
  const bindings = {
    args,
    argumentNames: toNames(skill.fields['arguments']),
    variables: { ...variables, ...pluginVariables(skill, view.workspace) },
  };
  const parts = expandBody(bodyOf(skill), bindings, skill.fields['shell'] === 'powershell' ? 'PowerShell' : 'Bash');
  const text = await runInlineCommands(bridge, caller, skill, parts);
  // Only the skill's own text and the arguments can name a file; a command's output cannot.
  const prose = parts.filter((part) => typeof part === 'string').join(' ');
  return [text, ...(await attachMentions(bridge, caller, skill, prose))].join('\n\n');
}
