import { createUserMessage, type UserMessage } from '@deepseek-ai/dsh-llm';
import { isChild, otherSkillNames } from '@dsh-claude/internal/host';
import { toFields } from '@dsh-claude/internal/system';
import { ROW_ID } from '../config.ts';
import type { Listed } from './listing.ts';
import type { Bridge, Caller } from '../bridge.ts';
import { textsOf } from '../instructions/touches.ts';

const SLASH_WORD = /(?<=^|\s)\/(\S+)/g;

/** The first of our skills that `text` names, with all that follows as its arguments. */
function typedIn(text: string, find: (name: string) => Listed | undefined) {
  for (const { 0: word, 1: name = '', index } of text.matchAll(SLASH_WORD)) {
    const entry = find(name);
    if (entry?.userInvocable) return [{ entry, args: text.slice(index + word.length).trim() }];
  }
  return [];
}

/**
 * Expands `/name args` in the user's prompt, in place of the bare text that dsh added for the names that it recognised.
 * Throws when a skill cannot be prepared, so that no request goes out with half of it.
 */
export async function expandTypedSkills(
  bridge: Bridge,
  caller: Caller,
  messages: UserMessage[],
): Promise<{ kept: UserMessage[]; invoked: UserMessage[] }> {
  const { agent, view } = caller;
  const texts = messages.flatMap((message) => (message.source.kind === 'user' ? textsOf(message) : []));
  if (!texts.some((text) => text.search(SLASH_WORD) >= 0)) return { kept: messages, invoked: [] };

  const native = new Set(await otherSkillNames(bridge.ctx, ROW_ID, { cwd: view.workspace.cwd, scope: agent }));
  const find = (name: string) => (native.has(name) ? undefined : view.find(name));
  const kept = messages.filter(({ source }) => {
    const { kind, name } = toFields(source);
    return kind !== 'skill-invocation' || !find(String(name));
  });
  // A child's prompt is a model's text, which must not reach the skills that only the user may start.
  if (isChild(agent)) return { kept, invoked: [] };

  const invoked: UserMessage[] = [];
  for (const { entry, args } of texts.flatMap((text) => typedIn(text, find))) {
    const [{ invoke }, { framed }] = await Promise.all([import('./invoke.ts'), import('./content.ts')]);
    const text = framed(entry, await invoke(bridge, caller, { entry, args, by: 'user' }));
    const source = { kind: 'skill-invocation', name: entry.dshName, form: 'instructions' };
    invoked.push(createUserMessage({ content: [{ type: 'text', text }], source: source as UserMessage['source'] }));
  }
  return { kept, invoked };
}
