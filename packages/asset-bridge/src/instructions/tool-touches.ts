import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { type ClaudeCall, claudeCallsOf, historyOf } from '@dsh-claude/internal/host';
import { isInside, spellingsOf, toStrings } from '@dsh-claude/internal/system';
import { folderOf } from '../permissions/call.ts';
import { analysePowerShell } from '../permissions/powershell/analyse.ts';
import { covers } from '../workspace/patterns.ts';
import { isShellTool } from '../permissions/shell-tools.ts';
import { splitWords } from '../skills/text.ts';
import { FILE_TOOLS } from '../agents/tool-access.ts';
import type { Bridge } from '../bridge.ts';
import { shownIn } from '../workspace/shown.ts';

/** The operands of simple read commands. As in Claude Code, a pipeline or a redirection touches nothing. */
function filesReadBy(command: string): string[] {
  return command.split(/&&|\|\||[;\n]/).flatMap((part) => {
    const [program = '', ...words] = splitWords(part);
    const reads = /^(?:cat|head|tail|grep)$/.test(program) || (program === 'sed' && words.includes('-n'));
    return reads && !words.some((word) => /^(?:\||1?>|<<)/.test(word))
      ? words.filter((word) => !word.startsWith('-'))
      : [];
  });
}

const filesReadByPowerShell = (command: string): string[] =>
  analysePowerShell(command).files.flatMap(({ path, writes }) => (writes ? [] : path));

function filesOf({ tool, input }: ClaudeCall, workdir: string): string[] {
  if (FILE_TOOLS.includes(tool)) return toStrings(input['file_path']);
  const readBy = tool === 'Bash' ? filesReadBy : filesReadByPowerShell;
  const operands = isShellTool(tool) ? toStrings(input['command']).flatMap(readBy) : [];
  return operands.map((file) => resolve(workdir, file)).filter(existsSync);
}

/** Notes the files that a call touches. For a write whose rules the model has not seen, gives the reason to hold it. */
export async function touchFilesOf(
  bridge: Bridge,
  agent: Agent,
  name: string,
  args: unknown,
): Promise<string | undefined> {
  const view = await bridge.viewOf(agent);
  const { cwd } = view.workspace;
  const written: string[] = [];
  for (const call of claudeCallsOf(name, args, cwd) ?? []) {
    const files = filesOf(call, folderOf(call.tool, args, cwd)).flatMap(spellingsOf);
    for (const file of files) view.touch(file);
    if (call.tool === 'Write' || call.tool === 'Edit') written.push(...files);
  }
  if (written.length === 0) return undefined;

  const governing = view.instructions().flatMap(({ instruction, trigger }) => {
    const { when, folder, isNative } = instruction;
    const applies = (file: string) => (when ? covers(when, file) : folder && isInside(folder, file));
    const file = trigger && !isNative && written.find(applies);
    return file ? [{ instruction, file }] : [];
  });
  if (governing.length === 0) return undefined;
  // Judged by the log, so that a second write in the same step is held too.
  const shown = shownIn(historyOf(bridge.ctx, agent) ?? [], 'rules');
  const unseen = governing.filter(({ instruction }) => !shown.get(instruction.realPath)?.digest);
  if (unseen.length === 0) return undefined;
  const rules = unseen.map(({ instruction }) => instruction.path).join(', ');
  return `Nothing was written yet: ${unseen[0]?.file} has rules that you have not seen (${rules}). They follow this result. Make the change again, in keeping with them.`;
}
