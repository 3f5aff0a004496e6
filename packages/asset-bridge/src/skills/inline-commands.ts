import { runInShell, type ShellOutput, shellToolOf } from '@dsh-claude/internal/host';
import { skillMessages } from '@dsh-claude/internal/messages/assets';
import type { Text } from '@dsh-claude/internal/messages/text';
import { TextError } from '@dsh-claude/internal/messages/text-error';
import { type Layer, readAsset } from '@dsh-claude/internal/project';
import { Disk, type Env, thisMachine, toFields, toText, userEnv } from '@dsh-claude/internal/system';
import { requestTrust, watchAgent } from '@dsh-claude/internal/trust';
import { definitionOf } from '../agents/definitions.ts';
import { tell } from '../session/tell.ts';
import { forHostShell } from '../hooks/shells.ts';
import { isPluginOn, trustQueryOf } from '../workspace/trust.ts';
import type { InlineCommand } from './text.ts';
import type { Skill } from './load.ts';
import type { Bridge, Caller } from '../bridge.ts';
import { refusalOf } from './access.ts';
import { hasSucceeded } from './exit-codes.ts';

const DISABLED = '[shell command execution disabled by policy]';

const textOf = ({ text, truncated }: ShellOutput): string =>
  `${truncated ? '[earlier output left out]\n' : ''}${text.trim()}`;

/** Why the skill's commands may not run. Those of a plugin may once the plugin is on. */
async function distrustOf(
  { ctx, config }: Bridge,
  { agent, view, signal }: Caller,
  skill: Skill,
): Promise<Text | undefined> {
  const { places } = view.workspace.project(false);
  const further = skill.plugin ? [] : readAsset(new Disk(), skill, places.checkout);
  const verdict = await requestTrust(ctx, { ...trustQueryOf(places, config, further), agent, signal, ask: true });
  const isApproved = further.some((entry) => verdict.inForce.includes(entry));
  const mayRun = skill.plugin ? isPluginOn(skill.plugin, verdict.inForce) : isApproved;
  return mayRun ? undefined : (verdict.notice ?? skillMessages.changedMeanwhile);
}

/** Only the user's own settings, which need no trust, say where Git Bash is. */
function gitBashSetting(settings: readonly Layer[]): Env {
  const own = settings.find(({ scope }) => scope === 'user');
  const path = toText(toFields(own?.values['env'])['CLAUDE_CODE_GIT_BASH_PATH']);
  return path ? { CLAUDE_CODE_GIT_BASH_PATH: path } : {};
}

async function run(bridge: Bridge, caller: Caller, inline: InlineCommand): Promise<string> {
  const { tool, shown } = inline;
  const { agent, view, signal } = caller;
  const refusal = await refusalOf(bridge, caller, { tool, input: { command: shown } });
  if (refusal) throw new TextError(skillMessages.commandRefused(shown, refusal));
  // This is no tool call, yet what it writes is the session's doing.
  watchAgent(bridge.ctx, agent);
  const { cwd } = definitionOf(agent)?.worktree ?? view.workspace;
  const machine = thisMachine({ ...userEnv(), ...gitBashSetting(view.workspace.project(false).settings) });
  const { command, env } = forHostShell(inline, shellToolOf(bridge.ctx), machine, cwd);
  const request = { command, workdir: cwd, env: { ...inline.env, ...env }, signal };
  const { exitCode, timedOut, stdout, stderr } = await runInShell(bridge.ctx, agent.session, request);
  const output = [stdout, stderr].map(textOf).filter(Boolean).join('\n');
  if (!timedOut && hasSucceeded(inline, exitCode)) return output;
  if (timedOut) throw new TextError(skillMessages.commandTimedOut(shown, output));
  if (exitCode === null) throw new TextError(skillMessages.commandStopped(shown, output));
  throw new TextError(skillMessages.commandFailed(shown, exitCode, output));
}

/** Joins a skill's parts, with each command replaced by its output from dsh's sandbox. Throws at the first that fails. */
export async function runInlineCommands(
  bridge: Bridge,
  caller: Caller,
  skill: Skill,
  parts: readonly (string | InlineCommand)[],
): Promise<string> {
  if (!skill.runsCommands) return parts.map((part) => (typeof part === 'string' ? part : DISABLED)).join('');
  const hasCommands = parts.some((part) => typeof part !== 'string');
  const distrust = hasCommands ? await distrustOf(bridge, caller, skill) : undefined;
  let text = '';
  for (const part of parts) {
    if (typeof part === 'string') text += part;
    else text += distrust ? `[not run: ${part.shown}]` : await run(bridge, caller, part);
  }
  if (!distrust) return text;
  const notice = skillMessages.commandsNotRun(skill.path, distrust);
  tell(bridge.ctx, caller.agent, notice, { topic: 'claude-skills' });
  return `${text}\n\n${notice.en}`;
}
