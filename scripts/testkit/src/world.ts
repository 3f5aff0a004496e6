import { mkdirSync, mkdtempSync, realpathSync, symlinkSync, renameSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { delimiter, dirname, join, resolve } from 'node:path';
import { type AnthropicBody, anthropicDialect } from './anthropic-api.ts';
import { type DeepSeekBody, deepSeekDialect, deepSeekMessagesDialect } from './deepseek-api.ts';
import { installProfile, type Profile, type Release } from './packages.ts';
import { homeVariables, isWindows, scratchFolder, systemVariables } from './platform.ts';
import { claudeBin } from './programs.ts';
import { ScriptedApi } from './scripted-api.ts';

/** Paths relative to the world's root. An object is written as JSON, and a script with a shebang is executable. */
export type Files = Readonly<Record<string, string | Uint8Array | object>>;

/** A scratch machine: `home/`, `dsh/`, `workspace/` and `outside/`, with both model APIs on loopback. */
export class World implements AsyncDisposable {
  // The path as programs report it: /var is a link on macOS, and Windows may give TEMP as a short name (RUNNER~1).
  readonly root = realpathSync.native(mkdtempSync(join(scratchFolder, 'dsh-claude-')));
  readonly home = join(this.root, 'home');
  readonly dshHome = join(this.root, 'dsh');
  readonly workspace = join(this.root, 'workspace');
  readonly outside = join(this.root, 'outside');
  readonly deepseek = new ScriptedApi<DeepSeekBody>(deepSeekDialect, deepSeekMessagesDialect);
  readonly anthropic = new ScriptedApi<AnthropicBody>(anthropicDialect);
  readonly #bin = join(this.root, 'bin');

  constructor() {
    for (const folder of [this.home, this.dshHome, this.workspace, this.outside, this.#bin]) mkdirSync(folder);
    if (!isWindows) symlinkSync(claudeBin, join(this.#bin, 'claude'));
  }

  /** The whole environment for dsh or the CLI; of the caller's, only PATH and what Windows needs is in it. */
  get env(): Record<string, string> {
    // A link takes a privilege on Windows, where the binary is found under its own name, claude.exe.
    const claudeFolder = isWindows ? dirname(claudeBin) : this.#bin;
    return {
      ...systemVariables(),
      ...homeVariables(this.home),
      PATH: [claudeFolder, dirname(process.execPath), process.env['PATH']].join(delimiter),
      LANG: 'C.UTF-8',
      DSH_HOME: this.dshHome,
      DEEPSEEK_BASE_URL: this.deepseek.url,
      DEEPSEEK_API_KEY: 'dummy-deepseek-key',
      ANTHROPIC_BASE_URL: this.anthropic.url,
      ANTHROPIC_API_KEY: 'dummy-anthropic-key',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      DISABLE_AUTOUPDATER: '1',
    };
  }

  path(relative: string): string {
    return resolve(this.root, relative);
  }

  write(files: Files): void {
    for (const [name, value] of Object.entries(files)) {
      const data = typeof value === 'string' || value instanceof Uint8Array ? value : JSON.stringify(value, null, 2);
      mkdirSync(dirname(this.path(name)), { recursive: true });
      writeFileSync(this.path(name), data, { mode: typeof data === 'string' && data.startsWith('#!') ? 0o755 : 0o644 });
    }
  }

  /** Replaces a file in one step. `write` first empties it, and dsh's watcher drops a change within 50 ms of another. */
  save(name: string, value: Files[string]): void {
    this.write({ [`${name}.new`]: value });
    renameSync(this.path(`${name}.new`), this.path(name));
  }

  install(profile: Profile, ...packages: Release[]): Promise<void> {
    return installProfile(this.dshHome, profile, packages);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.deepseek.close();
    this.anthropic.close();
    await rm(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}

export async function createWorld(files: Files = {}): Promise<World> {
  const world = new World();
  world.write(files);
  await Promise.all([world.deepseek.listen(), world.anthropic.listen()]);
  return world;
}
