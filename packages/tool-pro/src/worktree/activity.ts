import { relative, resolve, sep } from 'node:path';
import type { RunEvent } from '@dsh-claude/core';
import { editedPath, mayWriteAnywhere } from '@dsh-claude/core/dsh/workspace';
import { toGitPath } from './paths.ts';
import type { OpenWorktree } from './records.ts';

type Activity = Pick<OpenWorktree, 'edited' | 'commandEnds'>;

/** Follows a call for what tells Claude's work from an installer's. The returned function says what an event adds. */
export function followActivity(cwd: string): (worktree: OpenWorktree, event: RunEvent) => Activity | undefined {
  const commands = new Set<string>();
  return ({ path: root, edited = [], commandEnds = [] }, event) => {
    if (event.type === 'tool-result' && commands.delete(event.id)) return { commandEnds: [...commandEnds, Date.now()] };
    if (event.type !== 'tool-call') return undefined;
    if (mayWriteAnywhere(event.name)) commands.add(event.id);
    const file = editedPath(event.name, event.input);
    if (!file) return undefined;
    const path = toGitPath(relative(root, resolve(cwd, file)).replaceAll(sep, '/'));
    return edited.includes(path) ? undefined : { edited: [...edited, path] };
  };
}
