import { join } from 'node:path';
import { clip, Disk, realPath } from '@dsh-claude/internal/system';
import type { Bridge, Caller } from '../bridge.ts';
import { refusalOf } from '../skills/access.ts';
import { mayReach } from '../workspace/scan.ts';
import type { Workspace } from '../workspace/workspace.ts';
import type { AgentDefinition } from './load.ts';

const MAX_LINES = 200;
const MAX_CHARS = 25_000;

/** The folder that Claude Code keeps for an agent with `memory`. */
export function memoryFolderOf({ name, fields }: AgentDefinition, { site }: Workspace): string | undefined {
  const own = name.replaceAll(/[:/\\]|^\.+$/g, '-');
  switch (fields['memory']) {
    case 'user':
      return join(site.userDir, 'agent-memory', own);
    case 'project':
      return join(site.cwd, site.claudeDir, 'agent-memory', own);
    case 'local':
      return join(site.cwd, site.claudeDir, 'agent-memory-local', own);
    default:
      return undefined;
  }
}

/** What the agent is told of its memory. It gets no tool for it that its definition lacks. */
export async function recallMemory(bridge: Bridge, caller: Caller, definition: AgentDefinition): Promise<string[]> {
  const { workspace } = caller.view;
  const folder = memoryFolderOf(definition, workspace);
  if (!folder) return [];
  const path = join(folder, 'MEMORY.md');
  const disk = new Disk();
  const scan = {
    disk,
    places: workspace.project(false).places,
    isTrusted: (each: string) => workspace.isTrusted(each),
  };
  // A project's agent gets the user's notes only with trust, as it would any file outside its project.
  const owner = definition.fields['memory'] === 'user' ? definition : { ...definition, folder: workspace.cwd };
  const isReadable =
    disk.kindOf(path) === 'file' &&
    mayReach(scan, owner, realPath(path)) &&
    !(await refusalOf(bridge, caller, { tool: 'Read', input: { file_path: path } }));
  const notes = isReadable ? disk.text(path)?.split('\n', MAX_LINES).join('\n').trim() : undefined;
  return [
    `Your memory is the folder ${folder}, which lasts between conversations. Keep what later tasks need in its MEMORY.md, of which you are shown the first ${MAX_LINES} lines.`,
    ...(notes ? [`Contents of ${path}:\n\n${clip(notes, MAX_CHARS)}`] : []),
  ];
}
