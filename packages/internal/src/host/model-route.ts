import type { Context } from '@deepseek-ai/cordis';
import { type GenerateOptions, LlmAdapter, type StreamChunk } from '@deepseek-ai/dsh-llm';
import { whenMounted } from './seams.ts';

export interface RouteModel {
  readonly id: string;
  readonly name: string;
  readonly description?: string;
  /** Lowest first. */
  readonly efforts: readonly string[];
}

export interface ModelRouteSpec {
  readonly id: string;
  readonly name: string;
  /** What the model picker offers. */
  listModels(): Promise<readonly RouteModel[]>;
  describeModel(id: string): RouteModel;
  stream(request: GenerateOptions): AsyncIterable<StreamChunk>;
}

/** The one failure after which dsh withdraws a step's text and asks for the step again. */
export const RETRY_CODE = 'CLAUDE_RETRY';

/** Under its default policy dsh would repeat a failed request, and with it all that Claude has done. */
const RETRY_POLICY = {
  mode: 'normal',
  maxRetries: 100,
  retryableCodes: [RETRY_CODE],
  initialDelayMs: 1,
  maxDelayMs: 1,
  jitterRatio: 0,
} as const;

/** Newer hosts need one. It is never reached, because compacting dsh's log frees nothing for Claude. */
const CONTEXT_WINDOW = 100_000_000;

function toModelInfo(provider: string, { id, name, description, efforts }: RouteModel) {
  return {
    provider,
    id,
    name,
    ...(description && { description }),
    inputModalities: ['text', 'image'],
    context: { contextWindow: CONTEXT_WINDOW },
    ...(efforts.length > 0 && { reasoning: { efforts: efforts.map((effort) => ({ id: effort, name: effort })) } }),
  };
}

/** The host's own class is the base, since newer hosts call methods that the first ones lack. */
function createAdapter(spec: ModelRouteSpec): object {
  return Object.assign(Reflect.construct(LlmAdapter, []), {
    providerInfo: () => ({ id: spec.id, name: spec.name }),
    providerRetryPolicy: () => RETRY_POLICY,
    listModels: async () => (await spec.listModels()).map((model) => toModelInfo(spec.id, model)),
    resolveModel: async (_provider: string, id: string) => toModelInfo(spec.id, spec.describeModel(id)),
    stream: (request: GenerateOptions) => spec.stream(request),
  });
}

/** Offers a provider of models until `dispose` is called. `isServed` says whether dsh has taken it. */
export function registerModelRoute(ctx: Context, spec: ModelRouteSpec): { isServed(): boolean; dispose(): unknown } {
  let isServed = false;
  type Llm = { registerAdapter(ids: string[], adapter: object): unknown };
  const dispose = whenMounted<Llm>(ctx, 'live child', 'llm', (llm) => {
    llm.registerAdapter([spec.id], createAdapter(spec));
    isServed = true;
  });
  return { isServed: () => isServed, dispose };
}
