// What a server says about itself in its answer to `initialize`. dsh's client keeps none of it.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { ChildProcess } from 'node:child_process';
import { channel } from 'node:diagnostics_channel';
import { isFields, orElse, toFields, toText } from '@dsh-claude/internal/system';
import type { Connection } from './connection.ts';

export interface Greeting {
  readonly instructions: string | undefined;
  /** What it offers that dsh's client does not fetch. */
  readonly unbridged: readonly string[];
}

const MAX_BYTES = 1024 * 1024;
const HTTP_TIMEOUT_MS = 3000;

/** Among lines of JSON, or in an event stream. */
function greetingIn(text: string): Greeting | undefined {
  const results = [text, ...text.split('\n')].map((line) =>
    toFields(toFields(orElse(() => JSON.parse(line.replace(/^data:/, '')), undefined))['result']),
  );
  const result = results.find((each) => isFields(each['capabilities']));
  if (!result) return undefined;
  const unbridged = ['prompts', 'resources'].filter((part) => part in toFields(result['capabilities']));
  return { instructions: toText(result['instructions']), unbridged };
}

const processes = channel('child_process');
const starting = new AsyncLocalStorage<object>();

/** Reads along on the output of the process that `connect` starts, since a second start could have effects of its own. */
async function overhear(connect: () => Promise<void>): Promise<Greeting | undefined> {
  const start: { heard?: Greeting | undefined } = {};
  const onProcess = (message: unknown): void => {
    if (starting.getStore() !== start) return;
    const child = (message as { process: ChildProcess }).process;
    let output = Buffer.alloc(0);
    const onData = (chunk: Buffer): void => {
      output = Buffer.concat([output, chunk]);
      start.heard ??= greetingIn(output.toString());
      if (start.heard || output.length > MAX_BYTES) child.stdout?.off('data', onData);
    };
    child.once('spawn', () => child.stdout?.on('data', onData));
  };
  processes.subscribe(onProcess);
  try {
    await starting.run(start, connect);
    return start.heard;
  } finally {
    processes.unsubscribe(onProcess);
  }
}

const INITIALIZE = JSON.stringify({
  jsonrpc: '2.0',
  id: 0,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'dsh-claude', version: '1' } },
});

async function readGreeting({ body }: Response): Promise<Greeting | undefined> {
  let output = Buffer.alloc(0);
  for await (const chunk of body ?? []) {
    output = Buffer.concat([output, chunk]);
    const greeting = greetingIn(output.toString());
    if (greeting || output.length > MAX_BYTES) return greeting;
  }
  return undefined;
}

/** Opens a session of its own, and closes it again. */
async function askOverHttp({ url, headers }: Connection & { transport: 'streamable-http' }) {
  // A redirect would carry the headers to an address that the user never saw.
  const request = { signal: AbortSignal.timeout(HTTP_TIMEOUT_MS), redirect: 'manual' } as const;
  const own = new Headers(headers);
  own.set('content-type', 'application/json');
  own.set('accept', 'application/json, text/event-stream');
  const response = await fetch(url, { ...request, method: 'POST', headers: own, body: INITIALIZE });
  const greeting = await readGreeting(response);
  const session = response.headers.get('mcp-session-id');
  if (session) {
    own.set('mcp-session-id', session);
    await fetch(url, { ...request, method: 'DELETE', headers: own }).then(
      ({ body }) => body?.cancel(),
      () => undefined,
    );
  }
  return greeting;
}

/** Runs `connect`, and gives the server's greeting if that could be had. */
export async function connectAndGreet(connection: Connection, connect: () => Promise<void>) {
  if (connection.transport === 'stdio') return overhear(connect);
  // First, since some servers keep only their latest session.
  const greeting = await askOverHttp(connection).catch(() => undefined);
  await connect();
  return greeting;
}
