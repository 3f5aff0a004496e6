// To the CLI, local tools are an MCP server whose messages travel over the control channel. The CLI reads the list of
// tools once, so runs that share a process have equal lists, while each answers the calls with its own handlers.
import { clip, isFields, messageOf, untilAborted } from '@dsh-claude/internal/system';
import { ClaudeError } from '../errors.ts';
import type { LocalTool } from '../local-tool.ts';
import type { Media, StartOptions } from '../options.ts';
import type { WireRpc } from '../protocol/wire.ts';
import { type CompiledSchema, compileSchema } from '../schema.ts';

const SERVER = 'caller';
/** With `mcp__caller__` in front, that is within the 64 characters which every provider's API takes. */
const TOOL_NAME = /^[\w-]{1,51}$/;
const NO_ARGUMENTS = { type: 'object', properties: {} };
const METHOD_NOT_FOUND = -32_601;

interface Entry {
  readonly name: string;
  readonly tool: LocalTool;
  readonly schema: CompiledSchema;
}

const reply = ({ id = 0 }: WireRpc, body: object) => ({ mcp_response: { jsonrpc: '2.0', id, ...body } });

const failure = (text: string) => ({ content: [{ type: 'text', text }], isError: true });

function toContent(value: unknown, images: readonly Media[]): object[] {
  const text = typeof value === 'string' ? value : JSON.stringify(value);
  const pictures = images.map(({ mediaType, data }) => ({ type: 'image', mimeType: mediaType, data }));
  return [...(text ? [{ type: 'text', text }] : []), ...pictures];
}

/** One run's local tools. */
export class LocalServer {
  readonly #entries: readonly Entry[];
  /** By the id of the request. */
  readonly #calls = new Map<unknown, AbortController>();

  constructor(entries: readonly Entry[]) {
    this.#entries = entries;
  }

  get handshakeFields(): object {
    // The CLI would move a slow call to the background, and its result might then come after the run.
    return { sdkMcpServers: [SERVER], sdkMcpServerConfigs: { [SERVER]: { disableAutoBackground: true } } };
  }

  /** Whoever hands Claude a tool wants it used. As allow rules, these still yield to the user's deny and ask rules. */
  get flags(): string[] {
    return this.#entries.map(({ name }) => `--allowedTools=mcp__${SERVER}__${name}`);
  }

  get listing(): object[] {
    return this.#entries.map(({ name, tool, schema }) => ({
      name,
      description: tool.description,
      inputSchema: schema.forCli,
      annotations: { readOnlyHint: tool.readOnly === true },
      // Otherwise Claude would have to search for the tool first.
      _meta: { 'anthropic/alwaysLoad': true },
    }));
  }

  /** Answers all but a call, which only a run in progress may. */
  describe(message: WireRpc): object {
    if (message.method === 'tools/list') return reply(message, { result: { tools: this.listing } });
    if (message.method === 'initialize') {
      const server = { capabilities: { tools: {} }, serverInfo: { name: SERVER, version: '1' } };
      return reply(message, { result: { protocolVersion: message.params?.protocolVersion, ...server } });
    }
    if (message.id === undefined || message.method === 'ping') return reply(message, { result: {} });
    return reply(message, { error: { code: METHOD_NOT_FOUND, message: `${message.method} is not available.` } });
  }

  async answer(message: WireRpc): Promise<object> {
    if (message.method === 'notifications/cancelled') this.#calls.get(message.params?.requestId)?.abort();
    if (message.method !== 'tools/call') return this.describe(message);
    const call = new AbortController();
    this.#calls.set(message.id, call);
    const result = await untilAborted(this.#call(message, call.signal), call.signal).catch((error: unknown) =>
      failure(messageOf(error) || 'The tool failed.'),
    );
    this.#calls.delete(message.id);
    return reply(message, { result });
  }

  abortCalls(): void {
    for (const call of this.#calls.values()) call.abort();
  }

  async #call({ params = {} }: WireRpc, signal: AbortSignal): Promise<object> {
    const entry = this.#entries.find(({ name }) => name === params.name);
    if (!entry) return failure(`There is no tool "${params.name}".`);
    const input = await entry.schema.check(params.arguments ?? {});
    if (!input.ok) return failure(`The arguments do not match the tool's schema: ${input.faults}. Correct them.`);
    signal.throwIfAborted();
    const images: Media[] = [];
    const id = params._meta?.['claudecode/toolUseId'] ?? '';
    const value = await entry.tool.run(input.value, { id, signal, addImage: (image) => void images.push(image) });
    return { content: toContent(value, images) };
  }
}

async function toEntry([name, tool]: [string, LocalTool]): Promise<Entry> {
  if (!TOOL_NAME.test(name)) {
    throw new ClaudeError('input', `A local tool cannot be called ${JSON.stringify(name.slice(0, 80))}.`, {
      remedy: 'Use up to 51 ASCII letters, digits, "_" and "-".',
    });
  }
  if (typeof tool?.run !== 'function' || typeof tool.description !== 'string') {
    throw new ClaudeError('input', `The local tool "${name}" lacks a description or a run function.`, {
      remedy: 'Give it as { description, inputSchema, run }.',
    });
  }
  const schema = await compileSchema(tool.inputSchema ?? NO_ARGUMENTS).catch((cause: unknown) => {
    const message = `The input schema of the local tool "${name}" is not valid: ${clip(messageOf(cause), 500)}.`;
    throw new ClaudeError('schema', message, { cause, remedy: 'Correct or simplify that schema.' });
  });
  return { name, tool, schema };
}

export async function planLocalServer({ localTools, mcpServers = {} }: StartOptions): Promise<LocalServer | undefined> {
  if (!isFields(localTools)) {
    throw new ClaudeError('input', 'localTools is not an object.', { remedy: 'Give each tool under its name.' });
  }
  const entries = await Promise.all(Object.entries(localTools).map(toEntry));
  if (entries.length === 0) return undefined;
  if (SERVER in mcpServers) {
    throw new ClaudeError('input', `The server name "${SERVER}" is taken by localTools.`, {
      remedy: 'Rename that entry of mcpServers.',
    });
  }
  return new LocalServer(entries);
}
