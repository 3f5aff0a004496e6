import { randomUUID } from 'node:crypto';
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type { ContentBlock } from '@deepseek-ai/dsh-llm';
import { whenMounted } from './seams.ts';

/** What any host may ask of a delegation provider. */
export interface ProviderRequest {
  readonly parent: Agent;
  readonly label?: string;
  readonly prompt: readonly ContentBlock[];
  readonly signal: AbortSignal;
  readonly agentOptions?: Readonly<Record<string, unknown>>;
  readonly outputSchema?: Readonly<Record<string, unknown>>;
  readonly maxDepth?: number;
  /** Up to 0.2.0. */
  readonly toolFilter?: { readonly allow?: readonly string[]; readonly deny?: readonly string[] };
  /** Up to 0.2.0. */
  readonly persona?: string;
  /** From 0.2.1. */
  readonly cwd?: string;
  /** Our own addition: the parent waits in a tool call for just this run. */
  readonly isAwaited: boolean;
}

export interface ProviderResult {
  readonly output: ContentBlock[];
  readonly stopReason: 'completed' | 'aborted' | 'error' | 'max-tokens' | 'refusal';
  readonly structured?: unknown;
  /** At most 4096 bytes. */
  readonly diagnostic?: string;
}

export interface ProviderRun {
  /** The session that shows the run, if it has one. */
  readonly childId: string | undefined;
  readonly result: Promise<ProviderResult>;
}

/** Every host reads the keys that it knows. `agentPreset` asks for a dsh composition, which no outside agent has. */
const CAPABILITIES = {
  outputSchema: true,
  depthLimit: true,
  toolFilter: true,
  persona: true,
  agentOptions: true,
  agentPreset: false,
};

/** Registers a provider while the host has subagents. `start` must honour or refuse each field of its request. */
export function registerProvider(
  ctx: Context,
  name: string,
  start: (request: ProviderRequest) => Promise<ProviderRun>,
): void {
  // dsh's tool gives a run the signal of its call, and a job or a workflow gives it one of its own.
  const callSignals = new WeakSet<AbortSignal>();
  ctx.on('tools/execute', (exec, next) => {
    callSignals.add(exec.signal);
    return next();
  });
  const provider = {
    name,
    capabilities: CAPABILITIES,
    inheritsParentContext: false,
    async start(request: Omit<ProviderRequest, 'isAwaited'> & { descriptor?: object }) {
      const disposal = new AbortController();
      const { childId, result } = await start({
        ...request,
        isAwaited: callSignals.has(request.signal),
        signal: AbortSignal.any([request.signal, disposal.signal]),
      });
      return {
        // Hosts that send no descriptor refuse a run whose id names a live session.
        id: (request.descriptor && childId) ?? randomUUID(),
        localAgent: undefined,
        result,
        async dispose(): Promise<void> {
          disposal.abort();
          await Promise.allSettled([result]);
        },
      };
    },
  };
  type Subagents = { registerProvider(provider: object): unknown };
  whenMounted<Subagents>(ctx, 'subagent provider', 'subagents', (subagents) => subagents.registerProvider(provider));
}
