// dsh picks a command's row by its name, and our notices are rows of a command too. So this draws all of them.
import { useEffect, useState } from 'react';
import { cardMessages } from '../../messages/card.ts';
import { type Localized, sayWith } from '../host.ts';
import { CardView } from './card-view.tsx';
import { cardFromText, hasReceipt } from './from-text.ts';
import { REQUEST_NOTICE, RESULT_NOTICE } from './protocol.ts';
import { Row } from './row.tsx';
import { type Server, usePolled } from './server.ts';

interface CommandProps extends Localized {
  readonly server: Server;
  readonly sessionId: string;
  readonly node: {
    readonly commandId: string;
    readonly name: string;
    readonly args?: string | null;
    readonly outcome: { readonly kind: string; readonly text?: string } | null;
  };
}

/** About what fits on a row. */
const LINE_CHARS = 70;

function Notice({ node: { name, outcome } }: CommandProps) {
  const { kind, text = '' } = outcome ?? {};
  const state = kind === 'error' ? 'failed' : 'done';
  return (
    <Row state={outcome ? state : 'running'} title={name} summary={text}>
      {(text.includes('\n') || text.length > LINE_CHARS) && <pre className="body">{text}</pre>}
    </Row>
  );
}

/** A result's row announces itself here, or the command's would say "running" beside it until it next asks. */
const resultRows = new EventTarget();

function useHasResultRow(key: string): boolean {
  const [announced, setAnnounced] = useState<string>();
  useEffect(() => {
    const listener = () => setAnnounced(key);
    resultRows.addEventListener(key, listener);
    return () => resultRows.removeEventListener(key, listener);
  }, [key]);
  return announced === key;
}

/** What the user typed. It is the card while Claude works; the result then comes in a row at the end of the chat. */
function Typed(props: CommandProps) {
  const { server, sessionId, node, t } = props;
  const card = usePolled(
    `${sessionId} ${node.commandId} ${node.outcome?.kind}`,
    () => server.ask('card', { sessionId, id: node.commandId }),
    (known) => known?.state === 'running',
  );
  const hasResultRow = useHasResultRow(`${sessionId} ${node.commandId}`);
  if (!card || card.hasResultRow || hasResultRow) return <Notice {...props} />;
  return <CardView {...{ card, server, t }} task={node.args?.trim()} />;
}

function Result(props: CommandProps) {
  const { server, sessionId, node, t } = props;
  const id = node.commandId.slice(RESULT_NOTICE.length);
  const key = `${sessionId} ${id}`;
  useEffect(() => void resultRows.dispatchEvent(new Event(key)), [key]);
  const recorded = usePolled(
    key,
    () => server.ask('card', { sessionId, id }),
    () => false,
  );
  if (recorded === undefined) return null;
  return recorded ? <CardView {...{ server, t }} card={recorded} /> : <Logged {...props} />;
}

function Logged({ server, node: { name, outcome }, t }: CommandProps) {
  const card = cardFromText(`/${name}`, outcome?.text ?? '', outcome?.kind === 'error' ? 'failed' : 'done');
  return <CardView {...{ card, server, t }} />;
}

/** On a child's page. dsh takes the answer only on the page of the session that a person began. */
function Request(props: CommandProps) {
  const { server, node, t } = props;
  const id = node.commandId.slice(REQUEST_NOTICE.length);
  const open = usePolled(id, () => server.ask('request', { id }), Boolean);
  if (!open) return <Notice {...props} />;
  const [summary = '', ...request] = (node.outcome?.text ?? '').split('\n');
  return (
    <Row state="running" title={node.name} summary={summary} startsOpen>
      <section className="body" aria-label={summary}>
        <p className="activity" data-kind="request">
          {request.join('\n')}
        </p>
        <footer>
          <span />
          <button type="button" className="go" onClick={() => void server.open(open.sessionId)}>
            {sayWith(t)(cardMessages.openParent)}
          </button>
        </footer>
      </section>
    </Row>
  );
}

export function CommandRow(props: CommandProps) {
  const { commandId, outcome } = props.node;
  if (commandId.startsWith(RESULT_NOTICE)) return <Result {...props} />;
  if (commandId.startsWith(REQUEST_NOTICE)) return <Request {...props} />;
  if (!commandId.startsWith('notice-')) return <Typed {...props} />;
  return hasReceipt(outcome?.text ?? '') ? <Logged {...props} /> : <Notice {...props} />;
}
