import { Context } from '@deepseek-ai/cordis';
import { moveRoot, type Version } from './fake-host.ts';

// The provider seam of the hosts that the suite does not run. As in fake-host.ts, the comments name the source that
// each rule follows.

type Data = Record<string, unknown>;

interface Provider {
  capabilities: Record<string, boolean>;
  start(request: object): Promise<{ id: string; result: Promise<unknown>; dispose(): Promise<void> }>;
}

export const LIVE_CHILD = 'live-child';

export class FakeProviders {
  readonly ctx = new Context();
  readonly #version: Version;
  readonly #providers = new Map<string, Provider>();

  constructor(version: Version) {
    this.#version = version;
    this.ctx.provide('subagents', {
      registerProvider: (provider: Provider & { name: string }) => void this.#providers.set(provider.name, provider),
    });
    if (version === '0.2.3') moveRoot(this.ctx);
  }

  /** subagent/subagent/src/{types,manager}.ts: from 0.2.1 there is a cwd, no descriptor, and no run with a live id. */
  async start(name: string, request: Data) {
    const provider = this.#providers.get(name);
    if (!provider) throw new Error('NO_PROVIDER');
    const lacking = ['agentOptions', 'agentPreset', 'outputSchema'].find(
      (key) => key in request && !provider.capabilities[key],
    );
    if (lacking) throw new Error('UNSUPPORTED_CAPABILITY');
    const isOlder = this.#version === '0.1.5';
    const resolved = isOlder ? { descriptor: { version: 3, mode: 'one-shot', provider: name } } : { cwd: '/project' };
    const run = await provider.start({
      parent: { id: 'parent' },
      signal: new AbortController().signal,
      ...request,
      ...resolved,
    });
    if (!isOlder && run.id === LIVE_CHILD) throw new Error('DUPLICATE_CHILD');
    return run;
  }
}
