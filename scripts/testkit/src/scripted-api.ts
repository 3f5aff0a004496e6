import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';

export interface ToolCall {
  readonly name: string;
  readonly input: unknown;
}

/** Deltas of one block. An async iterable lets a test hold the stream open. */
export type Deltas = string | Iterable<string> | AsyncIterable<string>;

export interface Reply {
  readonly thinking?: Deltas;
  readonly text?: Deltas;
  readonly calls?: readonly ToolCall[];
  /** The pause between a call's name and its arguments, as when a model writes a long prompt. */
  readonly writingMs?: number;
  /** Awaited in that pause. */
  readonly writing?: () => Promise<unknown>;
  readonly stopReason?: string;
  /** Of the response, such as those that state a subscription's limits. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Ends the stream with an error after the blocks above. */
  readonly breakStream?: boolean;
  readonly error?: { status: number; type: string; message: string; headers?: Record<string, string> };
}

export interface Turn {
  readonly role: string;
  /** The text blocks alone, without tool results. */
  readonly text: string;
}

/** A request in terms that both APIs share; `body` has the rest. */
export interface ModelRequest<Body> {
  readonly body: Body;
  readonly headers: IncomingHttpHeaders;
  readonly receivedAt: number;
  readonly turns: readonly Turn[];
  readonly toolNames: readonly string[];
  readonly toolResults: readonly string[];
  /** Every text in the request: system prompt, messages and tool results. */
  readonly text: string;
}

export type Step<Body> = string | Reply | ((request: ModelRequest<Body>) => string | Reply | Promise<string | Reply>);

export interface Dialect<Body> {
  readonly path: string;
  /** Puts a request into the shape that tests read, where it arrives in another. */
  translate?(body: never): Body;
  read(body: Body): Pick<ModelRequest<Body>, 'turns' | 'toolNames' | 'toolResults' | 'text'>;
  /** Why the real API would answer this request with 400, if it would. */
  refuse?(body: Body): string | undefined;
  write(response: ServerResponse, reply: Reply, body: Body): Promise<void>;
}

export const callTool = (name: string, input: unknown): Reply => ({ calls: [{ name, input }] });

export const eachDelta = (deltas: Deltas) => (typeof deltas === 'string' ? [deltas] : deltas);

/** A model API on loopback that answers from scripts and records what it was sent. */
export class ScriptedApi<Body> {
  readonly requests: ModelRequest<Body>[] = [];
  /** Answers requests that no script covers. */
  fallback: Step<Body> = 'done';
  url = '';
  readonly #scripts = new Map<string, { steps: readonly Step<Body>[]; requests: ModelRequest<Body>[] }>();
  readonly #dialects: readonly Dialect<Body>[];
  readonly #server = createServer((request, response) => {
    const dialect = this.#dialects.find(({ path }) => path === request.url?.split('?')[0]);
    if (request.method !== 'POST' || !dialect) {
      response.writeHead(404).end();
      return;
    }
    text(request)
      .then((json) => this.#answer(dialect, JSON.parse(json), request.headers, response))
      .catch((error: unknown) => {
        if (!response.destroyed && !request.socket.destroyed) console.error('A scripted step threw:', error);
        response.destroy();
      });
  });

  constructor(...dialects: Dialect<Body>[]) {
    this.#dialects = dialects;
  }

  async listen(): Promise<this> {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.url = `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}`;
    return this;
  }

  /**
   * Scripts the replies to a prompt that contains `marker`: one step for each model step that follows it. The newest
   * marked prompt of a conversation decides. Returns the live list of the requests that this script received.
   */
  on(marker: string, ...steps: Step<Body>[]): ModelRequest<Body>[] {
    const requests: ModelRequest<Body>[] = [];
    this.#scripts.set(marker, { steps, requests });
    return requests;
  }

  /** Drops a script and the record of all requests so far, for runs that would otherwise fill the memory. */
  forget(marker: string): void {
    this.#scripts.delete(marker);
    this.requests.length = 0;
  }

  close(): void {
    this.#server.close();
    this.#server.closeAllConnections();
  }

  async #answer(
    dialect: Dialect<Body>,
    sent: Body,
    headers: IncomingHttpHeaders,
    response: ServerResponse,
  ): Promise<void> {
    const body = dialect.translate?.(sent as never) ?? sent;
    const request = { body, headers, receivedAt: performance.now(), ...dialect.read(body) };
    this.requests.push(request);
    const message = dialect.refuse?.(body);
    const refusal: Reply | undefined = message
      ? { error: { status: 400, type: 'invalid_request_error', message } }
      : undefined;
    const step = refusal ?? this.#stepFor(request) ?? this.fallback;
    const answer = typeof step === 'function' ? await step(request) : step;
    const reply = typeof answer === 'string' ? { text: answer } : answer;
    response.setHeaders(new Map(Object.entries(reply.headers ?? {})));
    if (reply.error) {
      const { status, headers: extra, ...error } = reply.error;
      response.writeHead(status, { 'content-type': 'application/json', ...extra });
      response.end(JSON.stringify({ type: 'error', error }));
    } else await dialect.write(response, reply, body);
  }

  #stepFor(request: ModelRequest<Body>): Step<Body> | undefined {
    let stepsTaken = 0;
    for (const turn of request.turns.toReversed()) {
      if (turn.role === 'assistant') stepsTaken++;
      if (turn.role !== 'user') continue;
      // A prompt that got no answer is merged with the next one, so the last marker in the text wins.
      const [newest] = [...this.#scripts]
        .map(([marker, script]) => ({ script, marker, at: turn.text.lastIndexOf(marker) }))
        .filter(({ at }) => at >= 0)
        .sort((a, b) => b.at - a.at || b.marker.length - a.marker.length);
      if (!newest) continue;
      newest.script.requests.push(request);
      return newest.script.steps[stepsTaken];
    }
    return undefined;
  }
}
