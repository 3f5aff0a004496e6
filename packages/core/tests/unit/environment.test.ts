import { expect, test } from 'vitest';
import { childEnvironment, type EnvironmentOptions } from '../../src/process/environment.ts';

const relay = { ANTHROPIC_BASE_URL: 'http://relay', ANTHROPIC_AUTH_TOKEN: 'relay-token' };
const oauth = { CLAUDE_CODE_OAUTH_TOKEN: 'oauth' };
const plain = { PATH: '/bin', MAX_THINKING_TOKENS: '1', CLAUDE_CODE_MAX_OUTPUT_TOKENS: '2', CLAUDE_CONFIG_DIR: '/c' };

test.each([
  ['plain names and token counts pass', plain, {}, plain],
  ["dsh's names do not", { DEEPSEEK_API_KEY: 'k', DSH_HOME: '/d' }, {}, {}],
  [
    'nor what an outer Claude Code left',
    { CLAUDECODE: '1', CLAUDE_PROJECT_DIR: '/p', CLAUDE_CODE_EFFORT_LEVEL: 'low' },
    {},
    {},
  ],
  ['a key without a URL is withheld', { ANTHROPIC_API_KEY: 'k', ...oauth }, {}, oauth],
  ['a URL passes with its own token and no other', { ...relay, ...oauth }, {}, relay],
  [
    'a configured URL gets no ambient credential',
    { ...relay, ...oauth },
    { env: { ANTHROPIC_BASE_URL: 'u' } },
    { ANTHROPIC_BASE_URL: 'u' },
  ],
  [
    'a configured key does not follow an ambient URL',
    relay,
    { env: { ANTHROPIC_API_KEY: 'k' } },
    { ANTHROPIC_API_KEY: 'k' },
  ],
  ["the stand-in for a tunnel's credential does not pass", { CLAUDE_CODE_OAUTH_TOKEN: 'ssh-placeholder' }, {}, {}],
  ['a secret that no shell can unset does not pass', { 'npm.token': 't' }, {}, {}],
  [
    "a configured URL gets no account's token",
    { CLAUDE_CODE_OAUTH_REFRESH_TOKEN: 'r', ANTHROPIC_IDENTITY_TOKEN: 'i' },
    { env: { ANTHROPIC_BASE_URL: 'u' } },
    { ANTHROPIC_BASE_URL: 'u' },
  ],
  ['forwardEnv lets a name through', { GITHUB_TOKEN: 't' }, { forwardEnv: ['GITHUB_TOKEN'] }, { GITHUB_TOKEN: 't' }],
])('%s', (_, ambient, options, expected) => {
  expect(childEnvironment(ambient, options, 'linux').env).toEqual(expected);
});

/** The names that each gets. No settings of this machine's user are read. */
function namesFor(ambient: Record<string, string>, options: EnvironmentOptions = {}, os: NodeJS.Platform = 'linux') {
  const { env, hiddenFromShell } = childEnvironment(ambient, { settingSources: [], ...options }, os);
  const cli = Object.keys(env).toSorted();
  return { cli, shell: cli.filter((name) => !hiddenFromShell.includes(name)) };
}

test.each([
  'TOKENIZERS_PARALLELISM=off',
  'TIKTOKEN_CACHE=/c',
  'KEYCLOAK_URL=https://id.example',
  'KEYCLOAK_REALM=r',
  'KEYTIMEOUT=20',
  'XKB_KEYMAP=us',
  'VALKEY_HOST=h',
  'APP_HOTKEY=F1',
  'PYTHON_KEYRING_BACKEND=b',
  'AZURE_KEY_VAULT_NAME=v',
  'PASSWORD_STORE_DIR=/p',
  'OAUTH_TOKEN_URL=https://id.example/token',
  'LLM_MAX_TOKENS=4096',
  'CLAUDE_CODE_API_KEY_HELPER_TTL_MS=60000',
  'CLAUDE_CODE_ENABLE_TOKEN_USAGE_ATTACHMENT=1',
  'CLAUDE_CODE_RESUME_TOKEN_THRESHOLD=9000',
  'COREPACK_INTEGRITY_KEYS={}',
  'GIT_ASKPASS=/a',
  'OLDPWD=/o',
])("Claude's shell gets %s", (variable) => {
  const [name = '', value = ''] = variable.split('=');

  expect(namesFor({ [name]: value }).shell).toEqual([name]);
});

test.each([
  'GITHUB_TOKEN=t',
  'NPMTOKEN=t',
  'API_TOKENS=a,b',
  'db_password=123456',
  'PGPASSWORD=p',
  'DB_PASS=p',
  'MYSQL_PWD=p',
  'GITHUB_PAT=p',
  'MAPS_APIKEY=k',
  'STRIPE_KEY2=k',
  'signingKeyProd=k',
  'SECRET_KEY_BASE=s',
  'KEYCLOAK_CLIENT_SECRET=s',
  'KEYCLOAK_URL=https://admin:p@id.example',
  'SAS_TOKEN_URL=https://store.example?sig',
  'VAULT_TOKEN_FILE=/t',
  'COMMONKEY=k',
  'SNAPSHOTKEY=k',
  'WALLET_KEYPHRASE=k',
])('only the CLI gets %s', (variable) => {
  const [name = '', value = ''] = variable.split('=');

  expect(namesFor({ [name]: value })).toEqual({ cli: [name], shell: [] });
});

test("git's numbered settings go together, and are hidden when one holds a credential", () => {
  const git = (key: string) => ({ GIT_CONFIG_COUNT: '1', GIT_CONFIG_KEY_0: key, GIT_CONFIG_VALUE_0: 'v' });

  expect(namesFor(git('safe.directory')).shell).toHaveLength(3);
  expect(namesFor(git('http.extraHeader')).shell).toEqual([]);
});

test("forwardEnv and env reach the shell, but for Claude's credentials", () => {
  const ambient = { AWS_SECRET_ACCESS_KEY: 's', ANTHROPIC_API_KEY: 'k', NPM_TOKEN: 'ambient' };
  const forwardEnv = ['AWS_SECRET_ACCESS_KEY', 'ANTHROPIC_API_KEY'];
  const options = { forwardEnv, env: { NPM_TOKEN: 'n' } };
  const onBedrock = { ...options, settings: { env: { CLAUDE_CODE_USE_BEDROCK: '1' } } };

  expect(namesFor(ambient, options).shell).toEqual(['AWS_SECRET_ACCESS_KEY', 'NPM_TOKEN']);
  expect(namesFor(ambient, onBedrock).shell).toEqual(['NPM_TOKEN']);
});

test("a key of the host's passes only if the CLI logs in with it", () => {
  const ambient = { AWS_BEARER_TOKEN_BEDROCK: 'b', HOUSE: 'h' };
  const hostEnv = { modelKeys: Object.keys(ambient) };
  const settings = { env: { CLAUDE_CODE_USE_BEDROCK: 'true' } };

  expect(namesFor(ambient, { hostEnv }).cli).toEqual([]);
  expect(namesFor(ambient, { hostEnv, settings })).toEqual({ cli: ['AWS_BEARER_TOKEN_BEDROCK'], shell: [] });
});

test.each([
  ['BEDROCK', 'ANTHROPIC_BEDROCK_BASE_URL', 'AWS_BEARER_TOKEN_BEDROCK'],
  ['BEDROCK', 'ANTHROPIC_BEDROCK_BASE_URL', 'AWS_SECRET_ACCESS_KEY'],
  ['VERTEX', 'ANTHROPIC_VERTEX_BASE_URL', 'CLOUDSDK_AUTH_ACCESS_TOKEN'],
  ['FOUNDRY', 'ANTHROPIC_FOUNDRY_BASE_URL', 'ANTHROPIC_FOUNDRY_API_KEY'],
])('on %s, a %s in env does not get the ambient %s', (cloud, address, key) => {
  const ambient = { [`CLAUDE_CODE_USE_${cloud}`]: '1', [key]: 'k' };
  const env = { [address]: 'http://relay' };

  expect(childEnvironment(ambient, {}).env, 'at its own address').toHaveProperty(key);
  expect(childEnvironment(ambient, { env }).withheld).toEqual([key]);
  expect(childEnvironment(ambient, { env, forwardEnv: [key] }).env, 'by forwardEnv').toHaveProperty(key);
});

test('on Windows the CLI gets only the secrets that it needs itself', () => {
  const ambient = {
    TRACKER_TOKEN: 't',
    AWS_SECRET_ACCESS_KEY: 'a',
    AZURE_CLIENT_SECRET: 'z',
    CLAUDE_CODE_CLIENT_KEY: 'k',
  };
  const settings = { env: { CLAUDE_CODE_USE_FOUNDRY: '1' } };

  expect(namesFor(ambient, { settings }, 'win32').cli).toEqual(['AZURE_CLIENT_SECRET', 'CLAUDE_CODE_CLIENT_KEY']);
});
