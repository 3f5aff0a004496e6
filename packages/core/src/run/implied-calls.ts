// A run's `agent`, and a skill or an `@path` in a typed prompt, take effect with no tool call. So each is put to
// `beforeTool` as the call that would have done the same.
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { expandHome, statOf } from '@dsh-claude/internal/system';
import { ClaudeError } from '../errors.ts';
import type { ToolUse } from '../options.ts';
import type { WireCommand, WireHandshake } from '../protocol/wire.ts';

export type ImpliedCall = Pick<ToolUse, 'name' | 'input'>;

/** Most others would change the process's session or model behind the pool's back, or write to the user's settings. */
const USABLE_BUILT_INS = [
  'compact',
  'context',
  'usage',
  'init',
  'code-review',
  'security-review',
  'simplify',
  'verify',
  'debug',
];

const COMMAND = /(?<=^|\s)\/([^\s/]+)(?=\s|$)/g;
const MENTION = /(?<![\w@])@(?:"([^"]+)"|([^\s#]+))/g;

export const callOfAgent = (agent: string): ImpliedCall => ({
  name: 'Agent',
  input: { subagent_type: agent, is_main_agent: true },
});

/** The CLI would run the task as its usual self, and say nothing. */
export function assertHasAgent({ agents = [] }: WireHandshake, agent: string): void {
  const names = agents.map(({ name }) => name);
  if (names.includes(agent)) return;
  throw new ClaudeError('input', `Claude Code has no agent ${JSON.stringify(agent)}.`, {
    remedy: `Leave agent out, or use one of: ${names.join(', ')}.`,
  });
}

const findCommand = ({ commands = [] }: WireHandshake, name: string): WireCommand | undefined =>
  commands.find((command) => command.name === name) ?? commands.find(({ aliases }) => aliases?.includes(name));

function assertUsable(name: string, command: WireCommand | undefined): void {
  // A server's prompts are listed only once it has connected.
  if (!command && !name.startsWith('mcp__')) {
    throw new ClaudeError('input', `Claude Code has no skill or command /${name} here.`, {
      remedy: 'Correct the name. If it is no command, begin with another word.',
    });
  }
  if (command?.builtin && !USABLE_BUILT_INS.includes(command.name)) {
    throw new ClaudeError('input', `/${name} works only in Claude Code's own terminal.`, {
      remedy: `Of its built-in commands, use one of: /${USABLE_BUILT_INS.join(', /')}.`,
    });
  }
}

/** Several skills may follow each other, so every word that names one counts. */
function callsOfSkills(prompt: string, handshake: WireHandshake): ImpliedCall[] {
  const words = [...prompt.trim().matchAll(COMMAND)];
  if (words[0]?.index !== 0) return [];
  return words.flatMap(({ 1: name = '', index }) => {
    const command = findCommand(handshake, name);
    if (index === 0) assertUsable(name, command);
    return command && !command.builtin ? { name: 'Skill', input: { skill: command.name } } : [];
  });
}

function callsOfMentions(prompt: string, cwd: string): ImpliedCall[] {
  const names = [...prompt.matchAll(MENTION)].flatMap(
    ([, quoted, bare = '']) => quoted ?? [bare, bare.replace(/[^\p{L}\p{N}_]+$/u, '')],
  );
  const paths = new Set(names.filter(Boolean).map((name) => resolve(cwd, expandHome(name, homedir()))));
  return [...paths].filter((path) => statOf(path)).map((path) => ({ name: 'Read', input: { file_path: path } }));
}

/** Throws for a command that cannot be used. */
export const callsOfTyped = (prompt: string, handshake: WireHandshake, cwd: string): ImpliedCall[] => [
  ...callsOfMentions(prompt, cwd),
  ...callsOfSkills(prompt, handshake),
];
