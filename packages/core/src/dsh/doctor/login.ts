import { createHash } from 'node:crypto';
import { ClaudeError } from '../../errors.ts';
import { fail, type Finding, note, ok } from './finding.ts';
import { type Env, probe } from './probe.ts';

/** `security` exits with the low byte of errSecItemNotFound. */
const NO_SUCH_ITEM = 44;

interface AuthStatus {
  readonly loggedIn?: boolean;
  readonly authMethod?: string;
  readonly apiProvider?: string;
  readonly apiKeySource?: string;
}

function statusIn(json: string): AuthStatus {
  try {
    return JSON.parse(json) ?? {};
  } catch {
    return {};
  }
}

/** Asks the CLI, in the environment that a delegation gives it. The account's name stays out of the report. */
export async function checkLogin(argv: readonly string[], env: Env, withheld: readonly string[]): Promise<Finding> {
  const { stdout, fault } = await probe([...argv, 'auth', 'status'], env);
  const { loggedIn, authMethod, apiProvider, apiKeySource } = statusIn(stdout);
  if (loggedIn) {
    const how = [
      authMethod,
      apiKeySource && `from ${apiKeySource}`,
      apiProvider !== 'firstParty' && apiProvider && `on ${apiProvider}`,
    ];
    const endpoint = env['ANTHROPIC_BASE_URL'] ? ', sent to ANTHROPIC_BASE_URL' : '';
    return ok(
      'login',
      `${how.filter(Boolean).join(' ')}${endpoint}. Only a model request can show that it is accepted.`,
    );
  }
  if (loggedIn === undefined) {
    return fail('login', `\`claude auth status\` gave no status (${fault ?? 'not JSON'}).`, 'Run `claude update`.');
  }
  const { message, remedy } = new ClaudeError('auth', 'The CLI is not logged in.');
  const forward = withheld.length > 0 ? ` To use ${withheld.join(' or ')}, name it in \`forwardEnv\`.` : '';
  return fail('login', message, remedy + forward);
}

export const checkWithheld = (withheld: readonly string[]): Finding =>
  withheld.length === 0
    ? ok('credentials', 'None that Claude could use is withheld.')
    : note('credentials', `Withheld from the CLI: ${withheld.join(', ')}.`, 'To pass one on, name it in `forwardEnv`.');

/** Whether macOS holds a login. Without `-w` or `-g`, `security` does not read the secret and opens no dialog. */
export async function checkKeychain(env: Env): Promise<Finding> {
  const configDir = env['CLAUDE_CONFIG_DIR']?.normalize('NFC');
  const suffix = configDir ? `-${createHash('sha256').update(configDir).digest('hex').slice(0, 8)}` : '';
  const service = `Claude Code-credentials${suffix}`;
  const { exitCode, fault } = await probe(['security', 'find-generic-password', '-s', service], env);
  if (!fault) {
    return ok(
      'keychain',
      `"${service}" exists. Over SSH, the CLI can read it only after \`security unlock-keychain\`.`,
    );
  }
  return exitCode === NO_SUCH_ITEM
    ? note('keychain', `There is no "${service}".`, 'A token or API key needs none. `claude auth login` creates it.')
    : note('keychain', `It could not be searched (${fault}).`, 'Run `security unlock-keychain`.');
}
