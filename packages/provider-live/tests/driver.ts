import { randomUUID } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  type AnthropicBody,
  callTool,
  claudeBin,
  createWorld,
  type DeepSeekBody,
  type DshOptions,
  type LoggedEvent,
  type PackageName,
  runHeadless,
  sessionLogs,
  startWeb,
  type Step,
  type Web,
  type World,
} from '@dsh-claude/testkit';
import { beforeAll, expect, onTestFinished } from 'vitest';

const FAILED_DELEGATION = /^dsh-claude: "[^"]*": .*$/gm;

export const row = (config: object) => ({ id: 'claude-provider-live', config });
export const claudeCode = (args: object, tool = 'claude_code') => callTool(tool, { description: 'A task', ...args });
export const sessionIdIn = (text = ''): string => /\[claude-code session (\S+) /.exec(text)?.[1] ?? 'none';

export const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

/** Scripts Claude's steps, and returns the prompt that calls for them with the requests that it causes. */
export function script(world: World, ...steps: Step<AnthropicBody>[]) {
  const task = randomUUID();
  return { task, requests: world.anthropic.on(task, ...steps) };
}

/** Deltas that stop after `first` until `release` is called. */
export function held(first: string, rest = '') {
  const { promise, resolve: release } = Promise.withResolvers<void>();
  async function* deltas() {
    yield first;
    await promise;
    yield rest;
  }
  return { text: deltas(), release };
}

export interface Child {
  readonly id: string;
  readonly label: string;
  readonly activity: string;
  readonly mode: string;
}

export const dataOf = (events: readonly LoggedEvent[], type: string) =>
  events.filter((event) => event.type === type).map((event) => event.data);

export const endings = (events: readonly LoggedEvent[] = []) =>
  dataOf(events, 'turn/end').map((data) => data['reason']);

/** The lines that only the user sees. */
export const notices = (events: readonly LoggedEvent[]) => dataOf(events, 'command/done').map((data) => data['text']);

export const storedChildren = (world: World) =>
  sessionLogs(world).filter(({ header }) => header['origin'] === 'subagent');

/** A session on the web profile. */
export async function openChat(world: World, web: Web, known?: string) {
  const id = known ?? (await web.createSession());
  const children = async (parentSessionId = id) =>
    (await web.rpc<{ entries: Child[] }>('subagent.list', { parentSessionId })).entries;
  const onChild = async (method: string, fields: object = {}, parentSessionId = id) => {
    const childSessionId = (await children(parentSessionId))[0]?.id;
    return web.rpc(method, { parentSessionId, childSessionId, mode: 'continuable', ...fields });
  };
  return {
    world,
    web,
    id,
    children,
    /** Sends a message, and does not wait for its turn. */
    write: (mode: 'queue' | 'steer', text: string) =>
      web.rpc('session.prompt', { sessionId: id, mode, content: [{ type: 'text', text }] }),
    events: () => web.frames.flatMap(({ sessionId, event }) => (sessionId === id && event) || []),
    /** Types on the page of a session's first child. */
    writeToChild: (text: string, parentSessionId = id) =>
      onChild('subagent.prompt', { content: [{ type: 'text', text }] }, parentSessionId),
    stopChild: () => onChild('subagent.interrupt'),
    /** One turn of these steps. Returns the last tool result. */
    async turn(...steps: Step<DeepSeekBody>[]): Promise<string> {
      const prompt = randomUUID();
      const requests = world.deepseek.on(prompt, ...steps);
      await web.prompt(id, prompt);
      return requests.at(-1)?.toolResults.at(-1) ?? '';
    },
    /** The log of a session's only child, as dsh serves it to the page. */
    async childEvents(parentSessionId = id): Promise<LoggedEvent[]> {
      const [child, ...others] = await children(parentSessionId);
      expect(others).toEqual([]);
      if (!child) return [];
      const address = { parentSessionId, childSessionId: child.id, mode: child.mode };
      const { events } = await web.rpc<{ events: { event: LoggedEvent }[] }>('subagent.history', address);
      return events.map(({ event }) => event);
    },
  };
}

/** One web dsh for all tests of a file. Each call of the result opens a session in it. */
export function sharedWeb(packages: PackageName[], options: DshOptions = {}) {
  let world: World;
  let web: Web;
  beforeAll(async () => {
    world = await createWorld();
    await world.install('web', ...packages);
    web = await startWeb(world, options);
    return async () => {
      await web[Symbol.asyncDispose]();
      await world[Symbol.asyncDispose]();
      // A fault in a child, such as a broken log invariant, shows only as a warning.
      const warnings = (await web.process).stderr.replaceAll(FAILED_DELEGATION, '');
      expect(warnings).not.toContain('dsh-claude:');
    };
  });
  return () => openChat(world, web);
}

export async function worldForTest(): Promise<World> {
  const world = await createWorld();
  onTestFinished(() => world[Symbol.asyncDispose]());
  return world;
}

/** Has headless dsh take these steps. Returns the tool results that its model read, and what dsh printed. */
export async function headless(world: World, steps: Step<DeepSeekBody>[], options?: DshOptions) {
  const prompt = randomUUID();
  const requests = world.deepseek.on(prompt, ...steps);
  const { stderr } = await runHeadless(world, prompt, options);
  return { results: requests.at(-1)?.toolResults ?? [], requests, stderr };
}

export type Chat = Awaited<ReturnType<typeof openChat>>;

/** How each turn of the chat's child has ended, once there are `count` of them and the child is at rest. */
export async function childEndings(chat: Chat, count: number): Promise<unknown[]> {
  await expect.poll(async () => endings(await chat.childEvents())).toHaveLength(count);
  await expect.poll(() => chat.children()).toMatchObject([{ activity: 'inactive' }]);
  return endings(await chat.childEvents()).map((reason) => (reason as { kind: string }).kind);
}

/** What a log shows of the conversation: the texts of messages and the names of calls, in order. */
export function conversation(events: readonly LoggedEvent[]): string[] {
  type Said = { content: { type: string; text?: string; name?: string }[] };
  return events.flatMap(({ type, data }) => {
    if (type !== 'user/message' && type !== 'assistant/message') return [];
    const { content } = (data['message'] ?? data) as Said;
    return content.flatMap(({ text, name }) => (text?.endsWith('sent a message: ') ? [] : (text ?? name ?? [])));
  });
}

export const countOf = (word: string, text = ''): number => text.split(word).length - 1;

/** A command of Claude's that runs until `release` is called. */
export function heldCommand(world: World) {
  const name = randomUUID();
  const command = `touch ${name}.began; until [ -e ${name} ]; do sleep 0.05; done`;
  return {
    command,
    step: callTool('Bash', { command }),
    began: () => expect.poll(() => existsSync(world.path(`workspace/${name}.began`))).toBe(true),
    release: () => world.write({ [`workspace/${name}`]: '' }),
  };
}

/** The `command` of a row whose tests use `queuedInCli`. */
export const SPIED_CLI = [process.execPath, join(import.meta.dirname, 'queue-spy.mjs'), claudeBin];

/** Resolves once the CLI has said that it holds a message with this text. */
export const queuedInCli = (world: World, text: string): Promise<void> =>
  expect.poll(() => readFileSync(world.path('home/queued.txt'), 'utf8')).toContain(text);
