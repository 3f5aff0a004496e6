import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import {
  callTool,
  createWorld,
  type DshOptions,
  type Files,
  type Frame,
  type PackageName,
  processesIn,
  runHeadless,
  startWeb,
  type Web,
  type World,
} from '@dsh-claude/testkit';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';

export const TOOL = 'subagent_claude_code';

let markers = 0;
export const marker = (): string => `marker-${++markers}-`;

export const delegate = (args: object) => callTool(TOOL, { description: 'A task', ...args });
export const bash = (command: string, more = {}) => callTool('Bash', { command, ...more });
export const write = (path: string, content = 'written') => callTool('Write', { file_path: path, content });
export const row = (config: object) => ({ id: 'claude-tool-pro', config });
export const never = new Promise<never>(() => {});

export const sessionIdIn = (text = ''): string => /\[claude-code session (\S+) /.exec(text)?.[1] ?? 'none';

export function logOf(world: World): Record<string, unknown>[] {
  const lines = readFileSync(world.path('dsh/dsh-claude/diagnostics.log'), 'utf8').trim().split('\n');
  return lines.map((line) => JSON.parse(line));
}

/** A world with the tarball in its headless profile, for one test. */
export async function headlessWorld(files: Files = {}, ...others: PackageName[]): Promise<World> {
  const world = await createWorld(files);
  onTestFinished(() => world[Symbol.asyncDispose]());
  await world.install('headless', 'tool-pro', ...others);
  return world;
}

/** A world with these packages in its web profile, for one test. */
export async function webWorld(...packages: PackageName[]): Promise<World> {
  const world = await createWorld();
  onTestFinished(() => world[Symbol.asyncDispose]());
  await world.install('web', ...packages);
  return world;
}

type ParentSteps = Parameters<World['deepseek']['on']> extends [string, ...infer Steps] ? Steps : never;

/** Has headless dsh take these steps, and returns the tool results that its model then read. */
export async function headless(world: World, steps: ParentSteps, options?: DshOptions): Promise<readonly string[]> {
  const task = marker();
  const requests = world.deepseek.on(task, ...steps);
  const { exitCode, stderr } = await runHeadless(world, task, options);
  expect(exitCode, stderr).toBe(0);
  return requests.at(-1)?.toolResults ?? [];
}

/** A dsh session on the web profile, in a folder of its own. */
export class Chat {
  readonly world: World;
  readonly web: Web;
  readonly id: string;
  readonly folder: string;

  constructor(world: World, web: Web, id: string, folder: string) {
    this.world = world;
    this.web = web;
    this.id = id;
    this.folder = folder;
  }

  static async open(world: World, web: Web, files: Files = {}, agentPreset?: string): Promise<Chat> {
    const folder = join(world.workspace, marker());
    mkdirSync(folder);
    world.write(Object.fromEntries(Object.entries(files).map(([name, value]) => [join(folder, name), value])));
    return new Chat(world, web, await web.createSession({ cwd: folder, ...(agentPreset && { agentPreset }) }), folder);
  }

  /** As "Branch into a new conversation" does. */
  async branch(): Promise<Chat> {
    const { sessionId } = await this.web.rpc<{ sessionId: string }>('session.fork', { sessionId: this.id });
    return new Chat(this.world, this.web, sessionId, this.folder);
  }

  has(name: string): boolean {
    return existsSync(join(this.folder, name));
  }

  /** One turn of these steps. Returns the last tool result. */
  async turn(...steps: ParentSteps): Promise<string> {
    const task = marker();
    const requests = this.world.deepseek.on(task, ...steps);
    await this.web.prompt(this.id, task);
    return requests.at(-1)?.toolResults.at(-1) ?? '';
  }

  /** One delegation, in which Claude takes these steps. */
  ask(args: object, ...steps: Parameters<World['anthropic']['on']> extends [string, ...infer Steps] ? Steps : never) {
    const prompt = marker();
    this.world.anthropic.on(prompt, ...steps);
    return this.turn(delegate({ prompt, ...args }));
  }

  /** Types a command, and gives its result. */
  async command(line: string): Promise<{ kind: string; text: string }> {
    const { kind = 'unknown', text = '' } = (await this.web.command(this.id, line))?.result ?? {};
    return { kind, text };
  }

  /** The next row that a command's work adds to the chat. Call it before that work ends. */
  async nextNotice(): Promise<{ kind: string; text: string }> {
    const isNotice = ({ sessionId, event }: Frame) =>
      sessionId === this.id && event?.type === 'command/done' && String(event.data['commandId']).startsWith('notice-');
    const { event } = await this.web.frame(isNotice, this.web.frames.length);
    return { kind: String(event?.data['kind']), text: String(event?.data['text']) };
  }

  /** Types a command that starts Claude, and gives the row with its end. */
  async errand(line: string): Promise<{ kind: string; text: string }> {
    const notice = this.nextNotice();
    const { kind, text } = await this.command(line);
    if (kind !== 'success') throw new Error(`${line} was refused: ${text}`);
    return notice;
  }

  /** The next approval request or question of this session. Call it before whatever causes one. */
  next(type: 'approval/requested' | 'question/requested' | 'approval/resolved') {
    return this.web.frame((frame) => frame.type === type && frame.sessionId === this.id, this.web.frames.length);
  }
}

/** One web dsh for all tests of a file. */
export function sharedWeb(files: Files = {}, options: (world: World) => DshOptions = () => ({})) {
  const shared = {} as { world: World; web: Web };
  beforeAll(async () => {
    shared.world = await createWorld(files);
    await shared.world.install('web', 'tool-pro');
    shared.web = await startWeb(shared.world, options(shared.world));
  });
  afterAll(async () => {
    await shared.web[Symbol.asyncDispose]();
    await shared.world[Symbol.asyncDispose]();
  });
  return (projectFiles?: Files, preset?: string) => Chat.open(shared.world, shared.web, projectFiles, preset);
}

export const mcpServers = { files: { command: process.execPath, args: [join(import.meta.dirname, 'mcp-server.mjs')] } };
export const hook = (event: string, command: string, more = {}) => ({
  [event]: [{ hooks: [{ type: 'command', command, ...more }] }],
});
export const cliPids = (folder: string): number[] =>
  processesIn(folder).flatMap(({ pid, command }) => (command.includes('--input-format') ? pid : []));
