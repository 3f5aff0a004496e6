import { languageOf } from '@dsh-claude/internal/host';
import { errandMessages } from '@dsh-claude/internal/messages/errands';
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

export const runReviewCommand: Handler = async ({ delegator }, { agent, commandId, rawInput }) => {
  const language = languageOf(delegator.ctx);
  const focus = rawInput.trim();
  const label = oneLine(errandMessages.reviewLabel(focus)[language], 60);
  const access = asReadOnly(delegator.access(agent), 'this is a review');
  const journal = new Journal();
  const readDiff = () =>
    describeDiff(access, { ...userEnv(), ...delegator.config.env }).catch((error: unknown) => {
      journal.note(errandMessages.noDiff(oneLine(messageOf(error), 200)));
      return 'The diff could not be read. Look at the files yourself.';
    });
  startErrand({
    agent,
    id: commandId,
    label,
    journal,
    command: 'claude-review',
    input: focus,
    async run(channel) {
      const result = await delegator.delegate({
        agent,
        access,
        session: { kind: 'new' },
        label,
        prompt: focus ? `${PROMPT}\n\nThe user wants you to focus on: ${focus}` : PROMPT,
        withConversation: true,
        preamble: await readDiff(),
        disallowedTools: DISALLOWED_TOOLS,
        keepProcess: false,
        background: true,
        journal,
        ...channel,
      });
      return { ...result, sessionMode: 'persistent' };
    },
  });
  return errandMessages.reviewing(focus)[language];
};
