import { once } from 'node:events';
import { describe, expect, test, vi } from 'vitest';
import { type ProviderRequest, registerProvider } from '../../src/host/index.ts';
import { VERSIONS } from './fake-host.ts';
import { FakeProviders, LIVE_CHILD } from './fake-providers.ts';

describe.each(VERSIONS)('on dsh %s', (version) => {
  test('a run names its child only where the host allows that, and disposal cancels it', async () => {
    const host = new FakeProviders(version);
    const start = async ({ signal }: ProviderRequest) => ({
      childId: LIVE_CHILD,
      result: once(signal, 'abort').then(() => ({ output: [], stopReason: 'aborted' as const })),
    });
    await host.ctx.plugin((ctx) => registerProvider(ctx, 'claude', start));

    const run = await vi.waitFor(() => host.start('claude', { outputSchema: {}, agentOptions: {} }));
    await run.dispose();

    expect(run.id === LIVE_CHILD).toBe(version === '0.1.5');
    expect(await run.result).toMatchObject({ stopReason: 'aborted' });
    await expect(host.start('claude', { agentPreset: 'minimal' })).rejects.toThrow('UNSUPPORTED_CAPABILITY');
  });
});
