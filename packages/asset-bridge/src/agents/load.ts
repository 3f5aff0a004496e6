import { assetFaults } from '@dsh-claude/internal/messages/assets';
import type { Text } from '@dsh-claude/internal/messages/text';
import { type Origin, parseMarkdown } from '@dsh-claude/internal/project';
import { type Fields, markdownFiles, toStrings, toText } from '@dsh-claude/internal/system';
import { firstOfEachName } from '../workspace/precedence.ts';
import { pluginRoots, projectRoots, userRoot } from '../workspace/roots.ts';
import type { Scan } from '../workspace/scan.ts';
import { findFiles, type Found } from '../workspace/walk.ts';

export interface Worktree {
  readonly path: string;
  /** The root of the checkout that it stands in for. */
  readonly original: string;
  /** Its copy of the session's folder. */
  readonly cwd: string;
  /** The agent's memory folder, which stays in the checkout. */
  readonly memory?: string | undefined;
}

export interface AgentDefinition extends Origin {
  readonly name: string;
  readonly description: string;
  readonly prompt: string;
  /** Claude's tool names. `undefined` allows all. */
  readonly tools: readonly string[] | undefined;
  readonly disallowedTools: readonly string[];
  readonly skills: readonly string[];
  readonly maxTurns: number | undefined;
  readonly effort: string | undefined;
  readonly model: string | undefined;
  /** What a skill that is forked into it lists under `disallowed-tools`. */
  readonly denyRules?: readonly string[];
  /** Where this run of it may make changes. */
  readonly worktree?: Worktree;
  /** The frontmatter as written, `hooks` included. */
  readonly fields: Fields;
}

/** A list, or a string with commas or spaces. A bracketed part, as in `Bash(git *)`, stays with its name. */
export const toNames = (value: unknown): string[] =>
  toStrings(value).flatMap((text) => text.match(/[^\s,()]+(?:\([^()]*\))?/g) ?? []);

/** Claude Code takes an agent's spelling of this key in a skill too. */
export const disallowedIn = (skill: Fields): string[] => toNames(skill['disallowed-tools'] ?? skill['disallowedTools']);

export const EFFORTS = ['low', 'medium', 'high', 'xhigh', 'max'];

export const toEffort = (value: unknown): string | undefined =>
  EFFORTS.find((level) => level === toText(value)?.toLowerCase());

/** Claude Code ignores the `permissionMode` of a plugin's agent. Its other modes only change who is asked. */
export const isPlanner = ({ plugin, fields }: Origin & { fields: Fields }): boolean =>
  !plugin && fields['permissionMode'] === 'plan';

function identify({ plugin, segments }: Found, fields: Fields): { name: string; description: string } | Text {
  const name = typeof fields['name'] === 'string' ? toText(fields['name']) : undefined;
  const description = toText(fields['description'])?.replaceAll('\\n', '\n');
  if (plugin) {
    const own = name ?? segments.at(-1)?.replace(/\.md$/, '');
    return {
      name: [plugin.name, ...segments.slice(0, -1), own].join(':'),
      description: description ?? `Agent from the ${plugin.name} plugin`,
    };
  }
  if (!name) return assetFaults.noName;
  if (/^-|:/.test(name)) return assetFaults.badName;
  return description ? { name, description } : assetFaults.noDescription;
}

function readAgent({ disk }: Scan, file: Found): AgentDefinition | undefined {
  const { segments: _segments, realPath: _realPath, ...origin } = file;
  const text = disk.text(file.path);
  if (text === undefined) return undefined;
  const { fields, body, fault } = parseMarkdown(text);
  const identity = identify(file, fields);
  if ('en' in identity) return disk.skip(file.path, fault ?? identity);
  if (fault) disk.skip(file.path, assetFaults.withoutSettings(fault), { name: identity.name });
  const tools = toNames(fields['tools']);
  const maxTurns = Number(toText(fields['maxTurns']));
  return {
    ...origin,
    ...identity,
    prompt: body.trim(),
    tools: fields['tools'] === undefined || tools.includes('*') ? undefined : tools,
    disallowedTools: [
      ...toNames(fields['disallowedTools']),
      ...(isPlanner({ ...origin, fields }) ? ['Write', 'Edit'] : []),
    ],
    skills: toNames(fields['skills']),
    maxTurns: Number.isInteger(maxTurns) && maxTurns > 0 ? maxTurns : undefined,
    effort: toEffort(fields['effort']),
    model: toText(fields['model']),
    fields,
  };
}

/** One definition for each name. Unlike a skill, the nearest project's agent beats the user's. */
export function loadAgents(scan: Scan): AgentDefinition[] {
  if (!scan.config.loadAgents) return [];
  const roots = [...projectRoots(scan, 'agents'), userRoot(scan, 'agents'), ...pluginRoots(scan, 'agents')];
  // Within one folder, Claude Code lets the last file win.
  const files = roots.flatMap((root) =>
    findFiles(scan, root, markdownFiles).sort((a, b) => (a.path < b.path ? 1 : -1)),
  );
  return firstOfEachName(
    scan.disk,
    files.flatMap((file) => readAgent(scan, file) ?? []),
  );
}
