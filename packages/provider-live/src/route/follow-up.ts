import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { createUserMessage, type UserMessage } from '@deepseek-ai/dsh-llm';
import type { DelegationResult } from '@dsh-claude/core/dsh';
import { failureOf, receiptOf, tellParent } from '@dsh-claude/core/dsh/workspace';
import {
  bodyOf,
  findAgent,
  isChild,
  isFromPerson,
  isMirror,
  languageOf,
  messageSource,
  parentIdOf,
  steer,
  warn,
} from '@dsh-claude/internal/host';
import { childMessages } from '@dsh-claude/internal/messages/child';
import type { Text } from '@dsh-claude/internal/messages/text';
import { TextError } from '@dsh-claude/internal/messages/text-error';
import { messageOf } from '@dsh-claude/internal/system';
import { readPrompt, textIn } from '../content.ts';
import { planFollowUp } from './last-call.ts';
import { quote } from './messages.ts';
import { startOwnRun } from './own-run.ts';
import type { Route } from './route.ts';
import type { Turn } from './turn.ts';

function describeResult(result: DelegationResult | Text): string {
  if (!('outcome' in result)) return `Claude could not be started. ${result.en}`;
  const { outcome } = result;
  const answer = outcome.ok ? `Claude answered:\n${outcome.text}` : failureOf(outcome);
  return `${answer}\n\n${receiptOf(result, 'persistent')}`;
}

/** A parent that asked is woken for the answer. What the user asked costs no request: it waits for the next turn. */
function report(ctx: Context, parent: Agent, messages: readonly UserMessage[], result: DelegationResult | Text) {
  const isByUser = messages.every(isFromPerson);
  const summary = `${isByUser ? 'The user' : 'You'} wrote to Claude in its child session`;
  const text = `${summary}: ${quote(textIn(messages.flatMap(bodyOf)))}\n\n${describeResult(result)}`;
  const title = childMessages.followUp[languageOf(ctx)];
  // A subagent has no next turn to wait for.
  if (!isByUser || isChild(parent)) {
    const source = messageSource(parent.session, 'dsh-claude', { form: 'notice', summary: title });
    return steer(ctx, parent, createUserMessage({ content: [{ type: 'text', text }], source }));
  }
  try {
    tellParent(parent, title, text);
  } catch (error) {
    warn(`dsh's model will not learn of a follow-up to Claude: ${messageOf(error)}`);
  }
}

/** Continues a child's Claude session with what the user typed on its page, or its parent sent with `send_message`. */
export function followUp(route: Route, child: Agent, messages: readonly UserMessage[]): Turn {
  const { ctx } = route;
  const parentId = parentIdOf(child.session);
  const parent = parentId && findAgent(ctx, parentId);
  const plan = async () => {
    if (!parent) throw new TextError(childMessages.parentClosed);
    const prompt = await readPrompt(ctx, messages.flatMap(bodyOf));
    const { row, setup } = planFollowUp(route.delegator, child.id, parent);
    // The parent goes on meanwhile, as it does beside a job.
    return { row, task: { ...setup, ...prompt, background: true } };
  };
  return startOwnRun(route, child, plan, (result) => {
    if (parent && !isMirror(parent)) report(ctx, parent, messages, result);
  });
}
