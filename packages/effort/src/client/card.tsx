import { type Localized, sayWith } from '@dsh-claude/internal/client/host';
import { effortCard } from '@dsh-claude/internal/messages/effort-card';
import { useState } from 'react';
import styles from './card.css';
import { Form, type FormProps } from './form.tsx';
import type { SettingsForm } from './host.ts';
import { useDraft } from './use-draft.ts';

interface CardProps extends Pick<FormProps, 'loadModels'>, Localized {
  readonly form: SettingsForm;
  /** Set by the Plugins page of newer hosts, which draws the frame and title itself. */
  readonly view?: string;
}

export function Card({ form, view, t, loadModels }: CardProps) {
  const say = sayWith(t);
  const draft = useDraft(form);
  const [open, setOpen] = useState(false);
  if (!draft.ready) return null;
  const fields = <Form draft={draft} say={say} loadModels={loadModels} />;
  const Frame = view ? 'div' : 'li';

  return (
    <Frame className={view ? 'subagent-effort' : 'subagent-effort framed'} data-open={open}>
      <style>{styles}</style>
      {!view && (
        <button type="button" className="heading" aria-expanded={open} onClick={() => setOpen(!open)}>
          <strong>{say(effortCard.title)}</strong>
          <span className="summary">{say(effortCard.summary)}</span>
          {draft.dirty && <span className="badge">{say(effortCard.unsaved)}</span>}
          <i className="chevron" />
        </button>
      )}
      {(view || open) && fields}
    </Frame>
  );
}
