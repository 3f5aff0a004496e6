import type { Say } from '@dsh-claude/internal/client/host';
import { effortCard } from '@dsh-claude/internal/messages/effort-card';
import { useId } from 'react';
import { INHERIT } from '../selection.ts';
import type { Field } from './host.ts';
import type { Draft } from './use-draft.ts';

interface Option {
  readonly value: string;
  readonly label: string;
  readonly group?: string;
}

interface PickerProps {
  readonly field: Field;
  readonly draft: Draft;
  readonly say: Say;
  /** Without options, the value is typed. */
  readonly options: readonly Option[] | undefined;
  readonly hint: string;
  /** Labels a value that is not among the options. */
  readonly nameOf?: (value: string) => string;
}

const toOption = ({ value, label }: Option) => (
  <option key={value} value={value}>
    {label}
  </option>
);

function toOptions(options: readonly Option[]) {
  return [...new Set(options.map(({ group }) => group))].flatMap((group) => {
    const members = options.filter((option) => option.group === group).map(toOption);
    return group ? (
      <optgroup key={`group ${group}`} label={group}>
        {members}
      </optgroup>
    ) : (
      members
    );
  });
}

export function Picker({ field, draft, say, options, hint, nameOf = (value) => value }: PickerProps) {
  const id = useId();
  const value = draft.value(field);
  const configured = draft.configured(field);
  const listed = [{ value: INHERIT, label: say(effortCard.inherit) }, ...(options ?? [])];
  const labelOf = (text: string) => listed.find((option) => option.value === text)?.label ?? nameOf(text);
  const unset = configured ? say(effortCard.configured(labelOf(configured))) : say(effortCard.unset);
  const all = [{ value: '', label: unset }, ...listed];
  if (!all.some((option) => option.value === value)) all.push({ value, label: nameOf(value) });
  const control = {
    id,
    value,
    disabled: !draft.writable,
    'aria-describedby': `${id}hint`,
    onChange: ({ target }: { target: { value: string } }) =>
      draft.phase === 'saving' || draft.edit(field, target.value),
  };

  return (
    <div className="field">
      <label htmlFor={id}>{say(effortCard[field])}</label>
      {options ? <select {...control}>{toOptions(all)}</select> : <input {...control} placeholder={unset} />}
      {options && <i className="chevron" />}
      <p id={`${id}hint`}>{hint}</p>
    </div>
  );
}
