import type { RunEvent } from '../events.ts';
import type { Media } from '../options.ts';
import type { Denial, Report } from '../outcome.ts';
import { blocksOf, textOf } from '../protocol/decoder.ts';
import type { WireResult, WireUser } from '../protocol/wire.ts';
import { describeCall, editedPath } from '../tools.ts';
import { Answer } from './answer.ts';
import { SCHEMA_TOOL } from './structured-value.ts';

const MAX_IMAGES = 20;

type Tallied = Pick<
  Report,
  | 'text'
  | 'model'
  | 'fallback'
  | 'usage'
  | 'costUsd'
  | 'denials'
  | 'filesChanged'
  | 'images'
  | 'imagesOmitted'
  | 'lastActivity'
>;

type Call = Pick<Denial, 'tool' | 'input'>;

/** Adds up a run's events and results into its report. */
export class Tally {
  readonly answer = new Answer();
  #model: string | undefined;
  #fallback: Report['fallback'];
  #triedFallback: Report['fallback'];
  #lastActivity: string | undefined;
  #costUsd: number | undefined;
  #imagesOmitted = 0;
  readonly #usage = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0 };
  readonly #openCalls = new Map<string, Call>();
  readonly #denials = new Map<string, Denial>();
  readonly #filesChanged = new Set<string>();
  readonly #images: Media[] = [];

  add(event: RunEvent): void {
    const isMainAgent = !('parentCallId' in event && event.parentCallId);
    if (isMainAgent) this.answer.add(event);
    switch (event.type) {
      case 'message-start':
        if (isMainAgent) this.#startMessage(event.model);
        // The CLI announces a fallback before it knows whether the other model will do any better.
        this.#fallback = this.#triedFallback;
        return;
      case 'tool-call':
        this.#openCalls.set(event.id, { tool: event.name, input: event.input });
        this.#lastActivity = describeCall(event.name, event.input);
        return;
      case 'tool-result':
        return this.#addToolResult(event);
      case 'retry':
        this.#lastActivity = `retry ${event.attempt} after ${event.status ?? event.reason}`;
        return;
      case 'model-fallback':
        this.#triedFallback = { from: this.#triedFallback?.from ?? event.from, to: event.to };
        return;
      default:
    }
  }

  addResult(result: WireResult): void {
    const isClaudesText = !result.is_error && result.num_turns !== 0;
    if (isClaudesText && typeof result.result === 'string') this.answer.endTurn(result.result);
    // `total_cost_usd` and `modelUsage` also count the session's earlier runs.
    if (result.model_usage_since_last_result) this.#costUsd ??= 0;
    for (const used of Object.values(result.model_usage_since_last_result ?? {})) {
      this.#costUsd = (this.#costUsd ?? 0) + used.costUSD;
      this.#usage.inputTokens += used.inputTokens;
      this.#usage.outputTokens += used.outputTokens;
      this.#usage.cacheReadTokens += used.cacheReadInputTokens;
      this.#usage.cacheWriteTokens += used.cacheCreationInputTokens;
    }
    for (const { tool_use_id: id, tool_name: tool, tool_input: input } of result.permission_denials ?? []) {
      this.deny(id, "Claude Code's permission rules deny it.", { tool, input });
    }
  }

  /** The CLI has made the call's paths absolute, which takes knowing where its shell is. */
  resolveCall(id: string, call: Call): void {
    if (this.#openCalls.has(id)) this.#openCalls.set(id, call);
  }

  /** Records the tool results that the CLI marks as its own refusals. */
  noteDenials({ message, tool_result_meta: notes = [] }: WireUser): void {
    for (const block of blocksOf(message.content)) {
      if (block.type !== 'tool_result') continue;
      const kind = notes.find(({ id }) => id === block.tool_use_id)?.non_execution_kind ?? '';
      if (/^(permission|automode)/.test(kind)) this.deny(block.tool_use_id, textOf(block.content));
    }
  }

  /** Records a denial. The first reason given for a call stands. */
  deny(id: string, reason: string, call = this.#openCalls.get(id)): void {
    if (call && !this.#denials.has(id)) this.#denials.set(id, { ...call, reason });
  }

  report(): Tallied {
    return {
      text: this.answer.lastText,
      model: this.#model,
      fallback: this.#fallback,
      usage: { ...this.#usage },
      costUsd: this.#costUsd,
      // Staying in plan mode is how a plan is delivered, and a refused value is no matter of permission.
      denials: [...this.#denials.values()].filter(({ tool }) => tool !== 'ExitPlanMode' && tool !== SCHEMA_TOOL),
      filesChanged: [...this.#filesChanged],
      images: [...this.#images],
      imagesOmitted: this.#imagesOmitted,
      lastActivity: this.#lastActivity,
    };
  }

  #startMessage(model: string): void {
    this.#model = model;
    this.#lastActivity = 'writing a message';
  }

  #addToolResult({ id, images, isError }: Extract<RunEvent, { type: 'tool-result' }>): void {
    const call = this.#openCalls.get(id);
    this.#openCalls.delete(id);
    const path = call && !isError ? editedPath(call.tool, call.input) : undefined;
    if (path) this.#filesChanged.add(path);
    for (const image of images) {
      if (this.#images.some(({ data }) => data === image.data)) continue;
      if (this.#images.push(image) <= MAX_IMAGES) continue;
      this.#images.shift();
      this.#imagesOmitted++;
    }
  }
}
