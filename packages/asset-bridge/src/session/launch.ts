// How a hook or a server starts: with the user's rights if it is the user's, and in dsh's sandbox if it is a project's.
import { launchFaults } from '@dsh-claude/internal/messages/hooks';
import { TextError } from '@dsh-claude/internal/messages/text-error';
import { findOnPath, secretsIn, realPath, thisMachine, toInnerEnv, WITH_INNER_ENV } from '@dsh-claude/internal/system';
import { unconfineRemedy } from '@dsh-claude/internal/trust';
import type { BridgedAgent } from './bridged-agent.ts';
import { ambientEnvOf } from './environment.ts';
import type { Source } from './sandbox.ts';

type Variables = Record<string, string>;

export interface Command {
  readonly argv: readonly string[];
  readonly env: Variables;
}

export class NoSandbox extends TextError {}

/** The `env` of the settings. A project's could make the user's own commands load its code, so those lack it. */
export function settingsEnvFor(bridged: BridgedAgent, source: Source): Variables {
  const { env, usersEnv } = bridged.policy.current;
  return source.origin.folder || source.isSwapped || bridged.policy.sandbox.hasUsersRights ? env : usersEnv;
}

/** The agent can edit what a confined command runs, so that gets only the secrets that its entry names. */
function withoutUnnamedSecrets(env: Variables, entry: string): Variables {
  const named = new Set(entry.match(/\w+/g));
  const isHidden = secretsIn(env);
  return Object.fromEntries(Object.entries(env).filter(([name, value]) => named.has(name) || !isHidden(name, value)));
}

/** `command` in the sandbox. Its `env` holds only its own variables; `entry` is its text as written. */
function confined(bridged: BridgedAgent, source: Source, command: Command, entry: string): Command {
  const { cwd, policy } = bridged;
  const { usersEnv } = policy.current;
  const ambient = withoutUnnamedSecrets({ ...ambientEnvOf(bridged), ...usersEnv }, entry);
  const sandbox = policy.sandbox.confinement;
  const [runner, ...args] = sandbox?.argv ?? [];
  if (!sandbox || !runner) throw new NoSandbox(launchFaults.noSandbox(unconfineRemedy(realPath(cwd))));

  const ofProject = Object.entries(settingsEnvFor(bridged, source)).filter(([name, value]) => usersEnv[name] !== value);
  const inner = { ...Object.fromEntries(ofProject), ...command.env };
  const outer = { ...ambient, ...sandbox.env };
  const argv = [runner.includes('/') ? runner : (findOnPath(runner, thisMachine(ambient)) ?? runner), ...args];
  if (process.platform === 'win32') return { argv: [...argv, ...command.argv], env: { ...outer, ...inner } };
  return {
    argv: [...argv, '/bin/sh', '-c', WITH_INNER_ENV, 'sh', ...command.argv],
    env: { ...outer, ...toInnerEnv(inner) },
  };
}

/** What to start for a command, with its whole environment. Throws `NoSandbox` rather than run a project's unconfined. */
export function launchOf(bridged: BridgedAgent, source: Source, command: Command, entry: string): Command {
  if (bridged.policy.sandbox.holds(source)) return confined(bridged, source, command, entry);
  return { argv: command.argv, env: { ...ambientEnvOf(bridged), ...settingsEnvFor(bridged, source), ...command.env } };
}
