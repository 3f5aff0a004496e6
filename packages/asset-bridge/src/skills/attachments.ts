import { codeBlock } from '@dsh-claude/internal/host';
import { Disk, realPath, startOf } from '@dsh-claude/internal/system';
import { mentionsIn, resolveMention } from '../workspace/mentions.ts';
import { mayReach } from '../workspace/scan.ts';
import type { Skill } from './load.ts';
import type { Bridge, Caller } from '../bridge.ts';
import { refusalOf } from './access.ts';

/** For all the files of one invocation together. */
const MAX_ATTACHED_BYTES = 256 * 1024;

function contentAt(disk: Disk, path: string, maxBytes: number): string | undefined {
  if (disk.kindOf(path) === 'file') return disk.text(path, maxBytes);
  const names = disk.list(path).map(({ name }) => name);
  return startOf(names.join('\n'), maxBytes);
}

/** The files and folders that `@path` names in a skill's text, relative to the workspace as in Claude Code. */
export async function attachMentions(bridge: Bridge, caller: Caller, skill: Skill, text: string): Promise<string[]> {
  const { places } = caller.view.workspace.project(false);
  const attachments: string[] = [];
  let left = MAX_ATTACHED_BYTES;
  for (const path of new Set(mentionsIn(text).map((mention) => resolveMention(mention, places.cwd, places)))) {
    const disk = new Disk();
    if (!disk.kindOf(path)) continue;
    const refusal = await refusalOf(bridge, caller, { tool: 'Read', input: { file_path: path } });
    const isAllowed =
      !refusal &&
      mayReach(
        { disk, places, isTrusted: (folder: string) => caller.view.workspace.isTrusted(folder) },
        skill,
        realPath(path),
      );
    const content = isAllowed ? contentAt(disk, path, left) : undefined;
    if (content === undefined) {
      attachments.push(`${path} is not attached: ${refusal?.en ?? `it ${disk.skipped[0]?.reason.en ?? 'is gone'}`}`);
      continue;
    }
    left = Math.max(0, left - Buffer.byteLength(content));
    caller.view.touch(path);
    attachments.push(`Contents of ${path}:\n${codeBlock(content.trimEnd())}`);
  }
  return attachments;
}
