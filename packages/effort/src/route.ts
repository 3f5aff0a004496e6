import type { Route } from '@dsh-claude/internal/host';
import { isKnownLevel, nearestEffort, type Reasoning } from '@dsh-claude/internal/host/efforts';
import { routeFaults } from '@dsh-claude/internal/messages/subagent-route';
import { type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { acceptedEfforts, fullName, INHERIT, type Model, modelsNamed } from './selection.ts';

/** dsh's models. */
export interface Catalog {
  listProviders(): readonly string[];
  /** Empty for a provider that cannot list its models, which must not hide those of the others. */
  listModels(provider: string): Promise<readonly Model[]>;
  describeModel(provider: string, model: string): Promise<{ reasoning?: Reasoning } | undefined>;
}

export interface Choice {
  readonly model?: string | undefined;
  readonly reasoningEffort?: string | undefined;
}

export interface Levels {
  /** `provider` is set by callers that name it apart from the model, as workflows do. */
  readonly call: Choice & { readonly provider?: string | undefined };
  readonly defaults: Choice;
  readonly parent: Route;
  /** The further models that the call may choose, where the user has limited them. */
  readonly allowed?: readonly Route[] | undefined;
}

export interface Decision {
  readonly route: Route;
  /** Where the route differs from what was asked for. */
  readonly notes: readonly string[];
  /** The notes that point to a wrong default, which its owner should repair. */
  readonly faults: readonly Text[];
}

interface Picked<Value> {
  readonly value: Value;
  readonly note?: string;
  readonly fault?: Text;
}

const MAX_LISTED_MODELS = 60;

async function modelsOf(catalog: Catalog, providers: readonly string[]): Promise<Model[]> {
  return (await Promise.all(providers.map((provider) => catalog.listModels(provider)))).flat();
}

/** Takes the providers in turn, so that one with hundreds of models leaves room for the rest. */
function listOf(models: readonly Model[]): Text {
  const groups = [...Map.groupBy(models, (model) => model.provider).values()];
  const turns = groups
    .flatMap((group) => group.map((model, turn) => ({ model, turn })))
    .sort((a, b) => a.turn - b.turn);
  const names = turns.slice(0, MAX_LISTED_MODELS).map(({ model }) => fullName(model));
  const more = models.length - names.length;
  const listed = names.sort().join(', ');
  return more > 0 ? routeFaults.andMore(listed, more) : verbatim(listed);
}

/** The model that `name` means, or a sentence on why there is none. The parent's own need not be listed. */
async function findModel(catalog: Catalog, name: string, parent: Model, provider?: string): Promise<Model | Text> {
  const providers = catalog.listProviders();
  // Listing may go over the network, so the other providers are asked only when these lack the model.
  const likely = providers.filter((id) => id === parent.provider || name.startsWith(`${id}/`));
  const near = await modelsOf(catalog, likely);
  const allowed = (model: Model) => !provider || model.provider === provider;
  const [found] = modelsNamed([...near, parent].filter(allowed), name, parent.provider);
  if (found) return found;
  const others = providers.filter((id) => !likely.includes(id));
  const all = [...near, ...(await modelsOf(catalog, others))];
  const matches = modelsNamed(all.filter(allowed), name);
  if (matches.length > 1) return routeFaults.ambiguousModel(name, listOf(matches));
  return matches[0] ?? routeFaults.unknownModel(name, listOf(all));
}

async function pickModel(catalog: Catalog, { call, defaults, parent }: Levels): Promise<Picked<Model>> {
  const inherited = { provider: parent.provider, id: parent.model };
  if (call.provider && !call.model && defaults.model && defaults.model !== INHERIT) {
    // The call chose no model, so the default applies if that provider has it.
    const standard = await findModel(catalog, defaults.model, inherited, call.provider);
    if ('id' in standard) return { value: standard };
  }
  const called = call.provider ? `${call.provider}/${call.model ?? parent.model}` : call.model;
  const name = called ?? defaults.model ?? INHERIT;
  if (name === INHERIT) return { value: inherited };
  const found = await findModel(catalog, name, inherited, call.provider);
  if ('id' in found) return { value: found };
  if (called) throw new Error(found.en);
  return { value: inherited, fault: routeFaults.modelPassedOver(found) };
}

/** The parent's model and the user's own default need no leave. */
async function assertAllowed(catalog: Catalog, model: Model, levels: Levels): Promise<void> {
  const { allowed, parent } = levels;
  if (!allowed) return;
  const standard = await pickModel(catalog, { ...levels, call: {} });
  const routes = [parent, ...allowed].map((route) => fullName({ provider: route.provider, id: route.model }));
  const names = new Set([fullName(standard.value), ...routes]);
  if (names.has(fullName(model))) return;
  throw new Error(
    `dsh's settings do not let a subagent choose "${fullName(model)}". Use one of: ${[...names].join(', ')}. The user can allow more under subagent model selection.`,
  );
}

async function pickEffort(
  catalog: Catalog,
  model: Model,
  { call, defaults, parent }: Levels,
): Promise<Picked<string | undefined>> {
  const chosen = call.reasoningEffort ?? defaults.reasoningEffort ?? INHERIT;
  const wanted = chosen === INHERIT ? parent.reasoningEffort : chosen;
  if (wanted === undefined) return { value: undefined };
  // A route that middleware serves has no entry, and then no level is known to be safe.
  const info = await catalog.describeModel(model.provider, model.id);
  const accepted = acceptedEfforts(info?.reasoning);
  const unknown = routeFaults.unknownEffort(wanted, model.id, accepted.join(', '));
  if (call.reasoningEffort === wanted && !accepted.includes(wanted)) throw new Error(unknown.en);
  const value = nearestEffort(info?.reasoning, wanted);
  if (value === wanted) return { value };
  if (!value) return { value, note: `${model.id} has no reasoning levels, so "${wanted}" was not applied.` };
  if (chosen === INHERIT || isKnownLevel(wanted)) {
    return { value, note: `${model.id} has no "${wanted}" reasoning effort, so the subagent uses "${value}".` };
  }
  return { value, fault: routeFaults.effortPassedOver(value, unknown) };
}

/**
 * A child's model and effort, each from the call, else the defaults, else the parent; `undefined` when nothing is set.
 * Only a wrong value in the call throws.
 */
export async function decideRoute(catalog: Catalog, levels: Levels): Promise<Decision | undefined> {
  if (![levels.call, levels.defaults].flatMap((level) => Object.values(level)).some(Boolean)) return undefined;
  const model = await pickModel(catalog, levels);
  await assertAllowed(catalog, model.value, levels);
  const effort = await pickEffort(catalog, model.value, levels);
  return {
    route: {
      provider: model.value.provider,
      model: model.value.id,
      ...(effort.value && { reasoningEffort: effort.value }),
    },
    notes: [model, effort].flatMap(({ note, fault }) => note ?? fault?.en ?? []),
    faults: [model, effort].flatMap(({ fault }) => fault ?? []),
  };
}
