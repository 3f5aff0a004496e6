import type { Say } from '@dsh-claude/internal/client/host';
import { nearestEffort } from '@dsh-claude/internal/host/efforts';
import { effortCard } from '@dsh-claude/internal/messages/effort-card';
import { type FormEvent, useEffect, useState } from 'react';
import { fullName, INHERIT, modelsNamed, PORTABLE_EFFORTS } from '../selection.ts';
import type { CatalogModel } from './host.ts';
import { Picker } from './picker.tsx';
import type { Draft } from './use-draft.ts';

export interface FormProps {
  readonly draft: Draft;
  readonly say: Say;
  readonly loadModels: () => Promise<CatalogModel[] | undefined>;
}

interface PickerProps extends Omit<FormProps, 'loadModels'> {
  /** `undefined` when the host could not list them. */
  readonly models: readonly CatalogModel[] | undefined;
}

const effective = (draft: Draft, field: 'model' | 'reasoningEffort') => draft.value(field) || draft.configured(field);

function ModelPicker({ draft, say, models }: PickerProps) {
  const name = effective(draft, 'model');
  const missing = models && name && name !== INHERIT && modelsNamed(models, name).length === 0;
  return (
    <Picker
      {...{ draft, say }}
      field="model"
      options={models?.map((model) => ({ value: fullName(model), label: model.name, group: model.providerName }))}
      hint={say(effortCard[models ? (missing ? 'modelMissing' : 'modelHint') : 'modelTyped'])}
    />
  );
}

function EffortPicker({ draft, say, models = [] }: PickerProps) {
  const [model] = modelsNamed(models, effective(draft, 'model') ?? INHERIT);
  const levels = model ? (model.reasoning?.efforts ?? []) : PORTABLE_EFFORTS.map((id) => ({ id, name: id }));
  const options = levels.map(({ id, name }) => ({ value: id, label: say(effortCard.level(id, name)) }));
  const wanted = effective(draft, 'reasoningEffort') ?? INHERIT;
  const used = model && wanted !== INHERIT ? nearestEffort(model.reasoning, wanted) : wanted;
  const mapped = used && used !== wanted && say(effortCard.effortMapped(say(effortCard.level(used))));
  return (
    <Picker
      {...{ draft, say, options }}
      field="reasoningEffort"
      nameOf={(id) => say(effortCard.level(id))}
      hint={mapped || say(effortCard[options.length > 0 ? 'effortHint' : 'effortNone'])}
    />
  );
}

export function Form({ draft, say, loadModels }: FormProps) {
  const [catalog, setCatalog] = useState<{ models: CatalogModel[] | undefined }>();
  useEffect(() => void loadModels().then((models) => setCatalog({ models })), [loadModels]);
  const idle = !draft.dirty || draft.phase === 'saving';
  const submit = (event: FormEvent) => {
    event.preventDefault();
    if (!idle) void draft.save();
  };
  const status = draft.writable ? draft.phase !== 'editing' && say(effortCard[draft.phase]) : say(effortCard.readOnly);

  return (
    <form onSubmit={submit} aria-label={say(effortCard.title)} aria-busy={!catalog}>
      {catalog && <ModelPicker {...{ draft, say, ...catalog }} />}
      {catalog && <EffortPicker {...{ draft, say, ...catalog }} />}
      <footer>
        <p role="status" data-phase={draft.phase}>
          {status}
        </p>
        {/* Not `disabled`, which would drop the keyboard's focus as soon as a button has done its job. */}
        <button type="button" aria-disabled={idle} onClick={() => idle || draft.discard()}>
          {say(effortCard.discard)}
        </button>
        <button type="submit" aria-disabled={idle}>
          {say(effortCard.save)}
        </button>
      </footer>
    </form>
  );
}
