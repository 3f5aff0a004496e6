import type { PageContext } from '@dsh-claude/internal/client/host';
import type { Model } from '../selection.ts';

export type Field = 'model' | 'reasoningEffort';
type Layer = Partial<Record<Field, unknown>> | undefined;

/** What `settingsScope.bind` gives up to dsh 0.1.6, and `configForms.get` after that. */
export interface SettingsForm {
  getSnapshot(): { status: string; writable: boolean; base: Layer; user: Layer; revision?: unknown };
  subscribe(listener: () => void): () => void;
  set(field: Field, value: string): Promise<unknown>;
  unset(field: Field): Promise<unknown>;
}

export interface ClientContext extends PageContext {
  readonly settingsScope: { bind(spec: { namespace: string }): SettingsForm };
  readonly configForms: { get(rowId: string): SettingsForm };
}

interface ListedModel {
  readonly id: string;
  readonly name: string;
  readonly reasoning?: { readonly efforts: readonly { id: string; name: string }[] };
}

export type CatalogModel = Model & ListedModel & { readonly providerName: string };

interface Listing {
  /** Absent when the call failed. */
  readonly value?: { groups: readonly { id: string; name: string; models: readonly ListedModel[] }[] };
}

/** Every configured model, or `undefined` when the host does not say. The call moved in dsh 0.1.2. */
export async function loadModels(ctx: Pick<ClientContext, 'get'>): Promise<CatalogModel[] | undefined> {
  const session = ctx.get('remote.session') as { modelCatalog?(): Promise<Listing> } | undefined;
  const connection = ctx.get('connection') as
    | { api?: { llm: { models(query: object): Promise<{ result: Listing }> } } }
    | undefined;
  try {
    const listing = (await connection?.api?.llm.models({}))?.result ?? (await session?.modelCatalog?.());
    return listing?.value?.groups.flatMap(({ id, name, models }) =>
      models.map((model) => ({ ...model, provider: id, providerName: name })),
    );
  } catch {
    return undefined;
  }
}
