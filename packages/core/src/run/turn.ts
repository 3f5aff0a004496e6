import { untilAborted } from '@dsh-claude/internal/system';
import { ClaudeError } from '../errors.ts';
import type { RunEvent } from '../events.ts';
import { type FirstPrompt, MAX_TIMER_MS } from '../options.ts';
import { resultError } from '../outcome.ts';
import type { CliProcess, Driver } from '../process/cli-process.ts';
import type { Launch } from '../process/launch.ts';
import { Decoder } from '../protocol/decoder.ts';
import type { WireLifecycle, WireMessage, WireRequest, WireResult, WireServer, WireSystem } from '../protocol/wire.ts';
import type { RateLimit } from '../rate-limit.ts';
import { paragraphs } from './answer.ts';
import { AwaitedCommands } from './awaited-commands.ts';
import { BackgroundTasks } from './background.ts';
import type { Inbox } from './inbox.ts';
import type { Permissions } from './permissions.ts';
import { SlashCommand } from './slash-command.ts';
import { SCHEMA_TOOL, StructuredValue } from './structured-value.ts';
import type { Tally } from './tally.ts';

/** How long a result may go without the `idle` that should follow it. */
const IDLE_GRACE_MS = 3000;
/** How long an interrupted CLI gets to state what the run cost. */
const INTERRUPT_GRACE_MS = 300;
/** The first retry may refresh a login; the CLI would go on to try a bad key for three minutes. */
const MAX_AUTH_RETRIES = 2;

/** A process states a limit only when it changes, which may have been in an earlier run. */
const rateLimits = new WeakMap<CliProcess, RateLimit>();

export interface TurnParts {
  readonly cli: CliProcess;
  readonly launch: Launch;
  readonly inbox: Inbox;
  readonly tally: Tally;
  readonly permissions: Permissions;
  readonly commandGraceMs: number;
  /** Aborts when the run is cancelled or out of time. */
  readonly signal: AbortSignal;
  readonly emit: (event: RunEvent) => void;
}

/**
 * Follows one prompt until the work is over, which is at `idle`: background subagents go on after the first result, and
 * so do messages that were sent meanwhile.
 */
export class Turn implements Driver {
  /** Whether the process is at rest and fit for another prompt. */
  reusable = false;
  hasOutput = false;
  unfinished: string[] = [];
  servers: readonly WireServer[] = [];
  readonly #parts: TurnParts;
  readonly #decoder: Decoder;
  readonly #over = Promise.withResolvers<void>();
  /** Absent while the CLI is in a turn. */
  #result: WireResult | undefined;
  #previousResult: WireResult | undefined;
  /** The plan that Claude had presented when it last heard a message. */
  #earlierPlan: string | undefined;
  readonly #structured: StructuredValue | undefined;
  #apiError: string | undefined;
  #error: ClaudeError | undefined;
  #timer: NodeJS.Timeout | undefined;
  readonly #background = new BackgroundTasks();
  readonly #awaited: AwaitedCommands;
  readonly #command = new SlashCommand();
  /** Set until an agent takes up the prompt. Its `initialPrompt` has a turn before that, whose end is not the run's. */
  #waitingPrompt: string | undefined;
  #isIdle = false;

  constructor(parts: TurnParts) {
    this.#parts = parts;
    this.#structured = parts.launch.schema && new StructuredValue(parts.launch.schema);
    this.#awaited = new AwaitedCommands(this.#background, parts.tally.answer, parts.commandGraceMs);
    this.#decoder = new Decoder((event) => {
      this.addEvent(event);
      parts.emit(event);
    });
  }

  get rateLimit(): RateLimit | undefined {
    const limit = rateLimits.get(this.#parts.cli);
    const hasReset = limit?.resetsAt !== undefined && limit.resetsAt < Date.now();
    return hasReset ? undefined : limit;
  }

  /** Sends the prompt and resolves with the answer, or throws why there is none. */
  async run(prompt: FirstPrompt): Promise<{ text: string; structured?: unknown }> {
    const { cli, inbox, launch } = this.#parts;
    if (cli.lost) throw cli.lost;
    cli.driver = this;
    cli.prompted = true;
    const line = inbox.takeWith(prompt);
    if (launch.agent) this.#waitingPrompt = line.uuid;
    cli.channel.send(line);
    inbox.onMessage = () => this.#forwardMessages();
    await this.#over.promise;
    return this.#judge();
  }

  /** Interrupts the work. The first reason wins. */
  stop(reason: ClaudeError): void {
    const { cli } = this.#parts;
    if (this.#error || cli.driver !== this) return;
    this.#error = reason;
    this.unfinished = this.#background.running;
    cli.channel.request('interrupt', { cancel_queued: true }).catch(() => this.#finish());
    this.#finishIn(INTERRUPT_GRACE_MS);
  }

  addEvent(event: RunEvent): void {
    this.#background.addEvent(event);
    this.#awaited.addEvent(event);
    if (event.type === 'rate-limit') rateLimits.set(this.#parts.cli, event.limit);
    if (event.type !== 'heard') return;
    this.#earlierPlan = this.#parts.permissions.plan;
    // The message may well be a correction of that value.
    if (this.#structured) this.#structured.output = undefined;
  }

  onMessage(message: WireMessage): void {
    this.hasOutput = true;
    if (message.type === 'user') this.#parts.tally.noteDenials(message);
    if (message.type === 'command_lifecycle') this.#onLifecycle(message);
    this.#parts.inbox.read(message);
    this.#decoder.read(message);
    if (message.type === 'system') this.#onSystem(message);
    else if (message.type === 'result') this.#onResult(this.#command.settle(message));
    else if (message.type === 'assistant' && !message.parent_tool_use_id) this.#apiError = message.error;
  }

  async onRequest(request: WireRequest, signal: AbortSignal): Promise<object> {
    const { localServer } = this.#parts.launch;
    if (request.subtype === 'mcp_message' && localServer) return localServer.answer(request.message);
    const refusal = this.#structured && (await this.#structured.refuse(request));
    return refusal ?? this.#parts.permissions.answer(request, signal, this.#parts.cli);
  }

  onLost(error: ClaudeError): void {
    if (!this.#result || this.#expectsMore || error.category === 'protocol') this.#error ??= error;
    this.#finish();
  }

  get #expectsMore(): boolean {
    return this.#background.hadAgents || this.#background.isAwaited || this.#awaitsReply;
  }

  /** A message is on its way, so an `idle` that comes now was written before the CLI had it. */
  get #awaitsReply(): boolean {
    return this.#awaited.isAsking || this.#parts.inbox.isUnderWay;
  }

  get #failure(): ClaudeError | undefined {
    return this.#error ?? (this.#result && resultError(this.#result, this.#apiError, this.rateLimit));
  }

  #forwardMessages(): void {
    const { cli, inbox } = this.#parts;
    if (cli.driver !== this || this.#failure) return;
    for (const line of inbox.take()) {
      clearTimeout(this.#timer);
      cli.channel.send(line);
    }
  }

  #onLifecycle({ command_uuid: uuid, state }: WireLifecycle): void {
    if (uuid === this.#waitingPrompt && state !== 'queued') this.#waitingPrompt = undefined;
  }

  #onResult(result: WireResult): void {
    if (this.#waitingPrompt && !this.#error) return this.#parts.tally.addResult(result);
    // A hook that refuses a later message takes nothing from the answer so far.
    const wasRefused = result.num_turns === 0 && !result.is_error && this.#parts.inbox.isUnderWay;
    this.#result = (wasRefused ? this.#previousResult : undefined) ?? result;
    this.#previousResult = this.#result;
    const value = this.#awaited.isOnlyReplying ? undefined : result.structured_output;
    if (this.#structured) this.#structured.output = value ?? this.#structured.output;
    this.#parts.tally.addResult(result);
    this.#awaited.addResult(result);
    if (this.#error) return this.#finish();
    const failure = this.#failure;
    // The CLI would go on with the next message, past a limit that has just been reached.
    if (failure && this.#parts.inbox.isUnderWay) this.stop(failure);
    else if (!this.#expectsMore) this.#finishIn(IDLE_GRACE_MS);
  }

  #onSystem(message: WireSystem): void {
    this.#background.addMessage(message);
    this.#command.addMessage(message);
    switch (message.subtype) {
      case 'init':
        return this.#onInit(message);
      case 'session_state_changed':
        // A further turn has begun, though a slow hook may hold back its `init`.
        if (this.#isIdle && message.state === 'running' && !this.#error) clearTimeout(this.#timer);
        this.#isIdle = message.state === 'idle';
        if (this.#isIdle) this.#onIdle();
        return;
      case 'background_tasks_changed':
        // The turn that reports the end of an awaited command should follow at once.
        if (this.#isIdle && !this.#background.isAwaited && !this.#awaitsReply && !this.#error)
          this.#finishIn(IDLE_GRACE_MS);
        return;
      case 'status':
        // Claude changed its own mode, so the next run has to set one again.
        if (message.permissionMode) this.#parts.cli.tuning = { ...this.#parts.cli.tuning, permissionMode: undefined };
        return;
      case 'api_retry':
        if (message.error !== 'authentication_failed' || message.attempt < MAX_AUTH_RETRIES) return;
        return this.stop(new ClaudeError('auth', `The API refused the credentials (HTTP ${message.error_status}).`));
      default:
    }
  }

  #onIdle(): void {
    if (this.#error) return this.#finish();
    if (!this.#result || this.#awaitsReply) return;
    if (this.#background.isAwaited && !this.#result.is_error) return this.#askLater();
    // A shell that ends later would start a paid turn on a kept process.
    this.reusable = !this.#background.hadShells;
    this.#finish();
  }

  #askLater(): void {
    const ask = () => this.#parts.cli.channel.send(this.#awaited.ask());
    clearTimeout(this.#timer);
    this.#timer = setTimeout(ask, Math.min(this.#awaited.graceMs, MAX_TIMER_MS));
  }

  #onInit({ permissionMode, tools, mcp_servers: servers = [] }: Extract<WireSystem, { subtype: 'init' }>): void {
    const { cli, launch } = this.#parts;
    const wanted = cli.tuning.permissionMode;
    this.#result = undefined;
    this.servers = servers;
    if (!this.#error) clearTimeout(this.#timer);
    if (wanted && permissionMode && permissionMode !== wanted) {
      this.stop(new ClaudeError('permission', `The CLI runs in mode "${permissionMode}" instead of "${wanted}".`));
    } else if (launch.schema && !tools?.includes(SCHEMA_TOOL)) {
      this.stop(new ClaudeError('schema', 'The CLI did not accept the output schema.'));
    }
    // Those that were held back after a failed turn, which background work has now followed with another.
    this.#forwardMessages();
  }

  async #judge(): Promise<{ text: string; structured?: unknown }> {
    const { tally, permissions, signal } = this.#parts;
    const failure = this.#failure;
    if (failure) throw failure;
    const { plan } = permissions;
    const text = plan && plan !== this.#earlierPlan ? plan : paragraphs([plan ?? '', tally.answer.text]);
    if (this.#structured) return { text, structured: await untilAborted(this.#structured.read(), signal) };
    if (!text.trim()) throw new ClaudeError('empty', 'Claude ended without an answer.');
    return { text };
  }

  #finishIn(delayMs: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#finish(), delayMs);
  }

  #finish(): void {
    clearTimeout(this.#timer);
    if (!this.#error) this.unfinished = this.#background.running;
    if (this.#parts.cli.driver === this) this.#parts.cli.driver = undefined;
    this.#parts.launch.localServer?.abortCalls();
    this.#over.resolve();
  }
}
