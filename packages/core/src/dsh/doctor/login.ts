import { createHash } from 'node:crypto';
import { cliFindings, loginFindings } from '@dsh-claude/internal/messages/doctor';
import { joinTexts, SPACE, type Text } from '@dsh-claude/internal/messages/text';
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

function describeLogin({ authMethod, apiProvider, apiKeySource }: AuthStatus): Text {
  if (apiProvider && apiProvider !== 'firstParty') return loginFindings.provider(apiProvider);
  if (apiKeySource) return loginFindings.key(apiKeySource);
  if (authMethod === 'claude.ai') return loginFindings.account;
  return authMethod === 'oauth_token' ? loginFindings.token : loginFindings.present;
}

/** Asks the CLI, in the environment that a delegation gives it. The account's name stays out of the report. */
export async function checkLogin(argv: readonly string[], env: Env, withheld: readonly string[]): Promise<Finding> {
  const { stdout, fault } = await probe([...argv, 'auth', 'status'], env);
  const status = statusIn(stdout);
  if (status.loggedIn) {
    const endpoint = env['ANTHROPIC_BASE_URL'] ? [loginFindings.ownEndpoint] : [];
    return ok('login', joinTexts([describeLogin(status), ...endpoint], SPACE));
  }
  if (status.loggedIn === undefined)
    return fail('login', loginFindings.noStatus(fault ?? 'not JSON'), cliFindings.update);
  const forward = withheld.length > 0 ? [loginFindings.forward(withheld)] : [];
  return fail('login', loginFindings.absent, joinTexts([loginFindings.logIn, ...forward], SPACE));
}

export const checkWithheld = (withheld: readonly string[]): Finding =>
  withheld.length === 0
    ? ok('credentials', loginFindings.noneWithheld)
    : note('credentials', loginFindings.withheld(withheld.join(', ')), loginFindings.forward(withheld));

/** Whether macOS holds a login. Without `-w` or `-g`, `security` does not read the secret and opens no dialog. */
export async function checkKeychain(env: Env): Promise<Finding> {
  const configDir = env['CLAUDE_CONFIG_DIR']?.normalize('NFC');
  const suffix = configDir ? `-${createHash('sha256').update(configDir).digest('hex').slice(0, 8)}` : '';
  const service = `Claude Code-credentials${suffix}`;
  const { exitCode, fault } = await probe(['security', 'find-generic-password', '-s', service], env);
  if (!fault) return ok('keychain', loginFindings.inKeychain(service));
  return exitCode === NO_SUCH_ITEM
    ? note('keychain', loginFindings.notInKeychain(service), loginFindings.createEntry)
    : note('keychain', loginFindings.keychainFault(fault), loginFindings.unlockKeychain);
}
