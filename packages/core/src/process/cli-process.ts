import { randomUUID } from 'node:crypto';
import { messageOf } from '@dsh-claude/internal/system';
import type { execa } from 'execa';
import { ClaudeError } from '../errors.ts';
import type { Tuning } from '../options.ts';
import { Channel, type Peer } from '../protocol/channel.ts';
import { splitLines } from '../protocol/lines.ts';
import type { WireHandshake, WireMessage, WireRequest } from '../protocol/wire.ts';
import type { Launch } from './launch.ts';
import { awaitLoginRefresh, isRefreshingLogin } from './login-refresh.ts';
import { assertSettingsTaken, assertSupported, earlyExitError, startupError } from './refusals.ts';
import { type Spawned, spawnCli } from './spawn.ts';

/** A callback may wait for a person. When one times out, the CLI goes ahead. */
const CALLBACK_TIMEOUT_S = 24 * 86_400;

export const BEFORE_TOOL = 'PreToolUse';

function handshakeFields({ appendSystemPrompt, schema, sandbox, localServer }: Launch): object {
  // A reload would apply settings that Claude wrote itself, and the CLI makes worktrees outside the sandbox.
  const events = [BEFORE_TOOL, 'ConfigChange', ...(sandbox ? ['WorktreeCreate'] : [])];
  const hooks = events.map((event) => [
    event,
    [{ hookCallbackIds: [event], timeout: CALLBACK_TIMEOUT_S, onFailure: 'block' }],
  ]);
  return {
    hooks: Object.fromEntries(hooks),
    appendSystemPrompt,
    // A session would keep the system prompt and the tools of its first turn, whoever continues it: ours in a terminal,
    // or the reverse.
    systemPromptSnapshot: appendSystemPrompt || localServer ? false : undefined,
    jsonSchema: schema?.forCli,
    forwardSubagentText: true,
    ...localServer?.handshakeFields,
  };
}

export interface Driver extends Peer {
  /** The process can do no more. */
  onLost(error: ClaudeError): void;
}

/** One CLI process, serving one session. */
export class CliProcess {
  readonly launch: Launch;
  readonly sessionId: string;
  readonly channel: Channel;
  readonly spawned: Spawned;
  readonly ready: Promise<WireHandshake>;
  /** What the process runs with now. `model` is `null` while it has whichever one a resumed session used last. */
  tuning: Omit<Tuning, 'model'> & { model?: string | null | undefined };
  /** The run in progress. */
  driver: Driver | undefined;
  prompted = false;
  lost: ClaudeError | undefined;
  readonly #onEnding: (gone: Promise<boolean>) => void;
  #gone: Promise<boolean> | undefined;
  #answered = false;

  constructor(spawn: typeof execa, launch: Launch, onEnding: (gone: Promise<boolean>) => void) {
    const { session, tuning } = launch;
    this.launch = launch;
    this.#onEnding = onEnding;
    this.sessionId = session.kind === 'resume' ? session.id : randomUUID();
    this.tuning = { ...tuning, model: tuning.model ?? ('id' in session && !launch.agent ? null : undefined) };
    this.channel = new Channel((line) => this.spawned.write(line), {
      onMessage: (message) => this.#onMessage(message),
      onRequest: (request, signal) => this.#onRequest(request, signal),
    });
    const feed = splitLines((line) => this.lost ?? this.channel.receive(line));
    this.spawned = spawnCli(spawn, launch, this.sessionId, (chunk) => {
      try {
        feed(chunk);
      } catch (cause) {
        const unreadable = `The CLI wrote a message that could not be read: ${messageOf(cause)}`;
        void this.end(cause instanceof ClaudeError ? cause : new ClaudeError('protocol', unreadable, { cause }));
      }
    });
    void this.spawned.exit.then(
      ({ signalled, description }) =>
        this.end(
          this.#answered || signalled
            ? new ClaudeError('crashed', `Claude Code ${description}`)
            : earlyExitError(description, launch.extraFlags),
        ),
      (error: ClaudeError) => this.end(error),
    );
    this.ready = this.#shakeHands();
    this.ready.catch((cause: unknown) =>
      this.end(cause instanceof ClaudeError ? cause : new ClaudeError('launch', messageOf(cause), { cause })),
    );
  }

  /** Ends the process and its descendants, and resolves with whether none is left. */
  end(reason = new ClaudeError('cancelled', 'The CLI process was ended.')): Promise<boolean> {
    if (this.#gone) return this.#gone;
    this.lost = reason;
    this.#gone = this.#endTree().catch(() => false);
    this.#onEnding(this.#gone);
    this.channel.close(reason);
    this.driver?.onLost(reason);
    return this.#gone;
  }

  async #endTree(): Promise<boolean> {
    const { env } = this.launch;
    if (isRefreshingLogin(env)) await awaitLoginRefresh(env, this.spawned.exit);
    return this.spawned.end();
  }

  async #shakeHands(): Promise<WireHandshake> {
    const handshake = await this.channel.request<WireHandshake>('initialize', handshakeFields(this.launch));
    this.#answered = true;
    assertSupported(handshake);
    if (Object.keys(this.launch.settings).length > 0) assertSettingsTaken(await this.channel.request('get_settings'));
    // With CLAUDE_CODE_SUBPROCESS_ENV_SCRUB the CLI starts in its default mode, so the run has to ask for its own.
    const mode = handshake.current_permission_mode;
    if (mode && mode !== this.tuning.permissionMode) this.tuning = { ...this.tuning, permissionMode: undefined };
    return handshake;
  }

  #onMessage(message: WireMessage): void {
    if (message.type === 'result' && (message.startup_failure_reason || !this.#answered)) {
      return void this.end(startupError(message));
    }
    if (this.driver) return this.driver.onMessage(message);
    const startsTurn =
      message.type === 'system' && message.subtype === 'session_state_changed' && message.state === 'running';
    if (startsTurn && this.prompted) void this.end(new ClaudeError('protocol', 'The CLI started a turn unasked.'));
  }

  async #onRequest(request: WireRequest, signal: AbortSignal): Promise<object> {
    if (request.subtype === 'hook_callback' && request.callback_id !== BEFORE_TOOL) {
      return { decision: 'block', reason: 'The program that runs Claude Code does not allow this.' };
    }
    if (this.driver) return this.driver.onRequest(request, signal);
    // The CLI connects to its servers as it starts.
    if (request.subtype === 'mcp_message' && this.launch.localServer)
      return this.launch.localServer.describe(request.message);
    throw new Error('No run is in progress.');
  }
}
