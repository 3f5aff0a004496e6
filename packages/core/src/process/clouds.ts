import { mergedSetting, readManagedSettings, readProject, siteAt } from '@dsh-claude/internal/project';
import { type Env, type Fields, isYes } from '@dsh-claude/internal/system';
import { type LaunchOptions, SETTING_SOURCES } from '../options.ts';

/** The clouds that serve Claude: the `CLAUDE_CODE_USE_*` switches that select each, and its addresses and logins. */
const CLOUDS = [
  {
    switches: ['BEDROCK', 'MANTLE', 'ANTHROPIC_AWS'],
    address: /^ANTHROPIC_(?:BEDROCK(?:_MANTLE)?|AWS)_BASE_URL$/,
    credentials:
      /^(?:ANTHROPIC_AWS_API_KEY|AWS_(?:ACCESS_KEY_ID|SECRET_ACCESS_KEY|SESSION_TOKEN|BEARER_TOKEN_BEDROCK|WEB_IDENTITY_TOKEN_FILE|CONTAINER_AUTHORIZATION_TOKEN(?:_FILE)?))$/,
  },
  {
    switches: ['VERTEX', 'ANTHROPIC_GOOGLE_CLOUD'],
    address: /^ANTHROPIC_(?:VERTEX|GOOGLE_CLOUD)_BASE_URL$/,
    credentials: /^(?:GOOGLE_APPLICATION_CREDENTIALS|CLOUDSDK_AUTH_ACCESS_TOKEN)$/,
  },
  {
    switches: ['FOUNDRY'],
    address: /^ANTHROPIC_FOUNDRY_(?:BASE_URL|RESOURCE)$/,
    credentials:
      /^(?:ANTHROPIC_FOUNDRY_(?:API_KEY|AUTH_TOKEN)|AZURE_(?:CLIENT_SECRET|CLIENT_CERTIFICATE_(?:PATH|PASSWORD)|FEDERATED_TOKEN_FILE|PASSWORD|TOKEN_CREDENTIALS))$/,
  },
];

export type SettingsOptions = Pick<LaunchOptions, 'cwd' | 'settings' | 'settingSources'>;

/** The variables as the CLI will have them, once it has applied its settings. */
function readEffectiveEnv(env: NodeJS.ProcessEnv, options: SettingsOptions): Fields {
  const { cwd, settings, settingSources = SETTING_SOURCES } = options;
  const layers = readProject(siteAt(cwd ?? '.', env)).settings;
  const loaded = layers.filter(({ scope }) => settingSources.some((source) => source === scope));
  return { ...env, ...mergedSetting([...loaded, { values: settings ?? {} }, ...readManagedSettings()], 'env') };
}

/** The variables, of `env` or of its settings, with which the CLI logs in to the cloud that it is set up for. */
export function findCloudCredentials(env: NodeJS.ProcessEnv, options: SettingsOptions): string[] {
  const effective = readEffectiveEnv(env, options);
  const selected = CLOUDS.filter(({ switches }) =>
    switches.some((name) => isYes(effective[`CLAUDE_CODE_USE_${name}`])),
  );
  return Object.keys(effective).filter((name) => selected.some(({ credentials }) => credentials.test(name)));
}

/** The ambient logins of each cloud that `env` gives another address. A credential only goes where it was meant to. */
export function findRedirectedCredentials(ambient: Env, env: Env): string[] {
  const moved = Object.keys(env).filter((name) => env[name] !== ambient[name]);
  const redirected = CLOUDS.filter(({ address }) => moved.some((name) => address.test(name)));
  return Object.keys(ambient).filter((name) => redirected.some(({ credentials }) => credentials.test(name)));
}

export const isCloudCredential = (name: string): boolean => CLOUDS.some(({ credentials }) => credentials.test(name));
