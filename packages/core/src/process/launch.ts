import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { isYes } from '@dsh-claude/internal/system';
import { ClaudeError } from '../errors.ts';
import { DEFAULTS, EFFORTS, type Sandbox, type SessionChoice, type StartOptions, type Tuning } from '../options.ts';
import { compileOutputSchema } from '../output-schema.ts';
import type { CompiledSchema } from '../schema.ts';
import { assertSessionId } from '../session-id.ts';
import { ambientEnv, type ChildEnvironment, childEnvironment } from './environment.ts';
import { toExtraFlags } from './extra-args.ts';
import { type LocalServer, planLocalServer } from './local-server.ts';

/** Checked options, in the form that starts a process. */
export interface Launch extends ChildEnvironment {
  /** Equal for launches that one process can serve. */
  readonly key: string;
  readonly command: string | readonly string[];
  readonly cwd: string;
  readonly flags: readonly string[];
  /** The caller's own. They come last, so that one which lacks its value cannot swallow one of ours. */
  readonly extraFlags: readonly string[];
  readonly settings: Readonly<Record<string, unknown>>;
  readonly mcpServers: Readonly<Record<string, unknown>> | undefined;
  readonly localServer: LocalServer | undefined;
  readonly appendSystemPrompt: string | undefined;
  readonly agent: string | undefined;
  readonly sandbox: Sandbox | undefined;
  readonly schema: CompiledSchema | undefined;
  readonly session: SessionChoice;
  readonly tuning: Tuning;
  readonly disposeGraceMs: number;
  readonly mayBeKept: boolean;
  readonly beforeLaunch: (() => void) | undefined;
}

function assertValid({ session, effort, model }: StartOptions, cwd: string): void {
  if (session && 'id' in session) assertSessionId(session.id);
  // A bad effort is only a warning to the CLI.
  if (effort && !EFFORTS.includes(effort)) {
    throw new ClaudeError('input', `There is no effort "${effort}".`, { remedy: `Use one of: ${EFFORTS.join(', ')}.` });
  }
  if (model && !/^[!-~]{1,2048}$/.test(model)) {
    throw new ClaudeError('model', `${JSON.stringify(model.slice(0, 80))} is not a model alias or id.`);
  }
  if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
    throw new ClaudeError('input', `${cwd} is not a folder.`, { remedy: 'Give an existing folder as cwd.' });
  }
}

function fixedFlags(options: StartOptions): string[] {
  const { settingSources, tools, addDirs = [], disallowedTools = [], maxTurns, maxBudgetUsd } = options;
  return [
    // As the Agent SDK does, without `--print`, which is announced to stop loading the user's set-up.
    '--verbose',
    '--input-format=stream-json',
    '--output-format=stream-json',
    '--include-partial-messages',
    '--permission-prompt-tool=stdio',
    // A wake-up would start a turn that nobody asked for.
    ...['ScheduleWakeup', ...disallowedTools].map((tool) => `--disallowedTools=${tool}`),
    ...addDirs.map((folder) => `--add-dir=${folder}`),
    settingSources && `--setting-sources=${settingSources.join(',')}`,
    options.agent && `--agent=${options.agent}`,
    tools && `--tools=${tools.join(',')}`,
    maxTurns && `--max-turns=${maxTurns}`,
    maxBudgetUsd && `--max-budget-usd=${maxBudgetUsd}`,
  ].filter((flag) => typeof flag === 'string');
}

export function sessionFlags(session: SessionChoice, id: string): string[] {
  switch (session.kind) {
    case 'new':
      return [`--session-id=${id}`];
    case 'ephemeral':
      return [`--session-id=${id}`, '--no-session-persistence'];
    case 'resume':
      return [`--resume=${id}`];
    case 'fork':
      return [`--resume=${session.id}`, '--fork-session', `--session-id=${id}`];
  }
}

export const tuningFlags = ({ model, effort, permissionMode = 'default' }: Tuning): string[] => [
  // Always stated, or the user's settings could widen it.
  `--permission-mode=${permissionMode}`,
  ...(model ? [`--model=${model}`] : []),
  ...(effort ? [`--effort=${effort}`] : []),
];

/** In its bare mode the CLI runs no hook, so none of our callbacks would see a tool call. */
function assertGuarded(env: Launch['env']): void {
  if (!isYes(env['CLAUDE_CODE_SIMPLE'])) return;
  throw new ClaudeError('input', 'CLAUDE_CODE_SIMPLE would switch off every guard on tool calls.', {
    remedy: 'Take it out of `env` and `forwardEnv`.',
  });
}

export async function planLaunch(options: StartOptions): Promise<Launch> {
  const cwd = resolve(options.cwd ?? '.');
  assertValid(options, cwd);
  const { model, effort, permissionMode = 'default', sandbox, mcpServers, appendSystemPrompt, outputSchema } = options;
  const localServer = options.localTools && (await planLocalServer(options));
  const fixed = {
    ...childEnvironment(ambientEnv(options), { ...options, cwd }),
    command: options.command ?? DEFAULTS.command,
    cwd,
    flags: [...fixedFlags(options), ...(localServer?.flags ?? [])],
    extraFlags: toExtraFlags(options.extraArgs ?? []),
    settings: options.settings ?? {},
    mcpServers,
    appendSystemPrompt,
    sandbox,
  };
  assertGuarded(fixed.env);
  const schema = outputSchema && (await compileOutputSchema(outputSchema));
  return {
    ...fixed,
    key: JSON.stringify([fixed, schema?.forCli, localServer?.listing, permissionMode === 'bypassPermissions']),
    agent: options.agent,
    schema,
    localServer,
    session: options.session ?? { kind: 'new' },
    tuning: { model, effort, permissionMode },
    disposeGraceMs: options.disposeGraceMs ?? DEFAULTS.disposeGraceMs,
    // The CLI counts a budget per process.
    mayBeKept: options.keepProcess !== false && !options.maxBudgetUsd && options.session?.kind !== 'ephemeral',
    beforeLaunch: options.beforeLaunch,
  };
}
