import { EventEmitter, on } from 'node:events';
import { type DshOptions, type LoggedEvent, spawnDsh } from './dsh.ts';
import type { Connection, Frame } from './web-api/connection.ts';
import { connectEventsApi } from './web-api/events-api.ts';
import { connectRemoteApi } from './web-api/remote-api.ts';
import type { World } from './world.ts';

interface CommandReply {
  readonly commandId?: string;
  readonly result: { kind: string; text?: string };
}

/** A running `web` profile, driven through the API that its browser client uses. */
export class Web implements AsyncDisposable {
  readonly frames: Frame[] = [];
  readonly process: ReturnType<typeof spawnDsh>;
  /** The address for a browser. From dsh 0.2 it holds a login token. */
  url = '';
  readonly #world: World;
  readonly #arrivals = new EventEmitter().setMaxListeners(0);
  #connection: Connection | undefined;

  constructor(world: World, options: DshOptions) {
    this.#world = world;
    this.process = spawnDsh(world, 'web', ['--no-open', '--port', '0'], options);
  }

  async connect(): Promise<this> {
    let printed = '';
    for await (const [chunk] of on(this.process.stdout, 'data', { close: ['end'] })) {
      printed += chunk;
      this.url = /dsh web: (http:\S+?)\/?\s/.exec(printed)?.[1] ?? '';
      if (this.url) return this.#listen();
    }
    throw new Error(`dsh web did not start:\n${(await this.process).stderr}`);
  }

  /** Calls a method by its name in rc.8, such as `session.cancel`. */
  async rpc<Value = unknown>(method: string, payload: object): Promise<Value> {
    return (await this.#connected().rpc(method, payload)) as Value;
  }

  /** Creates a session and returns its id. The id of a stored session works in every method after a restart. */
  async createSession(options: { cwd?: string; agentPreset?: string } = {}): Promise<string> {
    const payload = { cwd: this.#world.workspace, ...options };
    return (await this.rpc<{ sessionId: string }>('session.create', payload)).sessionId;
  }

  /** Sends a prompt and resolves with the `turn/end` event. */
  async prompt(sessionId: string, text: string): Promise<LoggedEvent | undefined> {
    const since = this.frames.length;
    await this.rpc('session.prompt', { sessionId, mode: 'queue', content: [{ type: 'text', text }] });
    const end = await this.frame((frame) => frame.sessionId === sessionId && frame.event?.type === 'turn/end', since);
    return end.event;
  }

  /** Runs a slash command, such as `/permission read-only` or `/plan`. */
  async command(sessionId: string, line: string): Promise<CommandReply | undefined> {
    const since = this.frames.length;
    const args = { agentId: sessionId, line, images: [] };
    const reply = await this.rpc<CommandReply | undefined>('commands/execute', { args });
    // Events lag behind the reply, and the end of a turn that the command took must not pass for the next prompt's.
    const id = reply?.commandId;
    if (id) await this.frame(({ event }) => event?.type === 'command/done' && event.data['commandId'] === id, since);
    return reply;
  }

  /** The first matching frame from index `since` on, whether it has arrived or is still to come. */
  async frame(matches: (frame: Frame) => boolean, since = 0): Promise<Frame> {
    const arrived = this.frames.slice(since).find(matches);
    if (arrived) return arrived;
    for await (const [frame] of on(this.#arrivals, 'frame', { close: ['close'] })) if (matches(frame)) return frame;
    throw new Error('dsh closed its event stream before the awaited frame.');
  }

  /** Answers an `approval/requested` frame with `{ approvalId, outcome }` or a `question/requested` one with `{ answer }`. */
  respond(frame: Frame, fields: object): Promise<void> {
    return this.#connected().respond(frame, fields);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#connection?.close();
    this.process.kill();
    await this.process;
  }

  async #listen(): Promise<this> {
    const url = new URL(this.url);
    const connect = url.searchParams.has('token') ? connectRemoteApi : connectEventsApi;
    this.#connection = await connect(url, {
      onFrame: (frame) => {
        this.frames.push(frame);
        this.#arrivals.emit('frame', frame);
      },
      onClose: () => this.#arrivals.emit('close'),
    });
    return this;
  }

  #connected(): Connection {
    if (!this.#connection) throw new Error('Call connect() first.');
    return this.#connection;
  }
}

export const startWeb = (world: World, options: DshOptions = {}): Promise<Web> => new Web(world, options).connect();
