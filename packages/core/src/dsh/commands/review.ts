import { messageOf, userEnv } from '@dsh-claude/internal/system';
import { oneLine } from '../../tools.ts';
import { asReadOnly } from '../access/decide.ts';
import { Journal } from '../journal.ts';
import { describeDiff } from './diff.ts';
import { startErrand } from './errand.ts';
import type { Handler } from './offer.ts';

const PROMPT =
  'Give a second opinion on the work in this folder. Check it against what the user asked for, and read the code ' +
  'rather than trusting what was said about it. Change nothing. List what is wrong, risky or missing, the worst ' +
  'first, each with its file and line. If you find nothing, say so.';

/** No sandbox holds what a server's tool does. */
const DISALLOWED_TOOLS = ['mcp__*'];

export const runReviewCommand: Handler = async ({ delegator }, { agent, rawInput }) => {
  const focus = rawInput.trim();
  const access = asReadOnly(delegator.access(agent), 'this is a review');
  const journal = new Journal();
  const readDiff = () =>
    describeDiff(access, { ...userEnv(), ...delegator.config.env }).catch((error: unknown) => {
      journal.note(`Claude was given no diff, because ${oneLine(messageOf(error), 200)}`);
      return 'The diff could not be read. Look at the files yourself.';
    });
  startErrand({
    agent,
    command: 'claude-review',
    input: focus,
    journal,
    async run(signal) {
      const result = await delegator.delegate({
        agent,
        access,
        session: { kind: 'new' },
        label: oneLine(focus ? `Review: ${focus}` : 'Review', 60),
        prompt: focus ? `${PROMPT}\n\nThe user wants you to focus on: ${focus}` : PROMPT,
        withConversation: true,
        preamble: await readDiff(),
        disallowedTools: DISALLOWED_TOOLS,
        keepProcess: false,
        background: true,
        signal,
        journal,
      });
      return { ...result, sessionMode: 'persistent' };
    },
  });
  return focus ? `Claude is reviewing: ${focus}` : 'Claude is reviewing the conversation and the diff.';
};
