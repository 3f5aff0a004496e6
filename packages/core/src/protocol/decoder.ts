import { toFields, toStrings } from '@dsh-claude/internal/system';
import { CUT_OFF, type RunEvent } from '../events.ts';
import { toRateLimit } from '../rate-limit.ts';
import type {
  WireApiMessage,
  WireAssistant,
  WireBlock,
  WireMessage,
  WireStream,
  WireSystem,
  WireUsage,
  WireUser,
} from './wire.ts';

/** What the CLI gives as the result of a call that is interrupted, in words that blame the user's judgement. */
const INTERRUPTION = /^The user doesn't want to |\[Request interrupted by user[^\]]*\]\s*$/;

interface OpenMessage {
  readonly id: string;
  readonly streamed: boolean;
  usage: WireUsage;
  stopReason: string | undefined;
}

type Agent = string | undefined;

export const blocksOf = (content: string | WireBlock[] | undefined): WireBlock[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

export const textOf = (content: string | WireBlock[] | undefined): string =>
  blocksOf(content)
    .flatMap((block) => (block.type === 'text' ? block.text : []))
    .join('\n');

/** Turns wire messages into events, and gives messages that were not streamed the same start and end as the others. */
export class Decoder {
  readonly #emit: (event: RunEvent) => void;
  readonly #open = new Map<Agent, OpenMessage>();
  readonly #subagents = new Set<string>();
  /** By subagent: the call that it is working for. */
  readonly #latestCalls = new Map<string, string>();
  #streamingId = '';
  #started = false;

  constructor(emit: (event: RunEvent) => void) {
    this.#emit = emit;
  }

  read(message: WireMessage): void {
    switch (message.type) {
      case 'stream_event':
        return this.#readStream(message);
      case 'assistant':
        return this.#readAssistant(message, this.#agentOf(message));
      case 'user':
        return this.#readToolResults(message, this.#agentOf(message));
      case 'system':
        return this.#readSystem(message);
      case 'rate_limit_event':
        return this.#emit({ type: 'rate-limit', limit: toRateLimit(message) });
      case 'result':
        return this.#end(undefined);
      default:
    }
  }

  /** A subagent that is continued still names the call that first started it. */
  #agentOf({ parent_tool_use_id: first, agent_id: id }: Pick<WireAssistant, 'parent_tool_use_id' | 'agent_id'>): Agent {
    return first ? (this.#latestCalls.get(id ?? '') ?? first) : undefined;
  }

  #readStream({ event, abandoned_blocks: abandoned }: WireStream): void {
    switch (event.type) {
      case 'content_block_delta': {
        const { text, thinking } = event.delta;
        if (text) this.#emit({ type: 'text-delta', messageId: this.#streamingId, text });
        else if (thinking) this.#emit({ type: 'thinking-delta', messageId: this.#streamingId, text: thinking });
        return;
      }
      case 'message_start':
        this.#streamingId = event.message.id;
        return this.#start(undefined, event.message, true);
      case 'message_delta': {
        const open = this.#open.get(undefined);
        if (!open) return;
        open.stopReason = event.delta.stop_reason ?? undefined;
        const counted = Object.entries(event.usage ?? {}).filter(([, count]) => typeof count === 'number');
        open.usage = { ...open.usage, ...Object.fromEntries(counted) };
        return;
      }
      case 'message_stop':
        if (!abandoned) return this.#end(undefined);
        this.#open.delete(undefined);
        this.#emit({
          type: 'message-discard',
          messageId: abandoned.api_message_id,
          keptBlocks: abandoned.from_block_index,
        });
    }
  }

  #readAssistant({ message }: WireAssistant, agent: Agent): void {
    if (message.model === '<synthetic>') return;
    if (this.#open.get(agent)?.id !== message.id) this.#start(agent, message, false);
    const origin = { messageId: message.id, parentCallId: agent };
    for (const block of message.content) {
      if (block.type === 'text') this.#emit({ type: 'text', text: block.text, ...origin });
      else if (block.type === 'thinking') this.#emit({ type: 'thinking', text: block.thinking, ...origin });
      else if (block.type === 'tool_use') {
        this.#emit({ type: 'tool-call', id: block.id, name: block.name, input: block.input, ...origin });
      }
    }
  }

  #readToolResults({ message, tool_use_result: details }: WireUser, agent: Agent): void {
    const hunks = toFields(details)['structuredPatch'];
    const patch = Array.isArray(hunks) && hunks.length > 0 && hunks.map((hunk) => toStrings(toFields(hunk)['lines']));
    for (const block of blocksOf(message.content)) {
      if (block.type !== 'tool_result') continue;
      if (!this.#open.get(agent)?.streamed) this.#end(agent);
      const images = blocksOf(block.content).flatMap((part) =>
        part.type === 'image' ? { mediaType: part.source.media_type ?? '', data: part.source.data ?? '' } : [],
      );
      const result = { id: block.tool_use_id, text: textOf(block.content), images, isError: block.is_error === true };
      const cutOff = result.isError && INTERRUPTION.test(result.text) && CUT_OFF;
      this.#emit({ type: 'tool-result', ...result, ...cutOff, ...(patch && { patch }), parentCallId: agent });
    }
  }

  #readSystem(message: WireSystem): void {
    switch (message.subtype) {
      case 'init':
        if (!this.#started) this.#emit({ type: 'start', sessionId: message.session_id, model: message.model });
        this.#started = true;
        return;
      case 'api_retry': {
        const { attempt, retry_delay_ms: delayMs, error: reason } = message;
        return this.#emit({ type: 'retry', attempt, delayMs, reason, status: message.error_status ?? undefined });
      }
      case 'model_fallback':
      case 'model_refusal_fallback':
        return this.#emit({ type: 'model-fallback', from: message.original_model, to: message.fallback_model });
      case 'compact_boundary':
        return this.#emit({ type: 'compaction' });
      case 'task_started': {
        const {
          tool_use_id: callId,
          task_id: agentId,
          description = '',
          prompt = '',
          subagent_type: agentType,
        } = message;
        if (message.task_type !== 'local_agent' || !callId) return;
        this.#subagents.add(callId);
        this.#latestCalls.set(agentId, callId);
        return this.#emit({ type: 'subagent-start', callId, agentId, description, prompt, agentType });
      }
      case 'task_notification': {
        const { tool_use_id: callId = '', status, summary = '' } = message;
        if (!this.#subagents.delete(callId)) return;
        this.#end(callId);
        return this.#emit({ type: 'subagent-end', callId, ok: status === 'completed', summary });
      }
      default:
    }
  }

  #start(agent: Agent, message: WireApiMessage, streamed: boolean): void {
    this.#end(agent);
    const { id, model, usage = {} } = message;
    this.#open.set(agent, { id, streamed, usage, stopReason: message.stop_reason ?? undefined });
    this.#emit({ type: 'message-start', messageId: id, model, parentCallId: agent });
  }

  #end(agent: Agent): void {
    const open = this.#open.get(agent);
    if (!open) return;
    this.#open.delete(agent);
    const usage = {
      inputTokens: open.usage.input_tokens ?? 0,
      outputTokens: open.usage.output_tokens ?? 0,
      cacheReadTokens: open.usage.cache_read_input_tokens ?? 0,
      cacheWriteTokens: open.usage.cache_creation_input_tokens ?? 0,
    };
    this.#emit({ type: 'message-end', messageId: open.id, parentCallId: agent, stopReason: open.stopReason, usage });
  }
}
