// What a server says about itself in its answer to `initialize`. dsh's client hands none of it on, so we read along.
// Asking again would not do: a second start may have effects of its own, and many HTTP servers hold only one session.
import { AsyncLocalStorage } from 'node:async_hooks';
import type { ChildProcess } from 'node:child_process';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { isFields, orElse, toFields, toText } from '@dsh-claude/internal/system';

export interface Greeting {
  readonly instructions: string | undefined;
  /** What it offers that dsh's client does not fetch. */
  readonly unbridged: readonly string[];
}

const MAX_BYTES = 1024 * 1024;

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

interface Start {
  heard?: Greeting | undefined;
}

/** Tells the processes and requests of one server's start from all others. */
const starts = new AsyncLocalStorage<Start>();

/** Takes an output chunk by chunk, and says when it needs no more. */
function readerFor(start: Start): (chunk: Uint8Array) => boolean {
  let output = Buffer.alloc(0);
  return (chunk) => {
    output = Buffer.concat([output, chunk]);
    start.heard ??= greetingIn(output.toString());
    return start.heard !== undefined || output.length > MAX_BYTES;
  };
}

function onProcess(message: unknown): void {
  const start = starts.getStore();
  if (!start) return;
  const [child, read] = [(message as { process: ChildProcess }).process, readerFor(start)];
  const onData = (chunk: Buffer) => read(chunk) && child.stdout?.off('data', onData);
  child.once('spawn', () => child.stdout?.on('data', onData));
}

async function readResponse(start: Start, { body }: Response): Promise<void> {
  const read = readerFor(start);
  for await (const chunk of body ?? []) if (read(chunk)) return;
}

/** Until the returned function is called. A later plugin's wrapper of `fetch` stays in place. */
function listen(): () => void {
  const original = globalThis.fetch;
  const wrapper: typeof fetch = async (input, init) => {
    const start = starts.getStore();
    const response = await original(input, init);
    const mayGreet = start && !start.heard && init?.method === 'POST' && response.status === 200;
    if (mayGreet) readResponse(start, response.clone()).catch(() => undefined);
    return response;
  };
  globalThis.fetch = wrapper;
  subscribe('child_process', onProcess);
  return () => {
    if (globalThis.fetch === wrapper) globalThis.fetch = original;
    unsubscribe('child_process', onProcess);
    starts.disable();
  };
}

let listening: { users: number; readonly stop: () => void } | undefined;

/** Runs `connect`, and gives the server's greeting if that was heard. */
export async function connectAndGreet(connect: () => Promise<void>): Promise<Greeting | undefined> {
  const start: Start = {};
  const shared = (listening ??= { users: 0, stop: listen() });
  shared.users += 1;
  try {
    await starts.run(start, connect);
    return start.heard;
  } finally {
    shared.users -= 1;
    if (shared.users === 0) {
      shared.stop();
      listening = undefined;
    }
  }
}
