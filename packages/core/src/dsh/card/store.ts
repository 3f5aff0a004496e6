import { cardMessages } from '@dsh-claude/internal/messages/card';
import type { Card } from '@dsh-claude/internal/client/protocol';
import { isRunning, orElse, Records, thisProcess } from '@dsh-claude/internal/system';

/** `writer` is the dsh process, while the card is running. */
const stored = new Records<{ readonly card: Card; readonly writer?: string }>('cards', 1);

interface InMemory {
  /** By `keyOfCard`: those that are running, and those that are not to be stored or could not be. */
  readonly cards: Map<string, () => Card>;
  /** By request to the user: the session on whose page it is open. */
  readonly requests: Map<string, string>;
}

/** Shared by all packages, since any of them may be the one that answers the page. */
const IN_MEMORY = Symbol.for('dsh-claude.cards.1');
export const inMemory = ((globalThis as { [IN_MEMORY]?: InMemory })[IN_MEMORY] ??= {
  cards: new Map(),
  requests: new Map(),
});

export const keyOfCard = (sessionId: string, id: string): string => JSON.stringify([sessionId, id]);

/** Says whether it could. The page then falls back on the session's log, so a failure is not worth a warning. */
export function storeCard(key: string, card: Card): boolean {
  const write = () => stored.write(key, { card, ...(card.state === 'running' && { writer: thisProcess() }) });
  return orElse(() => write() === undefined, false);
}

export function readCard(key: string): Card | undefined {
  const live = inMemory.cards.get(key);
  if (live) return live();
  const { card, writer } = orElse(() => stored.read(key), undefined) ?? {};
  if (card?.state !== 'running') return card;
  const known = { ...card, activity: undefined, elapsedMs: undefined };
  if (writer && writer !== thisProcess() && isRunning(writer)) return known;
  return { ...known, state: 'stopped', failure: [cardMessages.interrupted] };
}
