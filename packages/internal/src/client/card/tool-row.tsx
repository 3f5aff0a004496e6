import { cardMessages } from '../../messages/card.ts';
import { type Localized, readArguments, readResult, type ToolBlock } from '../host.ts';
import { CardView } from './card-view.tsx';
import type { OpenFile } from './files.tsx';
import { cardFromText } from './from-text.ts';
import type { Card } from './protocol.ts';
import { Row } from './row.tsx';
import { type Server, usePolled } from './server.ts';

interface ToolRowProps extends Localized {
  readonly server: Server;
  readonly sessionId: string;
  readonly callId: string;
  readonly block: ToolBlock;
  readonly openFile?: OpenFile;
  readonly inspect?: () => void;
}

function cardFromBlock(label: string, block: ToolBlock): Card {
  if (!block.kind) return { label, state: 'running', activity: { text: cardMessages.starting, kind: 'work' } };
  if (!block.isError) return cardFromText(label, readResult(block), 'done');
  const wasCutOff = ['AbortError', 'Interrupted'].includes(block.error?.name ?? '');
  return cardFromText(label, readResult(block), wasCutOff ? 'stopped' : 'failed');
}

/** The row of a delegation tool. A job's card goes on after its call has returned. */
export function ToolRow({ server, sessionId, callId, block, t, openFile, inspect }: ToolRowProps) {
  const { description: label = '', prompt, task = prompt } = readArguments(block);
  const recorded = usePolled(
    `${sessionId} ${callId} ${block.kind}`,
    () => server.ask('card', { sessionId, id: callId }),
    (card) => (card ? card.state === 'running' : !block.kind),
  );
  if (recorded === undefined) return <Row state="unknown" title="Claude Code" summary={label} />;
  const logged = cardFromBlock(label, block);
  // A hook or dsh itself can still fail a call whose run went well.
  const isOverruled = recorded?.state === 'done' && logged.state === 'failed';
  const card = isOverruled ? { ...recorded, state: logged.state, failure: logged.failure } : (recorded ?? logged);
  return <CardView {...{ card, server, task, t, openFile, inspect }} />;
}
