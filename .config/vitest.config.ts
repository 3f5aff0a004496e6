import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { type Host, HOSTS, isNewerHost } from '../scripts/testkit/src/hosts.ts';

const SSR = { resolve: { conditions: ['workspace-source'] } };

// Most tests boot dsh or the CLI, which takes many seconds on a busy machine.
const SHARED = { testTimeout: 120_000, hookTimeout: 120_000, expect: { poll: { timeout: 30_000, interval: 25 } } };

const NEWER_HOSTS_ONLY = 'packages/asset-bridge/tests/newer-hosts.test.ts';

/** The end-to-end tests of the guards and of the model route, which run once more on each imitation of a newer dsh. */
const GUARD_TESTS = [
  NEWER_HOSTS_ONLY,
  'packages/asset-bridge/tests/{agents,endurance}.test.ts',
  'packages/asset-bridge/tests/guards/{headless,hooks,mcp}.test.ts',
  'packages/internal/tests/trust/guards.test.ts',
  'packages/provider-live/tests/{picker,traps}.test.ts',
  'packages/tool-pro/tests/{access,approvals,trust}.test.ts',
];

const onImitation = (host: Host) => ({
  test: { ...SHARED, name: `as ${host}`, include: GUARD_TESTS, env: { DSH_TEST_IMITATE: host } },
  ssr: SSR,
});

export default defineConfig({
  root: resolve(import.meta.dirname, '..'),
  test: {
    globalSetup: '.config/vitest.setup.ts',
    maxWorkers: '100%',
    projects: [
      {
        test: {
          ...SHARED,
          name: 'all',
          include: ['{packages/*,scripts,scripts/*,examples}/tests/**/*.test.ts'],
          exclude: isNewerHost ? [] : [NEWER_HOSTS_ONLY],
        },
        ssr: SSR,
      },
      ...HOSTS.filter((host) => host !== 'installed').map(onImitation),
    ],
  },
});
