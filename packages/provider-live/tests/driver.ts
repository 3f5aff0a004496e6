import { randomUUID } from 'node:crypto';
import {
  type AnthropicBody,
  callTool,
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
}

export const dataOf = (events: readonly LoggedEvent[], type: string) =>
  events.filter((event) => event.type === type).map((event) => event.data);

export const storedChildren = (world: World) =>
  sessionLogs(world).filter(({ header }) => header['origin'] === 'subagent');

/** A session on the web profile. */
export async function openChat(world: World, web: Web, known?: string) {
  const id = known ?? (await web.createSession());
  const children = async (parentSessionId = id) =>
    (await web.rpc<{ entries: Child[] }>('subagent.list', { parentSessionId })).entries;
  return {
    world,
    web,
    id,
    children,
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
      const address = { parentSessionId, childSessionId: child.id, mode: 'one-shot' };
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
      // A fault in the mirror, such as a broken log invariant, shows only as a warning.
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
