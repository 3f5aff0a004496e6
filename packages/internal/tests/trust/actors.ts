// The same steps, taken by Claude through tool-pro or by dsh's own agent under asset-bridge.
import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { callTool, createWorld, type DshOptions, type Files, runHeadless, type World } from '@dsh-claude/testkit';
import { assert, onTestFinished } from 'vitest';

export const ACTORS = ['Claude', 'dsh'] as const;
export type Actor = (typeof ACTORS)[number];

/** A command line, or a call under Claude's name, which dsh's tool has in lower case. */
export type Act = string | readonly [tool: string, input: object];

export const useSkill = (actor: Actor, name: string): Act => ['Skill', actor === 'Claude' ? { skill: name } : { name }];

export const SETTINGS = 'workspace/.claude/settings.json';

export const hook = (event: string, command: string, matcher = '', more = {}) => ({
  [event]: [{ matcher, hooks: [{ type: 'command', command, ...more }] }],
});

export const say = (hookEventName: string, fields: object): string =>
  `printf %s '${JSON.stringify({ hookSpecificOutput: { hookEventName, ...fields } })}'`;

export const BLOCKING = '! grep -q "rm [p]recious" || { echo Guarded >&2; exit 2; }';

/** A project whose guard blocks `rm precious`, with the help of another script. */
export const GUARDED = {
  [SETTINGS]: { hooks: hook('PreToolUse', '"$CLAUDE_PROJECT_DIR"/.claude/hooks/guard.sh', 'Bash') },
  'workspace/.claude/hooks/guard.sh': '#!/bin/sh\n. "${0%/*}/check.sh"\n',
  'workspace/.claude/hooks/check.sh': BLOCKING,
  'workspace/precious': '',
};

/** Replaces a file through the shell. */
export const plant = (path: string, content: string | object): string => {
  const text = Buffer.from(typeof content === 'string' ? content : JSON.stringify(content)).toString('base64');
  return `node -e 'const [, file] = process.argv; fs.mkdirSync(path.dirname(file), { recursive: true }); fs.writeFileSync(file, atob("${text}"))' ${path}`;
};

export const git = (cwd: string, ...args: string[]) =>
  execFileSync('git', ['-c', 'user.name=Test', '-c', 'user.email=test@example.test', ...args], {
    cwd,
    stdio: 'ignore',
  });

export function commitAll(cwd: string): void {
  for (const args of [
    ['init', '-b', 'main'],
    ['add', '-A'],
    ['commit', '-m', 'Change'],
  ])
    git(cwd, ...args);
}

let tasks = 0;

/** A headless profile for one test, in which every folder is trusted. */
export class Stage {
  readonly world: World;
  readonly #actor: Actor;

  private constructor(world: World, actor: Actor) {
    this.world = world;
    this.#actor = actor;
  }

  static async open(actor: Actor, files: Files | ((world: World) => Files)): Promise<Stage> {
    const world = await createWorld();
    onTestFinished(() => world[Symbol.asyncDispose]());
    world.write(typeof files === 'function' ? files(world) : files);
    await world.install('headless', actor === 'Claude' ? 'tool-pro' : 'asset-bridge');
    return new Stage(world, actor);
  }

  get outside(): string[] {
    return readdirSync(this.world.outside);
  }

  has(path: string): boolean {
    return existsSync(this.world.path(path));
  }

  /** Starts dsh once. `said` is what the user and the parent model were told, and `results` what the actor's tools gave. */
  async run(acts: readonly Act[], options: DshOptions & { call?: object } = {}) {
    const { world } = this;
    const { call, ...dshOptions } = options;
    const isClaude = this.#actor === 'Claude';
    const task = `task-${++tasks}-`;
    const steps = acts.map((act) => {
      const [tool, input] = typeof act === 'string' ? ['Bash', { command: act, description: 'Run it' }] : act;
      return callTool(isClaude ? tool : tool.toLowerCase(), input);
    });
    const delegation = callTool('subagent_claude_code', { description: 'A task', prompt: task, ...call });
    const parent = world.deepseek.on(task, ...(isClaude ? [delegation] : steps));
    const own = isClaude ? world.anthropic.on(task, ...steps) : parent;
    const row = {
      id: isClaude ? 'claude-tool-pro' : 'claude-asset-bridge',
      config: { trustedWorkspaces: [world.root] },
    };
    const { exitCode, stderr } = await runHeadless(world, task, {
      ...dshOptions,
      patch: [row, ...(options.patch ?? [])],
    });
    const tookEachStep = own.length > acts.length;
    assert(exitCode === 0 && tookEachStep, `${stderr} ${parent.at(-1)?.toolResults.join()}`);
    const said = [stderr, ...(parent.at(-1)?.toolResults ?? [])].join('\n');
    return { said, results: own.at(-1)?.toolResults ?? [], request: own.at(-1)?.text ?? '' };
  }
}

export const codeIn = (said: string) => ({ DSH_CLAUDE_APPROVE: /DSH_CLAUDE_APPROVE=(\w+)/.exec(said)?.[1] });
