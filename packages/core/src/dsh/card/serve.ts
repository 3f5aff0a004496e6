import type { Context } from '@deepseek-ai/cordis';
import type { SessionId } from '@deepseek-ai/dsh-session';
import type { Card, Endpoints } from '@dsh-claude/internal/client/protocol';
import { branchedFrom, delegationToolNames, findAgent } from '@dsh-claude/internal/host';
import { toFields } from '@dsh-claude/internal/system';
import { inMemory, keyOfCard, readCard } from './store.ts';

/** A conversation that the user has branched shows the calls of its original. */
function findCard(ctx: Context, sessionId: string, id: string): Card | undefined {
  const card = readCard(keyOfCard(sessionId, id));
  if (card) return card;
  const agent = findAgent(ctx, sessionId as SessionId);
  const original = agent && branchedFrom(agent.session);
  return original && findCard(ctx, original, id);
}

export function answerPage(ctx: Context, endpoint: string, query: unknown): ReturnType<Endpoints[keyof Endpoints]> {
  const { sessionId, id } = toFields(query);
  if (endpoint === 'tools') return delegationToolNames();
  if (endpoint === 'card') return findCard(ctx, String(sessionId), String(id)) ?? null;
  const asked = endpoint === 'request' && inMemory.requests.get(String(id));
  return asked ? { sessionId: asked } : null;
}
