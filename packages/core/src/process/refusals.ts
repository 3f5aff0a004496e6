import { ClaudeError, type ErrorCategory } from '../errors.ts';
import type { WireHandshake, WireResult } from '../protocol/wire.ts';

/** The first release whose callbacks block a tool when they fail. Only stated: the handshake is tested for the feature. */
export const MINIMUM_CLI = '2.1.317';

export const UPDATE_CLI = 'Run `claude update`, or set `command` to a current Claude Code.';

const ASK_ADMIN = "Ask whoever manages your organisation's Claude Code settings.";
const LOG_IN = 'Log in again with `claude auth login`, to an organisation that this machine allows.';
const RETRY = 'Check the network and the proxy, and try again.';
const CORRECT = 'Correct what the CLI names. Starting `claude` in a terminal, in the same folder, may say more.';

/** By the CLI's `startup_failure_reason`. */
const REFUSALS: Readonly<Record<string, readonly [ErrorCategory, remedy?: string]>> = {
  consumer_terms_review_in_terminal: ['auth', 'Start `claude` in a terminal, and review the terms there.'],
  consumer_terms_accept_on_web: ['auth', 'Accept the terms at the address that the CLI gives.'],
  org_pin_api_key_conflict: ['auth', `Remove the API key or token that the CLI names. ${LOG_IN}`],
  org_pin_mismatch: ['auth', LOG_IN],
  org_signin_ended: ['auth', LOG_IN],
  org_config_refused: ['auth', LOG_IN],
  org_verify_failed: ['auth', `${RETRY} If it persists: ${LOG_IN}`],
  gateway_signin_required: ['auth', LOG_IN],
  gateway_access_denied: ['auth', ASK_ADMIN],
  provider_not_allowed: ['launch', ASK_ADMIN],
  managed_settings_invalid: ['launch', ASK_ADMIN],
  sideload_flags_disabled: ['launch', ASK_ADMIN],
  org_config_required_unavailable: ['launch', RETRY],
  remote_settings_required_unavailable: ['launch', RETRY],
  proxy_invalid: ['launch', 'Set the proxy variable to a complete URL, or unset it.'],
  config_file_invalid: ['launch', 'Repair or restore the file that the CLI names.'],
  cli_version_too_old: ['launch', UPDATE_CLI],
  session_held_by_background: ['session', 'Stop the background session that holds it, or start a new session.'],
  resume_target_not_found: ['session'],
  bypass_root: ['permission'],
};

/** For a CLI that says in a result why it will not start. */
export function startupError({ startup_failure_reason: reason = '', errors, result }: WireResult): ClaudeError {
  const [category, remedy] = REFUSALS[reason] ?? ['launch', CORRECT];
  const message = errors?.join(' ').trim() || result?.trim() || `Claude Code refused to start. ${reason}`.trim();
  return new ClaudeError(category, message, remedy ? { remedy } : {});
}

/** For a CLI that exits before the handshake, with at most a line on stderr. */
export function earlyExitError(description: string, extraFlags: readonly string[]): ClaudeError {
  const message = `Claude Code ${description}`;
  if (extraFlags.some((flag) => description.includes(`'${flag.split('=')[0]}`))) {
    return new ClaudeError('input', message, { remedy: 'Correct `extraArgs`. `claude --help` lists the flags.' });
  }
  return new ClaudeError('launch', message, { remedy: /unknown option/.test(description) ? UPDATE_CLI : CORRECT });
}

export function assertSupported(handshake: WireHandshake): void {
  if (handshake.hook_on_failure_supported !== true) {
    const version = handshake.claude_code_version;
    const subject = version ? `Claude Code ${version}` : 'This Claude Code';
    throw new ClaudeError('launch', `${subject} is too old: ${MINIMUM_CLI} or later is needed.`, {
      remedy: UPDATE_CLI,
    });
  }
  if (handshake.hooks_applied === false) {
    throw new ClaudeError('protocol', 'The CLI did not accept the callbacks that guard its tools.');
  }
}

/** The CLI silently drops all of `--settings` over one value that it does not accept, with the guards and the sandbox. */
export function assertSettingsTaken({ sources }: { sources?: readonly { source: string }[] }): void {
  if (!sources || sources.some(({ source }) => source === 'flagSettings')) return;
  throw new ClaudeError('launch', 'Claude Code rejected the settings that it was given, so no guard would hold.', {
    remedy: 'A hook or setting has a value that it does not accept. Run `claude doctor` in the project to find it.',
  });
}
