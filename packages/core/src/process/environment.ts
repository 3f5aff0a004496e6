// Each ambient variable goes to one of three places: to the CLI and its shell; to the CLI, its hooks and its servers
// alone; or nowhere.
import { isSecret, isShellName, secretsIn, userEnv } from '@dsh-claude/internal/system';
import type { LaunchOptions } from '../options.ts';
import { findCloudCredentials, findRedirectedCredentials, isCloudCredential, type SettingsOptions } from './clouds.ts';
import { describesOuterHost } from './outer-host.ts';

const BASE_URL = 'ANTHROPIC_BASE_URL';
const API_CREDENTIALS = ['ANTHROPIC_API_KEY', 'ANTHROPIC_AUTH_TOKEN', 'ANTHROPIC_CUSTOM_HEADERS'];
const ACCOUNT_TOKENS = [
  'CLAUDE_CODE_OAUTH_TOKEN',
  'CLAUDE_CODE_OAUTH_REFRESH_TOKEN',
  'ANTHROPIC_IDENTITY_TOKEN',
  'ANTHROPIC_IDENTITY_TOKEN_FILE',
];
/** These say where requests go and as whom. */
const ROUTE = [BASE_URL, ...API_CREDENTIALS, ...ACCOUNT_TOKENS];
const CLIENT_KEY = ['CLAUDE_CODE_CLIENT_KEY', 'CLAUDE_CODE_CLIENT_KEY_PASSPHRASE'];
/** The CLI or its settings may set these, so they are hidden whether or not they are inherited. */
const ALWAYS_HIDDEN = [
  ...ROUTE,
  ...CLIENT_KEY,
  'ANTHROPIC_AWS_API_KEY',
  'ANTHROPIC_FOUNDRY_API_KEY',
  'ANTHROPIC_FOUNDRY_AUTH_TOKEN',
  'AWS_BEARER_TOKEN_BEDROCK',
  'CLAUDE_CODE_MESSAGING_SOCKET',
  'CLAUDE_CODE_MESSAGING_TOKEN',
];

const OF_DSH = /^(?:DSH_.*|DEEPSEEK_API_KEY)$/;
const OVERRIDES_RUN = /^CLAUDE_CODE_(?:EFFORT_LEVEL|SHELL_PREFIX|SIMPLE|SAFE_MODE)$/;
/** Not even `forwardEnv` takes these from a project's `.env`, since they could send the user's login elsewhere. */
const STEERS_CLAUDE = /^(?:ANTHROPIC_(?!API_KEY$)|CLAUDE)/i;

type Env = Readonly<Record<string, string>>;

export type EnvironmentOptions = SettingsOptions & Pick<LaunchOptions, 'env' | 'forwardEnv' | 'hostEnv'>;

export interface ChildEnvironment {
  readonly env: Record<string, string>;
  /** The names of ambient variables that could have logged the CLI in, but were left out. */
  readonly withheld: readonly string[];
  /** The names in `env` that are for the CLI, its hooks and its servers, and that Claude's shell must not see. */
  readonly hiddenFromShell: readonly string[];
}

const isClaudeCredential = ([name, value]: [string, string]): boolean =>
  /^(?:ANTHROPIC|CLAUDE)_|_BEDROCK$/.test(name) && isSecret(name, value);

/** The part of the ambient route that passes. A credential only ever goes to the URL that it came with. */
function ambientRoute(ambient: Env, env: Env): string[] {
  if (env[BASE_URL]) return [];
  if (!ambient[BASE_URL]) return ACCOUNT_TOKENS;
  const bringsCredential = Object.entries(env).some(isClaudeCredential);
  if (bringsCredential) return [];
  const urlHasCredential = ambient['ANTHROPIC_API_KEY'] || ambient['ANTHROPIC_AUTH_TOKEN'];
  return [BASE_URL, ...API_CREDENTIALS, ...(urlHasCredential ? [] : ACCOUNT_TOKENS)];
}

/** The ambient variables that are meant for this CLI at all. */
function inheritable(ambient: NodeJS.ProcessEnv, forwardEnv: readonly string[]): Env {
  const kept: Record<string, string> = {};
  for (const [name, value] of Object.entries(ambient)) {
    if (value === undefined) continue;
    const isForeign = OF_DSH.test(name) || OVERRIDES_RUN.test(name) || describesOuterHost(name, value);
    if (!isForeign || forwardEnv.includes(name)) kept[name] = value;
  }
  return kept;
}

/** The variables of this process that the CLI's are chosen from. */
export const ambientEnv = ({ forwardEnv = [] }: Pick<LaunchOptions, 'forwardEnv'>): NodeJS.ProcessEnv =>
  userEnv(forwardEnv.filter((name) => !STEERS_CLAUDE.test(name)));

export function childEnvironment(
  processEnv: NodeJS.ProcessEnv,
  options: EnvironmentOptions,
  platform = process.platform,
): ChildEnvironment {
  const { env = {}, forwardEnv = [], hostEnv: { modelKeys = [] } = {} } = options;
  const ambient = inheritable(processEnv, forwardEnv);
  const route = ambientRoute(ambient, env);
  const cloud = findCloudCredentials({ ...ambient, ...env }, options);
  const redirected = findRedirectedCredentials(ambient, env);
  const isHidden = secretsIn(ambient);

  const placeOf = (name: string, value: string): 'shell' | 'cli' | 'nowhere' => {
    if (forwardEnv.includes(name)) return 'shell';
    if (ROUTE.includes(name)) return route.includes(name) ? 'cli' : 'nowhere';
    if (redirected.includes(name)) return 'nowhere';
    const neededByCli = cloud.includes(name) || CLIENT_KEY.includes(name);
    if (modelKeys.includes(name) && !neededByCli) return 'nowhere';
    const secret = neededByCli || isHidden(name, value);
    if (!secret) return 'shell';
    // Windows has no shell wrapper to unset a variable, and no shell can unset a name such as `a.token`.
    const canBeHidden = platform !== 'win32' && isShellName(name);
    return canBeHidden || neededByCli ? 'cli' : 'nowhere';
  };

  const inherited = Object.entries(ambient).filter(([name]) => !(name in env));
  const { shell = [], cli = [], nowhere = [] } = Object.groupBy(inherited, ([name, value]) => placeOf(name, value));
  const whole = { ...Object.fromEntries([...shell, ...cli]), ...env };
  const claudeCredentials = Object.entries(whole).filter(isClaudeCredential);
  const hidden = [...ALWAYS_HIDDEN, ...cloud, ...[...cli, ...claudeCredentials].map(([name]) => name)];
  return {
    env: whole,
    withheld: nowhere.map(([name]) => name).filter((name) => ROUTE.includes(name) || isCloudCredential(name)),
    hiddenFromShell: [...new Set(hidden)].filter((name) => isShellName(name)),
  };
}
