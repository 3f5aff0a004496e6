import { randomUUID } from 'node:crypto';
import { appendFileSync } from 'node:fs';
import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { ContentBlock, Message, TokenUsage } from '@deepseek-ai/dsh-llm';
import { historyOf, isConversation, toolResultIn } from '@dsh-claude/internal/host';
import { hookMessages } from '@dsh-claude/internal/messages/hooks';
import { type Text, verbatim } from '@dsh-claude/internal/messages/text';
import { messageOf, startOf, storePath, writePrivateFile } from '@dsh-claude/internal/system';
import { toCalls } from '../permissions/claude-calls.ts';
import { textOf } from './claude-results.ts';
import type { BridgedAgent } from '../session/bridged-agent.ts';

const FOLDER = 'transcripts';
/** As long as Claude Code keeps its own. */
const KEEP_MS = 30 * 24 * 3_600_000;
const MAX_OUTPUT_CHARS = 10_000;
const PREVIEW_CHARS = 2000;

let pruning: Promise<unknown> | undefined;

async function prune(): Promise<void> {
  for (const name of await readdir(storePath(FOLDER))) {
    const path = storePath(FOLDER, name);
    if ((await stat(path)).mtimeMs < Date.now() - KEEP_MS) await rm(path);
  }
}

/** Writes a file for hooks to read. Failing to is said, and stops no hook. */
function save(bridged: BridgedAgent, write: () => void): void {
  try {
    write();
    pruning ??= prune().catch(() => undefined);
  } catch (error) {
    bridged.notices.announce(hookMessages.noTranscript(storePath(FOLDER), messageOf(error)), 'claude-hooks');
  }
}

/** A hook's text as it is, or where it is long, its start and the file that has all of it. */
export function bounded(bridged: BridgedAgent, text: string): string {
  if (text.length <= MAX_OUTPUT_CHARS) return text;
  const path = storePath(FOLDER, `hook-output-${randomUUID()}.txt`);
  save(bridged, () => writePrivateFile(path, text));
  return `${startOf(text, PREVIEW_CHARS)}\n[Cut here. All ${text.length} characters are in ${path}]`;
}

/** Likewise. Only a hook's own words are ever that long, and they are the same in each language. */
export const boundedText = (bridged: BridgedAgent, text: Text): Text =>
  text.en.length <= MAX_OUTPUT_CHARS ? text : verbatim(bounded(bridged, text.en));

function parsed(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return {};
  }
}

/** A session in the format of Claude Code's transcripts. It is brought up to date only when a hook is about to run. */
export class Transcript {
  readonly #bridged: BridgedAgent;
  readonly #written = new Set<string>();
  readonly #facts = new Map<string, { time: number; usage: TokenUsage | undefined }>();
  #path: string | undefined;
  #lastId: string | null = null;

  constructor(bridged: BridgedAgent) {
    this.#bridged = bridged;
  }

  /** Keeps what only the session's events say about a reply. */
  note(messageId: string, usage: TokenUsage | undefined): void {
    if (this.#bridged.policy.current.hooks.length > 0) this.#facts.set(messageId, { time: Date.now(), usage });
  }

  /** Adds what is new, and returns the file's path. */
  write(): string {
    const { ctx, agent } = this.#bridged;
    const path = join(storePath(FOLDER), `${encodeURIComponent(agent.id)}.jsonl`);
    // dsh trims an old tool result by replacing its message.
    const keyOf = ({ id, source }: Message) => (source.kind === 'tool' ? source.callId : id);
    const fresh = (historyOf(ctx, agent) ?? []).filter((message) => !this.#written.has(keyOf(message)));
    const text = fresh.map((message) => `${JSON.stringify(this.#entryOf(message))}\n`).join('');
    for (const message of fresh) this.#written.add(keyOf(message));
    if (!this.#path) save(this.#bridged, () => writePrivateFile(path, text));
    else if (text) save(this.#bridged, () => appendFileSync(path, text, { mode: 0o600 }));
    return (this.#path = path);
  }

  #entryOf(message: Message): object {
    const { root, isChild, cwd } = this.#bridged;
    const { id, role, source } = message;
    const { time = Date.now(), usage } = this.#facts.get(id) ?? {};
    const parentUuid = this.#lastId;
    this.#facts.delete(id);
    this.#lastId = id;
    const type = role === 'assistant' ? role : 'user';
    const reply = source.kind === 'model' && {
      id,
      type: 'message',
      model: source.model,
      usage: {
        input_tokens: usage?.inputTokens ?? 0,
        cache_creation_input_tokens: usage?.cacheWriteTokens ?? 0,
        cache_read_input_tokens: usage?.cacheReadTokens ?? 0,
        output_tokens: usage?.outputTokens ?? 0,
      },
    };
    return {
      parentUuid,
      isSidechain: isChild,
      type,
      ...(!isConversation(message) && { isMeta: true }),
      message: { role: type, content: this.#contentOf(message), ...reply },
      uuid: id,
      timestamp: new Date(time).toISOString(),
      cwd,
      sessionId: root.agent.id,
    };
  }

  #contentOf(message: Message): unknown {
    const { role, source, content } = message;
    if (role === 'assistant') return content.flatMap((block) => this.#blockOf(block));
    if (source.kind !== 'tool') return textOf(content);
    const result = toolResultIn(message);
    return [
      { type: 'tool_result', tool_use_id: source.callId, content: textOf(result.content), is_error: result.isError },
    ];
  }

  #blockOf(block: ContentBlock): object[] {
    if (block.type === 'text') return [{ type: 'text', text: block.text }];
    if (block.type === 'reasoning') return [{ type: 'thinking', thinking: block.text }];
    if (block.type !== 'tool-call') return [];
    const calls = toCalls(this.#bridged, block.name, parsed(block.arguments)) ?? [];
    return calls.map(({ tool, input }) => ({ type: 'tool_use', id: block.id, name: tool, input }));
  }
}
