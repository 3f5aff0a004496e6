import { type ReactNode, useState } from 'react';
import type { Card } from './protocol.ts';

interface RowProps {
  readonly state: Card['state'];
  readonly title: string;
  readonly summary: string;
  /** At the end of the line. */
  readonly facts?: string;
  readonly startsOpen?: boolean;
  readonly children?: ReactNode;
}

const SPARK = 'M7 1v12M1 7h12M2.8 2.8l8.4 8.4M11.2 2.8l-8.4 8.4';
const CHEVRON = 'M3 5l4 4 4-4';

const Icon = ({ name, path }: { name: string; path: string }) => (
  <svg className={name} viewBox="0 0 14 14" aria-hidden>
    <path d={path} />
  </svg>
);

/** One line in the shape of dsh's own rows, which unfolds if it has children. */
export function Row({ state, title, summary, facts, startsOpen = false, children }: RowProps) {
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? startsOpen;
  const line = (
    <>
      <span className="leading">
        {state === 'failed' || state === 'stopped' ? <i className="dot" /> : <Icon name="spark" path={SPARK} />}
        <Icon name="chevron" path={CHEVRON} />
      </span>
      <span className="title">{title}</span>
      <span className="summary">{summary}</span>
      {facts && <span className="facts">{facts}</span>}
    </>
  );
  return (
    <div className="dsh-claude" data-state={state}>
      {children ? (
        <button type="button" className="line" aria-expanded={isOpen} onClick={() => setChosen(!isOpen)}>
          {line}
        </button>
      ) : (
        <div className="line">{line}</div>
      )}
      {isOpen && children}
    </div>
  );
}
