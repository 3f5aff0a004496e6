import { existsSync } from 'node:fs';
import type { UserMessage } from '@deepseek-ai/dsh-llm';
import { guardCalls, isMirror, isPrompt } from '@dsh-claude/internal/host';
import { spellingsOf } from '@dsh-claude/internal/system';
import { mentionsIn, resolveMention } from '../workspace/mentions.ts';
import type { View } from '../workspace/view.ts';
import type { Bridge } from '../bridge.ts';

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
    const reason = await (await import('./tool-touches.ts')).touchFilesOf(bridge, agent, name, args);
    return reason ? { kind: 'deny', reason } : next();
  });
}
