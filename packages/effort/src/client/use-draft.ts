import { useCallback, useState, useSyncExternalStore } from 'react';
import { textOf } from '../selection.ts';
import type { Field, SettingsForm } from './host.ts';

const FIELDS = ['model', 'reasoningEffort'] as const;

export type Draft = ReturnType<typeof useDraft>;

/** The user's unsaved edits over the stored settings. `''` stands for a field that is not set. */
export function useDraft(form: SettingsForm) {
  const subscribe = useCallback((listener: () => void) => form.subscribe(listener), [form]);
  const { status, writable, base } = useSyncExternalStore(subscribe, () => form.getSnapshot());
  const [edits, setEdits] = useState<Partial<Record<Field, string>>>({});
  const [phase, setPhase] = useState<'editing' | 'saving' | 'saved' | 'refused' | 'overtaken'>('editing');

  const stored = (field: Field) => textOf(form.getSnapshot().user?.[field]) ?? '';
  const value = (field: Field) => edits[field] ?? stored(field);
  const unsaved = () => FIELDS.filter((field) => value(field).trim() !== stored(field));

  /** A refused write resolves like any other, so only what is stored afterwards tells. */
  async function write(field: Field): Promise<'saved' | 'refused' | 'overtaken'> {
    const text = value(field).trim();
    const { revision } = form.getSnapshot();
    await (text ? form.set(field, text) : form.unset(field)).catch(() => undefined);
    if (stored(field) === text) return 'saved';
    // dsh refuses a write that is based on an earlier revision.
    return form.getSnapshot().revision === revision ? 'refused' : 'overtaken';
  }

  async function save(): Promise<void> {
    setPhase('saving');
    for (const field of unsaved()) {
      const ending = await write(field);
      if (ending !== 'saved') return setPhase(ending);
    }
    setEdits({});
    setPhase('saved');
  }

  function replaceEdits(next: typeof edits): void {
    setEdits(next);
    setPhase('editing');
  }

  return {
    ready: status === 'ready',
    writable,
    phase,
    dirty: unsaved().length > 0,
    value,
    /** What the row's config says, which applies while the field is not set. */
    configured: (field: Field) => textOf(base?.[field]),
    edit: (field: Field, text: string) => replaceEdits({ ...edits, [field]: text }),
    discard: () => replaceEdits({}),
    save,
  };
}
