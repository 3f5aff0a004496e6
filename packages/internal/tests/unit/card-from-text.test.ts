import { expect, test } from 'vitest';
import { cardFromText } from '../../src/client/card/from-text.ts';

const SESSION = '[claude-code session b90efaf0 · session · pass it as session_id to continue]';

test('an answer that ends in brackets is not taken for a receipt', () => {
  const answer = 'The list:\n\n[1, 2]';

  expect(cardFromText('A task', answer, 'done')).toMatchObject({ answer, notes: [] });
  expect(cardFromText('A task', `${answer}\n\n${SESSION}`, 'done')).toMatchObject({ answer, notes: [] });
});

test.each([
  ['Error: Claude Code failed (cancelled): It was cancelled.', 'stopped'],
  ['Error: Claude Code failed (auth): Not logged in.', 'failed'],
])('"%s" is drawn as %s, with its denials', (cause, state) => {
  const card = cardFromText('A task', `${cause}\n\n[denied: Bash ls · No.]\n${SESSION}`, 'failed');

  expect(card).toMatchObject({ state, warnings: [{ en: 'denied: Bash ls · No.' }] });
  expect(card.answer).toBeUndefined();
});

test('a job that has only been started is not drawn as done', () => {
  expect(cardFromText('A task', 'Started background job claude-1. Read it.', 'done').state).toBe('unknown');
});
