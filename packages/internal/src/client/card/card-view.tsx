import { useState } from 'react';
import { cardMessages } from '../../messages/card.ts';
import { languageFor, type Text } from '../../messages/text.ts';
import { type Localized, type Say, sayWith } from '../host.ts';
import { Answer } from './answer.tsx';
import { Files, type OpenFile } from './files.tsx';
import type { Card } from './protocol.ts';
import { Row } from './row.tsx';
import type { Server } from './server.ts';

interface CardProps extends Localized {
  readonly card: Card;
  readonly server: Server;
  /** What Claude was asked to do, in full. */
  readonly task?: string | undefined;
  readonly openFile?: OpenFile | undefined;
  readonly inspect?: (() => void) | undefined;
}

function describeRun({ state, isJob, model, elapsedMs }: Card, say: Say): string {
  const seconds = Math.round((elapsedMs ?? 0) / 1000);
  const facts = [
    state !== 'done' && say(cardMessages.states[state]),
    isJob && say(cardMessages.inBackground),
    model,
    elapsedMs !== undefined && say(cardMessages.elapsed(Math.floor(seconds / 60), seconds % 60)),
  ];
  return facts.filter(Boolean).join(' · ');
}

function Lines({ kind, texts = [], say }: { kind: string; texts: readonly Text[] | undefined; say: Say }) {
  if (texts.length === 0) return null;
  return (
    <ul className={`lines ${kind}`} tabIndex={0}>
      {texts.map((text, index) => (
        <li key={index}>{say(text)}</li>
      ))}
    </ul>
  );
}

function Footer({ card: { cost = [], child }, server, task, inspect, say }: CardProps & { say: Say }) {
  const [showsTask, setShowsTask] = useState(false);
  const [isChildMissing, setChildMissing] = useState(false);
  return (
    <>
      <footer>
        <span>{isChildMissing ? say(cardMessages.childMissing) : cost.map(say).join(' · ')}</span>
        {task && (
          <button type="button" aria-expanded={showsTask} onClick={() => setShowsTask(!showsTask)}>
            {say(cardMessages.task)}
          </button>
        )}
        {inspect && (
          <button type="button" onClick={inspect}>
            {say(cardMessages.inspect)}
          </button>
        )}
        {child && (
          <button
            type="button"
            className="go"
            onClick={() => void server.open(child).catch(() => setChildMissing(true))}
          >
            {say(cardMessages.openChild)}
          </button>
        )}
      </footer>
      {showsTask && <pre tabIndex={0}>{task}</pre>}
    </>
  );
}

/** What went wrong comes first. Each part scrolls by itself, so that a long answer pushes nothing out of sight. */
export function CardView(props: CardProps) {
  const { card, openFile, t } = props;
  const { state, label, activity, answer } = card;
  const say = sayWith(t);
  return (
    <Row state={state} title="Claude Code" summary={label} facts={describeRun(card, say)} startsOpen>
      <section className="body" aria-label={`Claude Code: ${label}`}>
        {activity && (
          <p className="activity" data-kind={activity.kind}>
            {say(activity.text)}
          </p>
        )}
        <Lines kind="failure" texts={card.failure} say={say} />
        <Lines kind="warnings" texts={card.warnings} say={say} />
        <Lines kind="notes" texts={card.notes} say={say} />
        {answer && <Answer markdown={answer} language={languageFor(t('language'))} />}
        <Files {...{ card, say, openFile }} />
        <Footer {...props} say={say} />
      </section>
    </Row>
  );
}
