import { cliFindings } from '@dsh-claude/internal/messages/doctor';
import { type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { homeOf } from '@dsh-claude/internal/system';
import { createClaude } from '../../client.ts';
import type { SharedConfig } from '../config.ts';
import { toFailure } from '../../errors.ts';
import type { HostEnv, StartOptions } from '../../options.ts';
import { ambientEnv, childEnvironment } from '../../process/environment.ts';
import { resolveCommand } from '../../process/executable.ts';
import { sessionFlags } from '../../process/launch.ts';
import { oneLine } from '../../tools.ts';
import { checkEnvironment } from './environment.ts';
import { fail, type Finding, ok } from './finding.ts';
import { checkKeychain, checkLogin, checkWithheld } from './login.ts';
import { type Env, probe } from './probe.ts';

export type CliConfig = Pick<SharedConfig, 'command' | 'env' | 'forwardEnv' | 'settingSources'> & {
  readonly hostEnv: HostEnv;
};

/** Core words its remedies for models. The catalogue has the two that most people meet. */
const translate = (remedy: string): Text =>
  [cliFindings.install, cliFindings.update].find(({ en }) => en === remedy) ?? verbatim(remedy);

/** Starts the CLI as a delegation would, up to the handshake. `--help` alone would miss the flags that it hides. */
async function checkFlags(config: CliConfig, argv: readonly string[], env: Env): Promise<Finding> {
  const home = homeOf(env);
  const everyFlag: StartOptions = {
    cwd: home,
    addDirs: [home],
    tools: [],
    mcpServers: {},
    model: 'sonnet',
    effort: 'low',
    maxTurns: 1,
    maxBudgetUsd: 1,
  };
  const claude = createClaude({ ...config, ...everyFlag });
  try {
    const [models, help] = await Promise.all([claude.models(), probe([...argv, '--help'], env)]);
    // These need a session to be tried.
    const forSessions = sessionFlags({ kind: 'fork', id: '' }, '').map((flag) => flag.replace(/=.*/, ''));
    const missing = forSessions.filter((flag) => !help.stdout.includes(flag));
    if (missing.length > 0) return fail('flags', cliFindings.tooOld(missing.join(', ')), cliFindings.update);
    const offered = models.map(({ id }) => id).join(', ');
    return ok('flags', cliFindings.compatible(offered));
  } catch (error) {
    const { message, remedy } = toFailure(error);
    return fail('flags', cliFindings.doesNotStart(oneLine(message, 600)), translate(remedy));
  } finally {
    await claude.close();
  }
}

/** Everything about the CLI that `config` starts. No model request is sent, and no hook or MCP server runs. */
export async function checkClaude(config: CliConfig): Promise<Finding[]> {
  const child = childEnvironment(ambientEnv(config), config);
  const { env, withheld } = child;
  const variables = [checkWithheld(withheld), checkEnvironment(process.env, child)];
  let argv: [string, ...string[]];
  try {
    argv = resolveCommand(config.command, env);
  } catch (error) {
    const { message, remedy } = toFailure(error);
    return [fail('executable', cliFindings.notFound(message), translate(remedy)), ...variables];
  }
  const version = await probe([...argv, '--version'], env);
  if (version.fault || !version.stdout.includes('Claude Code')) {
    const detail = version.fault ? cliFindings.doesNotRun(argv[0], version.fault) : cliFindings.notClaude(argv[0]);
    return [fail('executable', detail, cliFindings.reinstall), ...variables];
  }
  const settingSources = config.settingSources.filter((source) => source === 'user');
  const [flags, login, ...keychain] = await Promise.all([
    checkFlags({ ...config, settingSources }, argv, env),
    checkLogin([...argv, `--setting-sources=${settingSources.join()}`], env, withheld),
    ...(process.platform === 'darwin' ? [checkKeychain(env)] : []),
  ]);
  const program = verbatim(`${argv[0]}, ${oneLine(version.stdout, 100)}`);
  return [ok('executable', program), flags, login, ...variables, ...keychain];
}
