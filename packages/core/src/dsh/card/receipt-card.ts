import { randomUUID } from 'node:crypto';
import type { Agent } from '@deepseek-ai/dsh-agent';
import { RESULT_NOTICE } from '@dsh-claude/internal/client/protocol';
import { languageOf, showNotice } from '@dsh-claude/internal/host';
import { cardMessages } from '@dsh-claude/internal/messages/card';
import type { Journal } from '../journal.ts';
import type { DelegationResult } from '../task.ts';
import { composeReceipt } from '../tool/receipt.ts';
import { describeResult } from './result.ts';
import { keyOfCard, storeCard } from './store.ts';

/** For a run whose answer or failure the chat has shown already. */
export function showReceipt({ ctx, session }: Agent, result: DelegationResult, journal: Journal): void {
  const [id, language] = [randomUUID(), languageOf(ctx)];
  const { answer: _answer, failure: _failure, ...facts } = describeResult(result, journal);
  const { model, durationMs: elapsedMs } = result.outcome;
  storeCard(keyOfCard(session.id, id), { ...facts, label: cardMessages.thisTurn[language], model, elapsedMs });
  const text = composeReceipt(result, 'persistent', journal)[language];
  showNotice(session, { id: RESULT_NOTICE + id, topic: 'claude', kind: 'info', text });
}
