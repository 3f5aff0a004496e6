import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import { type ClaudeCall, claudeCallsOf, guardCalls, historyOf, isMirror, isPrompt } from '@dsh-claude/internal/host';
import { isInside, spellingsOf, toFields, toStrings } from '@dsh-claude/internal/system';
import { analysePowerShell } from '../permissions/powershell/analyse.ts';
import { mentionsIn, resolveMention } from '../workspace/mentions.ts';
import { covers } from '../workspace/patterns.ts';
import { isShellTool } from '../permissions/shell-tools.ts';
import { splitWords } from '../skills/text.ts';
import { FILE_TOOLS } from '../agents/tool-access.ts';
import type { View } from '../workspace/view.ts';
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

export const textsOf = (message: UserMessage): string[] =>
  message.content.flatMap((block) => (block.type === 'text' ? [block.text] : []));

/** An `@file` in a prompt counts as a touch. */
export function touchMentions(view: View, messages: readonly UserMessage[]): void {
  const mentions = messages.flatMap((message) => (isPrompt(message) ? textsOf(message).flatMap(mentionsIn) : []));
  const { places } = view.workspace.project(false);
  const files = mentions.map((path) => resolveMention(path, places.cwd, places)).filter(existsSync);
  for (const file of files.flatMap(spellingsOf)) view.touch(file);
}

/** Notes the files that tools touch, and holds a write until the model has seen the rules for its file. */
export function mountTouches(bridge: Bridge): void {
  guardCalls(bridge.ctx, async ({ agent, name, arguments: args }, next) => {
    if (!agent || isMirror(agent)) return next();
    const view = await bridge.viewOf(agent);
    const { cwd } = view.workspace;
    const workdir = resolve(cwd, ...toStrings(toFields(args)['workdir']));
    const written: string[] = [];
    for (const call of claudeCallsOf(name, args, cwd) ?? []) {
      const files = filesOf(call, workdir).flatMap(spellingsOf);
      for (const file of files) view.touch(file);
      if (call.tool === 'Write' || call.tool === 'Edit') written.push(...files);
    }
    if (written.length === 0) return next();

    const governing = view.instructions().flatMap(({ instruction, trigger }) => {
      const { when, folder, isNative } = instruction;
      const applies = (file: string) => (when ? covers(when, file) : folder && isInside(folder, file));
      const file = trigger && !isNative && written.find(applies);
      return file ? [{ instruction, file }] : [];
    });
    if (governing.length === 0) return next();
    // Judged by the log, so that a second write in the same step is held too.
    const shown = shownIn(historyOf(bridge.ctx, agent) ?? [], 'rules');
    const unseen = governing.filter(({ instruction }) => !shown.get(instruction.realPath)?.digest);
    if (unseen.length === 0) return next();
    const rules = unseen.map(({ instruction }) => instruction.path).join(', ');
    const reason = `Nothing was written yet: ${unseen[0]?.file} has rules that you have not seen (${rules}). They follow this result. Make the change again, in keeping with them.`;
    return { kind: 'deny', reason };
  });
}
