import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { EntryMaker, type Places, type Scope } from '@dsh-claude/internal/project';
import type { Skipped } from '@dsh-claude/internal/system';
import {
  createWorld,
  type DeepSeekBody,
  type Files,
  type ModelRequest,
  startWeb,
  type Step,
  type Web,
  type World,
} from '@dsh-claude/testkit';
import { afterAll, beforeAll } from 'vitest';
import { Config } from '../src/config.ts';
import { compileRules } from '../src/permissions/rules.ts';
import { View } from '../src/workspace/view.ts';
import { openWorkspace } from '../src/workspace/workspace.ts';

export type Request = ModelRequest<DeepSeekBody>;

export const markdown = (fields: Record<string, unknown>, body = 'Body.'): string =>
  ['---', ...Object.entries(fields).map(([key, value]) => `${key}: ${JSON.stringify(value)}`), '---', body].join('\n');

export const copiesOf = (marker: string, request: Request | undefined): number =>
  (request?.text ?? '').split(marker).length - 1;

export function link(world: World, path: string, target: string): void {
  mkdirSync(dirname(world.path(path)), { recursive: true });
  symlinkSync(world.path(target), world.path(path));
}

/** A world as the loaders see it, without dsh. */
export function viewOf(
  world: World,
  options: { cwd?: string; config?: Partial<Config>; isTrusted?: boolean; configDir?: string } = {},
): View {
  const { cwd = 'workspace', config = {}, isTrusted = false, configDir } = options;
  const env = { HOME: world.home, USERPROFILE: world.home, CLAUDE_CONFIG_DIR: configDir && world.path(configDir) };
  return new View(
    openWorkspace(world.path(cwd), Config({ ...(isTrusted && { trustedWorkspaces: [world.root] }), ...config }), env),
  );
}

/** One dsh for a whole test file. Projects under `trusted/` are trusted. */
export function sharedWeb(config: Partial<Config> = {}) {
  let world: World;
  let web: Web;
  let count = 0;
  const start = (disabled = false) =>
    startWeb(world, {
      patch: [
        { id: 'claude-asset-bridge', disabled, config: { trustedWorkspaces: [world.path('trusted')], ...config } },
      ],
    });
  beforeAll(async () => {
    world = await createWorld();
    await world.install('web', 'asset-bridge');
    web = await start();
  });
  afterAll(async () => {
    await web[Symbol.asyncDispose]();
    await world[Symbol.asyncDispose]();
  });

  /** Writes a repository and opens a session in it. */
  async function open(files: Files, options: { trusted?: boolean; agentPreset?: string; subfolder?: string } = {}) {
    const { trusted = true, subfolder = '.', ...preset } = options;
    const root = world.path(`${trusted ? 'trusted' : 'cloned'}/${++count}`);
    const write = (more: Files) =>
      world.write(Object.fromEntries(Object.entries(more).map(([path, content]) => [join(root, path), content])));
    write({ '.git/HEAD': 'ref: refs/heads/main\n', ...files });
    const id = await web.createSession({ cwd: join(root, subfolder), ...preset });
    /** Sends a prompt, which the model answers with `steps`, and returns the requests of that turn. */
    async function prompt(text: string, ...steps: Step<DeepSeekBody>[]): Promise<Request[]> {
      const marker = `[turn ${++count}]`;
      const requests = world.deepseek.on(marker, ...steps);
      await web.prompt(id, `${marker} ${text}`);
      return requests;
    }
    return { id, root, write, prompt };
  }

  return {
    open,
    get world() {
      return world;
    },
    get web() {
      return web;
    },
    async restart({ disabled = false } = {}) {
      await web[Symbol.asyncDispose]();
      web = await start(disabled);
    },
  };
}

/** These rules, as a settings file's `deny` list gives them. */
export function denying(rules: readonly unknown[], places: Places, scope: Scope = 'project', faults: Skipped[] = []) {
  const entries = new EntryMaker({ path: 'settings.json', scope }, places.checkout).rules('deny', rules);
  return compileRules(entries, places, faults);
}
