import { mkdirSync } from 'node:fs';
import { hookFaults, launchFaults } from '@dsh-claude/internal/messages/hooks';
import { expandVariables, optionEnv, optionVariables } from '@dsh-claude/internal/project';
import { locateCommand, thisMachine } from '@dsh-claude/internal/system';
import { launchOf, settingsEnvFor } from '../session/launch.ts';
import { type Action, type Hook, nameOf } from './compile.ts';
import { locationVariables } from '../mcp/connection.ts';
import { hookShell, NoShell, pathsForBash } from './shells.ts';
import { ambientEnvOf } from '../session/environment.ts';
import type { BridgedAgent } from '../session/bridged-agent.ts';
import { openEnvFile } from './shell-variables.ts';
import { post } from './http.ts';
import { answerOf, type Ending } from './output.ts';
import type { Processes } from './processes.ts';
import { askModel } from './prompt.ts';

interface Setting {
  readonly bridged: BridgedAgent;
  readonly processes: Processes;
  readonly signal: AbortSignal | undefined;
}

const SHORT_TIMEOUT_MS = 30_000;
const SESSION_END_TIMEOUT_MS = 1500;
const MAX_TIMER_MS = 2 ** 31 - 2000;

function timeoutOf({ timeoutMs, event, action }: Hook, configured: number): number {
  const isShort = event === 'UserPromptSubmit' || action.type === 'prompt';
  const usual = event === 'SessionEnd' ? SESSION_END_TIMEOUT_MS : isShort ? SHORT_TIMEOUT_MS : Infinity;
  return Math.min(timeoutMs ?? Math.min(usual, configured), MAX_TIMER_MS);
}

async function runCommand(hook: Hook, action: Action & { type: 'command' }, input: string, setting: Setting & Limit) {
  const { bridged, processes, signal, timeoutMs } = setting;
  // Never the call's `workdir`: there, a hook's `./check.sh` would be a script of the model's choosing.
  const { cwd } = bridged;
  const { command, args } = action;
  const location = locationVariables(cwd, hook.origin, hook.root);
  if (hook.origin.plugin) mkdirSync(hook.origin.plugin.dataDir, { recursive: true });
  const machine = thisMachine({ ...ambientEnvOf(bridged), ...settingsEnvFor(bridged, hook) });
  const shell = args ? undefined : hookShell(command, hook.handler['shell'], machine, cwd);
  const { options = [] } = hook;
  const variables = { ...location, ...optionVariables(options) };
  const [program = '', ...words] = [command, ...(args ?? [])].map((word) => expandVariables(word, variables));
  const argv = shell?.argv ?? [locateCommand(program, machine), ...words];

  const envFile = hook.event === 'SessionStart' ? openEnvFile(bridged, bridged.policy.sandbox.holds(hook)) : undefined;
  const env = {
    ...(shell?.tool === 'Bash' ? { ...location, ...pathsForBash(location) } : location),
    ...optionEnv(options),
    CLAUDECODE: '1',
    CLAUDE_CODE_SESSION_ID: bridged.root.agent.id,
    ...(envFile && { CLAUDE_ENV_FILE: envFile.path }),
  };
  try {
    const launch = launchOf(bridged, hook, { argv, env }, nameOf(action));
    const ending = await processes.run({ ...launch, cwd, input, signal, timeoutMs });
    const fault = shell?.standsIn && answerOf(hook.event, ending, false).fault;
    if (fault) throw new NoShell(launchFaults.failedInPowerShell(shell.standsIn, fault));
    return ending;
  } finally {
    envFile?.close();
  }
}

interface Limit {
  readonly signal: AbortSignal;
  readonly timeoutMs: number;
}

/** Carries a hook out within its time limit. */
export async function perform(hook: Hook, input: string, setting: Setting): Promise<Ending> {
  const { bridged } = setting;
  const { action } = hook;
  const timeoutMs = timeoutOf(hook, bridged.config.hookTimeoutMs);
  if (action.type === 'command') await setting.processes.ready();
  const expiry = new AbortController();
  const timer = setTimeout(() => expiry.abort(), timeoutMs);
  const signal = AbortSignal.any([
    expiry.signal,
    setting.processes.signal,
    ...(setting.signal ? [setting.signal] : []),
  ]);
  try {
    if (action.type === 'command') return await runCommand(hook, action, input, { ...setting, signal, timeoutMs });
    return await (action.type === 'http'
      ? post(bridged, hook, action, input, signal)
      : askModel(bridged, hook, action, input, signal));
  } catch (error) {
    if (!signal.aborted) throw error;
    return {
      kind: 'failure',
      why: expiry.signal.aborted ? hookFaults.timedOut(timeoutMs / 1000) : hookFaults.sessionEnded,
    };
  } finally {
    clearTimeout(timer);
  }
}
