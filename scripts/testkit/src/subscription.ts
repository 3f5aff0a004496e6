import type { Files, World } from './world.ts';

/** A login that needs no refresh. The CLI uses it under `subscriberEnv`. */
export const subscriptionLogin: Files = {
  'home/.claude/.credentials.json': {
    claudeAiOauth: {
      accessToken: 'dummy-token',
      refreshToken: 'dummy-refresh-token',
      expiresAt: Date.now() + 30 * 86_400_000,
      scopes: ['user:inference'],
      subscriptionType: 'max',
    },
  },
};

/** Takes the API key away. What the CLI would ask of the account's own hosts goes to the mock, which refuses it. */
export const subscriberEnv = (world: World): Record<string, string | undefined> => ({
  ANTHROPIC_API_KEY: undefined,
  HTTPS_PROXY: world.anthropic.url,
  https_proxy: world.anthropic.url,
  NO_PROXY: '127.0.0.1',
  no_proxy: '127.0.0.1',
});

interface Limit {
  readonly status: 'allowed' | 'allowed_warning' | 'rejected';
  readonly window: string;
  /** In seconds since 1970. */
  readonly resetsAt: number;
  /** The share of the five-hour window. */
  readonly used?: number;
  readonly overage?: 'allowed' | 'rejected';
}

/** The response headers in which the API states a subscription's limit. */
export function subscriptionHeaders({ status, window, resetsAt, used, overage }: Limit): Record<string, string> {
  const fields = {
    status,
    reset: resetsAt,
    'representative-claim': window,
    ...(used && { '5h-utilization': used, '5h-reset': resetsAt, '5h-surpassed-threshold': 0.9 }),
    ...(overage && { 'overage-status': overage }),
  };
  return Object.fromEntries(
    Object.entries(fields).map(([name, value]) => [`anthropic-ratelimit-unified-${name}`, String(value)]),
  );
}
