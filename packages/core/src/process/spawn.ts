import { rmSync, writeFileSync } from 'node:fs';
import type { Socket } from 'node:net';
import { delimiter, dirname, join } from 'node:path';
import { endOf, guardTree, newTreeTag } from '@dsh-claude/internal/system';
import type { execa } from 'execa';
import { ClaudeError } from '../errors.ts';
import { pathKeyOf, resolveCommand, searchFolders } from './executable.ts';
import { type Launch, sessionFlags, tuningFlags } from './launch.ts';
import { refreshLockOf } from './login-refresh.ts';
import { makeScratchDir } from './scratch-dir.ts';
import { ShellWrapper } from './shell-wrapper.ts';

const isWindows = process.platform === 'win32';
const STDERR_TAIL_CHARS = 2000;
const STDOUT_DRAIN_MS = 250;

export interface Spawned {
  readonly pid: number | undefined;
  /** Windows has none. */
  readonly shell: ShellWrapper | undefined;
  /** Why no command or hook can start, if so. */
  readonly shellFault: Promise<ClaudeError | undefined> | undefined;
  /** Says how the process ended, once its output has been read. */
  readonly exit: Promise<{ signalled: boolean; description: string }>;
  write(line: string): void;
  keepHostAlive(keep: boolean): void;
  /** Ends the process and its descendants, and resolves with whether none is left. */
  end(): Promise<boolean>;
}

/** Writes the values that may be large or secret to files, and returns the flags that name them. */
function fileFlags(launch: Launch, folder: string, shell: ShellWrapper | undefined): string[] {
  const asFile = (flag: string, value: object): string => {
    const path = join(folder, `${flag}.json`);
    writeFileSync(path, JSON.stringify(value), { mode: 0o600 });
    return `--${flag}=${path}`;
  };
  // In the process environment alone, the `env` of a settings file would override the wrapper.
  const env = { ...(launch.settings['env'] as object | undefined), ...shell?.env };
  const settings = { crossSessionInbound: 'refuse', showThinkingSummaries: true, ...launch.settings, env };
  const { mcpServers } = launch;
  return [asFile('settings', settings), ...(mcpServers ? [asFile('mcp-config', { mcpServers })] : [])];
}

function processEnv({ env }: Launch, program: string, tag: string): Record<string, string> {
  const pathKey = pathKeyOf(env);
  const given = env[pathKey]?.split(delimiter) ?? [];
  // A CLI that was not on PATH may be a script whose `node` is not there either.
  const path = given.includes(dirname(program)) ? given : [...new Set([...given, ...searchFolders(env)])];
  return {
    ...env,
    [pathKey]: path.join(delimiter),
    [tag]: '1',
    CLAUDE_CODE_EMIT_SESSION_STATE_EVENTS: '1',
    CLAUDE_CODE_STARTUP_FAILURE_RESULTS: '1',
    CLAUDE_CODE_DISABLE_CRON: '1',
  };
}

export function spawnCli(
  spawn: typeof execa,
  launch: Launch,
  sessionId: string,
  onOutput: (chunk: Buffer) => void,
): Spawned {
  const [program, ...commandArgs] = resolveCommand(launch.command, launch.env);
  const scratchDir = makeScratchDir(launch.sandbox);
  const removeScratch = () => rmSync(scratchDir, { recursive: true, force: true });
  const tag = newTreeTag();
  let args: string[];
  let shell: ShellWrapper | undefined;
  try {
    shell = isWindows ? undefined : new ShellWrapper(scratchDir, launch);
    const flags = [...launch.flags, ...sessionFlags(launch.session, sessionId), ...tuningFlags(launch.tuning)];
    args = [...commandArgs, ...flags, ...fileFlags(launch, scratchDir, shell), ...launch.extraFlags];
  } catch (error) {
    removeScratch();
    throw error;
  }
  const cli = spawn(program, args, {
    cwd: launch.cwd,
    env: { ...processEnv(launch, program, tag), ...shell?.env },
    extendEnv: false,
    buffer: false,
    reject: false,
    detached: !isWindows,
    killDescendants: isWindows,
  });
  const { pid, nodeChildProcess: child } = cli;
  const tree = { tag, scratchDir, graceMs: launch.disposeGraceMs, lock: refreshLockOf(launch.env) };
  const endTree = pid && !isWindows ? guardTree({ ...tree, pid, pipes: [cli.stdin, cli.stdout] }) : undefined;
  const shellFault = shell?.findFault(spawn);

  let stderr = '';
  cli.stdout.on('data', onOutput);
  // Node pauses a stream that it hands to another process.
  cli.stdout.resume();
  cli.stderr.on('data', (chunk: Buffer) => (stderr = endOf(stderr + chunk.toString(), STDERR_TAIL_CHARS)));
  // A descendant may hold the pipes open for ever.
  const closePipes = () => [cli.stdin, cli.stdout, cli.stderr].forEach((pipe) => pipe.destroy());
  child.once('exit', () => setTimeout(closePipes, STDOUT_DRAIN_MS).unref());
  const exit = cli.then(({ exitCode, signal, originalMessage }) => {
    if (!pid) throw new ClaudeError('launch', `${program} could not be started: ${originalMessage}`);
    const how = signal ? `was ended by ${signal}` : `exited with code ${exitCode}`;
    return { signalled: Boolean(signal), description: [how, stderr.trim()].filter(Boolean).join(': ') };
  });

  return {
    pid,
    shell,
    shellFault,
    exit,
    write: (line) => void cli.stdin.write(line),
    keepHostAlive(keep) {
      const handles = [child, cli.stdin, cli.stdout, cli.stderr] as Partial<Socket>[];
      for (const handle of handles) handle[keep ? 'ref' : 'unref']?.();
    },
    async end() {
      const confirmed = await endTree?.();
      cli.kill('SIGKILL');
      await Promise.all([cli, shellFault]);
      removeScratch();
      return confirmed ?? true;
    },
  };
}
